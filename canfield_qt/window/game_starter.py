"""Starts another game. Whatever would abandon one that can go on asks first."""

from collections.abc import Callable
from datetime import date
from functools import partial

from canfield_qt.model.app_model import AppModel
from canfield_qt.model.reports import Origin
from canfield_qt.storage.records import Result
from canfield_qt.wording.grammar import translate
from canfield_qt.wording.narration import leaving_warning


class GameStarter:
    def __init__(
        self, model: AppModel, confirm: Callable[[str, str, str, Callable[[], None]], None]
    ) -> None:
        self._model, self._confirm = model, confirm

    def deal_another(self) -> None:
        self.deal(None, self._model.session.in_progress.game.start.draw)

    def deal(self, number: int | None, draw: int) -> None:
        """Deal a number or, without one, a proven game."""
        dealer = self._model.dealer
        if number is None:
            self.leave_for(partial(dealer.new_game, draw))
        else:
            self.leave_for(partial(dealer.deal_number, number, draw))

    def deal_daily(self, draw: int, day: date | None = None) -> None:
        """Today's deal, or that day's. If it is the game in progress, that goes on."""
        day, dealer = day or date.today(), self._model.dealer
        if dealer.is_in_progress(day, draw):
            self.go_on()
        else:
            self.leave_for(partial(dealer.deal_daily, day, draw))

    def go_on(self) -> None:
        """Show and tell the game in progress."""
        session = self._model.session
        was_on_table = not session.is_practice
        self._model.activities.end()
        if was_on_table:
            session.start(session.in_progress, Origin.RESUMED)

    def deal_again(self, result: Result) -> None:
        if result.daily_date:
            self.deal_daily(result.draw, result.daily_date)
        elif result.deal_number:
            dealer = self._model.dealer
            self.leave_for(
                partial(dealer.deal_number, result.deal_number, result.draw, result.level)
            )

    def leave_for(self, start: Callable[[], None]) -> None:
        if warning := leaving_warning(self._model.session):
            title = translate("Dialog", "Leave this game?")
            self._confirm(title, warning, translate("Dialog", "Leave the game"), start)
        else:
            start()
