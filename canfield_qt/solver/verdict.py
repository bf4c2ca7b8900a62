"""What the solver is asked for and what it answers. Light enough for the window to import."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from canfield_qt.engine.family import Rules
from canfield_qt.engine.rules import Move


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Level(StrEnum):
    ANY = "any"
    GENTLE = "gentle"
    FAIR = "fair"
    HARD = "hard"


def levels_of(rules: Rules) -> tuple[Level, ...]:
    """The levels that New game offers for a game."""
    return tuple(Level) if rules.is_canfield else (Level.ANY, Level.GENTLE)


@dataclass(frozen=True)
class Solution:
    """A verdict and, for a win, every move to the 52nd card, auto-played ones included."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()


@dataclass(frozen=True)
class ProvenDeal:
    """A deal and its winning line with auto-play on, the opening auto-play included.

    `level` is the one that was asked for, or None if any would do.
    """

    number: int
    moves: tuple[Move, ...]
    level: Level | None = field(default=None, compare=False)


class Rating(NamedTuple):
    level: Level | None


class PlayedOut(NamedTuple):
    """A player's moves, auto-played cards included, up to the win or to where it gave up."""

    moves: tuple[Move, ...]
    won: bool
    reasons: tuple[str | None, ...] = ()  # Only the coach gives these, one for each move.
    goals: tuple[Move | None, ...] = ()  # The later move that each reason names.
