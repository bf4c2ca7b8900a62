"""Internal: the game in progress, which is one row."""

import sqlite3
from datetime import date

from canfield_qt.engine.packing import pack, unpack
from canfield_qt.storage.attempt import Attempt, DealKind, Ending
from canfield_qt.storage.schema import decoding, insert

_IS_OPEN = "(begun AND ending IS NULL)"
# The game saved last, unless it is over or not begun and an open one was set aside.
_TO_RESUME = f"FROM saved_games ORDER BY {_IS_OPEN} DESC, revision DESC LIMIT 1"


def ids_to_resume(db: sqlite3.Connection) -> set[str]:
    return {attempt for (attempt,) in db.execute(f"SELECT attempt {_TO_RESUME}")}


def read_attempt(db: sqlite3.Connection) -> tuple[Attempt | None, bool]:
    """The game to resume, and whether it has had its result."""
    columns = "game, ms, begun, helped, ending, attempt, kind, level, daily_date, recorded"
    row = db.execute(f"SELECT {columns} {_TO_RESUME}").fetchone()
    if row is None:
        return None, False
    game, ms, begun, helped, ending, attempt_id, kind, level, day, recorded = row
    with decoding():
        attempt = Attempt(
            unpack(game),
            seconds=ms / 1000,
            begun=bool(begun),
            helped=bool(helped),
            ending=None if ending is None else Ending(ending),
            id=attempt_id,
            kind=DealKind(kind),
            level=level,
            daily_date=date.fromisoformat(day) if day else None,
        )
    return attempt, bool(recorded)


def write_attempt(
    db: sqlite3.Connection, attempt: Attempt, replaces: set[str], *, recorded: bool
) -> None:
    """An open game whose id is not in `replaces` has not been shown here, and stays."""
    db.execute(f"DELETE FROM saved_games WHERE NOT {_IS_OPEN}")
    db.executemany("DELETE FROM saved_games WHERE attempt = ?", [[each] for each in replaces])
    is_off_the_record = not attempt.in_records and attempt.kind is not DealKind.PRACTICE
    insert(
        db,
        "saved_games",
        revision=db.execute("SELECT coalesce(max(revision), 0) + 1 FROM saved_games").fetchone()[0],
        attempt=attempt.id,
        ms=round(attempt.seconds * 1000),
        begun=attempt.begun,
        helped=attempt.helped,
        ending=attempt.ending,
        recorded=recorded,
        kind=DealKind.FILE if is_off_the_record else attempt.kind,
        level=attempt.level,
        daily_date=attempt.daily_date and attempt.daily_date.isoformat(),
        game=pack(attempt.game),
    )
