"""Which moves are legal, and what they do."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from canfield_qt.engine.cards import Card, Cards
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


class Objection(Enum):
    """Why a move is not legal."""

    NOTHING_TO_DRAW = auto()
    COVERED = auto()
    ON_FOUNDATION = auto()
    NOT_NEXT = auto()
    DOES_NOT_BUILD = auto()
    SAME_COLUMN = auto()
    NO_MORE_PASSES = auto()
    PART_OF_COLUMN = auto()
    GAP_FOR_WASTE = auto()


class IllegalMoveError(Exception):
    def __init__(self, move: Move, reason: Objection) -> None:
        super().__init__(f"{move}: {reason.name}")
        self.move, self.reason = move, reason


class Step(NamedTuple):
    """One move, the position that it led to, and all that it did."""

    move: Move
    position: Position
    events: tuple[Event, ...]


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


def objection(position: Position, move: Move) -> Objection | None:
    """Why the move is illegal, or None if it is legal."""
    card, column = move
    if card is None:
        if position.stock:
            return None
        if not position.waste:
            return Objection.NOTHING_TO_DRAW
        return Objection.NO_MORE_PASSES if position.is_last_pass else None
    source = position.pile_of(card)
    if source.is_foundation:
        return Objection.ON_FOUNDATION
    free = movable(position, source)
    if card not in (free[-1:] if column is None else free):
        return Objection.COVERED
    if column is None:
        return None if fits_foundation(position, card) else Objection.NOT_NEXT
    return _column_objection(position, card, source, column)


def fits_column(position: Position, card: Card, column: Pile) -> bool:
    """Whether the column would take the card, once that is on top of the reserve or the waste."""
    return _column_objection(position, card, position.pile_of(card), column) is None


def _column_objection(
    position: Position, card: Card, source: Pile, column: Pile
) -> Objection | None:
    rules = position.rules
    if column is source:
        return Objection.SAME_COLUMN
    if rules.whole_columns and source.is_column and position.cards(source)[0] != card:
        return Objection.PART_OF_COLUMN
    if cards := position.cards(column):
        return None if rules.builds_on(card, cards[-1]) else Objection.DOES_NOT_BUILD
    if rules.gaps_for_waste and source not in (Pile.WASTE, Pile.STOCK):
        return Objection.GAP_FOR_WASTE
    return None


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
    number = p.pass_number
    if p.stock:
        event = Drew(p.stock[: p.draw])
        waste, stock = p.waste + event.cards, p.stock[p.draw :]
    else:
        event = TurnedOver(len(p.waste))
        waste, stock = (), p.waste
        number += p.rules.passes is not None
    after = Position(
        p.rules, p.base, p.up, p.reserve, p.columns, waste, stock, p.suit_order, number
    )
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
        if reserve and p.rules.refills and not columns[source.index]:
            events.append(Refilled(reserve[-1], source))
            columns[source.index], reserve = reserve[-1:], reserve[:-1]
    if 0 < len(reserve) < len(p.reserve) and not p.rules.open_reserve:
        events.append(Revealed(reserve[-1]))

    after = Position(
        p.rules, p.base, tuple(up), reserve, tuple(columns), waste, p.stock, order, p.pass_number
    )
    return Step(Move(card, column), after, tuple(events))
