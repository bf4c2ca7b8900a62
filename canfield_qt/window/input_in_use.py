"""Knows whether the player last used the keys, the mouse or a finger."""

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QInputDevice, QInputEvent

from canfield_qt.input.window_events import WindowEvents
from canfield_qt.wording.lesson import Input


class InputInUse(WindowEvents):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.latest = Input.MOUSE
        self.switch(True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Releases too, so that the key or the click that opened the lesson counts.
        if event.type() in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            self._use(Input.KEYS)
        elif event.type() is QEvent.Type.TouchEnd:
            self._use(Input.TOUCH)
        elif event.type() is QEvent.Type.MouseButtonRelease and isinstance(event, QInputEvent):
            is_touch = event.deviceType() is QInputDevice.DeviceType.TouchScreen
            self._use(Input.TOUCH if is_touch else Input.MOUSE)
        return False

    def _use(self, latest: Input) -> None:
        if latest is not self.latest:
            self.latest = latest
            self.changed.emit()
