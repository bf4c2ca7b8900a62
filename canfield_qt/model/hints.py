"""The next step of a line, with a true reason that gives no unseen card away."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from enum import Enum, auto

from canfield_qt.engine.cards import Card
from canfield_qt.engine.events import Refilled
from canfield_qt.engine.position import SOURCES, Pile, Position
from canfield_qt.engine.rules import DRAW, Move, fits_foundation, is_legal, play


class Purpose(Enum):
    REACHES = auto()  # Draws bring a card to the top of the waste.
    FROM_RESERVE = auto()
    FREES_RESERVE = auto()
    PLACE_FOR = auto()
    LETS_UP = auto()
    EMPTIES_COLUMN = auto()


@dataclass(frozen=True)
class Hint:
    move: Move
    purpose: Purpose | None = None
    card: Card | None = None  # The card that the purpose is about.
    draws: int = 0


def first_step(position: Position, line: Iterable[Move], seen: Container[Card]) -> Hint | None:
    draws = 0
    for move in line:
        if move.card is None:
            position, draws = play(position, DRAW).position, draws + 1
        elif not draws:
            return _explained(position, move, move.card)
        elif move.card == position.top(Pile.WASTE) and move.card in seen:
            return Hint(DRAW, Purpose.REACHES, move.card, draws)
        else:
            break
    return Hint(DRAW, draws=draws) if draws else None


def _explained(position: Position, move: Move, card: Card) -> Hint:
    source = position.pile_of(card)
    _, after, events = play(position, move)
    if source is Pile.RESERVE:
        return Hint(move, Purpose.FROM_RESERVE)
    if any(isinstance(event, Refilled) for event in events):
        return Hint(move, Purpose.FREES_RESERVE)
    if reserve := position.top(Pile.RESERVE):
        for column in filter(None, (move.column, source if source.is_column else None)):
            onto = Move(reserve, column)
            if is_legal(after, onto) and not is_legal(position, onto):
                return Hint(move, Purpose.PLACE_FOR, reserve)
    for pile in SOURCES:
        top = after.top(pile)
        in_view = top is not None and top in position.showing(pile)
        if top and in_view and fits_foundation(after, top) and not is_legal(position, Move(top)):
            return Hint(move, Purpose.LETS_UP, top)
    if source.is_column and not after.cards(source):
        return Hint(move, Purpose.EMPTIES_COLUMN)
    return Hint(move)
