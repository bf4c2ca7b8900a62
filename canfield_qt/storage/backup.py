"""Everything that the player has, as one zip file. docs/developers/storage.md has the format."""

import json
import shutil
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import Enum, auto
from itertools import count
from pathlib import Path, PurePosixPath
from typing import BinaryIO, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from canfield_qt.storage import history, recovery, restoring, saved_game, schema, settings
from canfield_qt.storage.files import (
    check_writable,
    draft_beside,
    real,
    replacing,
    write_atomically,
)
from canfield_qt.storage.restoring import PlayerFiles, waiting_for
from canfield_qt.storage.schema import DamageError, NewerError
from canfield_qt.storage.store import Store

FORMAT_VERSION = 1
MOST_MEGABYTES = 500  # This limits the file, and all that it unpacks to.

_MANIFEST, _DATABASE, _SETTINGS = "canfield-backup.json", "games.sqlite3", "settings.json"
_THEMES = "themes"
_MOST_JSON_BYTES = 1_000_000  # The manifest and the settings are read into memory.
_FIRST_NAME_AT = 30  # Where a zip file spells the name of its first member.
_NAME_IS_UTF_8 = 0x800  # A flag of a member of a zip file.
_VERSION_BYTES = slice(60, 64)  # A database keeps its version there.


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
    """A backup file that has been checked. What can be large stays in the file."""

    path: Path
    made: datetime
    games: int  # How many are in its records, of the whole family.
    settings: bytes
    database: ZipInfo
    themes: dict[str, ZipInfo]  # By file name.


class Restored(NamedTuple):
    replaced: Path  # The backup of what it replaced.
    kept_aids: bool  # Whether an aid stays on that the backup had off, or set otherwise.


def write_backup(path: Path, store: Store, settings_now: bytes, folders: PlayerFiles) -> None:
    """Back up what is in memory, saved or not.

    Raises OSError, or BackupError rather than write what could not be restored.
    """
    found = sorted(folders.themes.iterdir()) if folders.themes.is_dir() else ()
    themes = [each for each in found if _is_theme_name(each.name) and each.is_file()]
    # The copy is made beside the backup, as the disk of the records may be full.
    with draft_beside(path.with_name(f"{path.name}.{_DATABASE}")) as database:
        store.copy_to(database)
        _check_size(sum(each.stat().st_size for each in (database, *themes)) + len(settings_now))
        manifest = {
            "version": FORMAT_VERSION,
            "made": datetime.now(UTC).isoformat(timespec="seconds"),
            "games": store.query(history.count_all),
            "themes": {each.name: zlib.crc32(each.read_bytes()) for each in themes},
        }
        with (
            replacing(path) as draft,
            ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive,
        ):
            archive.writestr(_MANIFEST, json.dumps(manifest, indent=2))  # First, for a cut file.
            archive.writestr(_SETTINGS, settings_now)
            for theme in themes:
                archive.write(theme, f"{_THEMES}/{theme.name}")
            archive.write(database, _DATABASE)


def read_backup(path: Path) -> Backup:
    """Raises BackupError or OSError."""
    if path.is_fifo():  # Opening it could wait for ever.
        raise BackupError(Flaw.FOREIGN)
    with path.open("rb") as file:
        _check_size(path.stat().st_size)
        with _unpacking(OSError), _open_archive(file) as archive:  # A garbled offset makes one.
            return _look_through(path, archive)


def restore(backup: Backup, store: Store, settings_now: bytes, folders: PlayerFiles) -> Restored:
    """Put a backup in place. Themes that it lacks stay, and so do the aids that are on.

    Raises OSError or BackupError, with nothing changed.
    """
    database, settings_file = real(folders.database), real(folders.settings_file)
    themes = {folders.themes / name: member for name, member in backup.themes.items()}
    for path in (database, settings_file, *themes):
        check_writable(path)
    names = (folders.database.with_name(f"before-restore-{number}.zip") for number in count(1))
    replaced = next(name for name in names if not name.exists())
    new_settings, kept_aids = settings.to_restore(backup.settings, settings_now)
    try:
        with _unpacking(), ZipFile(backup.path) as archive:
            with replacing(waiting_for(database)) as draft:
                _extract(archive, backup.database, draft)
                _make_ready(draft)
            for path, member in themes.items():
                with replacing(waiting_for(path)) as draft:
                    _extract(archive, member, draft)
        write_atomically(waiting_for(settings_file), new_settings)
        write_backup(replaced, store, settings_now, folders)
        store.replace_by(waiting_for(database))
    finally:
        restoring.settle(folders)
    return Restored(replaced, kept_aids)


@contextmanager
def _unpacking(*also_damage: type[Exception]) -> Iterator[None]:
    """Garbled bytes make zipfile, its codecs and json raise errors of a dozen kinds."""
    try:
        yield
    except NewerError:
        raise BackupError(Flaw.NEWER) from None
    except also_damage as error:
        raise BackupError(Flaw.DAMAGED) from error
    except (BackupError, OSError):
        raise
    except Exception as error:
        if schema.is_passing(error):
            raise OSError(str(error)) from error
        raise BackupError(Flaw.DAMAGED) from error


def _extract(archive: ZipFile, member: ZipInfo, path: Path) -> None:
    with archive.open(member) as packed, path.open("wb") as file:
        shutil.copyfileobj(packed, file)


def _make_ready(database: Path) -> None:
    with closing(recovery.open_draft(database)) as db:
        schema.check(db)
        schema.migrate(db)
        saved_game.drop_outdated(db)  # Version 2 could back one up from a full disk.


def _is_theme_name(name: str) -> bool:
    return name.lower().endswith(".json") and not name.startswith(".") and Path(name).name == name


def _check_size(size: int) -> None:
    if size > MOST_MEGABYTES * 1_000_000:
        raise BackupError(Flaw.TOO_LARGE)


def _open_archive(file: BinaryIO) -> ZipFile:
    began_as_ours = file.read(_FIRST_NAME_AT + len(_MANIFEST)).endswith(_MANIFEST.encode())
    with suppress(BackupError), _unpacking():
        archive = ZipFile(file)
        if any(_path_of(member).name == _MANIFEST for member in archive.infolist()):
            return archive
    raise BackupError(Flaw.DAMAGED if began_as_ours else Flaw.FOREIGN)


def _path_of(member: ZipInfo) -> PurePosixPath:
    """Other programs part folders by backslashes, write UTF-8 unmarked, or split accents off."""
    name = member.filename
    if not member.flag_bits & _NAME_IS_UTF_8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return PurePosixPath(unicodedata.normalize("NFC", name).replace("\\", "/"))


def _look_through(path: Path, archive: ZipFile) -> Backup:
    _check_size(sum(member.file_size for member in archive.infolist()))
    members = {_path_of(member): member for member in archive.infolist()}
    root = next(each for each in members if each.name == _MANIFEST).parent  # If packed again.

    def start_of(name: str, size: int = _MOST_JSON_BYTES) -> bytes:
        with archive.open(members[root / name]) as file:
            return file.read(size)

    manifest = json.loads(start_of(_MANIFEST))
    if manifest["version"] > FORMAT_VERSION or settings.is_newer(start_of(_SETTINGS)):
        raise NewerError
    schema.checked_version(int.from_bytes(start_of(_DATABASE)[_VERSION_BYTES]))
    database, games = members[root / _DATABASE], int(manifest["games"])
    if archive.testzip() or not 0 <= games <= database.file_size:
        raise DamageError
    themes = {each.name: members[each] for each in members if each.parent == root / _THEMES}
    made = datetime.fromisoformat(manifest["made"]).astimezone()
    named = _renamed(themes, manifest.get("themes", {}))
    return Backup(path, made, games, start_of(_SETTINGS), database, named)


def _renamed(themes: dict[str, ZipInfo], checksums: dict[str, int]) -> dict[str, ZipInfo]:
    """A theme whose name another program has spoilt is known again by its checksum."""
    lost = {crc: name for name, crc in checksums.items() if name not in themes}
    named = {
        name if name in checksums else lost.pop(member.CRC, name): member
        for name, member in themes.items()
    }
    return {name: member for name, member in named.items() if _is_theme_name(name)}
