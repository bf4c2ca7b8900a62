"""What a hint consists of. Light enough for the window to import."""

from enum import StrEnum, auto
from typing import NamedTuple

from canfield_qt.engine.rules import DRAW, Move
from canfield_qt.solver.coach.why import Why
from canfield_qt.solver.verdict import Solution


class Purpose(StrEnum):
    """The kinds of reason for a move."""

    AVOIDS_LOSS = auto()  # A more obvious move, `Why.worse`, is proven to lose.
    FROM_RESERVE = auto()  # It plays the reserve's card.
    FREES_RESERVE = auto()  # It empties a column, which the reserve's card fills.
    EMPTIES_COLUMN = auto()  # It empties a column, which stays empty.
    STARTS_FOUNDATION = auto()
    SAFE = auto()  # It sends a card up, and every card that builds on that is up already.
    NEW_CARDS = auto()  # Its draws bring up a card not yet seen, which can be played.

    # Each of these names the card of `Hint.goal`.
    MAKES_PLACE = auto()  # The card had no place in a column, and now has one.
    BUILDS_DOWN = auto()  # The card will be built further down the same column.
    LETS_UP = auto()  # The card is the next for the same foundation.
    UNCOVERS_UP = auto()  # The move uncovers the card, which fits its foundation.
    UNCOVERS = auto()  # The move uncovers the card in the waste, which fits a column.
    SHIFTS_PACKETS = auto()  # Draws did not reach the card, and now will on the next pass.
    GOES_UP_ITSELF = auto()  # The draws bring up the card, which auto-play takes.


class Hint(NamedTuple):
    """Any draws and then a card's move, with one reason. It names only cards that were seen."""

    moves: tuple[Move, ...]  # A second card's move sends up the card that the first uncovers.
    purpose: Purpose | None = None
    goal: Move | None = None  # The later move that the reason names. The next hints make it.
    why: Why = Why()
    passed_over: frozenset[Move] = frozenset()  # More obvious, but not proven to win.

    @property
    def move(self) -> Move:
        return self.moves[0]

    @property
    def draws(self) -> int:
        return self.moves.count(DRAW)

    @property
    def warning(self) -> Move | None:
        """The move that the reason says would lose."""
        return self.why.worse if self.purpose is Purpose.AVOIDS_LOSS else None

    @property
    def only_draws_on(self) -> bool:
        """Whether it draws and warns of nothing, so that the next hint tells all."""
        return self.draws == len(self.moves) and not self.warning

    def still_warned(self, earlier: frozenset[Move]) -> frozenset[Move]:
        """The moves that it passes over and that it, or an `earlier` hint, has warned of."""
        return self.passed_over & {*earlier, self.warning}


class Advice(NamedTuple):
    """A verdict and, for a win, a hint and the winning line that begins with it."""

    solution: Solution
    hint: Hint | None = None
    promised: int = 0  # The next hints must keep to this many of the line's moves.
