"""Estimates of the chance to win, over the orders that the unseen cards might lie in.

No estimate depends on the real order, and the same unseen cards always get the same orders.
"""

import random
from collections.abc import Iterator
from functools import cache
from itertools import count, islice
from typing import NamedTuple

from canfield_qt.engine.cards import Card
from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import Move
from canfield_qt.solver.brief import brief_verdict
from canfield_qt.solver.budget import Cancelled, never
from canfield_qt.solver.coach.findings import Chance
from canfield_qt.solver.coach.options import option_of
from canfield_qt.solver.unseen import reshuffled
from canfield_qt.solver.verdict import Verdict

_ORDERS = 30
_STEPS = 500

# Two moves are compared until the better one has won this often, within these limits.
_WINS_ENOUGH = 20
_MOST_ORDERS = 80
_MOST_UNDECIDED = 24  # Such a search takes the longest.
_STEPS_TO_TELL_APART = 2500
# A move is clearly worse if it throws away this share of the other's wins, and this many.
_CLEAR_SHARE, _CLEAR_COUNT = 0.3, 4


class Comparison(NamedTuple):
    """In how many orders each of two moves wins."""

    played: int
    better: int
    orders: int

    @property
    def is_clear(self) -> bool:
        return self.better - self.played >= max(_CLEAR_COUNT, _CLEAR_SHARE * self.better)


def chance(
    position: Position, seen: frozenset[Card], autoplay: bool, cancelled: Cancelled = never
) -> Chance:
    @cache  # With few cards unseen, orders repeat.
    def wins(table: Position) -> bool:
        return brief_verdict(table, autoplay=autoplay, steps=_STEPS) is Verdict.WINNABLE

    tables = islice(_orders(position, seen, cancelled), _ORDERS)
    return Chance(sum(map(wins, tables)) / _ORDERS)


def compare(
    position: Position,
    seen: frozenset[Card],
    moves: tuple[Move, Move],
    autoplay: bool,
    cancelled: Cancelled = never,
) -> Comparison:
    """Tries the move that was played and the better one on the same orders."""

    @cache
    def verdict(table: Position, move: Move, steps: int) -> Verdict:
        after = option_of(table, (move,), autoplay).after
        return brief_verdict(after, autoplay=autoplay, steps=steps)

    def is_lost(table: Position, move: Move) -> bool:
        steps = _STEPS, _STEPS_TO_TELL_APART
        return any(verdict(table, move, limit) is Verdict.UNWINNABLE for limit in steps)

    played = better = orders = undecided = 0
    for table in islice(_orders(position, seen, cancelled), _MOST_ORDERS):
        verdicts = [verdict(table, move, _STEPS) for move in moves]
        if Verdict.WINNABLE in verdicts:  # Only a proven loss then counts against the other.
            played += verdicts[0] is Verdict.WINNABLE or not is_lost(table, moves[0])
            better += verdicts[1] is Verdict.WINNABLE or not is_lost(table, moves[1])
        orders, undecided = orders + 1, undecided + verdicts.count(Verdict.UNKNOWN)
        if better >= _WINS_ENOUGH or undecided >= _MOST_UNDECIDED:
            break
    return Comparison(played, better, max(orders, 1))


def _orders(position: Position, seen: frozenset[Card], cancelled: Cancelled) -> Iterator[Position]:
    for order in count():
        if cancelled():
            return
        yield reshuffled(position, seen, random.Random(order))
