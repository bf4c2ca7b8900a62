"""Puts games on the table: proven deals, daily deals, deals by number and games from files."""

import random
from datetime import date
from functools import partial

from PySide6.QtCore import QObject

from canfield_qt.engine.family import MODES, Rules, RulesName, rules_of
from canfield_qt.engine.game import Game
from canfield_qt.model.coach import Coach
from canfield_qt.model.growth import Growth
from canfield_qt.model.ready_deals import ReadyDeals
from canfield_qt.model.reports import Change, Origin, Played, Progress, Report, Started
from canfield_qt.model.session import Session
from canfield_qt.model.solver_client import SolverClient, Urgency
from canfield_qt.solver.daily import daily_deal
from canfield_qt.solver.protocol import DealJob
from canfield_qt.solver.spare_deals import spare_deals
from canfield_qt.solver.verdict import Level, ProvenDeal, Solution, Verdict, levels_of
from canfield_qt.storage.attempt import Attempt, DealKind
from canfield_qt.storage.setting_fields import GROWS
from canfield_qt.storage.store import Store

_HURRIED_SECONDS = 0.1  # Another deal is then quicker than searching on.


def _found_here(rules: Rules) -> ProvenDeal:
    """Find a deal in this process, for when none is ready and the player is waiting."""
    from canfield_qt.solver import dealer, search  # They are otherwise not loaded here.

    deal = dealer.proven_deal(rules, seconds_a_deal=_HURRIED_SECONDS)
    search.release_memory()
    assert deal is not None, "nothing can cancel this search"
    return deal


def _kind_of(job: DealJob) -> DealKind:
    return DealKind.GROWN if job.for_learner else DealKind.RANDOM


class Dealer(QObject):
    """Keeps one proven deal ready for each game in use, so that a new game is instant."""

    def __init__(
        self, session: Session, solver: SolverClient, coach: Coach, store: Store, growth: Growth
    ) -> None:
        super().__init__()
        self._session, self._solver, self._coach, self._store = session, solver, coach, store
        self._growth, self._ready = growth, ReadyDeals(store)

    def reload_ready_deals(self) -> None:
        self._ready = ReadyDeals(self._store)

    @property
    def is_searching(self) -> bool:
        return self._solver.is_asked("new game")

    def new_game(self, name: RulesName) -> None:
        """Deal a game proven winnable, at the level in the settings."""
        job = self._job(rules_of(name))
        self._deal(job, _kind_of(job))

    def deal_at_once(self, name: RulesName) -> None:
        """Deal a new game, of any level if a search would keep the table empty."""
        job = self._job(rules_of(name))
        if not self._deal_without_waiting(job, _kind_of(job)):
            self._deal(DealJob(job.draw, Level.ANY), DealKind.RANDOM)

    def deal_grown(self, rules: Rules, level: Level) -> None:
        """Deal at this level, from which "Grows with you" then goes on."""
        self._deal(DealJob(rules, level, for_learner=True), DealKind.GROWN)

    def deal_forgiving(self) -> None:
        """Deal the easiest kind of game. It takes away no level that the player has reached."""
        job = DealJob(MODES[1], Level.GENTLE, for_learner=True)
        self._deal(job, DealKind.GROWN if job == self._job(MODES[1]) else DealKind.RANDOM)

    def _deal(self, job: DealJob, kind: DealKind) -> None:
        if not self._deal_without_waiting(job, kind):
            self._session.report(Progress.FINDING_DEAL)
            deal = partial(self._deal_proven, job, kind)
            self._solver.submit("new game", job, Urgency.AWAITED, deal)

    def _deal_without_waiting(self, job: DealJob, kind: DealKind) -> bool:
        if ready := self._ready.take(job):
            self._deal_proven(job, kind, ready)
        elif spares := self._unplayed_spares(job):
            game = Game.dealt(random.choice(spares), job.draw)
            level = "" if job.level is Level.ANY else job.level.value
            self._deal_shipped(Attempt(game, kind=kind, level=level))
            self.prepare()
        elif job.level is Level.ANY:
            self._deal_proven(job, kind, _found_here(job.draw))
        else:
            return False
        return True

    def _unplayed_spares(self, job: DealJob) -> list[int]:
        in_hand = self._session.in_progress, self._session.unfinished(job.draw)
        numbers = {*spare_deals(job.draw, job.level, for_learner=job.for_learner)}
        numbers -= {each.game.deal_number for each in in_hand if each}
        return [number for number in numbers if not self._store.was_played(number)]

    def _deal_shipped(self, attempt: Attempt) -> None:
        self._start(attempt)
        self._coach.check_start()  # This finds the winning line, as only the number is shipped.

    def _deal_proven(self, job: DealJob, kind: DealKind, deal: ProvenDeal) -> None:
        game = Game.dealt(deal.number, job.draw)
        self._start(Attempt(game, kind=kind, level=str(deal.level or "")))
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
        if self._growth.applies_to(rules):
            return DealJob(rules, self._growth.level(rules), for_learner=True)
        level = self._session.preferences.settings.level
        level = Level.GENTLE if level == GROWS else level
        return DealJob(rules, Level(level) if level in levels_of(rules) else Level.ANY)

    def follow(self, report: Report) -> None:
        # A player who plays on while waiting keeps that game.
        if isinstance(report, Change) or report is Progress.STOPPED:
            self._solver.cancel("new game")
        if isinstance(report, Started) and report.origin is not Origin.PRACTICE:
            self._remember(self._session.in_progress)
        # A win can raise the level, and the first move of an easier deal lowers it.
        attempt = self._session.attempt
        may_move = attempt.game.done == 1 or attempt.game.position.is_won
        if isinstance(report, Played) and attempt.kind is DealKind.GROWN and may_move:
            self.prepare()

    def _remember(self, attempt: Attempt) -> None:
        """New game offers the player's last choice, which a daily deal or a file is not."""
        if attempt.in_records and not attempt.daily_date:
            relative = "" if attempt.rules.is_canfield else attempt.rules.key
            self._session.preferences.change(relative=relative)

    def follow_settings(self, names: set[str]) -> None:
        if "level" in names:
            self.prepare()
