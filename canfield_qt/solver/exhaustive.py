"""Visits every state of the model, in an order that tends to meet a win early."""

from collections.abc import Generator, Hashable

from canfield_qt.solver.bits import BIT
from canfield_qt.solver.frontiers import frontier_for
from canfield_qt.solver.model import DRAWN, NEEDED, TALON, UP, AnyModel, Transfer, unwound
from canfield_qt.solver.talon import PASS, draws_to, reach

_BYTES_SEEN, _BYTES_WAITING = 310, 450  # What a state takes, as measured in CPython.


def search(model: AnyModel) -> Generator[int, None, list[Transfer] | None]:
    """The transfers that win, or None if none do. Yields its size in bytes after each turn."""
    draw, key_of = model.draw, model.key
    seen: dict[Hashable, int] = {}  # The places of the talon that each state was given to try.
    frontier = frontier_for(model.rules)
    frontier.add(model.start, -1, None)
    while frontier.stages:
        for _, _, state, untried, trail in frontier.turn():
            talon, drawn = state[TALON], state[DRAWN]
            if not state[NEEDED]:
                return unwound(trail)
            places = [place for place in draws_to(draw, len(talon), drawn) if untried >> place & 1]
            if (safe := model.safe_place(state, places)) is None:
                children = model.children(state, places)
            else:
                card = BIT[talon[safe % PASS]]
                children = [((card, UP), model.after(state, card, UP))]
            for transfer, child in children:
                key = key_of(child)
                fresh = reach(draw, len(child[TALON]), child[DRAWN])
                tried = seen.get(key)
                if tried is None:
                    seen[key] = fresh
                elif fresh := fresh & ~tried:
                    seen[key] = fresh | tried
                else:
                    continue
                frontier.add(child, fresh, (*transfer, trail))
        yield len(seen) * _BYTES_SEEN + frontier.size * _BYTES_WAITING
    return None
