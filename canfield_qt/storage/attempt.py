"""A game as the player sits at it: with its clock and its outcome."""

import os
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from canfield_qt.engine.family import Rules
from canfield_qt.engine.game import Game


class Ending(StrEnum):
    WON = "won"
    LOST = "lost"  # Left for another game.
    SOLVED = "solved"  # The solver finished it, which counts as a loss.


class DealKind(StrEnum):
    """How the player came by a game."""

    UNKNOWN = ""  # Version 1 of the database did not say.
    RANDOM = "random"
    GROWN = "grown"  # At random, at the level that "Grows with you" had reached.
    NUMBER = "number"
    DAILY = "daily"
    FILE = "file"
    PRACTICE = "practice"  # A lesson, a puzzle, or another try from a review.


class Slot(NamedTuple):
    """Where an unfinished game is kept. Each of the rules has one, and so has each daily deal."""

    rules: Rules
    daily_date: date | None = None


def new_id() -> str:
    return os.urandom(12).hex()


@dataclass
class Attempt:
    game: Game
    seconds: float = 0.0
    begun: bool = False
    helped: bool = False
    ending: Ending | None = None
    id: str = field(default_factory=new_id)
    kind: DealKind = DealKind.UNKNOWN
    level: str = ""  # Empty while it is not known.
    daily_date: date | None = None  # The day whose deal this is.
    begun_on: date | None = None  # The day of the first move.

    @property
    def rules(self) -> Rules:
        return self.game.start.rules

    @property
    def in_records(self) -> bool:
        """Whether its result is recorded. That of a file or of practice is not."""
        return self.kind not in (DealKind.FILE, DealKind.PRACTICE)

    @property
    def is_proven(self) -> bool:
        """Whether the game chose the deal, and so it can be won from its start."""
        return self.kind in (DealKind.RANDOM, DealKind.GROWN, DealKind.DAILY)

    @property
    def slot(self) -> Slot | None:
        """A game that is not in the records has none, and is closed when another starts."""
        return Slot(self.rules, self.daily_date) if self.in_records else None

    @property
    def is_unfinished(self) -> bool:
        """Whether it is begun, and its result is still to come."""
        return self.in_records and self.begun and self.ending is None
