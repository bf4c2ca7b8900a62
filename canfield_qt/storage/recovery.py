"""Internal: the automatic backup, and what a kill can leave beside the database."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from canfield_qt.storage import records, schema
from canfield_qt.storage.files import free_name, write_atomically
from canfield_qt.storage.schema import FAULTS, DamageError, NewerError

_GROWING_TABLES = ("results", "finished_games", "unrecorded")


def backup_of(path: Path) -> Path:
    return path.with_stem(f"{path.stem}.backup")


def put_in_place(path: Path, image: bytes) -> None:
    for suffix in ("-journal", "-wal", "-shm"):  # SQLite would apply the old file's to the new.
        Path(f"{path}{suffix}").unlink(missing_ok=True)
    write_atomically(path, image)


def set_newer_backup_aside(db: sqlite3.Connection, path: Path) -> Path | None:
    """If the backup has a result that the database has never held, keep it under another name."""
    latest = None
    with suppress(*FAULTS), closing(_open_backup(path)) as backup:
        latest = records.latest(backup)
    if latest is None or records.knows(db, latest[1]):
        return None
    return backup_of(path).rename(free_name(path, "replaced"))


def back_up(db: sqlite3.Connection, path: Path) -> None:
    """Add to the backup what it lacks. After a reset, or if that fails, copy the whole database."""
    with suppress(*FAULTS), closing(_open_backup(path)) as backup, backup:
        backup.execute("ATTACH ? AS live", [str(path)])
        backup.execute("BEGIN")
        if records.continues(db, backup):
            for table in _GROWING_TABLES:
                new = f"serial > (SELECT coalesce(max(serial), 0) FROM main.{table})"
                backup.execute(f"INSERT INTO main.{table} SELECT * FROM live.{table} WHERE {new}")
            for table in ("totals", "saved_games"):
                backup.execute(f"DELETE FROM main.{table}")
                backup.execute(f"INSERT INTO main.{table} SELECT * FROM live.{table}")
            return
    schema.check(db)  # Damage must not spread.
    put_in_place(backup_of(path), db.serialize())


def rescued(path: Path) -> bytes:
    """The backup; without a sound one, those results of the file that SQLite can still read."""
    with suppress(*FAULTS), closing(_open_backup(path)) as backup:
        schema.check(backup)
        return backup.serialize()
    with closing(schema.in_memory()) as new:
        with suppress(*FAULTS), closing(sqlite3.connect(":memory:")) as old:
            old.deserialize(schema.without_log(path.read_bytes()))
            old.execute("PRAGMA writable_schema = ON")  # Reads a file that is cut short.
            rows = old.execute(f"SELECT {records.VERSION_1_COLUMNS} FROM results ORDER BY serial")
            for row in rows:
                with suppress(DamageError), schema.decoding():
                    records.add_entries(new, [records.Entry(*row).checked()])
        return new.serialize()


def set_foreign_log_aside(path: Path) -> None:
    """SQLite applies a log to whatever file lies beside it, which ruins a restored backup."""
    for suffix in ("-journal", "-wal"):
        log = Path(f"{path}{suffix}")
        with suppress(FileNotFoundError, DamageError, NewerError):  # Or the file needs its log.
            files = {suffix: log.read_bytes(), "": path.read_bytes()}
            version, transactions, results = _trial({"": files[""]})
            with suppress(DamageError):
                _, transactions_after, results_after = _trial(files)
                # A journal takes back one transaction. A write-ahead log only adds results.
                if suffix == "-journal" and transactions - transactions_after in (0, 1):
                    continue
                if suffix == "-wal" and version == 1 and results <= results_after:
                    continue
            if log.read_bytes() == files[suffix]:  # Or another window is writing it.
                log.rename(free_name(log, "foreign"))


def _trial(files: dict[str, bytes]) -> tuple[int, int, set[str]]:
    """The version, the count of transactions and the results that SQLite finds in these files."""
    import tempfile  # Slow to load, and needed only after a kill.

    with tempfile.TemporaryDirectory() as folder:
        for suffix, data in files.items():
            Path(folder, f"trial{suffix}").write_bytes(data)
        with closing(sqlite3.connect(Path(folder, "trial"))) as db:
            schema.check(db)
            results = set(db.execute("SELECT attempt FROM results"))
            return schema.version_of(db), int.from_bytes(db.serialize()[24:28]), results


def _open_backup(path: Path) -> sqlite3.Connection:
    backup = backup_of(path).resolve(strict=True)  # SQLite would create a missing one.
    return sqlite3.connect(backup, timeout=0.05, isolation_level=None)
