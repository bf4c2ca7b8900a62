"""Show me: the solver plays the game out."""

from PySide6.QtCore import QObject, QTimer

from canfield_qt.model.coach import Coach
from canfield_qt.model.reports import Change, Declined, PickedUp, Progress, Report
from canfield_qt.model.session import Session
from canfield_qt.solver.verdict import Verdict


class Demonstration(QObject):
    def __init__(self, session: Session, coach: Coach) -> None:
        super().__init__()
        self._session, self._coach = session, coach
        self._moving = False
        self.running = False
        self.listening_ms = 0  # Added to the pace, so that speech keeps up.
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._move)
        session.reported.connect(self._follow)

    def start(self) -> None:
        """It counts as running, and can be stopped, while the solver is still thinking."""
        self.running = True
        self._coach.ask(self._begin)

    def stop(self) -> None:
        if self.running:
            self.halt()
            self._coach.stop()

    def halt(self) -> None:
        """Stop without a report, as a part of some other action."""
        if self.running:
            self.running = False
            self._timer.stop()
            self._coach.drop_question()

    def _begin(self, verdict: Verdict) -> None:
        if verdict is Verdict.WINNABLE:
            self._session.report(Progress.SHOWING)
            self._wait()
        else:
            self._session.report(Declined.NO_WIN_TO_SHOW)

    def _move(self) -> None:
        move = next(self._coach.knowledge.line(self._session.position), None)
        if move is None:  # The auto-play setting changed, and the proof went with it.
            self.stop()
            return
        self._moving = True
        self._session.play(move, by_solver=True)
        self._moving = False
        if self._session.position.is_won:
            self.halt()
        else:
            self._wait()

    def _wait(self) -> None:
        self._timer.start(self._session.preferences.settings.show_me_ms + self.listening_ms)

    def _follow(self, report: Report) -> None:
        if isinstance(report, Change | Declined | PickedUp) and not self._moving:
            self.halt()
