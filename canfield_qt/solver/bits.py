"""Cards as bits, so that a set of cards is one integer.

Two cards of one rank and colour are *twins* and make a *pair*. Building down, with the wrap,
leads through all 26 pairs in one ring. Pair n has bits 2n and 2n + 1, and builds on pair n + 1.
Ranks count from the base rank, so the tables below hold for every deal.
"""

from collections.abc import Iterator
from functools import cache

from canfield_qt.engine.cards import DECK, RANKS, Card, Suit

ALL = (1 << len(DECK)) - 1
FIRST_TWINS = ALL // 3
BIT = tuple(1 << place for place in range(len(DECK)))


def _bit(suit: Suit, height: int) -> int:
    pair = height if height % 2 == suit.is_red else height + RANKS
    return 1 << 2 * pair + (suit >= Suit.HEARTS)


def bit_of(card: Card, base: int) -> int:
    return _bit(card.suit, (card.rank - base) % RANKS)


def each(cards: int) -> Iterator[int]:
    while cards:
        card = cards & -cards
        cards ^= card
        yield card


_CARDS = [(suit, height) for suit in Suit for height in range(RANKS)]
HEIGHT = {_bit(suit, height): height for suit, height in _CARDS}
_IS_RED = {_bit(suit, height): suit.is_red for suit, height in _CARDS}
BASES = sum(_bit(suit, 0) for suit in Suit)
# The card that follows on the foundation; 0 after the last.
NEXT = {_bit(s, height): _bit(s, height + 1) if height + 1 < RANKS else 0 for s, height in _CARDS}
# The lower bit of a card's own pair, and of the pair that it builds on.
PAIR = {card: card if card & FIRST_TWINS else card >> 1 for card in HEIGHT}
HOLDER = {card: pair << 2 & ALL or 1 for card, pair in PAIR.items()}


def in_pairs(counts: int) -> int:
    """Both cards of each pair whose two bits are not zero."""
    return ((counts | counts >> 1) & FIRST_TWINS) * 3


def building_on(cards: int) -> int:
    """The cards that build on these whole pairs."""
    return cards >> 2 | (cards & 3) << 50


@cache
def safe_among(needed: int) -> int:
    """Of the cards that the foundations need next, those that auto-play calls safe."""
    cards, lowest = list(each(needed)), [RANKS, RANKS]
    for card in cards:
        if HEIGHT[card] < lowest[_IS_RED[card]]:
            lowest[_IS_RED[card]] = HEIGHT[card]
    return sum([card for card in cards if HEIGHT[card] <= lowest[not _IS_RED[card]]])
