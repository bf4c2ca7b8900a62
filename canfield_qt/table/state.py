"""All that the table is given to show."""

from typing import NamedTuple

from canfield_qt.engine.cards import Card, Cards
from canfield_qt.engine.position import Pile, Position
from canfield_qt.engine.rules import Move
from canfield_qt.model.place import Place


class TableState(NamedTuple):
    """Any position, with what is marked on it."""

    position: Position
    cursor: Place | None = None
    held: Cards = ()
    # Each pile that takes the held cards, with the first of the run that would go there.
    targets: tuple[tuple[Pile, Card], ...] = ()
    hint: Move | None = None
    offer: Move | None = None  # The move that a switch would choose now.
    pointed_at: tuple[Pile, ...] = ()
    waste_fits: bool = False
    landed_on: tuple[Pile, ...] = ()  # Where the last turn put cards.
    retraced: tuple[Pile, Pile] | None = None  # The last move's ends, when they are asked for.
    next_pass: Cards = ()
    shows_cursor: bool = False  # Someone who plays by mouse has no use for its ring.
    shows_keys: bool = False  # The columns' numbers are drawn as the keys that play them.
    magnified: bool = False  # The card at the cursor, or under the pointer.
    paused: bool = False
    shows_result: bool = False  # The game is won, and the empty piles make way for its card.
