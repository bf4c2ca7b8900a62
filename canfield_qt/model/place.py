"""A place on the table."""

from typing import NamedTuple

from canfield_qt.engine.position import Pile


class Place(NamedTuple):
    """A pile, or one of its visible cards, counted from the bottom."""

    pile: Pile
    depth: int | None = None
