"""The database file, and getting on without it whenever it fails."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from canfield_qt.storage import pages
from canfield_qt.storage.files import keep_copy, move_aside, write_atomically
from canfield_qt.storage.notices import Notice, NoticeKind
from canfield_qt.storage.salvage import rebuild
from canfield_qt.storage.schema import FORMAT_VERSION, PAGE_SIZE, DamageError, check_tables

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], T]

_LOCK_WAIT_SECONDS = 0.002
_NEWER_VERSIONS = range(FORMAT_VERSION + 1, 10_000)  # Anything higher is garbled.
_MOST_REPAIRS = 5  # A disk that garbles all it is given must not fill up with kept copies.
# SQLite's own messages can quote garbled bytes, and a garbled length can ask for gigabytes.
_FAULTS = (OSError, sqlite3.Error, DamageError, UnicodeDecodeError, MemoryError)
_DAMAGE_CODES = {
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_MISMATCH,
    sqlite3.SQLITE_TOOBIG,
}


class UnavailableError(OSError):
    """The file cannot be used now."""


@dataclass
class _DamagedFile:
    """A bad file that is still in place, for want of room or permission to replace it."""

    image: bytearray
    stamp: tuple[int, ...]
    is_kept: bool = False


class Database:
    """Runs jobs in transactions. Each job opens, creates or repairs the file if need be."""

    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path))  # SQLite keeps its log beside the real file.
        self.notices: list[Notice] = []
        self._file: sqlite3.Connection | None = None
        self._opened: os.stat_result | None = None
        self._standby: sqlite3.Connection | None = None  # A copy in memory, while there is no file.
        self._damaged: _DamagedFile | None = None
        self._repairs = 0
        self._is_newer = False

    def read(self, job: Job[T]) -> T:
        """Ask the file; failing that a copy of it; failing that an empty database."""
        with suppress(UnavailableError):
            return self._run(job, "BEGIN")
        if not self._is_newer and self._file is None:
            with suppress(*_FAULTS):
                self._standby = self._standby or _in_memory(pages.read_image(self.path))
                return job(self._standby)
        with closing(rebuild()) as empty:
            return job(empty)

    def write(self, job: Job[T], *, flush: bool) -> T:
        """Commit all of the job or none. `flush` waits for the disk. Raises UnavailableError."""
        level = "FULL" if flush else "NORMAL"
        return self._run(job, f"PRAGMA synchronous = {level}", "BEGIN IMMEDIATE")

    def close(self) -> None:
        self._disconnect()
        self._set_standby(None)
        self._damaged = None

    def _run(self, job: Job[T], *opening: str) -> T:
        for is_retry in (False, True):
            try:
                db = self._connection()
                with db:
                    for statement in opening:
                        db.execute(statement)
                    self._check_version(db.execute("PRAGMA user_version").fetchone()[0])
                    return job(db)
            except _FAULTS as error:
                if _code(error) == sqlite3.SQLITE_BUSY:
                    break
                self._disconnect()
                if is_retry or not _is_damage(error) or not self._salvage():
                    break
        raise UnavailableError

    def _connection(self) -> sqlite3.Connection:
        if self._file is not None and self._has_moved():
            self._rescue(self._file)
        if self._file is None:
            self._prepare_file()
            self._opened = self.path.stat()
            self._file = _connect(self.path)
            self._set_standby(None)
        return self._file

    def _has_moved(self) -> bool:
        try:
            return self._opened is None or not os.path.samestat(self._opened, self.path.stat())
        except OSError:
            return True

    def _rescue(self, db: sqlite3.Connection) -> None:
        """The file was deleted or replaced, but the open connection still reaches it."""
        with suppress(*_FAULTS):
            self._set_standby(_in_memory(db.serialize()))
        with suppress(*_FAULTS):  # Or our log would be applied to the file that is there now.
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        self._disconnect()

    def _prepare_file(self) -> None:
        if self._is_newer:
            raise UnavailableError
        if self.path.is_dir():
            self.notices.append(Notice(NoticeKind.DATABASE_DAMAGED, move_aside(self.path)))
        # The player may have put a backup in its place since.
        if self._damaged is not None and self._damaged.stamp == _stamp(self.path):
            self._replace_damaged(self._damaged)
        self._damaged = None
        try:
            header = pages.read_header(self.path)
        except FileNotFoundError:
            self._create()
            return
        # Looked at before SQLite does, which would write to a newer file or drop a log.
        self._check_version(pages.version_in(header))
        is_cut = self.path.stat().st_size % PAGE_SIZE and not pages.log_of(self.path).exists()
        if is_cut or header[18:20] not in (b"\1\1", b"\2\2"):
            raise DamageError("the file is cut short or its header is garbled")
        # SQLite would open it, and leave read-only files beside it that block every later save.
        if not os.access(self.path, os.W_OK):
            raise UnavailableError

    def _check_version(self, version: int) -> None:
        if version in _NEWER_VERSIONS:
            self._is_newer = True
            self.notices.append(Notice(NoticeKind.DATABASE_NEWER, self.path))
            raise UnavailableError
        if version != FORMAT_VERSION:
            raise DamageError("no known format")

    def _create(self) -> None:
        """Put a whole database in place at once, so that an empty file always means damage."""
        self._standby = self._standby or rebuild()
        for suffix in ("-wal", "-shm"):
            Path(f"{self.path}{suffix}").unlink(missing_ok=True)
        write_atomically(self.path, pages.with_log_mode(self._standby.serialize(), logged=True))

    def _salvage(self) -> bool:
        if self._repairs == _MOST_REPAIRS:
            return False
        try:
            image = pages.read_image(self.path)
        except OSError:
            return False
        self._set_standby(rebuild(image))
        self._damaged = _DamagedFile(image, _stamp(self.path))
        self._repairs += 1
        return True

    def _replace_damaged(self, damaged: _DamagedFile) -> None:
        if not damaged.is_kept:
            kept = keep_copy(self.path, damaged.image)
            self.notices.append(Notice(NoticeKind.DATABASE_DAMAGED, kept))
            damaged.is_kept = True
        if pages.log_of(self.path).exists():  # A crash after the log goes must not lose its rows.
            write_atomically(self.path, damaged.image)
            damaged.stamp = _stamp(self.path)
        self._create()

    def _set_standby(self, db: sqlite3.Connection | None) -> None:
        if self._standby is not None:
            self._standby.close()
        self._standby = db

    def _disconnect(self) -> None:
        if self._file is not None:
            with suppress(sqlite3.Error):
                self._file.close()
        self._file = None


def _connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=_LOCK_WAIT_SECONDS, isolation_level=None)
    try:
        db.execute("PRAGMA cell_size_check = ON")
        db.execute("PRAGMA cache_size = 64")  # Pages. A save touches about ten.
        db.execute("PRAGMA secure_delete = ON")  # Salvage must not find turns that were undone.
        check_tables(db)
        db.execute("PRAGMA journal_mode = WAL")
    except BaseException:
        db.close()
        raise
    return db


def _in_memory(image: bytes | bytearray) -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", isolation_level=None)
    try:
        db.deserialize(pages.with_log_mode(image, logged=False))
        check_tables(db)
    except BaseException:
        db.close()
        raise
    return db


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        found = path.stat()
    except OSError:
        return ()
    return found.st_ino, found.st_size, found.st_mtime_ns


def _code(error: BaseException) -> int | None:
    code: int | None = getattr(error, "sqlite_errorcode", None)
    return None if code is None else code & 0xFF


def _is_damage(error: BaseException) -> bool:
    if isinstance(error, sqlite3.Error):
        if _code(error) is None:  # This is how Python reports text that is not UTF-8.
            return isinstance(error, sqlite3.OperationalError)
        return _code(error) in _DAMAGE_CODES
    return not isinstance(error, OSError)
