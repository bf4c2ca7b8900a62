"""Canfield and its relatives. A game is one row here, and its words in `wording/family.py`."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from canfield_qt.engine.cards import DECK, RANKS, Card, Cards, Suit, card_of


class Building(Enum):
    """Which suits follow each other down a column."""

    ALTERNATE_COLOURS = auto()
    ANY_SUIT = auto()
    SAME_SUIT = auto()

    def allows(self, suit: Suit, under: Suit) -> bool:
        if self is Building.ALTERNATE_COLOURS:
            return suit.is_red != under.is_red
        return self is Building.ANY_SUIT or suit is under


@dataclass(frozen=True, repr=False)
class Rules:
    """All that tells one game of the family from another. The defaults are Canfield's."""

    key: str  # Stored with games and records, so it never changes.
    draw: int
    passes: int | None = None  # How often the stock may be gone through; None for no limit.
    building: Building = Building.ALTERNATE_COLOURS
    whole_columns: bool = False  # No part of a column moves to another.
    refills: bool = True  # An emptied column takes the reserve's top card at once.
    gaps_for_waste: bool = False  # Only the waste's card may be put in an empty column.
    open_reserve: bool = False  # The whole reserve is face up.
    starting_rank: int | None = None  # The four cards of this rank start on the foundations.

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"<Rules {self.key}>"

    def __reduce__(self) -> tuple[object, ...]:
        return rules_of, (self.key,)  # A pickle then carries no tables.

    @cached_property
    def is_canfield(self) -> bool:
        """Whether this is one of Canfield's own two modes, and not a relative."""
        return self == Rules(self.key, self.draw)

    def builders(self, under: Card) -> Cards:
        """The cards that build on this one in a column."""
        return self._builders[under]

    def builds_on(self, card: Card, under: Card) -> bool:
        return card in self._builders[under]

    def carriers(self, card: Card) -> Cards:
        """The cards that this one builds on."""
        return tuple(under for under in DECK if self.builds_on(card, under))

    @cached_property
    def _builders(self) -> list[Cards]:
        suits = [[suit for suit in Suit if self.building.allows(suit, under)] for under in Suit]
        return [
            tuple(card_of(suit, rank - 1) for suit in suits[under])
            for under in Suit
            for rank in range(RANKS)
        ]


DRAW_3 = Rules("draw3", draw=3)
DRAW_1 = Rules("draw1", draw=1)
STRICT = Rules("strict", draw=3, whole_columns=True, gaps_for_waste=True)
SUPERIOR = Rules("superior", draw=3, refills=False, open_reserve=True)
RAINBOW = Rules("rainbow", draw=1, passes=1, building=Building.ANY_SUIT)
STOREHOUSE = Rules("storehouse", draw=1, passes=3, building=Building.SAME_SUIT, starting_rank=1)

FAMILY = (DRAW_3, DRAW_1, STRICT, SUPERIOR, RAINBOW, STOREHOUSE)
BY_KEY = {rules.key: rules for rules in FAMILY}
MODES = {rules.draw: rules for rules in FAMILY if rules.is_canfield}
RELATIVES = {rules.key: rules for rules in FAMILY if not rules.is_canfield}

# How a caller may name a game: by its rules, by their key, or as 1 or 3 for a mode of Canfield.
RulesName = Rules | str | int


def rules_of(name: RulesName) -> Rules:
    """The rules with this name. Raises ValueError if there are none."""
    if isinstance(name, Rules):
        return name
    rules = BY_KEY.get(name) if isinstance(name, str) else MODES.get(name)
    if rules is None:
        raise ValueError(f"no game is called {name!r}")
    return rules
