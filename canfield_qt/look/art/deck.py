"""The player's choices for the deck."""

from dataclasses import dataclass

from canfield_qt.engine.cards import Suit
from canfield_qt.look.theme import Theme


@dataclass(frozen=True)
class DeckStyle:
    large_print: bool = False
    four_colours: bool = False
    shape_coded: bool = False  # Red suits are outlined and black ones solid.
    ranks: tuple[str, ...] = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")

    def ink(self, suit: Suit, theme: Theme) -> str:
        if self.four_colours and suit is Suit.CLUBS:
            return theme.clubs
        if self.four_colours and suit is Suit.DIAMONDS:
            return theme.diamonds
        return theme.red if suit.is_red else theme.black

    def is_outlined(self, suit: Suit) -> bool:
        return self.shape_coded and suit.is_red
