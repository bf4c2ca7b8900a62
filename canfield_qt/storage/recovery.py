"""Internal: the automatic backup, and what a kill can leave beside the database."""

import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from canfield_qt.engine.family import FAMILY
from canfield_qt.storage import records, saved_game, schema
from canfield_qt.storage.files import free_name, replacing, write_atomically
from canfield_qt.storage.schema import FAULTS, DamageError, NewerError


def backup_of(path: Path) -> Path:
    return path.with_stem(f"{path.stem}.backup")


def open_existing(path: Path) -> sqlite3.Connection:
    """Raises OSError for a missing file, which SQLite would create."""
    return sqlite3.connect(path.resolve(strict=True), timeout=0.05, isolation_level=None)


def open_draft(path: Path) -> sqlite3.Connection:
    """A draft is thrown away after any fault, so it needs no journal."""
    db = sqlite3.connect(path, isolation_level=None)
    with suppress(sqlite3.DatabaseError):  # Whatever is done next will meet the fault too.
        db.execute("PRAGMA journal_mode = OFF")
    return db


def copy(db: sqlite3.Connection, path: Path) -> None:
    """Replace the file by a copy of the database, page by page and so in little memory."""

    def unless_locked(status: int, *_: int) -> None:  # Python would try again for ever.
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise BlockingIOError

    with replacing(path) as draft, closing(open_draft(draft)) as target:
        db.backup(target, progress=unless_locked)
        drop_logs(path)


def drop_logs(path: Path) -> None:
    """SQLite would apply those of a file that is replaced to the new one."""
    for suffix in ("-journal", "-wal", "-shm"):
        Path(f"{path}{suffix}").unlink(missing_ok=True)


def put_in_place(path: Path, image: bytes) -> None:
    drop_logs(path)
    write_atomically(path, image)


def set_newer_backup_aside(db: sqlite3.Connection, path: Path) -> Path | None:
    """If the backup has a result that the database has never held, keep it under another name."""
    latest = None
    with suppress(*FAULTS), closing(open_existing(backup_of(path))) as backup:
        latest = records.latest(backup)
    if latest is None or records.knows(db, latest[1]):
        return None
    return backup_of(path).rename(free_name(path, "replaced"))


def back_up(db: sqlite3.Connection, path: Path) -> None:
    """Add to the backup what it lacks. After a reset, or if that fails, copy the whole database.

    Nothing goes into the backup that does not read. Raises DamageError instead.
    """
    with suppress(*FAULTS), closing(open_existing(backup_of(path))) as backup, backup:
        backup.execute("ATTACH ? AS live", [str(path)])
        backup.execute("BEGIN")
        if records.continues(db, backup):
            _check_reads(db, unlike=backup)
            _bring_up_to_date(backup)
            return
    schema.check(db)
    with closing(schema.in_memory()) as empty:
        _check_reads(db, unlike=empty)
    copy(db, backup_of(path))


def _check_reads(db: sqlite3.Connection, *, unlike: sqlite3.Connection) -> None:
    """Raises DamageError unless the totals, and all that the other database lacks, make sense."""
    for table in schema.tables():
        schema.check_rows(db, table, after=_last_serial(unlike, table))
    for rules in FAMILY:
        records.totals_of(db, rules.key)
    known = _last_serial(unlike, "results")
    for _, entry in records.entries_after(db, known):
        entry.check()
    garbled = "serial > ? AND NOT json_valid(game)"
    if db.execute(f"SELECT 1 FROM finished_games WHERE {garbled}", [known]).fetchone():
        raise DamageError("a finished game is garbled")
    known_games = saved_game.rows(unlike)
    for row in saved_game.rows(db):
        if row not in known_games:
            saved_game.attempt_from(row)


def _last_serial(db: sqlite3.Connection, table: str) -> int:
    """0 for a table that is no log."""
    query = f"SELECT coalesce(max(serial), 0) FROM main.{table}"
    return int(db.execute(query).fetchone()[0]) if schema.is_log(table) else 0


def _bring_up_to_date(backup: sqlite3.Connection) -> None:
    backup.execute(  # A level is the one thing that can be added to a result later.
        "UPDATE main.results AS kept"
        " SET level = (SELECT level FROM live.results WHERE serial = kept.serial)"
        " WHERE level IS NULL AND serial > ?",
        [_last_serial(backup, "results") - records.RECENT],
    )
    for table in schema.tables():
        new_rows = f"SELECT * FROM live.{table}"
        if schema.is_log(table):
            new_rows += f" WHERE serial > {_last_serial(backup, table)}"
        else:
            backup.execute(f"DELETE FROM main.{table}")
        backup.execute(f"INSERT INTO main.{table} {new_rows}")


def set_foreign_log_aside(path: Path) -> None:
    """SQLite applies a log to whatever file lies beside it, which ruins a restored backup."""
    for suffix in ("-journal", "-wal"):
        log = Path(f"{path}{suffix}")
        # Otherwise the file needs its log.
        with suppress(FileNotFoundError, DamageError, NewerError):
            files = {suffix: log.read_bytes(), "": path.read_bytes()}
            version, transactions, results = _trial({"": files[""]})
            with suppress(DamageError):
                _, transactions_after, results_after = _trial(files)
                # A journal takes back one transaction. A write-ahead log only adds results.
                if suffix == "-journal" and transactions - transactions_after in (0, 1):
                    continue
                if suffix == "-wal" and version == 1 and results <= results_after:
                    continue
            if log.read_bytes() == files[suffix]:  # Otherwise another window is writing it.
                log.rename(free_name(log, "foreign"))


def _trial(files: dict[str, bytes]) -> tuple[int, int, set[str]]:
    """The version, the count of transactions and the results that SQLite finds in these files."""
    with tempfile.TemporaryDirectory() as folder:
        for suffix, data in files.items():
            Path(folder, f"trial{suffix}").write_bytes(data)
        with closing(sqlite3.connect(Path(folder, "trial"))) as db:
            schema.check(db)
            results = set(db.execute("SELECT attempt FROM results"))
            return schema.version_of(db), int.from_bytes(db.serialize()[24:28]), results
