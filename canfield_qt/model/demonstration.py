"""Show me: the solver plays the game out."""

from PySide6.QtCore import QObject, QTimer, Signal

from canfield_qt.model.coach import Coach
from canfield_qt.model.reports import Change, Declined, Progress, Report
from canfield_qt.model.session import Session
from canfield_qt.solver.verdict import Verdict


class Demonstration(QObject):
    running_changed = Signal()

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
        self._coach.ask(self._begin)

    def stop(self) -> None:
        self._set_running(False)
        self._session.report(Progress.STOPPED_SHOWING)

    def _begin(self, verdict: Verdict) -> None:
        if verdict is Verdict.WINNABLE:
            self._session.report(Progress.SHOWING)
            self._set_running(True)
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
        self._set_running(not self._session.position.is_won)

    def _set_running(self, running: bool) -> None:
        if running:
            self._timer.start(self._session.preferences.settings.show_me_ms + self.listening_ms)
        else:
            self._timer.stop()
        if running != self.running:
            self.running = running
            self.running_changed.emit()

    def _follow(self, report: Report) -> None:
        if isinstance(report, Change) and not self._moving:
            self._set_running(False)
