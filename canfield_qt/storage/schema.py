"""The tables of the database, and the checksum that ends a row."""

import sqlite3
import zlib
from collections.abc import Sequence
from typing import Any

FORMAT_VERSION = 1
PAGE_SIZE = 4096

# Salvage tells the tables' rows apart by their number of columns, so no two have the same.
_STATEMENTS = (
    "CREATE TABLE games (slot INTEGER PRIMARY KEY, revision INTEGER, attempt TEXT, start TEXT,"
    " opening TEXT, turns INTEGER, done INTEGER, seen INTEGER, counts INTEGER, ms INTEGER,"
    " begun INTEGER, helped INTEGER, ending TEXT, checksum INTEGER)",
    "CREATE TABLE turns (key INTEGER PRIMARY KEY, moves TEXT)",
    "CREATE TABLE results (serial INTEGER PRIMARY KEY, attempt TEXT, draw INTEGER, ending TEXT,"
    " deal INTEGER, helped INTEGER, repeat INTEGER, moves INTEGER, ms INTEGER,"
    " finished_ms INTEGER, checksum INTEGER)",
    "CREATE UNIQUE INDEX results_by_attempt ON results (attempt)",
    "CREATE INDEX results_by_deal ON results (deal)",
    "CREATE INDEX results_by_draw ON results (draw)",
    "CREATE TABLE totals (draw INTEGER PRIMARY KEY, since INTEGER, listed INTEGER, played INTEGER,"
    " won INTEGER, streak INTEGER, best_streak INTEGER, best_ms INTEGER, fewest_moves INTEGER,"
    " checksum INTEGER)",
)

Row = tuple[Any, ...]


class DamageError(Exception):
    """The database holds something that was never written to it."""


def create_tables(db: sqlite3.Connection) -> None:
    db.execute(f"PRAGMA page_size = {PAGE_SIZE}")
    db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
    for statement in _STATEMENTS:
        db.execute(statement)


def check_tables(db: sqlite3.Connection) -> None:
    if not {sql for (sql,) in db.execute("SELECT sql FROM sqlite_master")}.issuperset(_STATEMENTS):
        raise DamageError("not the tables of this format")


def sealed(values: Sequence[Any]) -> Row:
    """The values as SQLite will return them, then their checksum. SQLite itself keeps none."""
    plain = [int(value) if isinstance(value, bool) else value for value in values]
    return (*plain, zlib.crc32("|".join(map(str, plain)).encode()))


def is_sealed(row: Row) -> bool:
    return sealed(row[:-1]) == row


def unsealed(row: Row | None) -> Row:
    if row is None or not is_sealed(row):
        raise DamageError("a row is missing or garbled")
    return row[:-1]


def put(db: sqlite3.Connection, table: str, values: Sequence[Any]) -> None:
    row = sealed(values)
    db.execute(f"INSERT OR REPLACE INTO {table} VALUES ({', '.join('?' * len(row))})", row)
