"""Shortens a win, so that it can serve as hints.

The search finds wins that go through the stock again and again. Here a beam search counts each
draw and column move. The known win is always in the beam, so the result is never longer.
"""

from collections.abc import Hashable, Iterator
from heapq import nsmallest
from operator import itemgetter
from typing import NamedTuple

from canfield_qt.engine.position import COLUMNS
from canfield_qt.solver.bits import building_on, in_pairs
from canfield_qt.solver.budget import Budget
from canfield_qt.solver.model import (
    DRAWN,
    HEADS,
    LAID,
    NEEDED,
    RESERVE,
    TALON,
    UP,
    AnyModel,
    AnyState,
    Trail,
    Transfer,
    unwound,
)
from canfield_qt.solver.talon import PASS, draws_to

# Each round is a beam's width, and what it charges for a column move that the known win lacks.
# Charging nothing finds other wins; charging much puts the known one in a better order.
_ROUNDS = ((5, 0), (5, 10), (6, 2), (12, 4), (24, 10))
_ROUNDS_ALWAYS_RUN = 2
_SHORT_ENOUGH_PER_CARD = 1.9

# Estimates of the cost still to come.
_PER_RESERVE_CARD = 4
_PER_STOCK_CARD = 1.3
_PER_WASTE_CARD = {3: 1.2, 1: 0.9}

_PLACES_TRIED_WITH_A_SPACE = 6  # Any card can fill it, so the nearest few are enough.


class _Node(NamedTuple):
    cost: int  # Draws and column moves. Every win has the same number of foundation moves.
    charges: int
    state: AnyState
    trail: Trail


def shortened(model: AnyModel, transfers: list[Transfer], budget: Budget) -> list[Transfer]:
    """A win that takes no more steps than this one."""
    start = model.start
    cards = start[LAID].bit_count() + start[RESERVE] + len(start[TALON])
    for count, (width, charge) in enumerate(_ROUNDS, start=1):
        best = _Beam(model, transfers, width, charge).search(budget)
        transfers = unwound(best.trail)
        if count >= _ROUNDS_ALWAYS_RUN and best.cost <= _SHORT_ENOUGH_PER_CARD * cards:
            break
    return transfers


class _Beam:
    def __init__(self, model: AnyModel, known: list[Transfer], width: int, charge: int) -> None:
        self._model, self._known, self._width, self._charge = model, known, width, charge
        self._familiar = set(known)
        self._guide = [_Node(0, 0, model.start, None)]
        for transfer in known:
            self._guide.append(self._followed(self._guide[-1], transfer))
        self._on_guide = {
            (model.key(node.state), node.state[DRAWN]): index
            for index, node in enumerate(self._guide)
        }
        self._best = self._guide[-1]
        self._cheapest: dict[Hashable, int] = {}

    def search(self, budget: Budget) -> _Node:
        guide, beam, depth = self._guide, list[_Node](), 0
        while (beam or depth < len(guide)) and not budget.is_spent():
            if depth < len(guide):
                if depth:  # A short cut to the guide makes all the rest of it cheaper.
                    followed = self._followed(guide[depth - 1], self._known[depth - 1])
                    guide[depth] = min(guide[depth], followed, key=itemgetter(0))
                if all(node.state != guide[depth].state for node in beam):
                    beam.append(guide[depth])
            beam, depth = self._next_beam(beam), depth + 1
        return self._best

    def _followed(self, node: _Node, transfer: Transfer) -> _Node:
        state, child = node.state, self._model.after(node.state, *transfer)
        cost = node.cost + (transfer[1] != UP)
        if child[TALON] != state[TALON]:
            cost += draws_to(self._model.draw, len(state[TALON]), state[DRAWN])[child[DRAWN]]
        return _Node(cost, 0, child, (*transfer, node.trail))

    def _next_beam(self, beam: list[_Node]) -> list[_Node]:
        per_waste_card, key_of = _PER_WASTE_CARD[self._model.draw], self._model.key
        found: dict[Hashable, tuple[float, _Node]] = {}
        for parent in beam:
            for cost, transfer, state in self._children(parent):
                key = key_of(state), state[DRAWN]
                if cost >= self._cheapest.get(key, self._best.cost):
                    continue
                self._cheapest[key] = cost
                is_new = transfer[1] != UP and transfer not in self._familiar
                charges = parent.charges + is_new * self._charge
                node = _Node(cost, charges, state, (*transfer, parent.trail))
                if not state[NEEDED]:
                    self._best = min(self._best, node, key=itemgetter(0))
                    continue
                index = self._on_guide.get(key)
                if index is not None and cost < self._guide[index].cost:
                    self._guide[index] = node
                waste = state[DRAWN] % PASS
                to_come = (
                    _PER_RESERVE_CARD * state[RESERVE]
                    + _PER_STOCK_CARD * (len(state[TALON]) - waste)
                    + per_waste_card * waste
                    + state[HEADS].bit_count()
                )
                found[key] = cost + charges + to_come, node
        return [node for _, node in nsmallest(self._width, found.values(), key=itemgetter(0))]

    def _children(self, node: _Node) -> Iterator[tuple[int, Transfer, AnyState]]:
        model, cost, state = self._model, node.cost, node.state
        size = len(state[TALON])
        if cost + (size - state[DRAWN] % PASS) // model.draw >= self._best.cost:
            return
        draws = draws_to(model.draw, size, state[DRAWN])
        places = list(draws)
        if state[HEADS].bit_count() < len(COLUMNS):
            del places[_PLACES_TRIED_WITH_A_SPACE:]
        if (safe := model.safe_place(state, places)) is not None:
            del places[places.index(safe) + 1 :]  # Nothing is gained by drawing past it.
        in_the_way = building_on(in_pairs(state[NEEDED] & state[LAID]))
        for transfer, child in model.children(state, places, splits=in_the_way):
            drawing = draws[child[DRAWN]] if len(child[TALON]) < size else 0
            yield cost + drawing + (transfer[1] != UP), transfer, child
