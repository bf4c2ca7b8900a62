"""Internal: the tables of the database, and the way to them from each older version."""

import json
import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from canfield_qt.engine.packing import pack, unpack

FORMAT_VERSION = 2
_NEWER_VERSIONS = range(FORMAT_VERSION + 1, 10_000)  # Anything higher is garbled.

_VERSION_1 = """
CREATE TABLE games (slot INTEGER PRIMARY KEY, revision, attempt, start, opening, turns, done, seen,
  counts, ms, begun, helped, ending);
CREATE TABLE turns (key INTEGER PRIMARY KEY, moves TEXT);
CREATE TABLE results (serial INTEGER PRIMARY KEY, attempt TEXT, draw INTEGER, ending TEXT,
  deal INTEGER, helped INTEGER, repeat INTEGER, moves INTEGER, ms INTEGER, finished_ms INTEGER,
  checksum INTEGER);
CREATE UNIQUE INDEX results_by_attempt ON results (attempt);
CREATE INDEX results_by_deal ON results (deal);
CREATE INDEX results_by_draw ON results (draw);
CREATE TABLE totals (draw INTEGER PRIMARY KEY, since INTEGER, listed INTEGER, played INTEGER,
  won INTEGER, streak INTEGER, best_streak INTEGER, best_ms INTEGER, fewest_moves INTEGER,
  checksum INTEGER)
"""
_VERSION_2 = """
ALTER TABLE results ADD level TEXT;
ALTER TABLE results ADD cards_up INTEGER;
ALTER TABLE results ADD restarts INTEGER;
ALTER TABLE results ADD kind TEXT;
ALTER TABLE results ADD daily_date TEXT;
ALTER TABLE results ADD finished_on TEXT;
CREATE INDEX results_by_level ON results (draw, level, ending, helped);
CREATE INDEX results_by_day ON results (draw, daily_date) WHERE daily_date IS NOT NULL;
CREATE TABLE finished_games (serial INTEGER PRIMARY KEY, game TEXT);
CREATE TABLE unrecorded (serial INTEGER PRIMARY KEY, attempt TEXT UNIQUE, deal INTEGER);
CREATE INDEX unrecorded_by_deal ON unrecorded (deal);
CREATE TABLE ready_deals (draw INTEGER, level TEXT, number INTEGER, moves TEXT, found_level TEXT,
  UNIQUE (draw, level));
CREATE TABLE saved_games (revision INTEGER, attempt TEXT, ms INTEGER, begun INTEGER, helped INTEGER,
  ending TEXT, recorded INTEGER, kind TEXT, level TEXT, daily_date TEXT, game TEXT);
INSERT INTO saved_games
  SELECT revision, attempt, ms, begun, helped, ending, ending IS NOT NULL,
    CASE WHEN counts THEN '' ELSE 'file' END, '', NULL, packed(start, seen, opening, done,
      (SELECT group_concat(moves) FROM turns WHERE key >= slot << 32 AND key < slot + 1 << 32))
  FROM games;
DELETE FROM saved_games WHERE game IS NULL;
DROP TABLE games;
DROP TABLE turns
"""
_MIGRATIONS = (_VERSION_1, _VERSION_2)


class DamageError(Exception):
    """The database holds something that was never written to it."""


class NewerError(Exception):
    """The database is from a later release."""


# SQLite's own messages can quote garbled bytes, and a garbled length can ask for gigabytes.
FAULTS = (OSError, sqlite3.Error, DamageError, NewerError, UnicodeDecodeError, MemoryError)


@contextmanager
def decoding() -> Iterator[None]:
    """Around code that turns rows into values: one that makes no sense is damage."""
    try:
        yield
    except (TypeError, ValueError) as error:
        raise DamageError(error) from error


def insert(db: sqlite3.Connection, table: str, **values: Any) -> None:
    marks = ", ".join("?" * len(values))
    db.execute(f"REPLACE INTO {table} ({', '.join(values)}) VALUES ({marks})", [*values.values()])


def version_of(db: sqlite3.Connection) -> int:
    """Raises NewerError or DamageError unless it is a version that can be opened."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if not 1 <= version <= FORMAT_VERSION:
        raise NewerError if version in _NEWER_VERSIONS else DamageError("no known format")
    return version


def migrate(db: sqlite3.Connection, version: int = FORMAT_VERSION) -> None:
    """Bring the database to this version, wholly or not at all."""
    db.create_function("packed", 5, _packed_from_version_1)
    with db:
        db.execute("BEGIN IMMEDIATE")
        for script in _MIGRATIONS[db.execute("PRAGMA user_version").fetchone()[0] : version]:
            for statement in script.split(";"):
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {version}")


def in_memory(image: bytes | None = None) -> sqlite3.Connection:
    """A database of the present version from the bytes of a file, or an empty one."""
    db = sqlite3.connect(":memory:", isolation_level=None)
    try:
        if image is not None:
            db.deserialize(without_log(image))
            version_of(db)
        migrate(db)
    except BaseException:
        db.close()
        raise
    return db


def without_log(image: bytes) -> bytes:
    """Bytes 18 and 19 can ask for a write-ahead log, which a database in memory cannot have."""
    return image[:18] + b"\1\1" + image[20:]


def check(db: sqlite3.Connection) -> None:
    """Raises DamageError unless the database is sound. More tables and columns do no harm."""
    try:
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as new:
            migrate(new, version_of(db))
            is_whole = _columns(new) <= _columns(db)
        if not is_whole or db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise DamageError("a table is missing or garbled")
    except (sqlite3.Error, UnicodeDecodeError, MemoryError) as error:
        if is_passing(error):
            raise
        raise DamageError(error) from error


def check_image(image: bytes) -> None:
    """Raises DamageError or NewerError unless these are the bytes of a sound database of ours."""
    try:
        with closing(in_memory(image)) as db:
            check(db)
    except (sqlite3.Error, UnicodeDecodeError, MemoryError) as error:
        raise DamageError(error) from error


def is_passing(error: BaseException) -> bool:
    """Whether the fault is one of the moment, which says nothing about the file's content."""
    names = ("BUSY", "LOCKED", "READONLY", "IOERR", "FULL", "CANTOPEN", "PERM", "PROTOCOL")
    name = getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_")
    return isinstance(error, OSError) or name.startswith(names)


def _columns(db: sqlite3.Connection) -> set[tuple[str, str]]:
    query = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
    return set(db.execute(f"{query} WHERE t.type = 'table'"))


def _packed_from_version_1(
    start: str, seen: int, opening: str, done: int, turns: str | None
) -> str | None:
    line: object = {"opening": opening, "parts": [], "turns": turns, "splits": {}, "done": done}
    try:
        return pack(unpack(json.dumps({"start": start, "seen": seen, "line": line})))
    except ValueError:  # It must not cost the records too.
        logging.getLogger(__name__).exception("A saved game of version 1 cannot be read")
        return None
