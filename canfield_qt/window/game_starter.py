"""Starts another game. Whatever would abandon a begun one asks first."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from canfield_qt.model.app_model import AppModel
from canfield_qt.wording.grammar import translate
from canfield_qt.wording.narration import leaving_warning


class GameStarter:
    def __init__(self, window: QWidget, model: AppModel) -> None:
        self._window, self._model = window, model

    def deal_another(self) -> None:
        self.deal(None, self._model.session.in_progress.game.start.draw)

    def deal(self, number: int | None, draw: int) -> None:
        """Deal a number or, without one, a proven game."""
        dealer = self._model.dealer
        if number is None:
            self.leave_for(partial(dealer.new_game, draw))
        else:
            self.leave_for(partial(dealer.deal_number, number, draw))

    def leave_for(self, start: Callable[[], None]) -> None:
        if warning := leaving_warning(self._model.session):
            from canfield_qt.window.dialogs.confirm import confirm

            title = translate("Dialog", "Leave this game?")
            confirm(self._window, title, warning, translate("Dialog", "Leave the game"), start)
        else:
            start()
