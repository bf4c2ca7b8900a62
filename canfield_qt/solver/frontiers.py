"""The order in which the exhaustive search visits states. It plays no part in any proof.

A deal has few ways to make real progress, and very many ways to play the talon within each. So
states are grouped into *stages*, and the stages take turns: no dead end can hold up the search.
Within a stage, the lowest score goes first.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush

from canfield_qt.engine.family import Rules
from canfield_qt.engine.position import COLUMNS
from canfield_qt.solver.bits import BASES, BIT, HEIGHT, NEXT, in_pairs
from canfield_qt.solver.model import AnyState, Trail
from canfield_qt.solver.talon import PASS

# Score, order of arrival, state, the places of the talon still to try, and the way there.
_Node = tuple[float, int, AnyState, int, Trail]

_OPEN_STAGE = 0  # Any state with an empty column and no reserve.
_OPEN_STAGE_LEAD = 4  # This is in reserve cards.


class Frontier:
    """The states that wait for their visit."""

    steps_a_turn = 4

    def __init__(self) -> None:
        self.stages: dict[int, list[_Node]] = {}
        self.size = 0
        self._turns: list[tuple[float, int]] = []
        self._turns_had: Counter[int] = Counter()
        self._lookalikes: defaultdict[int, int] = defaultdict(int)
        self._arrivals = 0

    def add(self, state: AnyState, places: int, trail: Trail) -> None:
        stage, score = self._rank(state)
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
        for _ in range(self.steps_a_turn):
            if nodes:
                self.size -= 1
                yield heappop(nodes)
        self._turns_had[stage] += 1
        if nodes:
            self._queue(stage)
        else:
            del self.stages[stage]

    def _queue(self, stage: int) -> None:
        heappush(self._turns, ((self._turns_had[stage] + 1) * self._wait(stage), stage))

    def _rank(self, state: AnyState) -> tuple[int, float]:
        """The state's stage and its score."""
        raise NotImplementedError

    def _wait(self, stage: int) -> float:
        """How long the stage waits between its turns."""
        raise NotImplementedError


class _ByHeads(Frontier):
    """Where columns refill, a stage is a reserve, the columns' heads and the begun foundations."""

    _SHARE_PER_RESERVE_CARD = 1.3  # A stage with one card fewer gets this many times the turns.
    _PER_LAID_CARD = 2
    _PER_DOUBLING_OF_LOOKALIKES = 3
    _FOR_NEW_END_OR_NEED = -100

    def __init__(self) -> None:
        super().__init__()
        self._features: defaultdict[int, int] = defaultdict(int)

    def _rank(self, state: AnyState) -> tuple[int, float]:
        laid, heads, ends, needed, reserve, talon = state[:6]
        if heads.bit_count() < len(COLUMNS):
            return _OPEN_STAGE, _open_score(laid, heads, talon)
        stage = (heads << 52 | needed & BASES) << 6 | reserve
        features = ends << 52 | needed
        look = hash((stage, ends, needed))  # A collision only changes the order.
        lookalikes = self._lookalikes[look] = self._lookalikes[look] + 1
        score = (
            len(talon)
            + self._PER_LAID_CARD * laid.bit_count()
            + self._PER_DOUBLING_OF_LOOKALIKES * lookalikes.bit_length()
        )
        if features & ~self._features[stage]:
            self._features[stage] |= features
            score += self._FOR_NEW_END_OR_NEED
        return stage, score

    def _wait(self, stage: int) -> float:
        reserve = -_OPEN_STAGE_LEAD if stage == _OPEN_STAGE else stage % 64
        return self._SHARE_PER_RESERVE_CARD**reserve


class _ByHeadsAndPairs(_ByHeads):
    """Where only whole columns move, tables that differ in their twins alone still look alike."""

    def _rank(self, state: AnyState) -> tuple[int, float]:
        laid, heads, ends, needed, reserve, talon = state[:6]
        return super()._rank((laid, heads, in_pairs(ends), needed, reserve, talon))


class _ByReserve(Frontier):
    """Where a gap waits, any card can become a head, so a stage is the reserve alone."""

    _SHARE_PER_RESERVE_CARD = 1.4
    _PER_LAID_CARD = 3
    _PER_DOUBLING_OF_LOOKALIKES = 5

    def _rank(self, state: AnyState) -> tuple[int, float]:
        laid, heads, ends, needed, reserve, talon = state[:6]
        if not reserve and heads.bit_count() < len(COLUMNS):
            return _OPEN_STAGE, _open_score(laid, heads, talon)
        look = hash((reserve, in_pairs(ends), needed))
        lookalikes = self._lookalikes[look] = self._lookalikes[look] + 1
        return reserve + 1, (
            len(talon)
            + self._PER_LAID_CARD * laid.bit_count()
            + self._PER_DOUBLING_OF_LOOKALIKES * lookalikes.bit_length()
        )

    def _wait(self, stage: int) -> float:
        return self._SHARE_PER_RESERVE_CARD ** (stage - 1 if stage else -_OPEN_STAGE_LEAD)


def _open_score(laid: int, heads: int, talon: bytes) -> int:
    return 2 * (len(talon) + heads.bit_count()) + laid.bit_count()


def _lower_in_suit() -> dict[int, int]:
    lower = dict.fromkeys(BIT, 0)
    for card in sorted(BIT, key=HEIGHT.__getitem__):
        if NEXT[card]:
            lower[NEXT[card]] = lower[card] | card
    return lower


class _ByStock(Frontier):
    """Where passes are counted, a stage is a point in the stock, and the waste is what counts."""

    steps_a_turn = 8
    _SHARE_PER_STOCK_CARD = 1.05  # Early choices are few and matter most, so they get more turns.
    _PER_RANK_FROM_THE_TOP = 0.3  # A buried card holds up all the higher ones of its suit.
    _FOR_COVERING_ITS_SUIT = 2  # Such a card can leave the waste only for a column.
    _LOWER_IN_SUIT = _lower_in_suit()

    def __init__(self) -> None:
        super().__init__()
        self._wastes: dict[bytes, tuple[float, int]] = {b"": (0, 0)}

    def _rank(self, state: AnyState) -> tuple[int, float]:
        reserve, talon, drawn = state[4:7]
        passes, size = divmod(drawn, PASS)
        waste, stock = talon[:size], len(talon) - size
        cost, _ = self._wastes.get(waste) or self._weigh(waste)
        # With the stock gone, the waste's size tells the progress instead.
        return (passes * PASS + (0 if stock else size)) * PASS + stock, cost + reserve

    def _weigh(self, waste: bytes) -> tuple[float, int]:
        """How hard this waste is to clear, and its cards."""
        cost, cards = self._wastes.get(waste[:-1]) or self._weigh(waste[:-1])
        card = BIT[waste[-1]]
        cost += 1 + self._PER_RANK_FROM_THE_TOP * (13 - HEIGHT[card])
        cost += self._FOR_COVERING_ITS_SUIT * bool(cards & self._LOWER_IN_SUIT[card])
        self._wastes[waste] = cost, cards | card
        return cost, cards | card

    def _wait(self, stage: int) -> float:
        return self._SHARE_PER_STOCK_CARD ** -(stage % PASS)


def frontier_for(rules: Rules) -> Frontier:
    if rules.passes:
        return _ByStock()
    if not rules.refills:
        return _ByReserve()
    return _ByHeadsAndPairs() if rules.whole_columns else _ByHeads()
