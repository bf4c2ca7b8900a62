"""Whether a position can still get anywhere."""

from collections import deque
from collections.abc import Iterator
from enum import StrEnum

from canfield_qt.engine.assists import autofinish
from canfield_qt.engine.cards import Card
from canfield_qt.engine.position import COLUMNS, Pile, Position
from canfield_qt.engine.rules import DRAW, Move, fits_foundation, is_legal, moves_of, play


class Status(StrEnum):
    PLAYING = "playing"
    STUCK = "stuck"
    FINISHING = "finishing"
    WON = "won"


def status(position: Position) -> Status:
    if position.is_won:
        return Status.WON
    if autofinish(position):
        return Status.FINISHING
    return Status.PLAYING if useful_line(position) else Status.STUCK


def waste_tops(position: Position) -> dict[Card, int]:
    """Each card that draws alone can bring to the top of the waste, and how many it takes."""
    tops: dict[Card, int] = {}
    draws = turn_overs = 0
    while turn_overs < 2:
        if position.waste:
            tops.setdefault(position.waste[-1], draws)
        if not is_legal(position, DRAW):
            break
        turn_overs += not position.stock
        position, draws = play(position, DRAW).position, draws + 1
    return tops


def next_pass(position: Position) -> list[Card]:
    """The cards that come to the top, in order, after the waste is next turned over."""
    while position.stock:
        position = play(position, DRAW).position
    return list(waste_tops(play(position, DRAW).position)) if is_legal(position, DRAW) else []


def useful_line(position: Position) -> list[Move]:
    """Draws and column moves that end by sending a card up, or out of the reserve or waste.

    Empty when there is no useful move.
    """
    tops = waste_tops(position)
    queue: deque[tuple[Position, list[Move]]] = deque([(position, [])])
    visited = {frozenset(position.columns)}
    while queue:
        here, line = queue.popleft()
        for ending in _endings(here, tops):
            return line + ending
        for move in _column_moves(here):
            after = play(here, move).position
            if after.reserve != here.reserve:
                return [*line, move]
            if (key := frozenset(after.columns)) not in visited:
                visited.add(key)
                queue.append((after, [*line, move]))
    return []


def _column_moves(position: Position) -> Iterator[Move]:
    for column in position.columns:
        for card in column:
            yield from (move for move in moves_of(position, card) if move.column is not None)


def _endings(position: Position, tops: dict[Card, int]) -> Iterator[list[Move]]:
    """Useful moves that need nothing but draws first."""
    if card := position.top(Pile.RESERVE):
        yield from ([move] for move in moves_of(position, card))
    for card in filter(None, map(position.top, COLUMNS)):
        if fits_foundation(position, card):
            yield [Move(card)]
    unders = {column: position.top(column) for column in COLUMNS}
    for card, draws in tops.items():
        if fits_foundation(position, card):
            yield [*[DRAW] * draws, Move(card)]
        for column, under in unders.items():
            if under is None or position.rules.builds_on(card, under):
                yield [*[DRAW] * draws, Move(card, column)]
