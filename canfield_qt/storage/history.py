"""Questions about the finished games, each a job for `Store.query`. Internal."""

import sqlite3
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from canfield_qt.engine.family import FAMILY, Rules, rules_of
from canfield_qt.storage.records import COLUMNS, Entry, Result, newest, totals_of
from canfield_qt.storage.schema import decoding

MOST_STRETCHES = 15
SHORTEST_STRETCH = 20  # A rate over fewer games is mostly luck.
_RATED_LATE = 20  # How many of the latest results get a level that they lack. Each takes seconds.


@dataclass(frozen=True)
class Tally:
    played: int = 0
    won: int = 0
    won_unhelped: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.played + other.played,
            self.won + other.won,
            self.won_unhelped + other.won_unhelped,
        )

    @property
    def win_rate(self) -> float:
        return self.won / self.played if self.played else 0

    @property
    def unhelped_rate(self) -> float:
        return self.won_unhelped / self.played if self.played else 0


class Stretch(NamedTuple):
    """Games in a row: one point of a chart of progress."""

    first: int  # The oldest game is 1.
    last: int
    finished_at: float  # The last of them finished then.
    tally: Tally
    measured_losses: int  # The lost games whose cards up are known.
    cards_up: float | None  # Their mean.


def count_all(db: sqlite3.Connection) -> int:
    return sum(count_listed(db, rules) for rules in FAMILY)


def count_listed(db: sqlite3.Connection, rules: Rules) -> int:
    return int(_ask_listed(db, rules, "count(*)").fetchone()[0])


def rules_played(db: sqlite3.Connection) -> list[Rules]:
    return [rules for rules in FAMILY if totals_of(db, rules.key).played]


def all_games(db: sqlite3.Connection) -> list[Result]:
    """The results of the whole family, oldest first."""
    games = [game for rules in FAMILY for game in reversed(newest(db, rules))]
    return sorted(games, key=lambda game: game.finished_at)


def beaten_bests(db: sqlite3.Connection, win: Result) -> tuple[bool, bool]:
    """Whether a win beat the fewest moves, and the best time as it is shown. A tie does not."""
    if win.helped or win.repeat:
        return False, False
    others = "AND ending = 'won' AND NOT helped AND NOT repeat AND attempt != ?"
    totals = totals_of(db, win.rules.key)
    if win.moves != totals.fewest_moves and round(win.seconds * 1000) != totals.best_ms:
        return False, False  # The usual case needs no look at every result.
    moves, ms = _ask_listed(db, win.rules, "min(moves), min(ms)", others, win.attempt).fetchone()
    with decoding():
        return (False, False) if ms is None else (win.moves < moves, win.seconds < ms // 1000)


def grown_games(db: sqlite3.Connection, rules: Rules, most: int) -> list[Result]:
    """The latest results of the level "Grows with you", newest first."""
    latest = "AND kind = 'grown' ORDER BY serial DESC LIMIT ?"
    return [Entry(*row).as_result() for row in _ask_listed(db, rules, COLUMNS, latest, most)]


def next_unrated(db: sqlite3.Connection) -> tuple[int, Rules] | None:
    """The deal of a recent game that ended before its level was known."""
    recent = f"SELECT * FROM results ORDER BY serial DESC LIMIT {_RATED_LATE}"
    row = db.execute(f"SELECT deal, rules FROM ({recent}) WHERE level IS NULL AND deal").fetchone()
    with decoding():
        return (int(row[0]), rules_of(row[1])) if row else None


def by_level(db: sqlite3.Connection, rules: Rules) -> dict[str, Tally]:
    """Games of no known level are under the empty name."""
    columns = "level, ending = 'won', helped, count(*)"
    rows = _ask_listed(db, rules, columns, "GROUP BY level, ending, helped")
    tallies: dict[str, Tally] = {}
    for level, won, helped, games in rows:
        more = Tally(games, games if won else 0, games if won and not helped else 0)
        tallies[level or ""] = tallies.get(level or "", Tally()) + more
    return tallies


def progress(db: sqlite3.Connection, rules: Rules) -> list[Stretch]:
    """Stretches that end at round numbers of games and at the latest game, oldest first.

    All are equally long, as far as there are games before them. So they may overlap.
    """
    games = count_listed(db, rules)
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if step * MOST_STRETCHES >= games)
    length = max(step, SHORTEST_STRETCH)
    stretches, first = [], 1
    serial = totals_of(db, rules.key).since + 1
    for last in [*range(step, games, step), games] if games else []:
        skip = max(last - length + 1, 1) - first
        (serial,) = db.execute(
            "SELECT serial FROM results WHERE rules = ? AND serial >= ?"
            " ORDER BY serial LIMIT 1 OFFSET ?",
            (rules.key, serial, skip),
        ).fetchone()
        first += skip
        stretches.append(_stretch(db, rules, serial, first, last))
    return stretches


def _ask_listed(
    db: sqlite3.Connection, rules: Rules, columns: str, rest: str = "", *values: object
) -> sqlite3.Cursor:
    """A query about the results since the last reset."""
    query = f"SELECT {columns} FROM results WHERE rules = ? AND serial > ? {rest}"
    return db.execute(query, (rules.key, totals_of(db, rules.key).since, *values))


def _stretch(db: sqlite3.Connection, rules: Rules, serial: int, first: int, last: int) -> Stretch:
    final, finished_ms = db.execute(
        "SELECT serial, finished_ms FROM results WHERE rules = ? AND serial >= ?"
        " ORDER BY serial LIMIT 1 OFFSET ?",
        (rules.key, serial, last - first),
    ).fetchone()
    # The plus keeps SQLite off the index: reading the rows in order takes half the time.
    won, unhelped, measured, cards_up = db.execute(
        "SELECT count(*) FILTER (WHERE ending = 'won'),"
        " count(*) FILTER (WHERE NOT helped AND ending = 'won'),"
        " count(cards_up) FILTER (WHERE ending != 'won'),"
        " avg(cards_up) FILTER (WHERE ending != 'won')"
        " FROM results WHERE +rules = ? AND serial BETWEEN ? AND ?",
        (rules.key, serial, final),
    ).fetchone()
    tally = Tally(last - first + 1, won, unhelped)
    with decoding():
        return Stretch(first, last, finished_ms / 1000, tally, measured, cards_up)
