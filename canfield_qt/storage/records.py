"""The records: a log of results that only grows, and each mode's running totals."""

import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple, Self

from canfield_qt.storage.attempt import Ending
from canfield_qt.storage.schema import DamageError, put, unsealed

RECENT = 100
RESET = "reset"  # In place of an ending: the mode's records start again after this entry.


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
    """A row of the log, without its serial number."""

    attempt: str
    draw: int
    ending: str
    deal: int | None = None
    helped: bool = False
    repeat: bool = False
    moves: int = 0
    ms: int = 0
    finished_ms: int = 0

    def as_result(self) -> Result:
        return Result(
            self.deal,
            self.draw,
            Ending(self.ending),
            bool(self.helped),
            bool(self.repeat),
            self.moves,
            self.ms / 1000,
            self.finished_ms / 1000,
        )


class Totals(NamedTuple):
    draw: int
    since: int = 0  # The serial number of the last reset.
    listed: int = 0  # Results in the log since then: fewer than `played` once damage took some.
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    best_ms: int | None = None
    fewest_moves: int | None = None

    def after(self, entry: Entry, serial: int = 0) -> Self:
        if entry.ending == RESET:
            return type(self)(self.draw, since=serial)
        is_win = entry.ending == Ending.WON
        streak = self.streak + 1 if is_win else 0
        sets_bests = is_win and not entry.helped and not entry.repeat
        return self._replace(
            listed=self.listed + 1,
            played=self.played + 1,
            won=self.won + is_win,
            streak=streak,
            best_streak=max(self.best_streak, streak),
            best_ms=_least(self.best_ms, entry.ms) if sets_bests else self.best_ms,
            fewest_moves=(
                _least(self.fewest_moves, entry.moves) if sets_bests else self.fewest_moves
            ),
        )


def _least(best: int | None, value: int) -> int:
    return value if best is None else min(best, value)


def _has_deal(db: sqlite3.Connection, deal: int) -> bool:
    return db.execute("SELECT 1 FROM results WHERE deal = ?", (deal,)).fetchone() is not None


def add_entries(db: sqlite3.Connection, entries: Iterable[Entry]) -> None:
    for entry in _news(db, entries):
        serial = db.execute("SELECT coalesce(max(serial), 0) + 1 FROM results").fetchone()[0]
        put(db, "results", (serial, *entry))
        put(db, "totals", _totals(db, entry.draw).after(entry, serial))


def read_records(db: sqlite3.Connection, draw: int, unsaved: Iterable[Entry]) -> Records:
    totals = _totals(db, draw)
    rows = db.execute(
        "SELECT * FROM results WHERE draw = ? AND serial > ? ORDER BY serial DESC LIMIT ?",
        (draw, totals.since, RECENT),
    ).fetchall()
    recent = [Entry(*unsealed(row)[1:]) for row in rows]
    # A garbled index can skip rows, or lead to sound ones that do not belong here.
    serials = [*(row[0] for row in rows), totals.since]
    if (
        len(rows) != min(totals.listed, RECENT)
        or any(newer <= older for newer, older in pairwise(serials))
        or any(entry.draw != draw or entry.ending == RESET for entry in recent)
    ):
        raise DamageError("the log and the totals disagree")
    for entry in _news(db, unsaved):
        if entry.draw == draw:
            totals = totals.after(entry)
            recent.insert(0, entry)
    return Records(
        played=totals.played,
        won=totals.won,
        win_rate=totals.won / totals.played if totals.played else None,
        streak=totals.streak,
        best_streak=totals.best_streak,
        best_seconds=None if totals.best_ms is None else totals.best_ms / 1000,
        fewest_moves=totals.fewest_moves,
        recent=tuple(entry.as_result() for entry in recent[:RECENT]),
    )


def _totals(db: sqlite3.Connection, draw: int) -> Totals:
    return Totals(*unsealed(db.execute("SELECT * FROM totals WHERE draw = ?", (draw,)).fetchone()))


def _news(db: sqlite3.Connection, entries: Iterable[Entry]) -> list[Entry]:
    """The entries that the log lacks, each marked as a repeat if it is one."""
    news, deals = [], set()
    for entry in entries:
        if db.execute("SELECT 1 FROM results WHERE attempt = ?", (entry.attempt,)).fetchone():
            continue
        repeat = entry.deal is not None and (entry.deal in deals or _has_deal(db, entry.deal))
        news.append(entry._replace(repeat=repeat))
        deals.add(entry.deal)
    return news
