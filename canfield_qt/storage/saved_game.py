"""The game in progress: one row for the game, and one for each of its turns."""

import sqlite3
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from canfield_qt.engine.cards import DECK
from canfield_qt.engine.game import Game, Turn
from canfield_qt.engine.problems import NotationError
from canfield_qt.engine.reading import read_game, read_moves
from canfield_qt.engine.rules import IllegalMoveError
from canfield_qt.engine.writing import write_start
from canfield_qt.storage.attempt import Attempt, Ending
from canfield_qt.storage.schema import DamageError, put, unsealed


class GameRow(NamedTuple):
    slot: int
    revision: int  # Highest in the game that was saved last.
    attempt: str
    start: str
    opening: str
    turns: int
    done: int
    seen: int  # One bit a card.
    counts: bool
    ms: int
    begun: bool
    helped: bool
    ending: str | None

    @property
    def is_open(self) -> bool:
        return bool(self.begun) and self.ending is None


@dataclass
class Stored:
    """A game as this process last read or wrote it."""

    row: GameRow
    game: Game
    turns: list[Turn]

    def turns_unchanged(self) -> int:
        # A game makes a new tuple for each turn that it changes, and drops all later turns.
        # So the turns that are still the same objects form a prefix, which bisection finds.
        then, now = self.turns, self.game.turns
        shared = range(min(len(then), len(now)))
        return bisect_left(shared, True, key=lambda number: then[number] is not now[number])


def turn_key(slot: int, number: int) -> int:
    return (slot << 32) + number


def row_to_resume(db: sqlite3.Connection) -> GameRow | None:
    """The game saved last, unless it is over or not begun and an open one was set aside."""
    return max(_rows(db), key=lambda row: (row.is_open, row.revision), default=None)


def read_attempt(db: sqlite3.Connection) -> tuple[Attempt, Stored] | None:
    row = row_to_resume(db)
    if row is None:
        return None
    texts = db.execute(
        "SELECT moves FROM turns WHERE key >= ? AND key < ? ORDER BY key",
        (turn_key(row.slot, 0), turn_key(row.slot, row.turns)),
    ).fetchall()
    game = replay(row, (text for (text,) in texts))
    if len(game.turns) != row.turns:
        raise DamageError("a turn is missing or garbled")
    attempt = Attempt(
        game,
        counts=bool(row.counts),
        seconds=row.ms / 1000,
        begun=bool(row.begun),
        helped=bool(row.helped),
        ending=None if row.ending is None else Ending(row.ending),
        id=row.attempt,
    )
    return attempt, Stored(row, game, list(game.turns))


def replay(row: GameRow, texts: Iterable[object]) -> Game:
    """The game of a row, as far as its turns can be read and are legal."""
    try:
        game = read_game(row.start)
        for move in read_moves(row.opening):
            game.append(move, new_turn=False)
    except (NotationError, IllegalMoveError) as error:
        raise DamageError("the game has no legal start") from error
    read_turn = cache(read_moves)
    for number, text in enumerate(texts):
        try:
            if not isinstance(text, str) or not (turn := read_turn(text)):
                break
            game.append(turn[0], new_turn=True)
            for move in turn[1:]:
                game.append(move, new_turn=False)
        except (NotationError, IllegalMoveError):
            del game.turns[number:]
            break
    game.go_to(min(row.done, len(game.turns)))
    game.seen = {card for card in DECK if row.seen >> card & 1}
    return game


def write_attempt(
    db: sqlite3.Connection, attempt: Attempt, stored: Stored | None, replaces: set[str]
) -> tuple[GameRow, int]:
    """Make this the game in progress. Returns its row, and how many turns were there already.

    An open game whose id is not in `replaces` is one that the player has not been shown, and stays.
    """
    game, rows = attempt.game, _rows(db)
    slot, kept = max((row.slot for row in rows), default=-1) + 1, 0
    for row in rows:
        if row.attempt == attempt.id:
            slot = row.slot
            if stored and stored.game is game and stored.row == row:
                kept = stored.turns_unchanged()
        elif row.attempt in replaces or not row.is_open:
            db.execute("DELETE FROM games WHERE slot = ?", (row.slot,))
            _delete_turns(db, row.slot, 0)
    _delete_turns(db, slot, kept)
    write_turns(db, slot, game.turns, kept)
    row = GameRow(
        slot=slot,
        revision=max((row.revision for row in rows), default=0) + 1,
        attempt=attempt.id,
        start=write_start(game),
        opening=_text(game.opening),
        turns=len(game.turns),
        done=game.done,
        seen=sum(1 << card for card in game.seen),
        counts=attempt.counts,
        ms=round(attempt.seconds * 1000),
        begun=attempt.begun,
        helped=attempt.helped,
        ending=attempt.ending and attempt.ending.value,
    )
    put(db, "games", row)
    return row, kept


def write_turns(db: sqlite3.Connection, slot: int, turns: list[Turn], first: int) -> None:
    texts = map(cache(_text), turns[first:])
    db.executemany("INSERT INTO turns VALUES (?, ?)", enumerate(texts, turn_key(slot, first)))


def _text(turn: Turn) -> str:
    return " ".join(map(str, turn))


def _rows(db: sqlite3.Connection) -> list[GameRow]:
    return [GameRow(*unsealed(row)) for row in db.execute("SELECT * FROM games")]


def _delete_turns(db: sqlite3.Connection, slot: int, first: int) -> None:
    keys = turn_key(slot, first), turn_key(slot + 1, 0)
    db.execute("DELETE FROM turns WHERE key >= ? AND key < ?", keys)
