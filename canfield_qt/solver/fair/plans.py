"""The ways to turn up the next reserve card, found without looking at it."""

from collections.abc import Iterator
from copy import copy
from heapq import heappop, heappush, nlargest
from operator import attrgetter
from typing import NamedTuple

from canfield_qt.engine.position import COLUMNS
from canfield_qt.solver.bits import BIT, safe_among
from canfield_qt.solver.fair.network import CERTAIN, Network, chance_of
from canfield_qt.solver.fair.traits import traits
from canfield_qt.solver.model import (
    DRAWN,
    HEADS,
    NEEDED,
    RESERVE,
    TALON,
    UP,
    Model,
    State,
    Trail,
    Transfer,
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

    odds: int  # The network's opinion of the table that they leave.
    trail: Trail
    before_last: State
    last: Transfer

    @property
    def actions(self) -> list[Transfer]:
        return [*unwound(self.trail), self.last]

    @property
    def chance(self) -> float:
        return chance_of(self.odds)


def is_through(state: State) -> bool:
    """Whether a column stays empty. Nearly every such game is won."""
    return state[RESERVE] + state[HEADS].bit_count() < len(COLUMNS)


def blinded(model: Model, size: int) -> Model:
    """The model with a reserve of this size, in which no card turns up under the top one."""
    blind = copy(model)
    blind.reserve_top = (0,) * size + (model.reserve_top[size],)
    return blind


def best_plans(
    network: Network, model: Model, start: State, steps: int, patience: int, count: int = 1
) -> list[Plan]:
    """The best few plans met in so many steps. With none yet, it goes on for up to `patience`."""
    return nlargest(count, _plans(network, model, start, steps, patience), key=attrgetter("odds"))


def _plans(
    network: Network, model: Model, start: State, steps: int, patience: int
) -> Iterator[Plan]:
    draw, size, forced = model.draw, start[RESERVE], model.forced
    hidden, blind = sum(model.reserve_top[:size]), blinded(model, size)

    # Score, order of arrival, cost, state, the places of the talon to try, and the way there.
    waiting: list[tuple[int, int, int, State, int, Trail]] = [(0, 0, 0, start, -1, None)]
    seen: dict[int, int] = {}
    lookalikes: dict[int, int] = {}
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
                if is_through(child):
                    yield Plan(CERTAIN, trail, state, action)
                    return
                limit = steps
                yield Plan(network.odds(traits(draw, child, hidden, forced)), trail, state, action)
                continue
            look = ends << 52 | needed
            alike = lookalikes[look] = lookalikes.get(look, 0) + 1
            child_cost = cost if action[0] & safe else cost + _PER_MOVE
            score = child_cost + _PER_DOUBLING_OF_LOOKALIKES * alike.bit_length()
            if look & ~met:
                met, score = met | look, score + _FOR_NEW_END_OR_NEED
            arrivals -= 1
            heappush(waiting, (score, arrivals, child_cost, child, fresh, (*action, trail)))
