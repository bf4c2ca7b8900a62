"""Puts games on the table: proven deals, daily deals, deals by number and games from files."""

import random
from datetime import date
from functools import partial

from PySide6.QtCore import QObject

from canfield_qt.engine.family import Rules, RulesName, rules_of
from canfield_qt.engine.game import Game
from canfield_qt.engine.position import DRAW_MODES
from canfield_qt.model.coach import Coach
from canfield_qt.model.ready_deals import ReadyDeals
from canfield_qt.model.reports import Change, Origin, Progress, Report
from canfield_qt.model.session import Session
from canfield_qt.model.solver_client import SolverClient, Urgency
from canfield_qt.solver.daily import daily_deal
from canfield_qt.solver.protocol import DealJob
from canfield_qt.solver.spare_deals import spare_fair_deals
from canfield_qt.solver.verdict import Level, ProvenDeal, Solution, Verdict
from canfield_qt.storage.attempt import Attempt, DealKind
from canfield_qt.storage.store import Store

_HURRIED_SECONDS = 0.1  # Another deal is then quicker than searching on.


def deal_at_once(draw: int) -> ProvenDeal:
    """Find a deal in this process, for when none is ready and the player is waiting."""
    from canfield_qt.solver import dealer, search  # They are otherwise not loaded here.

    deal = dealer.proven_deal(draw, seconds_a_deal=_HURRIED_SECONDS)
    search.release_memory()
    assert deal is not None, "nothing can cancel this search"
    return deal


class Dealer(QObject):
    """Keeps one proven deal ready for each mode, so that a new game is instant."""

    def __init__(self, session: Session, solver: SolverClient, coach: Coach, store: Store) -> None:
        super().__init__()
        self._session, self._solver, self._coach, self._store = session, solver, coach, store
        self._ready = ReadyDeals(store)

    def reload_ready_deals(self) -> None:
        self._ready = ReadyDeals(self._store)

    @property
    def is_searching(self) -> bool:
        return self._solver.is_asked("new game")

    def new_game(self, rules: RulesName) -> None:
        """Deal a game proven winnable, at the level in the settings."""
        draw = rules_of(rules).draw
        job = DealJob(draw, self._level)
        if ready := self._ready.take(job):
            self.deal_proven(draw, ready)
        elif job.level is Level.FAIR and (spares := self._unplayed_spares(draw)):
            self._deal_spare(random.choice(spares), draw)
        elif job.level is Level.ANY:
            self.deal_proven(draw, deal_at_once(draw))
        else:
            self._session.report(Progress.FINDING_DEAL)
            self._solver.submit("new game", job, Urgency.AWAITED, partial(self.deal_proven, draw))

    def _unplayed_spares(self, draw: int) -> list[int]:
        in_hand = self._session.in_progress, self._session.unfinished(rules_of(draw))
        numbers = {*spare_fair_deals(draw)} - {each.game.deal_number for each in in_hand if each}
        return [number for number in numbers if not self._store.was_played(number)]

    def _deal_spare(self, number: int, draw: int) -> None:
        attempt = Attempt(Game.dealt(number, draw), kind=DealKind.RANDOM, level=Level.FAIR.value)
        self._deal_shipped(attempt)
        self.prepare()

    def _deal_shipped(self, attempt: Attempt) -> None:
        self._session.start(attempt, Origin.DEALT)
        self._coach.check_start()  # For the winning line, as only the number is shipped.
        self._session.preferences.change(draw=attempt.game.start.draw)

    def deal_proven(self, draw: int, deal: ProvenDeal) -> None:
        game = Game.dealt(deal.number, draw)
        attempt = Attempt(game, kind=DealKind.RANDOM, level=str(deal.level or ""))
        self._session.start(attempt, Origin.DEALT)
        self._coach.knowledge.learn(game.start, Solution(Verdict.WINNABLE, deal.moves))
        self._session.preferences.change(draw=draw)
        self.prepare()

    def deal_number(self, number: int, draw: RulesName, level: str = "") -> None:
        attempt = Attempt(Game.dealt(number, draw), kind=DealKind.NUMBER, level=level)
        self._session.start(attempt, Origin.DEALT)
        self._coach.check_start()

    def deal_daily(self, day: date, rules: Rules) -> None:
        game = Game.dealt(daily_deal(day, rules.draw), rules)
        self._deal_shipped(Attempt(game, kind=DealKind.DAILY, daily_date=day))

    def open_game(self, game: Game) -> None:
        self._session.start(Attempt(game, kind=DealKind.FILE), Origin.OPENED)
        self._coach.check_start()

    def prepare(self) -> None:
        """Have the worker find the deals that are not ready yet."""
        for job in (DealJob(draw, self._level) for draw in DRAW_MODES):
            if job not in self._ready and not self._solver.is_asked(job):
                self._solver.submit(job, job, Urgency.AHEAD, partial(self._ready.keep, job))

    @property
    def _level(self) -> Level:
        return Level(self._session.preferences.settings.level)

    def follow(self, report: Report) -> None:
        # A player who plays on while waiting keeps that game.
        if isinstance(report, Change) or report is Progress.STOPPED:
            self._solver.cancel("new game")

    def follow_settings(self, names: set[str]) -> None:
        if "level" in names:
            self.prepare()
