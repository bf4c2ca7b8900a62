"""A place on the table."""

from typing import NamedTuple

from canfield_qt.engine.cards import Card
from canfield_qt.engine.position import Pile, Position


class Place(NamedTuple):
    """A pile, or one of its visible cards, counted from the bottom."""

    pile: Pile
    depth: int | None = None

    def card_in(self, position: Position) -> Card | None:
        """The card at this place, which for a whole pile is its top card."""
        cards = position.showing(self.pile)
        return cards[-1 if self.depth is None else self.depth] if cards else None
