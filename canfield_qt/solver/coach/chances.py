"""Estimates of the chance to win, over the orders that the unseen cards might lie in."""

import random
from functools import cache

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
_STEPS = 400
# A move is clearly worse if it wins this much less often, or half as often and the lesser gap.
_CLEAR_GAP, _LESSER_GAP = 0.195, 0.095


def chance(
    position: Position,
    seen: frozenset[Card],
    autoplay: bool,
    cancelled: Cancelled = never,
    after: Move | None = None,
) -> Chance:
    """The chance in a position or after a move from it. It never depends on the real order.

    The same unseen cards get the same orders, so that two chances differ by the moves alone.
    """

    @cache
    def wins(table: Position) -> bool:
        if after is not None:
            table = option_of(table, (after,), autoplay).after
        return brief_verdict(table, autoplay=autoplay, steps=_STEPS) is Verdict.WINNABLE

    tables = (reshuffled(position, seen, random.Random(order)) for order in range(_ORDERS))
    return Chance(sum(not cancelled() and wins(table) for table in tables) / _ORDERS)


def is_clearly_worse(played: float, better: float) -> bool:
    return better - played >= (_LESSER_GAP if played <= better / 2 else _CLEAR_GAP)
