"""A game as the player sits at it: with its clock and its outcome."""

import os
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from canfield_qt.engine.game import Game


class Ending(StrEnum):
    WON = "won"
    LOST = "lost"  # Left for another game.
    SOLVED = "solved"  # The solver finished it, which counts as a loss.


class DealKind(StrEnum):
    """How the player came by a game."""

    UNKNOWN = ""  # Version 1 of the database did not say.
    RANDOM = "random"
    NUMBER = "number"
    DAILY = "daily"
    FILE = "file"
    PRACTICE = "practice"  # A lesson, a puzzle, or another try from a review.


def new_id() -> str:
    return os.urandom(12).hex()


@dataclass
class Attempt:
    game: Game
    counts: bool = True  # The older name of `in_records`. Give a `kind` instead.
    seconds: float = 0.0
    begun: bool = False
    helped: bool = False
    ending: Ending | None = None
    id: str = field(default_factory=new_id)
    kind: DealKind = DealKind.UNKNOWN
    level: str = ""  # Empty while it is not known.
    daily_date: date | None = None  # The day whose deal this is.

    def __post_init__(self) -> None:
        if not self.counts and self.kind is DealKind.UNKNOWN:
            self.kind = DealKind.FILE
        self.counts = self.in_records

    @property
    def in_records(self) -> bool:
        """Whether its result is recorded. That of a file or of practice is not."""
        return self.counts and self.kind not in (DealKind.FILE, DealKind.PRACTICE)

    @property
    def restarts(self) -> int:
        """The restarts that were not undone."""
        return self.game.restarts
