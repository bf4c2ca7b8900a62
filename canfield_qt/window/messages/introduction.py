"""Tells a player who meets one of Canfield's relatives how it differs."""

from functools import partial

from canfield_qt.model.reports import Origin, Report, Started
from canfield_qt.storage.store import Store
from canfield_qt.window.messages.notices import Notices
from canfield_qt.wording.family import differences
from canfield_qt.wording.notices import Wording


class Introduction:
    def __init__(self, notices: Notices, store: Store) -> None:
        self._notices, self._store = notices, store
        self._shown: Wording | None = None

    def follow(self, report: Report) -> None:
        if not isinstance(report, Started):
            return
        if self._shown:
            self._notices.withdraw(self._shown)
            self._shown = None
        if self._is_first_game(report):
            self._shown = partial(differences, report.standing.position.rules)
            self._notices.show(self._shown)

    def _is_first_game(self, report: Started) -> bool:
        rules = report.standing.position.rules
        if rules.is_canfield or report.origin not in (Origin.DEALT, Origin.OPENED):
            return False
        # The result of a game that was just left is not in the records yet.
        has_just_played = any(each.ending and each.rules == rules for each in report.left)
        return not (has_just_played or self._store.records(rules).played)
