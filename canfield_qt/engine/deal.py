"""Deal numbers. The layout of a number is fixed for every release."""

from collections.abc import Iterator

from canfield_qt.engine.cards import DECK, Suit
from canfield_qt.engine.family import RulesName, rules_of
from canfield_qt.engine.position import Position

LAST_DEAL = 999_999_999
_MASK = (1 << 64) - 1


def _split_mix_64(state: int) -> Iterator[int]:
    while True:
        state = (state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((state ^ state >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _MASK
        yield mixed ^ mixed >> 31


def deal(number: int, draw: RulesName) -> Position:
    """The layout of a deal number, before any auto-play. `draw` is 1, 3 or a game's rules."""
    if not 1 <= number <= LAST_DEAL:
        raise ValueError(f"no deal has the number {number}")
    cards, random = list(DECK), _split_mix_64(number)
    for i in range(len(cards) - 1, 0, -1):
        j = next(random) % (i + 1)
        cards[i], cards[j] = cards[j], cards[i]
    rules = rules_of(draw)
    first = sorted(card for card in cards if card.rank == rules.starting_rank) or [cards[13]]
    cards = [card for card in cards if card not in first]
    suits = tuple(card.suit for card in first)
    return Position(
        rules=rules,
        base=first[0].rank,
        up=tuple(int(suit in suits) for suit in Suit),
        reserve=tuple(cards[:13]),
        columns=tuple((card,) for card in cards[13:17]),
        waste=(),
        stock=tuple(cards[17:]),
        suit_order=suits,
    )
