"""The errors of reviewed games, and how each puzzle went. Each function is a job for the store."""

import sqlite3
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from canfield_qt.engine.family import MODES, Rules
from canfield_qt.storage.schema import decoding, insert

GAMES_A_POINT = 5  # A point of the chart has so many. The cost of a single game is mostly chance.
_MOST_POINTS = 15
_REVIEWED_LATE = 20  # How many of the latest results get a review that they lack.
_MOST_OWN_PUZZLES = 100
_RECENT_GAMES = 20  # The commonest kind of error is taken from these.
_COMES_BACK_AFTER = 5  # So many other puzzles lie between a miss and the next try.


class OwnError(NamedTuple):
    attempt: str
    at: int  # How many of the game's moves come before it.
    kind: str
    cost: float
    better: str  # Moves, as in a game file.


class Tries(NamedTuple):
    made: int = 0
    solved: bool = False
    due: int | None = None  # It comes back once so many tries have been made, at all puzzles.


class Improvement(NamedTuple):
    reviewed: int
    costs: list[float]  # What the errors cost a game, for each few games in a row, oldest first.
    commonest: str  # The kind of error; empty if there is none.


def next_unreviewed(db: sqlite3.Connection) -> str | None:
    """The attempt of a recent game of Canfield that has its moves and no review."""
    recent = f"SELECT * FROM results ORDER BY serial DESC LIMIT {_REVIEWED_LATE}"
    query = (
        f"SELECT attempt FROM ({recent}) JOIN finished_games USING (serial) WHERE rules IN (?, ?)"
        " AND ending != 'solved' AND attempt NOT IN (SELECT attempt FROM reviews)"
    )
    row = db.execute(query, [rules.key for rules in MODES.values()]).fetchone()
    return str(row[0]) if row else None


def add_review(db: sqlite3.Connection, attempt: str, errors: Iterable[OwnError]) -> None:
    if not db.execute("SELECT 1 FROM reviews WHERE attempt = ?", [attempt]).fetchall():
        errors = list(errors)
        insert(db, "reviews", attempt=attempt, cost=sum(error.cost for error in errors))
        for error in errors:
            insert(db, "errors", **error._asdict())


def own_errors(db: sqlite3.Connection) -> list[OwnError]:
    """The latest ones, newest first."""
    query = f"SELECT {', '.join(OwnError._fields)} FROM errors ORDER BY serial DESC LIMIT ?"
    return [OwnError(*row) for row in db.execute(query, [_MOST_OWN_PUZZLES])]


def improvement(db: sqlite3.Connection, rules: Rules) -> Improvement:
    reviewed = "FROM reviews JOIN results USING (attempt) WHERE rules = ?"
    (count,) = db.execute(f"SELECT count(*) {reviewed}", [rules.key]).fetchone()
    query = f"SELECT attempt, cost {reviewed} ORDER BY results.serial DESC LIMIT ?"
    games = db.execute(query, (rules.key, GAMES_A_POINT * _MOST_POINTS)).fetchall()
    recent = {attempt for attempt, _ in games[:_RECENT_GAMES]}
    kinds = Counter(error.kind for error in own_errors(db) if error.attempt in recent)
    starts = range(0, len(games) - GAMES_A_POINT + 1, GAMES_A_POINT)
    with decoding():
        sums = [sum(cost for _, cost in games[n : n + GAMES_A_POINT]) for n in reversed(starts)]
    costs = [each / GAMES_A_POINT for each in sums]
    return Improvement(count, costs, max(kinds, key=kinds.__getitem__, default=""))


def tries(db: sqlite3.Connection) -> dict[str, Tries]:
    rows = db.execute("SELECT puzzle, tries, solved, due FROM puzzle_progress")
    with decoding():
        return {id: Tries(int(n), bool(solved), due and int(due)) for id, n, solved, due in rows}


def add_try(db: sqlite3.Connection, puzzle: str, *, solved: bool) -> None:
    made = tries(db)
    count = made.get(puzzle, Tries()).made + 1
    due = None if solved else sum(each.made for each in made.values()) + 1 + _COMES_BACK_AFTER
    insert(db, "puzzle_progress", puzzle=puzzle, tries=count, solved=solved, due=due)
