"""What the solver is asked for and what it answers. Light enough for the window to import."""

from dataclasses import dataclass, field
from enum import StrEnum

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


@dataclass(frozen=True)
class Solution:
    """A verdict and, for a win, every move to the 52nd card, auto-played ones included."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()


@dataclass(frozen=True)
class ProvenDeal:
    """A deal and its winning line with auto-play on, the opening auto-play included.

    `level` is None for a deal of no level, and where only the fair player could tell.
    """

    number: int
    moves: tuple[Move, ...]
    level: Level | None = field(default=None, compare=False)
