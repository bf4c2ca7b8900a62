"""All that decides how the table is drawn."""

from dataclasses import dataclass

from canfield_qt.look.art.deck import DeckStyle
from canfield_qt.look.theme import Theme


@dataclass(frozen=True)
class Look:
    theme: Theme
    deck: DeckStyle
    zoom: float = 1.0
    text_scale: float = 1.0
    mirrored: bool = False
    motion: bool = True
    speed: float = 1.0  # This is the speed of the animation.
    next_pass: bool = False
