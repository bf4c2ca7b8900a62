"""Takes the switches' presses from the keys and the pointer, in whichever window they come."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QTouchEvent
from PySide6.QtWidgets import QApplication, QMenuBar

from canfield_qt.input.dispatcher import Dispatcher
from canfield_qt.input.held_keys import is_repeat
from canfield_qt.input.key_names import names_of
from canfield_qt.input.keymap import Keymap
from canfield_qt.input.window_events import WindowEvents
from canfield_qt.model.preferences import Preferences

Source = tuple[str, ...] | Qt.MouseButton  # A key by its names, or a button of the pointer.
_Type = QEvent.Type
_KEY_EVENTS = (_Type.KeyPress, _Type.KeyRelease)
_BUTTON_EVENTS = (_Type.MouseButtonPress, _Type.MouseButtonRelease, _Type.MouseButtonDblClick)


def source_of(event: QEvent) -> Source | None:
    if isinstance(event, QKeyEvent) and event.type() in _KEY_EVENTS:
        return tuple(names_of(event))
    if isinstance(event, QMouseEvent) and event.type() in _BUTTON_EVENTS:
        return event.button()
    return None


def _leave_menus() -> bool:
    """Close what a key or the mouse has opened over the scan. Returns whether there was any."""
    had_popup = QApplication.activePopupWidget() is not None
    while (popup := QApplication.activePopupWidget()) and popup.close():
        pass
    if isinstance(bar := QApplication.focusWidget(), QMenuBar):
        escape = QKeyEvent(_Type.KeyPress, Qt.Key.Key_Escape, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(bar, escape)
        return True
    return had_popup


class SwitchInput(WindowEvents):
    about_to_press = Signal()
    pressed = Signal()
    menus_left = Signal()

    def __init__(self, keymap: Keymap, dispatcher: Dispatcher, preferences: Preferences) -> None:
        super().__init__(dispatcher)
        self._keymap, self._dispatcher, self._preferences = keymap, dispatcher, preferences
        self.used: set[Source] = set()  # All that has served as a switch in this run.

    @property
    def is_workable(self) -> bool:
        """Whether what the player has used so far can still step and choose."""
        switches = self._preferences.settings.switches
        return 0 < switches <= len(set(filter(None, map(self._action_of, self.used))))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not self.is_on:
            return False
        if isinstance(event, QTouchEvent) and self._preferences.settings.pointer_switch:
            event.ignore()  # Qt then sends it again as the left button.
            return True
        source = source_of(event)
        if source is None or not (action_id := self._action_of(source)):
            return False
        is_held = isinstance(event, QKeyEvent) and is_repeat(event)
        if event.type() in (_Type.KeyPress, _Type.MouseButtonPress) and not is_held:
            self.used.add(source)
            self._press(action_id)
        return True

    def _press(self, action_id: str) -> None:
        if _leave_menus():
            self.menus_left.emit()
        else:
            self.about_to_press.emit()
            self._dispatcher.press(action_id)
            self.pressed.emit()

    def _action_of(self, source: Source) -> str | None:
        if isinstance(source, tuple):
            action = self._keymap.action_for(source)
            return action.id if action and action.is_switch else None
        if not self._preferences.settings.pointer_switch:
            return None
        return "switch_next" if source is Qt.MouseButton.LeftButton else "switch_choose"
