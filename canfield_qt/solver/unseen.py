"""The cards that a player has not seen yet, and the orders that they might lie in. Internal."""

import random
from collections.abc import Container
from dataclasses import replace

from canfield_qt.engine.cards import Card, Cards
from canfield_qt.engine.position import Position


def unseen_cards(position: Position, seen: Container[Card]) -> list[Card]:
    """The face-down cards that are not in `seen`, sorted, so that their order tells nothing."""
    return sorted(card for card in position.reserve[:-1] + position.stock if card not in seen)


def reshuffled(position: Position, seen: Container[Card], rng: random.Random) -> Position:
    """The same table with the unseen cards in a random order, whatever their real one."""
    cards = unseen_cards(position, seen)
    unseen = set(cards)
    rng.shuffle(cards)

    def dealt(pile: Cards) -> Cards:
        return tuple(cards.pop() if card in unseen else card for card in pile)

    return replace(position, reserve=dealt(position.reserve), stock=dealt(position.stock))
