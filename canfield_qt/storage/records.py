"""The records: a log of results, and each mode's running totals."""

import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple, Self

from canfield_qt.engine.position import DRAW_MODES
from canfield_qt.storage.attempt import DealKind, Ending
from canfield_qt.storage.schema import DamageError, decoding, insert

RECENT = 100
RESET = "reset"  # In place of an ending: the mode's records start again after this entry.
VERSION_1_COLUMNS = "attempt, draw, ending, deal, helped, repeat, moves, ms, finished_ms"
_COLUMNS = f"{VERSION_1_COLUMNS}, level, cards_up, restarts, kind, daily_date, finished_on"


@dataclass(frozen=True)
class Result:
    deal_number: int | None
    draw: int
    ending: Ending
    helped: bool
    repeat: bool  # The deal had been played before, in either mode.
    moves: int
    seconds: float
    finished_at: float  # Unix time.
    attempt: str = ""
    # Version 1 kept none of the rest.
    level: str = ""
    cards_up: int | None = None
    restarts: int | None = None
    kind: DealKind = DealKind.UNKNOWN
    daily_date: date | None = None
    finished_on: date | None = None  # By the player's calendar at the time.


@dataclass(frozen=True)
class Records:
    played: int = 0
    won: int = 0
    win_rate: float | None = None  # From 0 to 1.
    streak: int = 0
    best_streak: int = 0
    best_seconds: float | None = None
    fewest_moves: int | None = None
    recent: tuple[Result, ...] = ()  # Newest first.


class Entry(NamedTuple):
    """A row of the log, without its serial number, and then its packed game."""

    attempt: str
    draw: int
    ending: str
    deal: int | None = None
    helped: bool = False
    repeat: bool = False
    moves: int = 0
    ms: int = 0
    finished_ms: int = 0
    level: str | None = None
    cards_up: int | None = None
    restarts: int | None = None
    kind: str | None = None
    daily_date: str | None = None
    finished_on: str | None = None
    game: str | None = None

    def checked(self) -> Self:
        """Raises DamageError unless it makes sense."""
        if self.draw not in DRAW_MODES or not (self.ending == RESET or self.as_result()):
            raise DamageError("no such mode")
        return self

    def as_result(self) -> Result:
        with decoding():
            days = [date.fromisoformat(day) if day else None for day in self[13:15]]
            return Result(
                self.deal,
                self.draw,
                Ending(self.ending),
                bool(self.helped),
                bool(self.repeat),
                int(self.moves),
                self.ms / 1000,
                self.finished_ms / 1000,
                self.attempt,
                self.level or "",
                self.cards_up,
                self.restarts,
                DealKind(self.kind or ""),
                *days,
            )


class Totals(NamedTuple):
    draw: int
    since: int = 0  # The serial number of the last reset.
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    best_ms: int | None = None
    fewest_moves: int | None = None

    def after(self, entry: Entry, serial: int) -> Self:
        if entry.ending == RESET:
            return type(self)(self.draw, since=serial)
        is_win = entry.ending == Ending.WON
        streak = self.streak + 1 if is_win else 0
        totals = self._replace(
            played=self.played + 1,
            won=self.won + is_win,
            streak=streak,
            best_streak=max(self.best_streak, streak),
        )
        if not is_win or entry.helped or entry.repeat:
            return totals
        best_ms, fewest = _least(self.best_ms, entry.ms), _least(self.fewest_moves, entry.moves)
        return totals._replace(best_ms=best_ms, fewest_moves=fewest)


def _least(best: int | None, value: int) -> int:
    return value if best is None else min(best, value)


def latest(db: sqlite3.Connection) -> tuple[int, str] | None:
    """The serial number and the attempt of the newest entry."""
    query = "SELECT serial, attempt FROM results ORDER BY serial DESC LIMIT 1"
    return next(db.execute(query), None)


def continues(db: sqlite3.Connection, older: sqlite3.Connection) -> bool:
    """Whether the log is that of the older database, with nothing but results added."""
    query = "SELECT 1 FROM results WHERE serial = ? AND attempt = ?"
    end = latest(older)
    is_reset = any(_totals(db, draw).since != _totals(older, draw).since for draw in DRAW_MODES)
    return not is_reset and (end is None or bool(db.execute(query, end).fetchall()))


def knows(db: sqlite3.Connection, attempt: str) -> bool:
    """Whether this game has had its result, which a reset may have erased since."""
    return _has(db, "attempt", attempt)


def note_played(db: sqlite3.Connection, deals: Iterable[int]) -> None:
    for deal in deals:
        if not _has(db, "deal", deal):
            insert(db, "unrecorded", deal=deal)


def add_entries(db: sqlite3.Connection, entries: Iterable[Entry]) -> None:
    """Add those that the log lacks, each marked as a repeat if it is one."""
    for entry in (entry for entry in entries if not knows(db, entry.attempt)):
        serial = (latest(db) or [0])[0] + 1
        if entry.ending == RESET:
            _erase(db, entry.draw)
        entry = entry._replace(repeat=_has(db, "deal", entry.deal))
        row = entry._asdict()
        if game := row.pop("game"):
            insert(db, "finished_games", serial=serial, game=game)
        insert(db, "results", serial=serial, **row)
        insert(db, "totals", **_totals(db, entry.draw).after(entry, serial)._asdict())


def read_records(db: sqlite3.Connection, draw: int) -> Records:
    totals = _totals(db, draw)
    query = f"SELECT {_COLUMNS} FROM results WHERE draw = ? AND serial > ? ORDER BY serial DESC"
    rows = db.execute(f"{query} LIMIT {RECENT}", (draw, totals.since)).fetchall()
    return Records(
        played=totals.played,
        won=totals.won,
        win_rate=totals.won / totals.played if totals.played else None,
        streak=totals.streak,
        best_streak=totals.best_streak,
        best_seconds=None if totals.best_ms is None else totals.best_ms / 1000,
        fewest_moves=totals.fewest_moves,
        recent=tuple(Entry(*row).as_result() for row in rows),
    )


def _erase(db: sqlite3.Connection, draw: int) -> None:
    mode = f"FROM results WHERE draw = {draw:d}"
    db.execute(f"INSERT OR IGNORE INTO unrecorded (attempt, deal) SELECT attempt, deal {mode}")
    db.execute(f"DELETE FROM finished_games WHERE serial IN (SELECT serial {mode})")
    db.execute(f"DELETE {mode}")


def _has(db: sqlite3.Connection, column: str, value: object) -> bool:
    queries = (f"SELECT 1 FROM {table} WHERE {column} = ?" for table in ("results", "unrecorded"))
    return any(db.execute(f"{query} LIMIT 1", [value]).fetchall() for query in queries)


def _totals(db: sqlite3.Connection, draw: int) -> Totals:
    query = f"SELECT {', '.join(Totals._fields)} FROM totals WHERE draw = ?"
    row = db.execute(query, [draw]).fetchone() or [draw]
    if None in row[:6] or not all(isinstance(value, int | None) for value in row):
        raise DamageError("the totals are garbled")
    return Totals(*row)
