"""Visits every state of the model, in an order that tends to meet a win early."""

from collections import Counter, defaultdict
from collections.abc import Generator, Hashable, Iterator
from heapq import heappop, heappush

from canfield_qt.engine.position import COLUMNS
from canfield_qt.solver.bits import BASES, BIT
from canfield_qt.solver.model import (
    DRAWN,
    NEEDED,
    TALON,
    UP,
    Action,
    AnyModel,
    AnyState,
    Trail,
    unwound,
)
from canfield_qt.solver.talon import PASS, draws_to, reach

# A deal has few ways to work through its reserve, and very many ways to play the talon within
# each. So states are grouped into *stages* by their reserve, column heads and begun foundations,
# and the stages take turns: no dead end can hold up the search.
_OPEN_STAGE = 0  # Any state with an empty column.
_STEPS_A_TURN = 4
_SHARE_PER_RESERVE_CARD = 1.3  # A stage with one card fewer gets this many times the turns.
_OPEN_STAGE_LEAD = 4  # In reserve cards.

# Within a stage, the lowest score goes first.
_PER_LAID_CARD = 2
_PER_DOUBLING_OF_LOOKALIKES = 3
_FOR_NEW_END_OR_NEED = -100

_BYTES_SEEN, _BYTES_WAITING = 310, 450  # What a state takes, as measured in CPython.

# Score, order of arrival, state, the places of the talon still to try, and the way there.
_Node = tuple[int, int, AnyState, int, Trail]


class _Frontier:
    """The states that wait for their visit."""

    def __init__(self) -> None:
        self.stages: dict[int, list[_Node]] = {}
        self.size = 0
        self._turns: list[tuple[float, int]] = []
        self._turns_had: Counter[int] = Counter()
        self._features: defaultdict[int, int] = defaultdict(int)
        self._lookalikes: defaultdict[int, int] = defaultdict(int)
        self._arrivals = 0

    def add(self, state: AnyState, places: int, trail: Trail) -> None:
        laid, heads, ends, needed, reserve, talon = state[:6]
        if heads.bit_count() < len(COLUMNS):
            stage = _OPEN_STAGE
            score = 2 * (len(talon) + heads.bit_count()) + laid.bit_count()
        else:
            stage = (heads << 52 | needed & BASES) << 6 | reserve
            features = ends << 52 | needed
            look = hash((stage, ends, needed))  # A collision only changes the order.
            lookalikes = self._lookalikes[look] = self._lookalikes[look] + 1
            score = (
                len(talon)
                + _PER_LAID_CARD * laid.bit_count()
                + _PER_DOUBLING_OF_LOOKALIKES * lookalikes.bit_length()
            )
            if features & ~self._features[stage]:
                self._features[stage] |= features
                score += _FOR_NEW_END_OR_NEED
        if stage not in self.stages:
            self.stages[stage] = []
            self._queue(stage)
        self.size += 1
        self._arrivals -= 1
        heappush(self.stages[stage], (score, self._arrivals, state, places, trail))

    def turn(self) -> Iterator[_Node]:
        """The best few states of the stage whose turn it is."""
        _, stage = heappop(self._turns)
        nodes = self.stages[stage]
        for _ in range(_STEPS_A_TURN):
            if nodes:
                self.size -= 1
                yield heappop(nodes)
        self._turns_had[stage] += 1
        if nodes:
            self._queue(stage)
        else:
            del self.stages[stage]

    def _queue(self, stage: int) -> None:
        reserve = -_OPEN_STAGE_LEAD if stage == _OPEN_STAGE else stage % 64
        wait = (self._turns_had[stage] + 1) * _SHARE_PER_RESERVE_CARD**reserve
        heappush(self._turns, (wait, stage))


def search(model: AnyModel) -> Generator[int, None, list[Action] | None]:
    """The actions that win, or None if none do. Yields its size in bytes after each turn."""
    draw, key_of = model.draw, model.key
    seen: dict[Hashable, int] = {}  # The places of the talon that each state was given to try.
    frontier = _Frontier()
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
            for action, child in children:
                key = key_of(child)
                fresh = reach(draw, len(child[TALON]), child[DRAWN])
                tried = seen.get(key)
                if tried is None:
                    seen[key] = fresh
                elif fresh := fresh & ~tried:
                    seen[key] = fresh | tried
                else:
                    continue
                frontier.add(child, fresh, (*action, trail))
        yield len(seen) * _BYTES_SEEN + frontier.size * _BYTES_WAITING
    return None
