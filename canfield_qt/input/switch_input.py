"""Runs the action of each switch that is pressed, in whichever window."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QMenuBar

from canfield_qt.input.dispatcher import Dispatcher
from canfield_qt.input.keymap import Keymap
from canfield_qt.input.presses import Press
from canfield_qt.input.stream import InputStream
from canfield_qt.input.switches import switch_action
from canfield_qt.model.preferences import Preferences


def _leave_menus() -> bool:
    """Close what a key or the mouse has opened over the scan. Returns whether there was any."""
    had_popup = QApplication.activePopupWidget() is not None
    while (popup := QApplication.activePopupWidget()) and popup.close():
        pass
    if isinstance(bar := QApplication.focusWidget(), QMenuBar):
        escape = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Escape, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(bar, escape)
        return True
    return had_popup


class SwitchInput(QObject):
    about_to_press = Signal()
    pressed = Signal()
    menus_left = Signal()

    def __init__(
        self, stream: InputStream, keymap: Keymap, dispatcher: Dispatcher, preferences: Preferences
    ) -> None:
        super().__init__(dispatcher)
        self._keymap, self._dispatcher, self._preferences = keymap, dispatcher, preferences
        self.used: set[Press] = set()  # All that has served as a switch in this run.
        stream.switch_pressed.connect(self._press)

    @property
    def is_workable(self) -> bool:
        """Whether what the player has used so far can still step and choose."""
        switches = self._preferences.settings.switches
        return 0 < switches <= len(set(filter(None, map(self._action_of, self.used))))

    def _press(self, press: Press) -> None:
        self.used.add(press)
        if _leave_menus():
            self.menus_left.emit()
        elif action_id := self._action_of(press):
            self.about_to_press.emit()
            self._dispatcher.run(action_id)
            self.pressed.emit()

    def _action_of(self, press: Press) -> str | None:
        return switch_action(press, self._keymap, self._preferences.settings)
