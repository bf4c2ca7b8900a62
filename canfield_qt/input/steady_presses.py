"""Keeps a held key, or the bounce of an unsteady hand, from pressing a button again."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from canfield_qt.input.cooldown import CoolDown
from canfield_qt.input.held_keys import is_repeat
from canfield_qt.look.application import the_application
from canfield_qt.model.preferences import Preferences

_Type = QEvent.Type


class SteadyPresses(QObject):
    """Watches whichever control has the focus, in every window."""

    def __init__(self, parent: QObject, preferences: Preferences) -> None:
        super().__init__(parent)
        self._cooldown = CoolDown(preferences)
        the_application().focusChanged.connect(self._follow_focus)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_button, kind = isinstance(watched, QAbstractButton), event.type()
        if kind is _Type.KeyPress and isinstance(event, QKeyEvent):
            # In a dialog, Enter presses the default button from any control.
            is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
            if not (is_enter or (is_button and event.key() == Qt.Key.Key_Space)):
                return False
            if is_repeat(event):
                return True
        elif kind not in (_Type.MouseButtonPress, _Type.MouseButtonDblClick):
            return False
        return is_button and self._cooldown.swallows(watched)

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if old:
            old.removeEventFilter(self)
        if new:
            new.installEventFilter(self)
