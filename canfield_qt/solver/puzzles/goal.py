"""The goal of a shipped puzzle: to free the reserve's top card, in Draw 3 with auto-play on.

The search stops where that card leaves, so it never depends on a card that is face down in the
reserve. A game in which the card can never leave is lost.
"""

from collections import deque
from collections.abc import Iterator

from canfield_qt.engine.assists import autoplay
from canfield_qt.engine.chances import would_fit
from canfield_qt.engine.outlook import waste_tops
from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import DRAW, Move, moves_of, play

Way = tuple[Move, ...]  # As in a solution, it includes the draws and what auto-play does.


def way_to_free(start: Position) -> Way | None:
    """The way with the fewest card moves, or None if there is none."""
    return next((way for way, end in reachable(start) if end.reserve != start.reserve), None)


def reachable(start: Position) -> Iterator[tuple[Way, Position]]:
    """Each position that play leads to, nearest first, as far as the reserve's card leaving."""
    waiting: deque[tuple[Way, Position]] = deque([((), start)])
    visited = {start}
    while waiting:
        way, position = waiting.popleft()
        for moves, after in card_turns(position):
            if after not in visited:
                visited.add(after)
                yield way + moves, after
                if after.reserve == start.reserve:
                    waiting.append((way + moves, after))


def card_turns(position: Position) -> Iterator[tuple[Way, Position]]:
    """Each move of a card, after the draws that it needs."""
    for card in (*position.reserve[-1:], *(card for cards in position.columns for card in cards)):
        for move in moves_of(position, card):
            yield _turn(position, move, 0)
    for card, draws in waste_tops(position).items():
        for move in would_fit(position, card):
            yield _turn(position, move, draws)


def _turn(position: Position, move: Move, draws: int) -> tuple[Way, Position]:
    for _ in range(draws):
        position = play(position, DRAW).position
    first = play(position, move)
    steps = [first, *autoplay(first.position)]
    return (*[DRAW] * draws, *(step.move for step in steps)), steps[-1].position
