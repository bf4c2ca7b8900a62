"""What a review finds. Each `at` counts the game's moves from 0, auto-played ones included."""

from enum import Enum, auto
from typing import NamedTuple

from canfield_qt.engine.cards import Cards
from canfield_qt.engine.rules import Move
from canfield_qt.solver.coach.why import Why
from canfield_qt.solver.review.kinds import Kind


class Mistake(NamedTuple):
    """An error: a choice that clearly lowered the chance, by the cards that had been seen."""

    at: int
    played: Move
    better: tuple[Move, ...]  # The better move, after the draws and auto-play that lead to it.
    kind: Kind
    cost: float
    why: Why


class Cause(Enum):
    START = auto()
    RESERVE = auto()  # Luck, as the reserve turned up cards.
    STOCK = auto()  # Luck, as the stock showed cards for the first time.
    MISTAKE = auto()
    END = auto()


class Swing(NamedTuple):
    """A change of the chance. Between two swings it only sinks, by slips too small to name."""

    at: int  # How many moves lead to the table on which it is seen. A mistake is the next move.
    reserve: int  # How many cards the reserve has there.
    cause: Cause
    before: float
    after: float
    matters: bool = False  # It is worth telling of.
    cards: Cards = ()  # Those that the reserve turned up.


class Skill(Enum):
    FLAWLESS = auto()
    GOOD = auto()
    COSTLY = auto()


class Fortune(Enum):
    KIND = auto()
    EVEN = auto()
    UNKIND = auto()


class Judgement(NamedTuple):
    """The chance at the start, plus the luck, less all costs, is the chance at the end."""

    mistakes: tuple[Mistake, ...]
    luck: float
    swings: tuple[Swing, ...]
    # None if it depends on whether auto-play was on, and the game does not say.
    summary: tuple[Skill, Fortune] | None

    @property
    def costliest(self) -> Mistake | None:
        return max(self.mistakes, key=lambda mistake: mistake.cost, default=None)


class Proof(NamedTuple):
    """What is proven with every card in view. None is for "nowhere"."""

    winnable_at: int | None  # The last position that could be won has so many moves before it.
    lost_at: int | None  # It is lost after this move, and stays so. -1 if it always was.
    autoplay_to_blame: bool = False  # Switching it off at the end would save the game.
