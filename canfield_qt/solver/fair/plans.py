"""The ways to turn up the next reserve card, found without looking at it."""

from collections import Counter
from collections.abc import Iterator
from copy import copy
from heapq import heappop, heappush
from typing import NamedTuple

from canfield_qt.engine.position import COLUMNS
from canfield_qt.solver.bits import BIT, safe_among
from canfield_qt.solver.fair.prospects import prospects
from canfield_qt.solver.model import (
    DRAWN,
    NEEDED,
    RESERVE,
    TALON,
    UP,
    Action,
    Model,
    State,
    Trail,
    key_of,
    unwound,
)
from canfield_qt.solver.talon import draws_to, reach

# The lowest score is visited first: short plans, and those that bring something new.
_PER_MOVE = 3
_PER_DOUBLING_OF_LOOKALIKES = 6
_FOR_NEW_END_OR_NEED = -8


class Plan(NamedTuple):
    """Moves of which the last, and no other, takes the reserve's top card or leaves a gap."""

    prospects: float
    trail: Trail
    before_last: State
    last: Action

    @property
    def actions(self) -> list[Action]:
        return [*unwound(self.trail), self.last]


def plans(model: Model, start: State, steps: int, patience: int) -> Iterator[Plan]:
    """The plans met in so many steps. Until there is one, it goes on for up to `patience`."""
    draw, size = model.draw, start[RESERVE]
    hidden = sum(model.reserve_top[:size])
    blind = copy(model)
    blind.reserve_top = (0,) * size + (model.reserve_top[size],)

    # Score, order of arrival, cost, state, the places of the talon to try, and the way there.
    waiting: list[tuple[int, int, int, State, int, Trail]] = [(0, 0, 0, start, -1, None)]
    seen: dict[int, int] = {}
    lookalikes: Counter[int] = Counter()
    _, _, ends, needed, *_ = start
    met, arrivals, limit = ends << 52 | needed, 0, patience
    for step in range(patience):
        if not waiting or step >= limit:
            return
        _, _, cost, state, untried, trail = heappop(waiting)
        talon, safe = state[TALON], safe_among(state[NEEDED])
        places = [
            place for place in draws_to(draw, len(talon), state[DRAWN]) if untried >> place & 1
        ]
        if (place := blind.safe_place(state, places)) is None:
            children = blind.children(state, places)
        else:
            children = [((BIT[talon[place]], UP), blind.after(state, BIT[talon[place]], UP))]
        for action, child in children:
            _, heads, ends, needed, reserve, talon, drawn = child
            key, fresh = key_of(child), reach(draw, len(talon), drawn)
            tried = seen.get(key)
            if tried is not None and not (fresh := fresh & ~tried):
                continue
            seen[key] = fresh | (tried or 0)
            if reserve < size or heads.bit_count() < len(COLUMNS):
                limit = steps
                yield Plan(prospects(draw, child, hidden), trail, state, action)
                continue
            look = ends << 52 | needed
            lookalikes[look] += 1
            child_cost = cost if action[0] & safe else cost + _PER_MOVE
            score = child_cost + _PER_DOUBLING_OF_LOOKALIKES * lookalikes[look].bit_length()
            if look & ~met:
                met, score = met | look, score + _FOR_NEW_END_OR_NEED
            arrivals -= 1
            heappush(waiting, (score, arrivals, child_cost, child, fresh, (*action, trail)))
