"""What a review is given and what it finds. Light enough for the window to import."""

from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from canfield_qt.engine.cards import Card
from canfield_qt.engine.events import Drew, Revealed
from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import Move, Step, play
from canfield_qt.solver.coach.advice import Caution, Hint

MOST_ESCAPES = 5  # No more are looked for.


def shown(steps: Iterable[Step]) -> frozenset[Card]:
    """The cards that these steps turn face up."""
    events = [event for step in steps for event in step.events]
    drawn = [card for event in events if isinstance(event, Drew) for card in event.cards]
    return frozenset(drawn + [event.card for event in events if isinstance(event, Revealed)])


class Play(NamedTuple):
    """A game as it was played, from the player's first turn."""

    start: Position
    seen: frozenset[Card]
    actions: tuple[tuple[Move, ...], ...]  # Each move, with what followed it by itself.
    autoplay: bool

    def turns(self) -> Iterator[tuple[Position, frozenset[Card]]]:
        """The table and the cards seen, before each move and at the end."""
        position, seen = self.start, self.seen
        yield position, seen
        for action in self.actions:
            for move in action:
                step = play(position, move)
                position = step.position
                if not (cards := shown([step])) <= seen:
                    seen |= cards
            yield position, seen


class Result(StrEnum):
    WON = auto()
    WINNABLE = auto()
    LOST = auto()  # By one of the player's moves.
    NEVER_WINNABLE = auto()
    UNKNOWN = auto()


class Slip(NamedTuple):
    """The first move after which no win is left or, if `caution` says so, none is proven."""

    at: int  # How many moves came before it.
    caution: Caution
    better: Hint
    is_mistake: bool  # Otherwise bad luck.
    # The estimated chances after it and after the better move; None if every card was known.
    chances: tuple[float, ...] | None


class Findings(NamedTuple):
    result: Result
    slip: Slip | None = None
    autoplay_to_blame: bool = False  # Switching it off at the end would save the game.
    solver_moves: int = 0  # For a won game; 0 if the solver found no win of its own.


class Escape(NamedTuple):
    """An obvious move that would have lost, and that the player did not make."""

    at: int
    caution: Caution


class Escapes(NamedTuple):
    found: tuple[Escape, ...]


class Chance(NamedTuple):
    """The share of the sampled orders of the unseen cards in which a win was found."""

    share: float
