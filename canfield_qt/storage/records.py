"""The records: a log of results, and running totals for each game of the family."""

import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from operator import index
from typing import NamedTuple, Self

from canfield_qt.engine.family import FAMILY, Rules, rules_of
from canfield_qt.storage.attempt import DealKind, Ending
from canfield_qt.storage.schema import DamageError, as_day, decoding, insert

RECENT = 100
RESET = "reset"  # In place of an ending: these rules' records start again after this entry.
_OF_A_GAME = ("reviews", "errors")  # A reset erases their rows with the result.


@dataclass(frozen=True)
class Result:
    deal_number: int | None
    draw: int
    ending: Ending
    helped: bool
    repeat: bool  # The deal had been played before, under any rules.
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
    begun_on: date | None = None  # Version 2 did not keep it.
    rules_key: str = ""

    @property
    def rules(self) -> Rules:
        return rules_of(self.rules_key or self.draw)


@dataclass(frozen=True)
class Records:
    played: int = 0
    won: int = 0
    win_rate: float | None = None  # It runs from 0 to 1.
    streak: int = 0
    best_streak: int = 0
    best_seconds: float | None = None
    fewest_moves: int | None = None
    recent: tuple[Result, ...] = ()  # The newest comes first.


class Entry(NamedTuple):
    """A row of the log, without its serial number, and then its packed game."""

    attempt: str
    rules: str
    ending: str
    deal: int | None = None
    helped: bool = False
    repeat: bool = False
    moves: int = 0
    ms: int = 0
    finished_ms: int = 0
    level: str | None = None  # None until the deal is rated; empty if it has no level.
    cards_up: int | None = None
    restarts: int | None = None
    kind: str | None = None
    daily_date: str | None = None
    finished_on: str | None = None
    begun_on: str | None = None
    game: str | None = None

    def as_result(self) -> Result:
        """Raises DamageError unless it makes sense."""
        with decoding():
            return Result(
                self.deal and index(self.deal),
                rules_of(self.rules).draw,
                Ending(self.ending),
                bool(index(self.helped)),
                bool(index(self.repeat)),
                index(self.moves),
                self.ms / 1000,
                self.finished_ms / 1000,
                self.attempt,
                self.level or "",
                self.cards_up and index(self.cards_up),
                self.restarts and index(self.restarts),
                DealKind(self.kind or ""),
                as_day(self.daily_date),
                as_day(self.finished_on),
                as_day(self.begun_on),
                self.rules,
            )

    def check(self) -> None:
        """Raises DamageError unless it makes sense as a result or as a reset."""
        (self._replace(ending=Ending.LOST) if self.ending == RESET else self).as_result()


COLUMNS = ", ".join(Entry._fields[:-1])


class Totals(NamedTuple):
    rules: str
    since: int = 0  # The serial number of the last reset.
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    best_ms: int | None = None
    fewest_moves: int | None = None

    def after(self, entry: Entry, serial: int) -> Self:
        if entry.ending == RESET:
            return type(self)(self.rules, since=serial)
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


def _least(best: int | None, value: int) -> int | None:
    """A value of 0 stands for one that a rescue could not read, and is no best."""
    return min(filter(None, (best, value)), default=None)


def totals_of(db: sqlite3.Connection, rules: str) -> Totals:
    """Raises DamageError if they are garbled."""
    query = f"SELECT {', '.join(Totals._fields[1:])} FROM totals WHERE rules = ?"
    row = db.execute(query, [rules]).fetchone() or ()
    if None in row[:5] or not all(isinstance(value, int | None) for value in row):
        raise DamageError("the totals are garbled")
    return Totals(rules, *row)


def remake_totals(db: sqlite3.Connection) -> None:
    """Work the totals out afresh from the results."""
    totals: dict[str, Totals] = {}
    for serial, entry in entries_after(db, 0):
        totals[entry.rules] = totals.get(entry.rules, Totals(entry.rules)).after(entry, serial)
    for each in totals.values():
        insert(db, "totals", **each._asdict())


def entries_after(db: sqlite3.Connection, serial: int) -> Iterator[tuple[int, Entry]]:
    query = f"SELECT serial, {COLUMNS} FROM results WHERE serial > ? ORDER BY serial"
    return ((row[0], Entry(*row[1:])) for row in db.execute(query, [serial]))


def latest(db: sqlite3.Connection) -> tuple[int, str] | None:
    """The serial number and the attempt of the newest entry."""
    query = "SELECT serial, attempt FROM results ORDER BY serial DESC LIMIT 1"
    return next(db.execute(query), None)


def continues(db: sqlite3.Connection, older: sqlite3.Connection) -> bool:
    """Whether the log is that of the older database, with nothing but results added."""
    query = "SELECT 1 FROM results WHERE serial = ? AND attempt = ?"
    end = latest(older)
    is_reset = any(totals_of(db, r.key).since != totals_of(older, r.key).since for r in FAMILY)
    return not is_reset and (end is None or bool(db.execute(query, end).fetchall()))


def knows(db: sqlite3.Connection, attempt: str) -> bool:
    """Whether this game has had its result, which a reset may have erased since."""
    return _has(db, "attempt", attempt)


def was_played(db: sqlite3.Connection, deal: int | None) -> bool:
    return _has(db, "deal", deal)


def was_helped(db: sqlite3.Connection, deal: int) -> bool:
    return bool(db.execute("SELECT 1 FROM helped_deals WHERE deal = ?", [deal]).fetchall())


def note_deals(db: sqlite3.Connection, played: Iterable[int], helped: Iterable[int]) -> None:
    """Remember the deals that were played outside the records, and those that had help."""
    for deal in played:
        if not was_played(db, deal):
            insert(db, "unrecorded", deal=deal)
    db.executemany("INSERT OR IGNORE INTO helped_deals (deal) VALUES (?)", zip(helped))


def add_entries(db: sqlite3.Connection, entries: Iterable[Entry]) -> None:
    """Add those that the log lacks, each marked as a repeat if it is one."""
    for entry in (entry for entry in entries if not knows(db, entry.attempt)):
        serial = (latest(db) or [0])[0] + 1
        if entry.ending == RESET:
            _erase(db, entry.rules)
        entry = entry._replace(repeat=was_played(db, entry.deal))
        row = entry._asdict()
        if game := row.pop("game"):
            insert(db, "finished_games", serial=serial, game=game)
        insert(db, "results", serial=serial, **row)
        insert(db, "totals", **totals_of(db, entry.rules).after(entry, serial)._asdict())


def newest(db: sqlite3.Connection, rules: Rules, skip: int = 0, most: int = -1) -> list[Result]:
    """The results since the last reset, newest first."""
    query = f"SELECT {COLUMNS} FROM results WHERE rules = ? AND serial > ? ORDER BY serial DESC"
    values = rules.key, totals_of(db, rules.key).since, most, skip
    return [Entry(*row).as_result() for row in db.execute(f"{query} LIMIT ? OFFSET ?", values)]


def read_records(db: sqlite3.Connection, rules: Rules) -> Records:
    totals = totals_of(db, rules.key)
    return Records(
        played=totals.played,
        won=totals.won,
        win_rate=totals.won / totals.played if totals.played else None,
        streak=totals.streak,
        best_streak=totals.best_streak,
        best_seconds=None if totals.best_ms is None else totals.best_ms / 1000,
        fewest_moves=totals.fewest_moves,
        recent=tuple(newest(db, rules, most=RECENT)),
    )


def _erase(db: sqlite3.Connection, rules: str) -> None:
    erased = "FROM results WHERE rules = ?"
    for statement in (
        f"INSERT OR IGNORE INTO unrecorded (attempt, deal) SELECT attempt, deal {erased}",
        f"DELETE FROM finished_games WHERE serial IN (SELECT serial {erased})",
        *(f"DELETE FROM {each} WHERE attempt IN (SELECT attempt {erased})" for each in _OF_A_GAME),
        f"DELETE {erased}",
    ):
        db.execute(statement, [rules])


def _has(db: sqlite3.Connection, column: str, value: object) -> bool:
    queries = (f"SELECT 1 FROM {table} WHERE {column} = ?" for table in ("results", "unrecorded"))
    return any(db.execute(f"{query} LIMIT 1", [value]).fetchall() for query in queries)
