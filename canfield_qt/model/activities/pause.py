"""A pause: the clock stops, and the cards are out of sight until the next input."""

from collections.abc import Callable, Mapping
from functools import partial

from canfield_qt.model.activities.activity import Activity, Interruption
from canfield_qt.model.reports import Change, Paused, PickedUp, Report
from canfield_qt.model.session import Session


class Pause(Activity):
    takes_moves = False

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session

    def begin(self) -> None:
        self._session.clock.hold("pause", True)
        self._session.report(Paused(True))

    def clean_up(self) -> None:
        self._session.clock.hold("pause", False)

    def own_actions(self) -> Mapping[str, Callable[[], object]]:
        return dict.fromkeys(
            ("switch_next", "switch_choose"), partial(self.interrupt, Interruption.KEY)
        )

    def interrupt(self, cause: Interruption) -> bool:
        if cause in (Interruption.AWAY, Interruption.MENU):
            return False
        self.end()
        if cause is not Interruption.ACTION:
            self._session.report(Paused(False))
        return True

    def follow(self, report: Report) -> None:
        if isinstance(report, Change | PickedUp):
            self.end()
