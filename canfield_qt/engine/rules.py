"""Which moves are legal, and what they do."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from canfield_qt.engine.cards import RANKS, Card, Cards
from canfield_qt.engine.events import Drew, Event, Moved, Refilled, Revealed, TurnedOver
from canfield_qt.engine.position import COLUMNS, SOURCES, Pile, Position


class Move(NamedTuple):
    """A card, with all on it, to a column; a card to its foundation; or, with neither, a draw."""

    card: Card | None = None
    column: Pile | None = None

    def __str__(self) -> str:
        if self.card is None:
            return "draw"
        return f"{self.card}-{'F' if self.column is None else self.column.number}"


DRAW = Move()


class Reason(Enum):
    """Why a move is not legal."""

    NOTHING_TO_DRAW = auto()
    COVERED = auto()
    ON_FOUNDATION = auto()
    NOT_NEXT = auto()
    DOES_NOT_BUILD = auto()
    SAME_COLUMN = auto()


class IllegalMoveError(Exception):
    def __init__(self, move: Move, reason: Reason) -> None:
        super().__init__(f"{move}: {reason.name}")
        self.move, self.reason = move, reason


class Step(NamedTuple):
    """One move, the position that it led to, and all that it did."""

    move: Move
    position: Position
    events: tuple[Event, ...]


def wanted_on(under: Card) -> tuple[int, bool]:
    """The rank that builds on a card in a column, and whether it must be red."""
    return (under.rank - 1) % RANKS, not under.is_red


def builds_on(card: Card, under: Card) -> bool:
    return (card.rank, card.is_red) == wanted_on(under)


def fits_foundation(position: Position, card: Card) -> bool:
    return position.needed(card.suit) == card


def movable(position: Position, pile: Pile) -> Cards:
    """The cards of a pile that can be picked up, from bottom to top."""
    if pile.is_column:
        return position.cards(pile)
    return position.cards(pile)[-1:] if pile in SOURCES else ()


def run_from(position: Position, card: Card) -> Cards:
    """A card with all that lies on it."""
    cards = position.cards(position.pile_of(card))
    return cards[cards.index(card) :]


def target_of(position: Position, card: Card, column: Pile | None) -> Pile:
    """The pile on which the move `Move(card, column)` ends."""
    return position.foundation_of(card.suit) if column is None else column


def objection(position: Position, move: Move) -> Reason | None:
    """Why the move is illegal, or None if it is legal."""
    card, column = move
    if card is None:
        return None if position.stock or position.waste else Reason.NOTHING_TO_DRAW
    source = position.pile_of(card)
    if source.is_foundation:
        return Reason.ON_FOUNDATION
    free = movable(position, source)
    if card not in (free[-1:] if column is None else free):
        return Reason.COVERED
    if column is None:
        return None if fits_foundation(position, card) else Reason.NOT_NEXT
    if column is source:
        return Reason.SAME_COLUMN
    under = position.top(column)
    return None if under is None or builds_on(card, under) else Reason.DOES_NOT_BUILD


def is_legal(position: Position, move: Move) -> bool:
    return objection(position, move) is None


def moves_of(position: Position, card: Card) -> list[Move]:
    """The legal moves of one card: its foundation first, then the columns in order."""
    moves = (Move(card, column) for column in (None, *COLUMNS))
    return [move for move in moves if is_legal(position, move)]


def legal_moves(position: Position) -> Iterator[Move]:
    """Every legal move: from the reserve, the columns and the waste, then the draw."""
    for pile in SOURCES:
        for card in movable(position, pile):
            yield from moves_of(position, card)
    if is_legal(position, DRAW):
        yield DRAW


def play(position: Position, move: Move) -> Step:
    """Make one move, with its refill but no auto-play. Raises IllegalMoveError."""
    if reason := objection(position, move):
        raise IllegalMoveError(move, reason)
    if move.card is None:
        return _draw(position)
    return _shift(position, move.card, move.column)


def _draw(p: Position) -> Step:
    event: Event
    if p.stock:
        event = Drew(p.stock[: p.draw])
        waste, stock = p.waste + event.cards, p.stock[p.draw :]
    else:
        event = TurnedOver(len(p.waste))
        waste, stock = (), p.waste
    after = Position(p.draw, p.base, p.up, p.reserve, p.columns, waste, stock, p.suit_order)
    return Step(DRAW, after, (event,))


def _shift(p: Position, card: Card, column: Pile | None) -> Step:
    source, run = p.pile_of(card), run_from(p, card)
    events: list[Event] = [Moved(run, source, target_of(p, card, column))]
    reserve, columns, waste = p.reserve, list(p.columns), p.waste
    up, order = list(p.up), p.suit_order

    if column is None:
        up[card.suit] += 1
        if card.suit not in order:
            order += (card.suit,)
    else:
        columns[column.index] += run

    if source is Pile.WASTE:
        waste = waste[:-1]
    elif source is Pile.RESERVE:
        reserve = reserve[:-1]
    else:
        columns[source.index] = columns[source.index][: -len(run)]
        if reserve and not columns[source.index]:
            events.append(Refilled(reserve[-1], source))
            columns[source.index], reserve = reserve[-1:], reserve[:-1]
    if 0 < len(reserve) < len(p.reserve):
        events.append(Revealed(reserve[-1]))

    after = Position(p.draw, p.base, tuple(up), reserve, tuple(columns), waste, p.stock, order)
    return Step(Move(card, column), after, tuple(events))
