"""A game as the player sits at it: with its clock and its outcome."""

import os
from dataclasses import dataclass, field
from enum import StrEnum

from canfield_qt.engine.game import Game


class Ending(StrEnum):
    WON = "won"
    LOST = "lost"  # Left for another game.
    SOLVED = "solved"  # The solver finished it, which counts as a loss.


def new_id() -> str:
    return os.urandom(12).hex()


@dataclass
class Attempt:
    game: Game
    counts: bool = True  # False for a game from a file.
    seconds: float = 0.0
    begun: bool = False
    helped: bool = False
    ending: Ending | None = None
    id: str = field(default_factory=new_id)
