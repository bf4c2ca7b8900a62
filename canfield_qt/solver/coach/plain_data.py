"""The coach's jobs and answers as what JSON can hold, and back again by their annotations."""

from types import UnionType
from typing import Any, get_args, get_origin

from canfield_qt.engine.cards import DECK, Card
from canfield_qt.engine.position import Pile, Position
from canfield_qt.engine.reading import read_game
from canfield_qt.engine.writing import write_position
from canfield_qt.solver.verdict import Solution


def plain(value: object) -> object:
    if isinstance(value, Position):
        return write_position(value)
    if isinstance(value, Solution):
        return plain((value.verdict, value.moves))
    if isinstance(value, tuple | frozenset):
        return [plain(item) for item in value]
    return int(value) if isinstance(value, Card | Pile) else value


def typed(kind: Any, value: Any) -> Any:
    """The value of this type that `plain` was given."""
    if isinstance(kind, UnionType):  # Only ever a type or None.
        return None if value is None else typed(get_args(kind)[0], value)
    if collection := get_origin(kind):
        item_kind = get_args(kind)[0]
        return collection(typed(item_kind, item) for item in value)
    if kind is Position:
        return read_game(value).position
    if kind is Card:
        return DECK[value]
    if isinstance(value, list):
        fields = zip(kind.__annotations__.values(), value, strict=True)
        return kind(*(typed(field_kind, field) for field_kind, field in fields))
    return kind(value)
