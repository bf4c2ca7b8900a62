"""Show me: the coach plays the game out, and says why."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QTimer, Signal

from canfield_qt.model.activities.activity import Activity, Interruption
from canfield_qt.model.coach import Coach
from canfield_qt.model.reports import Change, Declined, PickedUp, Played, Progress, Report
from canfield_qt.model.session import Session
from canfield_qt.solver.coach.advice import Hint

PACES_MS = (200, 500, 1000, 1500, 2500, 4000, 6000, 10_000)


class ShowMe(Activity):
    """Each move is explained, then after the pace made. The next waits until that is heard."""

    began = Signal()  # A win is proven. Until then it can only be stopped.
    pause_changed = Signal()
    pace_changed = Signal()
    controls_wanted = Signal()

    takes_moves = False

    def __init__(self, session: Session, coach: Coach) -> None:
        super().__init__()
        self._session, self._coach = session, coach
        self.is_paused = False
        self._has_begun = False
        self._once_heard: Callable[[], None] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._move)

    @property
    def pace_ms(self) -> int:
        return self._session.preferences.settings.show_me_ms

    def begin(self) -> None:
        self._coach.explain(self._introduce, report=False)

    def clean_up(self) -> None:
        self._timer.stop()
        self._coach.withdraw()

    def stop(self) -> None:
        self.end()
        self._session.report(Progress.STOPPED)

    def toggle_pause(self) -> None:
        self.is_paused = not self.is_paused
        self._timer.stop()
        if not (self.is_paused or self._once_heard or self._coach.is_thinking):
            self._wait()
        self.pause_changed.emit()

    def step(self) -> None:
        """Pause, and make the next move now."""
        if not self.is_paused:
            self.is_paused = True
            self._timer.stop()
            self.pause_changed.emit()
        if self._coach.hint:
            self._move()
        else:
            self._once_heard = None
            self._coach.explain(self._move_if_any, report=False)

    def go_faster(self) -> None:
        self._set_pace(max((ms for ms in PACES_MS if ms < self.pace_ms), default=PACES_MS[0]))

    def go_slower(self) -> None:
        self._set_pace(min((ms for ms in PACES_MS if ms > self.pace_ms), default=PACES_MS[-1]))

    def own_actions(self) -> Mapping[str, Callable[[], object]]:
        if not self._has_begun:
            return {}
        return {
            "pause": self.toggle_pause,
            "right": self.step,
            "up": self.go_faster,
            "down": self.go_slower,
            "next_group": self.controls_wanted.emit,
        }

    def interrupt(self, cause: Interruption) -> bool:
        if self.is_paused and cause not in (Interruption.ESCAPE, Interruption.CLICK):
            return False  # The player may ask about the table. A move of their own ends it.
        if cause is Interruption.ACTION:  # That has a message of its own.
            self.end()
        else:
            self.stop()
        return True

    def follow(self, report: Report) -> None:
        if isinstance(report, Played) and report.standing.solver_moved_last:
            self._once_heard = self._explain
            if report.standing.position.is_won:
                self.end()
        elif isinstance(report, Change | Declined | PickedUp):
            self.end()

    def heard(self) -> None:
        if then := self._once_heard:
            self._once_heard = None
            then()

    def _introduce(self, hint: Hint | None) -> None:
        if hint:
            self._has_begun, self._once_heard = True, self._explain
            self.began.emit()
        self._session.report(Progress.SHOWING if hint else Declined.NO_WIN_TO_SHOW)

    def _explain(self) -> None:
        def await_turn(hint: Hint | None) -> None:
            if hint is None:  # The auto-play setting changed, and the win went with it.
                self.stop()
            elif hint.only_draws_on:
                self._wait()
            else:
                self._once_heard = self._wait

        self._coach.explain(await_turn)

    def _wait(self) -> None:
        if not self.is_paused:
            self._timer.start(self.pace_ms)

    def _move_if_any(self, hint: Hint | None) -> None:
        if hint:
            self._move()
        else:
            self.stop()

    def _move(self) -> None:
        if self._coach.hint:
            self._session.play(*self._coach.hint.moves, by_solver=True)
        else:
            self._explain()

    def _set_pace(self, milliseconds: int) -> None:
        self._session.preferences.change(show_me_ms=milliseconds)
        self.pace_changed.emit()
        if self._timer.isActive():
            self._wait()
