"""Has the worker find the errors of finished games, whenever it has nothing else to do."""

from collections.abc import Callable
from functools import partial

from canfield_qt.engine.game import Game
from canfield_qt.model.reports import Change, Played, Progress, Report, Started
from canfield_qt.model.session import Session
from canfield_qt.model.solver_client import SolverClient, Urgency
from canfield_qt.solver.protocol import JudgeJob
from canfield_qt.solver.review.findings import Judgement, Mistake
from canfield_qt.solver.review.play import readings_of
from canfield_qt.storage import practice
from canfield_qt.storage.practice import OwnError
from canfield_qt.storage.store import Store

_IN_THE_BACKGROUND, _AWAITED = "finished game", "costliest error"
_MOST_MOVES = 2000  # Only a made-up game is longer, and reading it would hold the window up.


class Reviewer:
    """It starts only when a game ends, so the app's start and an idle game pay nothing."""

    def __init__(
        self,
        session: Session,
        solver: SolverClient,
        store: Store,
        once_saved: Callable[[Callable[[], None]], None],
    ) -> None:
        self._session, self._solver, self._store = session, solver, store
        self._once_saved = once_saved

    @property
    def is_awaited(self) -> bool:
        return self._solver.is_asked(_AWAITED)

    def follow(self, report: Report) -> None:
        if isinstance(report, Change) or report is Progress.STOPPED:
            self._solver.cancel(_AWAITED)
        is_loss = isinstance(report, Started) and any(each.ending for each in report.left)
        is_win = isinstance(report, Played) and report.standing.position.is_won
        if is_loss or (is_win and self._session.attempt.in_records):
            self._once_saved(self._review_next)

    def _review_next(self) -> None:
        attempt = self._store.query(practice.next_unreviewed)
        game = attempt and self._store.finished_game(attempt)
        if attempt and game and game.move_count > _MOST_MOVES:
            self._keep(attempt, None)
        elif attempt and game:
            keep = partial(self._keep, attempt)
            self._solver.submit(_IN_THE_BACKGROUND, _job(game), Urgency.SPARE_TIME, keep)

    def find_costliest(self, then: Callable[[OwnError | None], object]) -> None:
        """Find the costliest error of the game on the table, which counts as help."""
        session = self._session
        if session.game.move_count > _MOST_MOVES:
            then(None)
            return

        def take(judgement: Judgement) -> None:
            mistake = judgement.costliest
            then(mistake and _as_stored(session.attempt.id, mistake))

        session.note_help()
        session.report(Progress.THINKING)
        self._solver.submit(_AWAITED, _job(session.game), Urgency.AWAITED, take)

    def _keep(self, attempt: str, judgement: Judgement | None) -> None:
        errors = [_as_stored(attempt, each) for each in (judgement.mistakes if judgement else ())]
        # If that cannot be saved, the same game would come up again and again.
        if self._store.change(partial(practice.add_review, attempt=attempt, errors=errors)):
            self._review_next()


def _job(game: Game) -> JudgeJob:
    return JudgeJob(readings_of(game))


def _as_stored(attempt: str, mistake: Mistake) -> OwnError:
    better = " ".join(map(str, mistake.better))
    return OwnError(attempt, mistake.at, mistake.kind.value, mistake.cost, better)
