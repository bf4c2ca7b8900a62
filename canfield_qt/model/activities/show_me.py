"""Show me: the solver plays the game out."""

from PySide6.QtCore import QTimer

from canfield_qt.model.activities.activity import Activity, Interruption
from canfield_qt.model.coach import Coach
from canfield_qt.model.reports import Change, Declined, PickedUp, Played, Progress, Report
from canfield_qt.model.session import Session
from canfield_qt.solver.verdict import Verdict


class ShowMe(Activity):
    """It is under way, and can be stopped, while the solver is still thinking."""

    takes_moves = False

    def __init__(self, session: Session, coach: Coach) -> None:
        super().__init__()
        self._session, self._coach = session, coach
        self._awaits_speech = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._move)

    def begin(self) -> None:
        self._coach.ask(self._show)

    def clean_up(self) -> None:
        self._timer.stop()
        self._coach.drop_question()

    def interrupt(self, cause: Interruption) -> bool:
        self.end()
        if cause is not Interruption.ACTION:  # That has a message of its own.
            self._session.report(Progress.STOPPED)
        return True

    def follow(self, report: Report) -> None:
        if isinstance(report, Played) and report.standing.solver_moved_last:
            self._awaits_speech = True
            if report.standing.position.is_won:
                self.end()
        elif isinstance(report, Change | Declined | PickedUp):
            self.end()

    def heard(self) -> None:
        if self._awaits_speech:
            self._awaits_speech = False
            self._timer.start(self._session.preferences.settings.show_me_ms)

    def _show(self, verdict: Verdict) -> None:
        self._awaits_speech = verdict is Verdict.WINNABLE
        self._session.report(Progress.SHOWING if self._awaits_speech else Declined.NO_WIN_TO_SHOW)

    def _move(self) -> None:
        if move := next(self._coach.knowledge.line(self._session.position), None):
            self._session.play(move, by_solver=True)
        else:  # The auto-play setting changed, and the proof went with it.
            self.end()
            self._session.report(Progress.STOPPED)
