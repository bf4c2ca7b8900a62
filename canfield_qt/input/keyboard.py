"""Turns a key that is pressed in the main window into an action."""

from collections.abc import Callable

from PySide6.QtGui import QKeyEvent

from canfield_qt.input.dispatcher import Dispatcher
from canfield_qt.input.held_keys import is_repeat
from canfield_qt.input.key_names import names_of, works_anywhere
from canfield_qt.input.keymap import Keymap
from canfield_qt.model.activities.activity import Activities, Interruption


class Keyboard:
    def __init__(
        self,
        keymap: Keymap,
        dispatcher: Dispatcher,
        activities: Activities,
        escape: Callable[[], bool],
    ) -> None:
        """`escape` closes or stops what Escape is for, and returns whether there was any."""
        self._keymap, self._dispatcher, self._activities = keymap, dispatcher, activities
        self._escape = escape

    def press(self, event: QKeyEvent, *, on_table: bool) -> bool:
        """Returns whether the key is used up."""
        names, anywhere = names_of(event), works_anywhere(event)
        action = self._keymap.action_for(names) if on_table or anywhere else None
        if not names or (is_repeat(event) and not (action and action.repeats)):
            return True
        if "Esc" in names and self._escape():
            return True
        own = self._activities.current.own_actions()
        spares_activity = action and (anywhere or action.is_switch or action.id in own)
        if on_table and not spares_activity and self._activities.interrupt(Interruption.KEY):
            return True
        if action:
            self._dispatcher.press(action.id)
        return action is not None
