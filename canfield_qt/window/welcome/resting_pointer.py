"""Tells a mouse in a hand from a switch that is wired to a mouse's button."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPoint, QTimer
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication, QDialog

from canfield_qt.input.presses import Press
from canfield_qt.input.stream import NUDGE
from canfield_qt.model.input_in_use import Device

_LOOK_MS = 50


class RestingPointer(QObject):
    """A switch on a mouse button clicks where the pointer lies, and Qt drops clicks off a dialog.

    So the dialog holds the pointer for as long as `awaits_click` says.
    """

    def __init__(self, dialog: QDialog, awaits_click: Callable[[], bool]) -> None:
        super().__init__(dialog)
        self._dialog, self._awaits_click = dialog, awaits_click
        self._resting_place = QCursor.pos()
        self.has_moved = self._is_held = False
        timer = QTimer(self, interval=_LOOK_MS)
        timer.timeout.connect(self._look)
        timer.start()
        dialog.finished.connect(timer.stop)
        dialog.finished.connect(self.let_go)

    def is_aimed(self, press: Press) -> bool:
        """Whether the press is a touch, or a click after the pointer has moved."""
        if press.at is None:
            return False
        self._note(press.at)
        return self.has_moved or press.device is Device.TOUCH

    def let_go(self) -> None:
        if self._is_held:
            self._is_held = False
            self._dialog.releaseMouse()

    def _note(self, point: QPoint) -> None:
        self.has_moved |= (point - self._resting_place).manhattanLength() > NUDGE

    def _look(self) -> None:
        self._note(QCursor.pos())
        if not (QApplication.activeWindow() is self._dialog and self._awaits_click()):
            self.let_go()
        elif not self._is_held:
            self._is_held = True
            self._dialog.grabMouse()
