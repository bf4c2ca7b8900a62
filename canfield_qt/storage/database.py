"""Internal: the database file, and getting on without it whenever it fails."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from canfield_qt.storage import records, recovery, salvage, schema
from canfield_qt.storage.files import keep_aside, move_over, real
from canfield_qt.storage.notices import Notice, NoticeKind
from canfield_qt.storage.schema import FAULTS, FORMAT_VERSION, DamageError, NewerError

T = TypeVar("T")
DatabaseJob = Callable[[sqlite3.Connection], T]

_LOCK_WAIT_SECONDS = 0.01
_MOST_REPAIRS = 5  # A disk that garbles all it is given must not fill up with kept copies.


class UnavailableError(OSError):
    """The file cannot be used now."""


class Database:
    """Runs jobs in transactions. Each job opens, creates or repairs the file if need be."""

    def __init__(self, path: Path) -> None:
        self.path = real(path)  # SQLite keeps its journal beside the real file.
        self.notices: list[Notice] = []
        self._db: sqlite3.Connection | None = None
        self._stamp: object = None  # The file as we last left it.
        self._repairs = 0
        self._is_newer = self._was_open = False

    def read(self, job: DatabaseJob[T]) -> T:
        """Ask the file; failing that a copy of it, or of the backup; failing that an empty one."""
        with suppress(UnavailableError):
            return self._run(job, "BEGIN")
        images = [self.path.read_bytes, recovery.backup_of(self.path).read_bytes]
        if self._db is not None:  # It also sees the log of a version 1 that cannot be migrated now.
            images.insert(0, self._db.serialize)
        for image in () if self._is_newer else images:
            with suppress(*FAULTS), closing(schema.in_memory(image())) as copy:
                return job(copy)
        with closing(schema.in_memory()) as empty:
            return job(empty)

    def write(self, job: DatabaseJob[T], *, flush: bool) -> T:
        """Commit all of the job or none. Raises UnavailableError.

        `flush` waits for the disk, and brings the backup up to date.
        """
        # Setting the version puts the header first in the journal, which tells whose that is.
        answer = self._run(
            job,
            f"PRAGMA synchronous = {'FULL' if flush else 'OFF'}",
            "BEGIN IMMEDIATE",
            f"PRAGMA user_version = {FORMAT_VERSION}",
        )
        if flush:
            self.back_up()
        return answer

    def back_up(self) -> None:
        with suppress(UnavailableError):
            self._run(lambda db: recovery.back_up(db, self.path))

    def copy_to(self, draft: Path) -> None:
        """Write all that the file holds to a draft, even while it cannot be repaired or migrated.

        Raises any of FAULTS.
        """
        try:
            with closing(recovery.open_existing(self.path)) as db:
                schema.check(db)
                recovery.copy(db, draft)
        except (DamageError, FileNotFoundError, NotADirectoryError):
            draft.write_bytes(self._rescued())

    def replace_by(self, other: Path) -> None:
        """Rename a sound database of the same folder over this one. Raises OSError."""
        if self._is_newer:
            raise UnavailableError
        self.close()
        recovery.backup_of(self.path).unlink(missing_ok=True)
        recovery.drop_logs(self.path)
        move_over(other, self.path)
        self.back_up()

    def copy_before_migration(self, version: int) -> Path:
        return self.path.with_stem(f"{self.path.stem}.version-{version}")

    def close(self, *, back_up: bool = False) -> None:
        if back_up and self._db is not None:
            # A repair now could not be told to the player, so any damage waits for the next start.
            with suppress(*FAULTS):
                recovery.back_up(self._connection(), self.path)
        if self._db is not None:
            self._db.close()
        self._db = None

    def _run(self, job: DatabaseJob[T], *opening: str) -> T:
        for is_retry in () if self._is_newer else (False, True):
            try:
                with self._connection() as db:
                    schema.version_of(db)
                    for statement in opening:
                        db.execute(statement)
                    answer = job(db)
                self._stamp = _stamp(self.path)
                return answer
            except NewerError:
                self._is_newer = True
                self.notices.append(Notice(NoticeKind.DATABASE_NEWER, self.path))
                break
            except FAULTS as error:
                if is_retry or not self._is_damage(error) or not self._repair():
                    break
        raise UnavailableError

    def _connection(self) -> sqlite3.Connection:
        if self._db is not None and self._stamp == _stamp(self.path):
            return self._db
        if not self.path.exists() and self._db is not None:
            recovery.put_in_place(self.path, self._db.serialize())  # It still reaches the old file.
        elif not self.path.exists():
            recovery.put_in_place(self.path, self._rescued())
            if recovery.backup_of(self.path).exists():
                self.notices.append(Notice(NoticeKind.DATABASE_MISSING, self.path))
        elif self.path.is_dir():
            raise DamageError("a folder")
        elif self._db is None:
            recovery.set_foreign_log_aside(self.path)
        self.close()
        self._db = db = sqlite3.connect(self.path, timeout=_LOCK_WAIT_SECONDS, isolation_level=None)
        self._stamp = None  # It has none until it is ready.
        db.execute("PRAGMA cell_size_check = ON")
        db.execute("PRAGMA secure_delete = ON")  # What a reset erases must not stay in the file.
        if (version := schema.version_of(db)) < FORMAT_VERSION:
            schema.check(db)
            recovery.copy(db, self.copy_before_migration(version))
            db.execute("PRAGMA journal_mode = DELETE")  # With no log, the one file holds it all.
            schema.migrate(db)
        # Before the start, an older file is a backup that the player has put in place.
        if (kept := recovery.set_newer_backup_aside(db, self.path)) and self._was_open:
            self.notices.append(Notice(NoticeKind.DATABASE_REPLACED, kept))
        if not recovery.backup_of(self.path).exists() and records.latest(db):
            with suppress(OSError):
                recovery.back_up(db, self.path)
        self._stamp, self._was_open = _stamp(self.path), True
        return db

    def _rescued(self) -> bytes:
        return salvage.rescued(recovery.backup_of(self.path), self.path)

    def _is_damage(self, error: BaseException) -> bool:
        if isinstance(error, DamageError) or schema.is_passing(error) or self._db is None:
            return isinstance(error, DamageError)
        try:
            schema.check(self._db)
        except FAULTS as found:
            return isinstance(found, DamageError)
        logging.getLogger(__name__).error("A statement failed on a sound database", exc_info=error)
        return False

    def _repair(self) -> bool:
        self.close()
        with suppress(OSError):
            if self._repairs < _MOST_REPAIRS:
                self.notices.append(Notice(NoticeKind.DATABASE_DAMAGED, keep_aside(self.path)))
                self._repairs += 1
                recovery.put_in_place(self.path, self._rescued())
                return True
        return False


def _stamp(path: Path) -> tuple[int, ...]:
    """Changes when the file is written, replaced or deleted, and when its permissions change."""
    with suppress(OSError):
        found = path.stat()
        return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns
    return ()
