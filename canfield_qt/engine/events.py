"""What a move did to the table."""

from dataclasses import dataclass

from canfield_qt.engine.cards import Card, Cards
from canfield_qt.engine.position import Pile


@dataclass(frozen=True, slots=True)
class Moved:
    """A card, with any cards on it, went to a column or a foundation."""

    cards: Cards
    source: Pile
    target: Pile


@dataclass(frozen=True, slots=True)
class Refilled:
    """The reserve's top card filled an emptied column."""

    card: Card
    column: Pile


@dataclass(frozen=True, slots=True)
class Revealed:
    """The next reserve card turned up. In an open reserve none does."""

    card: Card


@dataclass(frozen=True, slots=True)
class Drew:
    """Cards went from the stock to the waste; the last of them is on top."""

    cards: Cards


@dataclass(frozen=True, slots=True)
class TurnedOver:
    """The waste became the stock again."""

    count: int


Event = Moved | Refilled | Revealed | Drew | TurnedOver
