"""Internal: the game in progress, and the unfinished games that are set aside. Each is one row."""

import sqlite3
from collections.abc import Mapping
from datetime import date
from typing import Any

from canfield_qt.engine.family import Rules
from canfield_qt.engine.packing import pack, unpack
from canfield_qt.storage.attempt import Attempt, DealKind, Ending, Slot
from canfield_qt.storage.schema import as_day, as_text, decoding, insert, rows_of

SavedRow = Mapping[str, Any]

_IS_UNFINISHED = "(rules IS NOT NULL AND begun AND ending IS NULL)"
_LAST_SAVED = "ORDER BY revision DESC LIMIT 1"


def rows(db: sqlite3.Connection) -> list[SavedRow]:
    return [*rows_of(db, "SELECT * FROM main.saved_games")]


def in_progress(db: sqlite3.Connection) -> SavedRow | None:
    return next(rows_of(db, f"SELECT * FROM saved_games {_LAST_SAVED}"), None)


def unfinished(db: sqlite3.Connection, slot: Slot) -> SavedRow | None:
    """A slot can come to hold a second game, if another window saves too. That one waits."""
    query = f"SELECT * FROM saved_games WHERE {_IS_UNFINISHED} AND rules = ? AND daily_date IS ?"
    found = rows_of(db, f"{query} {_LAST_SAVED}", slot.rules.key, as_text(slot.daily_date))
    return next(found, None)


def unfinished_days(db: sqlite3.Connection, rules: Rules) -> set[date]:
    """The dates of the daily deals that are unfinished."""
    query = f"SELECT daily_date FROM saved_games WHERE {_IS_UNFINISHED} AND rules = ?"
    found = db.execute(f"{query} AND daily_date IS NOT NULL", [rules.key])
    with decoding():
        return {date.fromisoformat(day) for (day,) in found}


def attempt_from(row: SavedRow) -> Attempt:
    """Raises DamageError unless the row makes sense."""
    with decoding():
        return Attempt(
            unpack(row["game"]),
            seconds=row["ms"] / 1000,
            begun=bool(row["begun"]),
            helped=bool(row["helped"]),
            ending=None if row["ending"] is None else Ending(row["ending"]),
            id=row["attempt"],
            kind=DealKind(row["kind"]),
            level=row["level"],
            daily_date=as_day(row["daily_date"]),
            begun_on=as_day(row["begun_on"]),
        )


def write_attempt(db: sqlite3.Connection, attempt: Attempt, *, recorded: bool) -> None:
    """Make this the game in progress. Of the others, only the unfinished ones stay."""
    db.execute(f"DELETE FROM saved_games WHERE attempt = ? OR NOT {_IS_UNFINISHED}", [attempt.id])
    insert(
        db,
        "saved_games",
        revision=db.execute("SELECT coalesce(max(revision), 0) + 1 FROM saved_games").fetchone()[0],
        attempt=attempt.id,
        rules=attempt.rules.key if attempt.in_records else None,
        ms=round(attempt.seconds * 1000),
        begun=attempt.begun,
        helped=attempt.helped,
        ending=attempt.ending,
        recorded=recorded,
        kind=attempt.kind,
        level=attempt.level,
        daily_date=as_text(attempt.daily_date),
        begun_on=as_text(attempt.begun_on),
        game=pack(attempt.game),
    )


def drop_outdated(db: sqlite3.Connection) -> None:
    """Delete each unfinished game that has a result, or it would count a second time."""
    has_result = "attempt IN (SELECT attempt FROM results UNION ALL SELECT attempt FROM unrecorded)"
    db.execute(f"DELETE FROM saved_games WHERE {_IS_UNFINISHED} AND NOT recorded AND {has_result}")
