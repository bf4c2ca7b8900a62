"""Where a card can go, given its moves."""

from collections.abc import Sequence
from enum import Enum, auto

from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import Move
from canfield_qt.wording.grammar import listed, translate
from canfield_qt.wording.names import card_name


class _Places(Enum):
    UP = auto()
    UP_OR_COLUMN = auto()
    UP_OR_COLUMNS = auto()
    COLUMN = auto()
    COLUMNS = auto()
    EMPTY_COLUMN = auto()


def by_name(position: Position, moves: Sequence[Move]) -> str:
    return _filled(_by_name(_places(position, moves)), moves) if moves else ""


def just_named(position: Position, moves: Sequence[Move]) -> str:
    """The same, worded to follow a sentence that ends on the card."""
    return _filled(_just_named(_places(position, moves)), moves) if moves else ""


def _places(position: Position, moves: Sequence[Move]) -> _Places:
    columns = [move.column for move in moves if move.column is not None]
    if not columns:
        return _Places.UP
    if not position.cards(columns[0]):
        return _Places.EMPTY_COLUMN
    if len(columns) < len(moves):
        return _Places.UP_OR_COLUMNS if len(columns) > 1 else _Places.UP_OR_COLUMN
    return _Places.COLUMNS if len(columns) > 1 else _Places.COLUMN


def _filled(text: str, moves: Sequence[Move]) -> str:
    card = moves[0].card
    assert card is not None
    numbers = [move.column.number for move in moves if move.column is not None] or [0]
    several = listed(numbers, with_and=True)
    return text.format(card=card_name(card), number=numbers[0], numbers=several)


def _by_name(places: _Places) -> str:
    match places:
        case _Places.UP:
            #: "To fit" is to be playable there now. The card has not moved.
            return translate("Fits", "{card} fits its foundation.")
        case _Places.UP_OR_COLUMN:
            return translate("Fits", "{card} fits its foundation and column {number}.")
        case _Places.UP_OR_COLUMNS:
            return translate("Fits", "{card} fits its foundation, and columns {numbers}.")
        case _Places.COLUMN:
            return translate("Fits", "{card} fits column {number}.")
        case _Places.COLUMNS:
            #: {numbers} is such as "1 and 3".
            return translate("Fits", "{card} fits columns {numbers}.")
        case _Places.EMPTY_COLUMN:
            return translate("Fits", "{card} fits empty column {number}.")


def _just_named(places: _Places) -> str:
    match places:
        case _Places.UP:
            #: "It" is the card just named. Wherever the comment is "of {card}", you may use {card}
            #: for its gender, and need not.
            return translate("Fits", "It fits its foundation.", "of {card}")
        case _Places.UP_OR_COLUMN:
            return translate("Fits", "It fits its foundation and column {number}.", "of {card}")
        case _Places.UP_OR_COLUMNS:
            return translate("Fits", "It fits its foundation, and columns {numbers}.", "of {card}")
        case _Places.COLUMN:
            return translate("Fits", "It fits column {number}.", "of {card}")
        case _Places.COLUMNS:
            return translate("Fits", "It fits columns {numbers}.", "of {card}")
        case _Places.EMPTY_COLUMN:
            return translate("Fits", "It fits empty column {number}.", "of {card}")
