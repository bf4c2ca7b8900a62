"""The 52 cards."""

from enum import IntEnum
from typing import Self

RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "CDHS"
RANKS = len(RANK_LETTERS)


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def is_red(self) -> bool:
        return self in (Suit.DIAMONDS, Suit.HEARTS)


class Card(int):
    """A card, which is also its index `suit * 13 + rank`. Ranks run from 0 (ace) to 12 (king)."""

    suit: Suit
    rank: int
    is_red: bool

    def __new__(cls, index: int) -> Self:
        card = super().__new__(cls, index)
        card.suit, card.rank = Suit(index // RANKS), index % RANKS
        card.is_red = card.suit.is_red
        return card

    def __bool__(self) -> bool:
        return True  # The ace of clubs is no less a card for being number 0.

    def __repr__(self) -> str:
        return RANK_LETTERS[self.rank] + SUIT_LETTERS[self.suit]


Cards = tuple[Card, ...]
DECK: Cards = tuple(Card(index) for index in range(len(Suit) * RANKS))


def card_of(suit: int, rank: int) -> Card:
    """The card of this suit and rank. Ranks wrap, so one above the king is the ace."""
    return DECK[suit * RANKS + rank % RANKS]
