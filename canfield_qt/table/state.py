"""All that the table is given to show."""

from typing import NamedTuple

from canfield_qt.engine.cards import Cards
from canfield_qt.engine.position import Pile, Position
from canfield_qt.engine.rules import Move
from canfield_qt.model.place import Place


class TableState(NamedTuple):
    """Any position, with what is marked on it."""

    position: Position
    cursor: Place | None = None
    held: Cards = ()
    targets: tuple[Pile, ...] = ()  # The piles that take the held cards.
    hint: Move | None = None
    offer: Move | None = None  # The move that a switch would choose now.
