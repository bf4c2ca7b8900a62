"""Makes the own voice's key work in dialogs too, the welcome above all."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from canfield_qt.input.held_keys import is_repeat
from canfield_qt.input.key_names import names_of
from canfield_qt.window.actions.parts import Parts


class VoiceKey(QObject):
    """A dialog gets the keys that its focused control has left unused."""

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.window)
        self._parts = parts
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusWindowChanged.connect(self._attach)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() is QEvent.Type.KeyPress):
            return False
        action = self._parts.keymap.action_for(names_of(event))
        # A dialog that keeps the focus to itself is waiting for a key, whichever it is.
        if not (action and action.id == "voice") or watched is QApplication.focusWidget():
            return False
        if not is_repeat(event):
            self._parts.dispatcher.press(action.id)
        return True

    def _attach(self) -> None:
        if dialog := QApplication.activeModalWidget():
            dialog.installEventFilter(self)
