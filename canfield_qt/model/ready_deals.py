"""The proven deals that wait to be dealt: at most one for each game and level."""

from functools import cached_property

from canfield_qt.engine.deal import deal
from canfield_qt.engine.problems import NotationError
from canfield_qt.engine.reading import read_moves
from canfield_qt.engine.rules import IllegalMoveError, play
from canfield_qt.solver.protocol import DealJob
from canfield_qt.solver.verdict import Level, ProvenDeal
from canfield_qt.storage.ready_deals import ReadyDeal
from canfield_qt.storage.store import Store


class ReadyDeals:
    """They outlast the run, unless the store cannot be written."""

    def __init__(self, store: Store) -> None:
        self._store = store

    @cached_property
    def _deals(self) -> dict[tuple[str, str], ReadyDeal]:
        return {(each.rules, each.level): each for each in self._store.ready_deals()}

    def __contains__(self, job: DealJob) -> bool:
        return _key(job) in self._deals

    def keep(self, job: DealJob, found: ProvenDeal) -> None:
        moves = " ".join(map(str, found.moves))
        ready = ReadyDeal(*_key(job), found.number, moves, found.level or "")
        self._deals[_key(job)] = ready
        self._store.keep_ready_deal(ready)

    def take(self, job: DealJob) -> ProvenDeal | None:
        ready = self._deals.pop(_key(job), None)
        if ready:
            self._store.drop_ready_deal(*_key(job))
        return _replayed(ready) if ready else None


def _key(job: DealJob) -> tuple[str, str]:
    return job.draw.key, f"grown {job.level}" if job.for_learner else job.level


def _replayed(ready: ReadyDeal) -> ProvenDeal | None:
    """The deal, if its moves win it. A garbled row must not pass for a proof."""
    try:
        moves, position = read_moves(ready.moves), deal(ready.number, ready.rules)
        for move in moves:
            position = play(position, move).position
        level = Level(ready.found_level) if ready.found_level else None
    except (NotationError, IllegalMoveError, AttributeError, TypeError, ValueError):
        return None
    return ProvenDeal(ready.number, moves, level) if position.is_won else None
