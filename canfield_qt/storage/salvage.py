"""Internal: a sound database from all that can still be read of damaged or older ones."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from canfield_qt.storage import records, saved_game, schema
from canfield_qt.storage.records import Entry
from canfield_qt.storage.schema import FAULTS, DamageError

_Row = dict[str, Any]
_TYPES: dict[str, Any] = {"INTEGER": int, "REAL": float, "TEXT": str}
_MADE_AFRESH = ("totals", "ready_deals")
_USEFUL_IN_PART = ("results", "saved_games")


def rescued(backup: Path, path: Path) -> bytes:
    """The bytes of a database with every value that either file still has. Either may be missing.

    The backup's results were checked when they were added, so they count before the file's.
    """
    with closing(schema.in_memory()) as new:
        new.execute("BEGIN")
        for source in (backup, path):
            with suppress(*FAULTS), closing(_open_as_it_is(source)) as old:
                _take_all(old, new)
        records.remake_totals(new)
        saved_game.drop_outdated(new)
        new.execute("COMMIT")
        return new.serialize()


def _open_as_it_is(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(f"{path.resolve(strict=True).as_uri()}?immutable=1", uri=True)
    db.text_factory = _text_or_bytes
    db.execute("PRAGMA writable_schema = ON")  # Reads a file that is cut short.
    return db


def _text_or_bytes(data: bytes) -> str | bytes:
    with suppress(UnicodeDecodeError):
        return data.decode()
    return data


def _take_all(old: sqlite3.Connection, new: sqlite3.Connection) -> None:
    for table, columns in schema.tables().items():
        for found in () if table in _MADE_AFRESH else _readable_rows(old, table):
            if "draw" in found:  # Versions 1 and 2 knew only Canfield.
                found["rules"] = f"draw{found['draw']}"
            row = {
                name: found[name]
                for name, kind in columns.items()
                if isinstance(found.get(name), _TYPES[kind])
            }
            is_whole = all(found.get(name) is None for name in columns.keys() - row.keys())
            if row and (is_whole or table in _USEFUL_IN_PART):
                with suppress(DamageError, KeyError, ValueError, sqlite3.IntegrityError):
                    _take(new, table, row)


def _readable_rows(old: sqlite3.Connection, table: str) -> Iterator[_Row]:
    """A bad page stops a query, so the rows after it are then reached from the other end."""
    for order in ("ASC", "DESC"):
        with suppress(*FAULTS):
            yield from schema.rows_of(old, f"SELECT * FROM {table} ORDER BY rowid {order}")
            return


def _take(new: sqlite3.Connection, table: str, row: _Row) -> None:
    if table == "saved_games":
        unknown = dict.fromkeys(("ending", "daily_date", "begun_on")) | {"level": ""}
        attempt = saved_game.attempt_from(unknown | row)
        saved_game.write_attempt(new, attempt, recorded=bool(row["recorded"]))
        return
    if table == "results":
        row = {"serial": row["serial"], **_sensible_part(row)._asdict()}
        del row["game"]
    elif table == "finished_games":
        json.loads(row["game"])
    schema.insert(new, table, unless_there=schema.is_log(table), **row)


def _sensible_part(row: _Row) -> Entry:
    """The result without those of its values that make no sense."""
    entry = Entry(row["attempt"], row["rules"], row["ending"])
    entry.check()
    values = {name: row[name] for name in Entry._fields if name in row}
    for more in (values, *({name: value} for name, value in values.items())):
        with suppress(DamageError):
            entry._replace(**more).check()
            entry = entry._replace(**more)
            if more is values:
                break
    return entry
