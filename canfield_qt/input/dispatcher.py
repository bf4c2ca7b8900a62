"""Runs actions and moves for the keys, the switches, the menus and the buttons alike."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from canfield_qt.engine.rules import Move
from canfield_qt.input.actions import Menu, by_id
from canfield_qt.input.cooldown import CoolDown
from canfield_qt.model.activities.activity import Interruption
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.reports import Declined


class Handler(NamedTuple):
    """What an action does in this window."""

    run: Callable[[], object]
    # If not, it is greyed and no switch is offered it. Its key still runs it, to hear why not.
    is_enabled: Callable[[], object]
    is_on: Callable[[], bool] | None  # Only an action that turns something on and off has this.


class Dispatcher(QObject):
    changed = Signal()  # Other actions may be enabled now.

    def __init__(self, menus: tuple[Menu, ...], model: AppModel) -> None:
        super().__init__(model)
        self.menus, self.actions = menus, by_id(menus)
        self.handlers: Mapping[str, Handler] = {}  # The window sets them once it has its parts.
        self._model = model
        self.cooldown = CoolDown(model.preferences)
        model.activities.changed.connect(self.changed)
        model.activities.offers_changed.connect(self.changed)
        model.preferences.changed.connect(self.changed)
        model.coach.way_back_changed.connect(self.changed)

    def is_enabled(self, action_id: str) -> bool:
        if action_id in self._model.activities.current.own_actions():
            return True
        return self._is_allowed(action_id) and bool(self.handlers[action_id].is_enabled())

    def press(self, action_id: str) -> None:
        """Run it for a key or a button, unless that is only the bounce of the last press."""
        if not self.cooldown.swallows(action_id):
            self.run(action_id)

    def run(self, action_id: str) -> None:
        activities = self._model.activities
        if instead := activities.current.own_actions().get(action_id):
            instead()
        elif not self._is_allowed(action_id):
            self._model.session.report(Declined.NOT_NOW)
        else:
            if not self.actions[action_id].is_switch:  # A switch only leads to another action.
                activities.interrupt(Interruption.ACTION)
            self.handlers[action_id].run()

    def play(self, move: Move) -> None:
        """Make a move that was chosen from a list."""
        self._model.activities.interrupt(Interruption.ACTION)
        self._model.hand.let_go()
        self._model.session.play(move)

    def _is_allowed(self, action_id: str) -> bool:
        return self._model.activities.current.stage in self.actions[action_id].stages
