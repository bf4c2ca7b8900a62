"""The player's choices for the deck."""

from dataclasses import dataclass

from canfield_qt.engine.cards import Suit
from canfield_qt.look.contrast import contrast
from canfield_qt.look.theme import Theme

FAINTEST_INK = 1.5


@dataclass(frozen=True)
class DeckStyle:
    large_print: bool = False
    four_colours: bool = False
    shape_coded: bool = False  # Red suits are outlined and black ones solid.
    ranks: tuple[str, ...] = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
    back: str = ""  # The name of its pattern.
    inks: tuple[str, ...] = ("", "", "", "")  # Where the player has picked a suit's colour.

    def ink(self, suit: Suit, theme: Theme) -> str:
        # A colour picked for white cards must not vanish on another theme's black ones.
        if self.inks[suit] and contrast(self.inks[suit], theme.card) >= FAINTEST_INK:
            return self.inks[suit]
        if self.four_colours and suit is Suit.CLUBS:
            return theme.clubs
        if self.four_colours and suit is Suit.DIAMONDS:
            return theme.diamonds
        return theme.red if suit.is_red else theme.black

    def is_outlined(self, suit: Suit) -> bool:
        return self.shape_coded and suit.is_red
