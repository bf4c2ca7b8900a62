"""Everything that the player has, as one zip file. Internal; docs/records.md has the format."""

import io
import json
import lzma
import sqlite3
import zlib
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import Enum, auto
from itertools import count
from pathlib import Path, PurePosixPath
from typing import BinaryIO, Protocol
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from canfield_qt.storage import history, settings
from canfield_qt.storage.files import write_atomically
from canfield_qt.storage.schema import DamageError, NewerError, check_image
from canfield_qt.storage.store import Store

FORMAT_VERSION = 1
MOST_MEGABYTES = 500  # Of the file, and of all that it unpacks to.

_MANIFEST, _DATABASE, _SETTINGS = "canfield-backup.json", "games.sqlite3", "settings.json"
_THEMES = "themes"
_FIRST_NAME_AT = 30  # Where a zip file spells the name of its first member.
_UNPACKING_FAULTS = (
    *(BadZipFile, zlib.error, lzma.LZMAError, EOFError),
    *(KeyError, TypeError, ValueError, OverflowError),  # A part is missing, or is not as described.
    RuntimeError,  # A password, an unknown compression, or JSON nested without end.
)


class Folders(Protocol):
    @property
    def data(self) -> Path: ...
    @property
    def settings_file(self) -> Path: ...
    @property
    def themes(self) -> Path: ...


class Flaw(Enum):
    FOREIGN = auto()
    DAMAGED = auto()
    TOO_LARGE = auto()
    NEWER = auto()


class BackupError(Exception):
    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw)
        self.flaw = flaw


@dataclass(frozen=True)
class Backup:
    made: datetime
    games: int  # How many are in its records, of both modes.
    database: bytes
    settings: bytes
    themes: dict[str, bytes]  # By file name.


def take_backup(store: Store, folders: Folders) -> Backup:
    """Raises OSError."""
    found = folders.themes.iterdir() if folders.themes.is_dir() else ()
    file = folders.settings_file
    return Backup(
        made=datetime.now(UTC),
        games=store.query(history.count_all),
        database=store.snapshot(),
        settings=file.read_bytes() if file.is_file() else b"{}",
        themes={each.name: each.read_bytes() for each in found if _is_theme(each)},
    )


def write_backup(backup: Backup, path: Path) -> None:
    """Raises OSError, or BackupError rather than write what could not be restored."""
    manifest = {
        "version": FORMAT_VERSION,
        "made": backup.made.isoformat(timespec="seconds"),
        "games": backup.games,
    }
    members = {
        _MANIFEST: json.dumps(manifest, indent=2).encode(),  # First, to be seen in a cut file.
        _SETTINGS: backup.settings,
        **{f"{_THEMES}/{name}": data for name, data in sorted(backup.themes.items())},
        _DATABASE: backup.database,
    }
    _check_size(sum(map(len, members.values())))
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    write_atomically(path, packed.getvalue())


def read_backup(path: Path) -> Backup:
    """A backup that is checked through and through. Raises BackupError or OSError."""
    if path.is_fifo():  # Opening it could wait for ever.
        raise BackupError(Flaw.FOREIGN)
    with path.open("rb") as file:
        _check_size(path.stat().st_size)
        try:
            with _open_archive(file) as archive:
                backup = _unpack(archive)
            check_image(backup.database)
        except NewerError:
            raise BackupError(Flaw.NEWER) from None
        # A garbled offset makes an OSError.
        except (*_UNPACKING_FAULTS, OSError, DamageError, sqlite3.Error) as error:
            raise BackupError(Flaw.DAMAGED) from error
    return backup


def restore(backup: Backup, store: Store, folders: Folders) -> Path:
    """Put a backup in place, and return the backup of what it replaced.

    Themes that it lacks stay. Raises OSError or BackupError, with nothing changed.
    """
    present = take_backup(store, folders)
    names = (folders.data / f"before-restore-{number}.zip" for number in count(1))
    kept = next(name for name in names if not name.exists())
    write_backup(present, kept)
    before, written = _loose_files(present, folders), []
    try:
        for path, data in _loose_files(backup, folders).items():
            write_atomically(path, data)
            written.append(path)
        store.restore(backup.database)
    except OSError:
        for path in written:
            with suppress(OSError):
                if path in before:
                    write_atomically(path, before[path])
                else:
                    path.unlink()
        raise
    return kept


def _loose_files(backup: Backup, folders: Folders) -> dict[Path, bytes]:
    themes = {folders.themes / name: data for name, data in backup.themes.items()}
    return {folders.settings_file: backup.settings, **themes}


def _is_theme(path: Path) -> bool:
    return _is_theme_name(path.name) and path.is_file()


def _is_theme_name(name: str) -> bool:
    return name.lower().endswith(".json") and not name.startswith(".") and Path(name).name == name


def _check_size(size: int) -> None:
    if size > MOST_MEGABYTES * 1_000_000:
        raise BackupError(Flaw.TOO_LARGE)


def _open_archive(file: BinaryIO) -> ZipFile:
    began_as_ours = file.read(_FIRST_NAME_AT + len(_MANIFEST)).endswith(_MANIFEST.encode())
    with suppress(*_UNPACKING_FAULTS):
        archive = ZipFile(file)
        if _manifests(archive):
            return archive
    raise BackupError(Flaw.DAMAGED if began_as_ours else Flaw.FOREIGN)


def _manifests(archive: ZipFile) -> list[PurePosixPath]:
    return [path for path in map(PurePosixPath, archive.namelist()) if path.name == _MANIFEST]


def _unpack(archive: ZipFile) -> Backup:
    _check_size(sum(member.file_size for member in archive.infolist()))

    for member in archive.infolist():
        archive.open(member).close()  # Checks its name, or a garbled one would hide a theme.

    def read(path: PurePosixPath) -> bytes:
        member = archive.getinfo(str(path))
        with archive.open(member) as file:
            return file.read(member.file_size + 1)  # Never unpacks more than was declared.

    root = _manifests(archive)[0].parent  # A folder, if it was unpacked and packed again.
    manifest = json.loads(read(root / _MANIFEST))
    if manifest["version"] > FORMAT_VERSION:
        raise BackupError(Flaw.NEWER)
    backup = Backup(
        made=datetime.fromisoformat(manifest["made"]).astimezone(),
        games=int(manifest["games"]),
        database=read(root / _DATABASE),
        settings=read(root / _SETTINGS),
        themes={
            path.name: read(path)
            for path in map(PurePosixPath, archive.namelist())
            if path.parent == root / _THEMES and _is_theme_name(path.name)
        },
    )
    if not 0 <= backup.games <= len(backup.database):
        raise BackupError(Flaw.DAMAGED)
    with suppress(KeyError, TypeError, ValueError):  # Bad settings are mended when they load.
        if json.loads(backup.settings)["version"] > settings.FORMAT_VERSION:
            raise BackupError(Flaw.NEWER)
    return backup
