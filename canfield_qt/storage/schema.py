"""Internal: the tables of the database, and the way to them from each older version."""

import json
import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from functools import cache
from typing import Any

from canfield_qt.engine.packing import pack, unpack

FORMAT_VERSION = 3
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
# Version 2 did not keep the day on which a game was begun. The clock time shows that some daily
# deals were begun on their own date, and one that is still in progress is taken to have been.
_VERSION_3 = """
ALTER TABLE results RENAME TO old_results;
CREATE TABLE results (serial INTEGER PRIMARY KEY, attempt TEXT UNIQUE, rules TEXT, ending TEXT,
  deal INTEGER, helped INTEGER, repeat INTEGER, moves INTEGER, ms INTEGER, finished_ms INTEGER,
  level TEXT, cards_up INTEGER, restarts INTEGER, kind TEXT, daily_date TEXT, finished_on TEXT,
  begun_on TEXT);
INSERT INTO results
  SELECT serial, attempt, 'draw' || draw, ending, deal, helped, repeat, moves, ms, finished_ms,
    level, cards_up, restarts, kind, daily_date, finished_on,
    CASE WHEN daily_date = date((finished_ms - ms) / 1000, 'unixepoch', 'localtime')
      THEN daily_date END
  FROM old_results;
DROP TABLE old_results;
CREATE INDEX results_by_deal ON results (deal);
CREATE INDEX results_by_rules ON results (rules);
CREATE INDEX results_by_level ON results (rules, level, ending, helped);
CREATE INDEX results_by_day ON results (rules, daily_date) WHERE daily_date IS NOT NULL;

ALTER TABLE totals RENAME TO old_totals;
CREATE TABLE totals (rules TEXT PRIMARY KEY, since INTEGER, played INTEGER, won INTEGER,
  streak INTEGER, best_streak INTEGER, best_ms INTEGER, fewest_moves INTEGER);
INSERT INTO totals
  SELECT 'draw' || draw, since, played, won, streak, best_streak, best_ms, fewest_moves
  FROM old_totals;
DROP TABLE old_totals;

ALTER TABLE ready_deals RENAME TO old_ready_deals;
CREATE TABLE ready_deals (rules TEXT, level TEXT, number INTEGER, moves TEXT, found_level TEXT,
  UNIQUE (rules, level));
INSERT INTO ready_deals
  SELECT 'draw' || draw, level, number, moves, found_level FROM old_ready_deals;
DROP TABLE old_ready_deals;

ALTER TABLE saved_games ADD rules TEXT;
ALTER TABLE saved_games ADD begun_on TEXT;
UPDATE saved_games SET rules = CASE WHEN game LIKE '{"start":"Draw: 1%' THEN 'draw1'
  ELSE 'draw3' END WHERE kind NOT IN ('file', 'practice');
UPDATE saved_games SET begun_on = daily_date WHERE begun;

CREATE TABLE helped_deals (serial INTEGER PRIMARY KEY, deal INTEGER UNIQUE);
INSERT INTO helped_deals (deal)
  SELECT DISTINCT deal FROM results WHERE deal IS NOT NULL AND (helped OR ending = 'solved');

CREATE TABLE profile (name TEXT PRIMARY KEY, value TEXT);
INSERT INTO profile
  SELECT 'first_day', coalesce(finished_on, date(finished_ms / 1000, 'unixepoch', 'localtime'))
  FROM results ORDER BY serial LIMIT 1;

CREATE TABLE reviews (serial INTEGER PRIMARY KEY, attempt TEXT UNIQUE, cost REAL);
CREATE TABLE errors (serial INTEGER PRIMARY KEY, attempt TEXT, at INTEGER, kind TEXT, cost REAL,
  better TEXT);
CREATE TABLE puzzle_progress (puzzle TEXT PRIMARY KEY, tries INTEGER, solved INTEGER, due INTEGER)
"""
_MIGRATIONS = (_VERSION_1, _VERSION_2, _VERSION_3)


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


def insert(db: sqlite3.Connection, table: str, unless_there: bool = False, **values: Any) -> None:
    """Add a row, in place of any with the same key unless that one is to stay."""
    verb, marks = "INSERT OR IGNORE" if unless_there else "REPLACE", ", ".join("?" * len(values))
    db.execute(f"{verb} INTO {table} ({', '.join(values)}) VALUES ({marks})", [*values.values()])


def rows_of(db: sqlite3.Connection, query: str, *values: object) -> Iterator[dict[str, Any]]:
    """The rows of a query, each by the names of its columns."""
    rows = db.execute(query, values)
    names = [column[0] for column in rows.description]
    return (dict(zip(names, row, strict=True)) for row in rows)


def as_day(text: str | None) -> date | None:
    return date.fromisoformat(text) if text else None


def as_text(day: date | None) -> str | None:
    return day.isoformat() if day else None


def version_of(db: sqlite3.Connection) -> int:
    """Raises NewerError or DamageError unless it is a version that can be opened."""
    return checked_version(db.execute("PRAGMA user_version").fetchone()[0])


def checked_version(version: int) -> int:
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
            # Bytes 18 and 19 can ask for a write-ahead log, which cannot be had in memory.
            db.deserialize(image[:18] + b"\1\1" + image[20:])
            version_of(db)
        migrate(db)
    except BaseException:
        db.close()
        raise
    return db


@cache
def tables(version: int = FORMAT_VERSION) -> dict[str, dict[str, str]]:
    """Each table of this version, with the declared type of each of its columns."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as new:
        migrate(new, version)
        return _tables_of(new)


def is_log(table: str) -> bool:
    """Whether rows are only ever added to the table, in the order of their `serial`."""
    return "serial" in tables()[table]


def check(db: sqlite3.Connection) -> None:
    """Raises DamageError unless the database is sound. More tables and columns do no harm."""
    try:
        wanted, found = tables(version_of(db)), _tables_of(db)
        is_whole = all(wanted[table].keys() <= found.get(table, {}).keys() for table in wanted)
        if not is_whole or db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise DamageError("a table is missing or garbled")
    except (sqlite3.Error, UnicodeDecodeError, MemoryError) as error:
        if is_passing(error):
            raise
        raise DamageError(error) from error


def check_rows(db: sqlite3.Connection, table: str, after: int) -> None:
    """Raises DamageError unless each value has its column's type. Of a log, only later rows."""
    columns = tables()[table].items()
    wrong = " OR ".join(
        f"typeof({name}) NOT IN ('null', lower('{kind}'))" for name, kind in columns
    )
    if db.execute(f"SELECT 1 FROM {table} WHERE rowid > ? AND ({wrong})", [after]).fetchone():
        raise DamageError(f"a value in {table} is garbled")
    if not is_log(table) and db.execute(f"PRAGMA integrity_check({table})").fetchone() != ("ok",):
        raise DamageError(f"{table} is garbled")


def is_passing(error: BaseException) -> bool:
    """Whether the fault is one of the moment, which says nothing about the file's content."""
    names = ("BUSY", "LOCKED", "READONLY", "IOERR", "FULL", "CANTOPEN", "PERM", "PROTOCOL")
    name = getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_")
    return isinstance(error, OSError) or name.startswith(names)


def _tables_of(db: sqlite3.Connection) -> dict[str, dict[str, str]]:
    query = "SELECT t.name, c.name, c.type FROM sqlite_master t, pragma_table_info(t.name) c"
    found: dict[str, dict[str, str]] = {}
    for table, column, kind in db.execute(f"{query} WHERE t.type = 'table'"):
        found.setdefault(table, {})[column] = kind
    return found


def _packed_from_version_1(
    start: str, seen: int, opening: str, done: int, turns: str | None
) -> str | None:
    line: object = {"opening": opening, "parts": [], "turns": turns, "splits": {}, "done": done}
    try:
        return pack(unpack(json.dumps({"start": start, "seen": seen, "line": line})))
    except ValueError:  # It must not cost the records too.
        logging.getLogger(__name__).exception("A saved game of version 1 cannot be read")
        return None
