"""Takes the switches' presses from the keys and the pointer, in whichever window they come."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from canfield_qt.input.dispatcher import Dispatcher
from canfield_qt.input.held_keys import is_repeat
from canfield_qt.input.key_names import names_of
from canfield_qt.input.keymap import Keymap
from canfield_qt.output.window_events import WindowEvents

_Type = QEvent.Type
_BUTTON_EVENTS = (_Type.MouseButtonPress, _Type.MouseButtonRelease, _Type.MouseButtonDblClick)


class SwitchInput(WindowEvents):
    def __init__(self, keymap: Keymap, dispatcher: Dispatcher) -> None:
        super().__init__(dispatcher)
        self._keymap, self._dispatcher = keymap, dispatcher
        self.takes_pointer = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not self.is_on:
            return False
        if isinstance(event, QKeyEvent):
            action = self._keymap.action_for(names_of(event))
            if action and action.is_switch:
                if event.type() is _Type.KeyPress and not is_repeat(event):
                    self._dispatcher.press(action.id)
                return True
        elif self.takes_pointer and isinstance(event, QMouseEvent):
            if event.type() is _Type.MouseButtonPress:
                is_first = event.button() is Qt.MouseButton.LeftButton
                self._dispatcher.press("switch_next" if is_first else "switch_choose")
            return event.type() in _BUTTON_EVENTS
        return False
