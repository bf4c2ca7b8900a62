"""The parts of the model, put together."""

from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from canfield_qt.model.activities.activity import Activities
from canfield_qt.model.calendar import Calendar
from canfield_qt.model.coach import Coach
from canfield_qt.model.dealer import Dealer
from canfield_qt.model.growth import Growth
from canfield_qt.model.hand import Hand
from canfield_qt.model.input_in_use import InputInUse
from canfield_qt.model.preferences import Preferences
from canfield_qt.model.rater import Rater
from canfield_qt.model.reports import Declined, Origin, Report, Started
from canfield_qt.model.reviewer import Reviewer
from canfield_qt.model.session import Session
from canfield_qt.model.solver_client import SolverClient
from canfield_qt.storage.attempt import Attempt
from canfield_qt.storage.setting_fields import Settings
from canfield_qt.storage.store import Store


class AppModel(QObject):
    """Passes each report to its own parts and then to the window, before the next one begins."""

    reported = Signal(object)

    def __init__(
        self, preferences: Preferences, store: Store, attempt: Attempt, solver: SolverClient
    ) -> None:
        super().__init__()
        self.preferences, self.store, self.solver = preferences, store, solver
        self.calendar = Calendar()
        self.session = Session(preferences, store, attempt)
        self.hand = Hand(self.session)
        self.coach = Coach(self.session, solver)
        self.growth = Growth(self.session, store)
        self.dealer = Dealer(self.session, solver, self.coach, store, self.growth)
        self.rater = Rater(self.session, solver, store)
        self.reviewer = Reviewer(self.session, solver, store, self.once_reported)
        self.activities = Activities(self.session)
        self.in_use = InputInUse(preferences)
        for part in vars(self).values():
            if isinstance(part, QObject):
                part.setParent(self)
        self._reports: deque[Report] = deque()
        self._afterwards: list[Callable[[], object]] = []
        self.session.reported.connect(self._relay)
        preferences.changed.connect(self._follow_settings)
        solver.gave_up.connect(lambda: self.session.report(Declined.NO_SOLVER))

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def keeps_player_waiting(self) -> bool:
        return self.coach.is_thinking or self.dealer.is_searching or self.reviewer.is_awaited

    def once_reported(self, then: Callable[[], object]) -> None:
        """Call `then` once all that has happened has been told, shown and saved."""
        if not self._reports:
            then()
        elif then not in self._afterwards:
            self._afterwards.append(then)

    def _relay(self, report: Report) -> None:
        is_resumed = isinstance(report, Started) and report.origin is Origin.RESUMED
        self.solver.keep_on_call(not (is_resumed or self.session.position.is_won))
        self._reports.append(report)
        if len(self._reports) > 1:  # A follower of the report under way has made this one.
            return
        try:
            while self._reports:
                for part in (
                    self.hand,
                    self.coach,
                    self.dealer,
                    self.rater,
                    self.reviewer,
                    self.activities,
                ):
                    part.follow(self._reports[0])
                self.reported.emit(self._reports[0])
                self._reports.popleft()
        finally:
            self._reports.clear()
            afterwards, self._afterwards = self._afterwards, []
        for then in afterwards:
            then()

    def _follow_settings(self, names: set[str]) -> None:
        for part in (self.session, self.coach, self.dealer):
            part.follow_settings(names)
