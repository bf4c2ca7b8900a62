"""Puts games on the table: proven deals, deals by number and games from files."""

from functools import partial

from PySide6.QtCore import QObject

from canfield_qt.engine.game import Game
from canfield_qt.engine.position import DRAW_MODES
from canfield_qt.model.coach import Coach
from canfield_qt.model.reports import Change, Origin, Progress, Report
from canfield_qt.model.session import Session
from canfield_qt.model.solver_client import SolverClient, Urgency
from canfield_qt.solver.protocol import DealJob
from canfield_qt.solver.verdict import Level, ProvenDeal, Solution, Verdict
from canfield_qt.storage.attempt import Attempt, DealKind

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

    def __init__(self, session: Session, solver: SolverClient, coach: Coach) -> None:
        super().__init__()
        self._session, self._solver, self._coach = session, solver, coach
        self._ready: dict[DealJob, ProvenDeal] = {}

    @property
    def is_searching(self) -> bool:
        return self._solver.is_asked("new game")

    def new_game(self, draw: int) -> None:
        """Deal a game proven winnable, at the level in the settings."""
        job = DealJob(draw, self._level)
        if job in self._ready:
            self.deal_proven(draw, self._ready.pop(job))
        elif job.level is Level.ANY:
            self.deal_proven(draw, deal_at_once(draw))
        else:
            self._session.report(Progress.FINDING_DEAL)
            self._solver.submit("new game", job, Urgency.AWAITED, partial(self.deal_proven, draw))

    def deal_proven(self, draw: int, deal: ProvenDeal) -> None:
        game = Game.dealt(deal.number, draw)
        self._session.start(Attempt(game), Origin.DEALT)
        self._coach.knowledge.learn(game.start, Solution(Verdict.WINNABLE, deal.moves))
        self._session.preferences.change(draw=draw)
        self.prepare()

    def deal_number(self, number: int, draw: int) -> None:
        self._session.start(Attempt(Game.dealt(number, draw)), Origin.DEALT)
        self._coach.check_start()

    def open_game(self, game: Game) -> None:
        self._session.start(Attempt(game, kind=DealKind.FILE), Origin.OPENED)
        self._coach.check_start()

    def prepare(self) -> None:
        """Have the worker find the deals that are not ready yet."""
        for job in (DealJob(draw, self._level) for draw in DRAW_MODES):
            if job not in self._ready and not self._solver.is_asked(job):
                self._solver.submit(job, job, Urgency.AHEAD, partial(self._keep, job))

    @property
    def _level(self) -> Level:
        return Level(self._session.preferences.settings.level)

    def _keep(self, job: DealJob, deal: ProvenDeal) -> None:
        self._ready[job] = deal

    def follow(self, report: Report) -> None:
        # A player who plays on while waiting keeps that game.
        if isinstance(report, Change) or report is Progress.STOPPED:
            self._solver.cancel("new game")

    def follow_settings(self, names: set[str]) -> None:
        if "level" in names:
            self.prepare()
