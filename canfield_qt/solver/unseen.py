"""The cards that a player has not seen yet, and the orders that they might lie in. Internal."""

import random
from collections.abc import Container, Iterable
from dataclasses import replace

from canfield_qt.engine.cards import Card, Cards
from canfield_qt.engine.events import Drew, Revealed
from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import Step


def shown(steps: Iterable[Step]) -> frozenset[Card]:
    """The cards that these steps turn face up."""
    events = [event for step in steps for event in step.events]
    drawn = [card for event in events if isinstance(event, Drew) for card in event.cards]
    return frozenset(drawn + [event.card for event in events if isinstance(event, Revealed)])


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
