"""Has the worker find the level of each deal that was not picked for one."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from canfield_qt.engine.family import Rules
from canfield_qt.model.reports import Origin, Report, Started
from canfield_qt.model.session import Session
from canfield_qt.model.solver_client import SolverClient, Urgency
from canfield_qt.solver.protocol import RatingJob
from canfield_qt.solver.verdict import Rating
from canfield_qt.storage import history
from canfield_qt.storage.attempt import Attempt
from canfield_qt.storage.store import Store

_JOB = "rating"


class Rater(QObject):
    """Rates the game in progress first, and then those that ended before they were rated."""

    level_found = Signal()  # The game in progress has got its level.

    def __init__(self, session: Session, solver: SolverClient, store: Store) -> None:
        super().__init__()
        self._session, self._solver, self._store = session, solver, store
        self._asked: tuple[int, Rules] | None = None
        self._rated_attempt = ""  # Its id. A deal can turn out to have no level.

    def follow(self, report: Report) -> None:
        if isinstance(report, Started) and report.origin is not Origin.PRACTICE:
            # The results of the games that were just left are not in the store yet.
            self._rate_next(*(each for each in report.left if each.ending))

    def _rate_next(self, *just_ended: Attempt) -> None:
        at_hand = filter(None, map(self._unrated, (self._session.in_progress, *just_ended)))
        deal = next(at_hand, None) or self._store.query(history.next_unrated)
        if deal and not (deal == self._asked and self._solver.is_asked(_JOB)):
            self._asked = number, rules = deal
            job = RatingJob(number, rules)
            self._solver.submit(_JOB, job, Urgency.AHEAD, partial(self._take, number, rules))

    def _unrated(self, attempt: Attempt) -> tuple[int, Rules] | None:
        is_rated = attempt.level or attempt.id == self._rated_attempt
        if attempt.in_records and attempt.game.deal_number and not is_rated:
            return attempt.game.deal_number, attempt.rules
        return None

    def _take(self, number: int, rules: Rules, rating: Rating) -> None:
        level, attempt = str(rating.level or ""), self._session.in_progress
        if self._unrated(attempt) == (number, rules):
            attempt.level, self._rated_attempt = level, attempt.id
            self._store.note_game(attempt)
            self.level_found.emit()
        # Otherwise the same deal would come up again.
        if self._store.note_level(number, rules, level):
            self._rate_next()
