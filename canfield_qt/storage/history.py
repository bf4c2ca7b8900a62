"""Questions about the finished games, each a job for `Store.query`. Internal."""

import sqlite3
from dataclasses import dataclass
from itertools import count

from canfield_qt.engine.position import DRAW_MODES
from canfield_qt.storage.records import Entry, Result
from canfield_qt.storage.schema import decoding

MOST_STRETCHES = 15
SHORTEST_STRETCH = 20  # A rate over fewer games is mostly luck.

COLUMNS = ", ".join(name for name in Entry._fields if name != "game")
_LAST_RESET = "SELECT coalesce(max(since), 0) FROM totals WHERE draw = :draw"
_SINCE_RESET = f"draw = :draw AND serial > ({_LAST_RESET})"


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


@dataclass(frozen=True)
class Stretch:
    """Games in a row: one point of a chart of progress."""

    first: int  # The mode's oldest game is 1.
    last: int
    finished_at: float  # Of the last.
    tally: Tally
    measured_losses: int  # The lost games whose cards up are known.
    cards_up: float | None  # Their mean.


def count_all(db: sqlite3.Connection) -> int:
    return sum(count_listed(db, draw) for draw in DRAW_MODES)


def count_listed(db: sqlite3.Connection, draw: int) -> int:
    sql = f"SELECT count(*) FROM results WHERE {_SINCE_RESET}"
    return int(db.execute(sql, {"draw": draw}).fetchone()[0])


def newest_games(db: sqlite3.Connection, draw: int, skip: int = 0, most: int = -1) -> list[Result]:
    rows = db.execute(
        f"SELECT {COLUMNS} FROM results WHERE {_SINCE_RESET}"
        " ORDER BY serial DESC LIMIT :most OFFSET :skip",
        {"draw": draw, "skip": skip, "most": most},
    )
    return [Entry(*row).as_result() for row in rows]


def all_games(db: sqlite3.Connection) -> list[Result]:
    """Of both modes, oldest first."""
    games = [game for draw in DRAW_MODES for game in reversed(newest_games(db, draw))]
    return sorted(games, key=lambda game: game.finished_at)


def by_level(db: sqlite3.Connection, draw: int) -> dict[str, Tally]:
    """Games of no known level are under the empty name."""
    rows = db.execute(
        f"SELECT level, ending = 'won', helped, count(*) FROM results WHERE {_SINCE_RESET}"
        " GROUP BY level, ending, helped",
        {"draw": draw},
    )
    tallies: dict[str, Tally] = {}
    for level, won, helped, games in rows:
        more = Tally(games, games if won else 0, games if won and not helped else 0)
        tallies[level or ""] = tallies.get(level or "", Tally()) + more
    return tallies


def progress(db: sqlite3.Connection, draw: int) -> list[Stretch]:
    """Stretches that end at round numbers of games and at the latest game, oldest first.

    All are equally long, as far as there are games before them. So they may overlap.
    """
    games = count_listed(db, draw)
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if step * MOST_STRETCHES >= games)
    length = max(step, SHORTEST_STRETCH)
    stretches, first = [], 1
    serial = db.execute(_LAST_RESET, {"draw": draw}).fetchone()[0] + 1
    for last in [*range(step, games, step), games] if games else []:
        skip = max(last - length + 1, 1) - first
        (serial,) = db.execute(
            "SELECT serial FROM results WHERE draw = ? AND serial >= ?"
            " ORDER BY serial LIMIT 1 OFFSET ?",
            (draw, serial, skip),
        ).fetchone()
        first += skip
        stretches.append(_stretch(db, draw, serial, first, last))
    return stretches


def _stretch(db: sqlite3.Connection, draw: int, serial: int, first: int, last: int) -> Stretch:
    final, finished_ms = db.execute(
        "SELECT serial, finished_ms FROM results WHERE draw = ? AND serial >= ?"
        " ORDER BY serial LIMIT 1 OFFSET ?",
        (draw, serial, last - first),
    ).fetchone()
    # The plus keeps SQLite off the index: reading the rows in order takes half the time.
    won, unhelped, measured, cards_up = db.execute(
        "SELECT count(*) FILTER (WHERE ending = 'won'),"
        " count(*) FILTER (WHERE NOT helped AND ending = 'won'),"
        " count(cards_up) FILTER (WHERE ending != 'won'),"
        " avg(cards_up) FILTER (WHERE ending != 'won')"
        " FROM results WHERE +draw = ? AND serial BETWEEN ? AND ?",
        (draw, serial, final),
    ).fetchone()
    tally = Tally(last - first + 1, won, unhelped)
    with decoding():
        return Stretch(first, last, finished_ms / 1000, tally, measured, cards_up)
