"""Where every card lies."""

from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property

from canfield_qt.engine.cards import DECK, RANKS, Card, Cards, Suit, card_of
from canfield_qt.engine.family import MODES, Rules

DRAW_MODES = tuple(MODES)


class Pile(IntEnum):
    """The piles, in reading order."""

    STOCK = 0
    WASTE = 1
    FOUNDATION_1 = 2
    FOUNDATION_2 = 3
    FOUNDATION_3 = 4
    FOUNDATION_4 = 5
    RESERVE = 6
    COLUMN_1 = 7
    COLUMN_2 = 8
    COLUMN_3 = 9
    COLUMN_4 = 10

    @cached_property
    def is_column(self) -> bool:
        return self >= Pile.COLUMN_1

    @cached_property
    def is_foundation(self) -> bool:
        return Pile.FOUNDATION_1 <= self <= Pile.FOUNDATION_4

    @cached_property
    def index(self) -> int:
        """Which column or foundation this is, from 0."""
        return self - (Pile.COLUMN_1 if self.is_column else Pile.FOUNDATION_1)

    @property
    def number(self) -> int:
        """Which column or foundation this is, as players count."""
        return self.index + 1


FOUNDATIONS = tuple(pile for pile in Pile if pile.is_foundation)
COLUMNS = tuple(pile for pile in Pile if pile.is_column)
SOURCES = (Pile.RESERVE, *COLUMNS, Pile.WASTE)  # Auto-play looks at them in this order.


@dataclass(frozen=True, slots=True)
class Position:
    """An immutable table. Piles run from bottom to top, but the stock is in the order drawn."""

    rules: Rules
    base: int
    up: tuple[int, ...]  # How many cards of each suit are on the foundations.
    reserve: Cards
    columns: tuple[Cards, ...]
    waste: Cards
    stock: Cards
    # Which suit lies on which foundation only matters to the eye.
    suit_order: tuple[Suit, ...] = field(compare=False)
    # Which pass through the stock this is. It stays 1 where the passes are not limited.
    pass_number: int = 1

    @property
    def draw(self) -> int:
        """How many cards the stock turns at a time."""
        return self.rules.draw

    @property
    def is_last_pass(self) -> bool:
        """Whether the waste can never be turned over again."""
        return self.pass_number == self.rules.passes

    @property
    def is_won(self) -> bool:
        return sum(self.up) == len(DECK)

    def cards(self, pile: Pile) -> Cards:
        """All of a pile, face down or not, from bottom to top."""
        if pile.is_column:
            return self.columns[pile.index]
        if pile is Pile.RESERVE:
            return self.reserve
        if pile is Pile.WASTE:
            return self.waste
        if pile is Pile.STOCK:
            return self.stock[::-1]
        if pile.index >= len(self.suit_order):
            return ()
        suit = self.suit_order[pile.index]
        return tuple(card_of(suit, self.base + step) for step in range(self.up[suit]))

    def showing(self, pile: Pile) -> Cards:
        """The cards of a pile that a player can see, from bottom to top."""
        if pile is Pile.STOCK:
            return ()
        cards = self.cards(pile)
        if pile.is_column or (pile is Pile.RESERVE and self.rules.open_reserve):
            return cards
        return cards[-self.draw :] if pile is Pile.WASTE else cards[-1:]

    def top(self, pile: Pile) -> Card | None:
        """The face-up card on top of a pile."""
        cards = self.showing(pile)
        return cards[-1] if cards else None

    def pile_of(self, card: Card) -> Pile:
        for pile, cards in zip(SOURCES, (self.reserve, *self.columns, self.waste), strict=True):
            if card in cards:
                return pile
        return Pile.STOCK if card in self.stock else self.foundation_of(card.suit)

    def foundation_of(self, suit: Suit) -> Pile:
        """The foundation that holds this suit, or would take it."""
        order = self.suit_order
        return FOUNDATIONS[order.index(suit) if suit in order else len(order)]

    def needed(self, suit: Suit) -> Card | None:
        """The next card for this suit's foundation, unless it is complete."""
        return card_of(suit, self.base + self.up[suit]) if self.up[suit] < RANKS else None
