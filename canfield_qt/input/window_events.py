"""Watches the keys and the pointer in every window of the app, before any widget has them."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication


class WindowEvents(QObject):
    """Subclasses have an `eventFilter`. One on the application would slow every frame down."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.is_on = False
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.focusWindowChanged.connect(self._attach)

    def switch(self, on: bool) -> None:
        if on != self.is_on:
            self.is_on = on
            self._attach()

    def _attach(self) -> None:
        if window := QGuiApplication.focusWindow():
            if self.is_on:
                window.installEventFilter(self)
            else:
                window.removeEventFilter(self)
