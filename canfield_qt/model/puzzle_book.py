"""The puzzles, shipped and from the player's own errors, and which of them comes next."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from canfield_qt.engine.cards import Card
from canfield_qt.engine.game import Game
from canfield_qt.engine.position import Position
from canfield_qt.engine.problems import NotationError
from canfield_qt.engine.reading import read_game, read_moves
from canfield_qt.engine.rules import Move
from canfield_qt.solver.puzzles.shipped import Shipped, shipped_puzzles
from canfield_qt.solver.review.kinds import Kind
from canfield_qt.solver.review.play import readings_of
from canfield_qt.storage import practice
from canfield_qt.storage.practice import OwnError, Tries
from canfield_qt.storage.store import Store


class OwnMoment(NamedTuple):
    """What a puzzle keeps of the game that it comes from."""

    game: Game
    played: Move
    better: tuple[Move, ...]


class Puzzle(NamedTuple):
    id: str
    theme: Kind
    position: Position
    seen: frozenset[Card]
    autoplay: bool = True
    # Without one it is a shipped puzzle, whose goal is to free the reserve's card.
    own: OwnMoment | None = None


def of_shipped(shipped: Shipped) -> Puzzle:
    game = read_game(shipped.position)
    seen = frozenset([*game.seen, *game.position.stock])
    return Puzzle(str(shipped.id), shipped.theme, game.position, seen)


def of_error(error: OwnError, game: Game) -> Puzzle | None:
    """The puzzle that an error makes, or None if the stored error does not fit its game."""
    with suppress(NotationError, ValueError):
        for at, position, seen, autoplay, move in readings_of(game)[0].decisions():
            if at == error.at and move:
                own = OwnMoment(game, move, read_moves(error.better))
                return Puzzle(_id_of(error), Kind(error.kind), position, seen, autoplay, own)
    return None


def _id_of(source: Shipped | OwnError) -> str:
    return str(source.id) if isinstance(source, Shipped) else f"{source.attempt}:{source.at}"


class PuzzleBook:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._last = ""  # It never comes twice in a row, even if nothing can be saved.

    def solved_count(self) -> int:
        return sum(each.solved for each in self._store.query(practice.tries).values())

    def note_try(self, puzzle: Puzzle, *, solved: bool) -> None:
        self._last = puzzle.id
        self._store.change(partial(practice.add_try, puzzle=puzzle.id, solved=solved))

    def next_puzzle(self, theme: Kind | None = None, *, with_own: bool = True) -> Puzzle:
        """A missed one that is due, or else a new one. With none left, they begin again."""
        made = self._store.query(practice.tries)
        now = sum(each.made for each in made.values())
        own, shipped = self._store.query(practice.own_errors), shipped_puzzles()
        own = own if with_own else []
        # The player's own take turns with the shipped ones.
        sources: list[Shipped | OwnError] = [*shipped, *own] if now % 2 else [*own, *shipped]

        def rank(source: Shipped | OwnError) -> tuple[bool, bool, bool, int]:
            count, _, due = made.get(_id_of(source), Tries())
            kind = source.theme if isinstance(source, Shipped) else source.kind
            is_due = due is not None and due <= now
            return _id_of(source) == self._last, theme not in (None, kind), not is_due, count

        return next(filter(None, map(self._puzzle_of, sorted(sources, key=rank))))

    def _puzzle_of(self, source: Shipped | OwnError) -> Puzzle | None:
        if isinstance(source, Shipped):
            return of_shipped(source)
        game = self._store.finished_game(source.attempt)
        return of_error(source, game) if game else None
