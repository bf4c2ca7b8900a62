"""The analysis of a game for its review, which the worker fills in piece by piece."""

from collections import deque
from enum import Enum, auto
from functools import partial
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from canfield_qt.engine.game import Game
from canfield_qt.model.solver_client import SolverClient, Urgency
from canfield_qt.solver.coach.advice import Caution
from canfield_qt.solver.coach.findings import Chance, Escapes, Findings, Play, Result
from canfield_qt.solver.protocol import ChanceJob, EscapesJob, ReviewJob
from canfield_qt.solver.unseen import unseen_cards

_MOST_POINTS = 32  # Evenly spaced. The moments that mattered come on top of these.
_SWING = 0.25  # A smaller change of the estimate may be the sampling's own.
_JOB = "review"


class Kind(Enum):
    START = auto()
    RISE = auto()
    FALL = auto()
    ESCAPE = auto()
    SLIP = auto()
    END = auto()


class Moment(NamedTuple):
    at: int  # How many moves came before it.
    kind: Kind
    caution: Caution | None = None


class Timeline(QObject):
    judged = Signal()
    escapes_found = Signal()
    moments_changed = Signal()
    chances_changed = Signal()

    def __init__(self, game: Game, autoplay: bool, solver: SolverClient) -> None:
        """Each of the game's turns must be a single move."""
        super().__init__()
        self._solver = solver
        first = Game(game.start)
        for move in game.opening:
            first.append(move, new_turn=False)
        self._play = Play(first.position, frozenset(first.seen), tuple(game.turns), autoplay)
        self.length = len(game.turns)
        self.findings: Findings | None = None
        self.moments: list[Moment] = []
        points = (self.length * n // _MOST_POINTS for n in range(_MOST_POINTS + 1))
        # In order, by `at`. None until it is known.
        self.chances: dict[int, float | None] = dict.fromkeys(points)
        self._recent: deque[tuple[int, float]] = deque(maxlen=3)
        self.escapes: list[Moment] | None = None
        self._to_estimate: list[tuple[int, ChanceJob]] = []

    def start(self) -> None:
        self._solver.submit(_JOB, ReviewJob(self._play), Urgency.AWAITED, self._take_findings)

    def stop(self) -> None:
        self._solver.cancel(_JOB)

    @property
    def _last_winnable(self) -> int:
        assert self.findings, "the verdict comes first"
        if self.findings.slip:
            return self.findings.slip.at
        return self.length if self.findings.result in (Result.WON, Result.WINNABLE) else -1

    def _take_findings(self, findings: Findings) -> None:
        self.findings = findings
        self._list_moments()
        self.judged.emit()
        winnable = self._play._replace(actions=self._play.actions[: max(self._last_winnable, 0)])
        self._solver.submit(_JOB, EscapesJob(winnable), Urgency.CHECK, self._take_escapes)

    def _take_escapes(self, escapes: Escapes) -> None:
        self.escapes = [Moment(at, Kind.ESCAPE, caution) for at, caution in escapes.found]
        self.escapes_found.emit()
        self._list_moments()
        points = {*self.chances, *(moment.at for moment in self.moments), self._last_winnable + 1}
        self.chances = {}
        for at, (position, seen) in enumerate(self._play.turns()):
            if at in points and len(unseen_cards(position, seen)) <= 1:
                self.chances[at] = float(at <= self._last_winnable)
            elif at in points:
                self.chances[at] = None
                self._to_estimate.append((at, ChanceJob(position, seen, self._play.autoplay)))
        self._estimate_next()

    def _estimate_next(self) -> None:
        if self._to_estimate:
            at, job = self._to_estimate.pop(0)
            self._solver.submit(_JOB, job, Urgency.CHECK, partial(self._take_chance, at, job))
        else:
            self._list_moments()
        self.chances_changed.emit()

    def _take_chance(self, at: int, job: ChanceJob, chance: Chance) -> None:
        # In the first pass each point has orders of its own, whose noise would hide the trend.
        if at == self._last_winnable + 1 or job.seen.issuperset(job.position.stock):
            self._recent.clear()
        self._recent.append((at, chance.share))
        points, shares = zip(*self._recent, strict=True)
        self.chances |= dict.fromkeys(points if points[0] == 0 else [at], fmean(shares))
        self._estimate_next()

    def _list_moments(self) -> None:
        assert self.findings, "the verdict comes first"
        moments = [Moment(0, Kind.START), *self._swings(), *(self.escapes or ())]
        if slip := self.findings.slip:
            moments.append(Moment(slip.at, Kind.SLIP, slip.caution))
        moments.append(Moment(self.length, Kind.END))
        self.moments = sorted(moments, key=lambda moment: moment.at)
        self.moments_changed.emit()

    def _swings(self) -> list[Moment]:
        """Each point at which the chances have moved far since the last one listed, and stay."""
        known = [(at, chance) for at, chance in self.chances.items() if chance is not None]
        swings, last = [], known[0][1] if known else 0
        for (at, chance), (_, next_chance) in pairwise(known):
            rises, falls = min(chance, next_chance) - last, last - max(chance, next_chance)
            if max(rises, falls) >= _SWING:
                swings.append(Moment(at, Kind.RISE if rises > 0 else Kind.FALL))
                last = chance
        return swings
