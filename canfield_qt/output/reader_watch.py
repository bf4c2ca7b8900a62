"""Finds out whether a screen reader runs, and whether it speaks announcement events."""

import sys
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QAccessible

from canfield_qt.output.system_reader import system_has_reader

# Everywhere else, Qt talks to screen readers through AT-SPI.
USES_AT_SPI = sys.platform not in ("win32", "darwin")

if TYPE_CHECKING:
    from canfield_qt.output.at_spi import Bus

# No system signals that a reader has started, nor Qt that its accessibility has woken.
_LOOK_MS = 1000


def accessibility_bus() -> "Bus | None":
    """The way to AT-SPI, while Qt has one. D-Bus is loaded late, as few players need it."""
    if not (USES_AT_SPI and QAccessible.isActive()):
        return None
    from canfield_qt.output.at_spi import Bus

    bus = Bus()
    return bus if bus.connection.isConnected() else None


class ReaderWatch(QObject):
    """Asks Windows and macOS. On AT-SPI, it follows what the clients subscribe to."""

    changed = Signal(bool)
    """A screen reader has started, or the last one has gone."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._announces = not USES_AT_SPI
        self._found = system_has_reader()
        self._readers: set[str] = set()  # By their names on the bus.
        self._look = QTimer(self, interval=_LOOK_MS)
        self._look.timeout.connect(self.start)
        self._look.start()

    def start(self) -> None:
        """Look now, and not only within the next second."""
        if not USES_AT_SPI:
            self._set_found(system_has_reader())
        elif self._look.isActive() and (bus := accessibility_bus()) is not None:
            self._look.stop()
            bus.watch_subscriptions(self).listed.connect(self._follow_subscriptions)

    def hears_announcements(self) -> bool:
        """Orca before 45 does not. Until the answer has come it is no, which is safe."""
        self.start()
        return self._announces

    def has_reader(self) -> bool:
        """Whether one runs now. A magnifier or a touch screen, which also wake Qt, is none."""
        return self._found

    def _set_found(self, found: bool) -> None:
        if found != self._found:
            self._found = found
            self.changed.emit(found)

    def _follow_subscriptions(self, subscriptions: list[tuple[str, str]]) -> None:
        spoken = [
            (client, event)
            for client, event in subscriptions
            if "AccessibleDescription" in event or "Announcement" in event
        ]
        if spoken:
            self._announces = any("Announcement" in event for _, event in spoken)
        # Orca drops these between windows, so a reader stays one while it has any subscription.
        self._readers |= {client for client, _ in spoken}
        self._readers &= {client for client, _ in subscriptions}
        self._set_found(bool(self._readers))
