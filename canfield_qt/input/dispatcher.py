"""Runs actions for the keys, the switches, the menus, the toolbar and the banners alike."""

from PySide6.QtCore import QObject, Signal

from canfield_qt.input.actions import Menu, by_id
from canfield_qt.input.cooldown import CoolDown
from canfield_qt.model.activities.activity import Interruption
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.reports import Declined


class Dispatcher(QObject):
    changed = Signal()  # Other actions may be enabled now.

    def __init__(self, menus: tuple[Menu, ...], model: AppModel) -> None:
        super().__init__(model)
        self.menus, self.actions = menus, by_id(menus)
        self.parts: object = None  # What the actions work on, once the window is built.
        self._model = model
        self.cooldown = CoolDown(model.preferences)
        model.activities.changed.connect(self.changed)
        model.preferences.changed.connect(self.changed)
        model.coach.way_back_changed.connect(self.changed)

    def is_enabled(self, action_id: str) -> bool:
        activity = self._model.activities.current
        if action_id in activity.own_actions():
            return True
        return activity.allows(action_id) and bool(self.actions[action_id].enabled(self.parts))

    def press(self, action_id: str) -> None:
        """Run it for a key or a button, unless that is only the bounce of the last press."""
        if not self.cooldown.swallows(action_id):
            self.run(action_id)

    def run(self, action_id: str) -> None:
        activity = self._model.activities.current
        action = self.actions[action_id]
        if instead := activity.own_actions().get(action_id):
            instead()
        elif not (action.is_switch or activity.allows(action_id)):
            self._model.session.report(Declined.NOT_NOW)
        else:
            if not action.is_switch:  # A switch only leads to another action.
                activity.interrupt(Interruption.ACTION)
            action.run(self.parts)
