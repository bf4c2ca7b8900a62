"""Puts games on the table: proven deals, daily deals, deals by number and games from files."""

import random
from datetime import date
from functools import partial

from PySide6.QtCore import QObject

from canfield_qt.engine.family import MODES, Rules, RulesName, rules_of
from canfield_qt.engine.game import Game
from canfield_qt.model.coach import Coach
from canfield_qt.model.ready_deals import ReadyDeals
from canfield_qt.model.reports import Change, Origin, Progress, Report, Started
from canfield_qt.model.session import Session
from canfield_qt.model.solver_client import SolverClient, Urgency
from canfield_qt.solver.daily import daily_deal
from canfield_qt.solver.protocol import DealJob
from canfield_qt.solver.spare_deals import spare_deals
from canfield_qt.solver.verdict import Level, ProvenDeal, Solution, Verdict, levels_of
from canfield_qt.storage.attempt import Attempt, DealKind
from canfield_qt.storage.store import Store

_HURRIED_SECONDS = 0.1  # Another deal is then quicker than searching on.


def _found_here(rules: Rules) -> ProvenDeal:
    """Find a deal in this process, for when none is ready and the player is waiting."""
    from canfield_qt.solver import dealer, search  # They are otherwise not loaded here.

    deal = dealer.proven_deal(rules, seconds_a_deal=_HURRIED_SECONDS)
    search.release_memory()
    assert deal is not None, "nothing can cancel this search"
    return deal


class Dealer(QObject):
    """Keeps one proven deal ready for each game in use, so that a new game is instant."""

    def __init__(self, session: Session, solver: SolverClient, coach: Coach, store: Store) -> None:
        super().__init__()
        self._session, self._solver, self._coach, self._store = session, solver, coach, store
        self._ready = ReadyDeals(store)

    def reload_ready_deals(self) -> None:
        self._ready = ReadyDeals(self._store)

    @property
    def is_searching(self) -> bool:
        return self._solver.is_asked("new game")

    def new_game(self, name: RulesName) -> None:
        """Deal a game proven winnable, at the level in the settings."""
        job = self._job(rules_of(name))
        if not self._deal_without_waiting(job):
            self._session.report(Progress.FINDING_DEAL)
            self._solver.submit("new game", job, Urgency.AWAITED, partial(self._deal_proven, job))

    def deal_at_once(self, name: RulesName) -> None:
        """Deal a proven game of any level, where a search must not keep the table empty."""
        self._deal_without_waiting(DealJob(rules_of(name), Level.ANY))

    def _deal_without_waiting(self, job: DealJob) -> bool:
        if ready := self._ready.take(job):
            self._deal_proven(job, ready)
        elif spares := self._unplayed_spares(job):
            game = Game.dealt(random.choice(spares), job.draw)
            level = "" if job.level is Level.ANY else job.level.value
            self._deal_shipped(Attempt(game, kind=DealKind.RANDOM, level=level))
            self.prepare()
        elif job.level is Level.ANY:
            self._deal_proven(job, _found_here(job.draw))
        else:
            return False
        return True

    def _unplayed_spares(self, job: DealJob) -> list[int]:
        in_hand = self._session.in_progress, self._session.unfinished(job.draw)
        numbers = {*spare_deals(job.draw, job.level)}
        numbers -= {each.game.deal_number for each in in_hand if each}
        return [number for number in numbers if not self._store.was_played(number)]

    def _deal_shipped(self, attempt: Attempt) -> None:
        self._start(attempt)
        self._coach.check_start()  # For the winning line, as only the number is shipped.

    def _deal_proven(self, job: DealJob, deal: ProvenDeal) -> None:
        game = Game.dealt(deal.number, job.draw)
        self._start(Attempt(game, kind=DealKind.RANDOM, level=str(deal.level or "")))
        self._coach.knowledge.learn(game.start, Solution(Verdict.WINNABLE, deal.moves))
        self.prepare()

    def _start(self, attempt: Attempt) -> None:
        self._session.start(attempt, Origin.DEALT)
        if attempt.rules.is_canfield:
            self._session.preferences.change(draw=attempt.rules.draw)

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
        """Have the worker find the deals that are not ready yet, the game in progress first."""
        for job in map(self._job, (self._session.in_progress.rules, *MODES.values())):
            if job not in self._ready and not self._solver.is_asked(job):
                self._solver.submit(job, job, Urgency.AHEAD, partial(self._ready.keep, job))

    def _job(self, rules: Rules) -> DealJob:
        level = self._session.preferences.settings.level
        return DealJob(rules, Level(level) if level in levels_of(rules) else Level.ANY)

    def follow(self, report: Report) -> None:
        # A player who plays on while waiting keeps that game.
        if isinstance(report, Change) or report is Progress.STOPPED:
            self._solver.cancel("new game")
        if isinstance(report, Started) and report.origin is not Origin.PRACTICE:
            self._remember(self._session.in_progress)

    def _remember(self, attempt: Attempt) -> None:
        """New game offers the player's last choice, which a daily deal or a file is not."""
        if attempt.in_records and not attempt.daily_date:
            relative = "" if attempt.rules.is_canfield else attempt.rules.key
            self._session.preferences.change(relative=relative)

    def follow_settings(self, names: set[str]) -> None:
        if "level" in names:
            self.prepare()
