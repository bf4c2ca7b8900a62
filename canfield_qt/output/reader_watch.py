"""Finds out whether a screen reader runs, and whether it speaks announcement events."""

import re
import sys
from typing import TYPE_CHECKING

from PySide6.QtCore import SLOT, QObject, QTimer, Signal, Slot
from PySide6.QtGui import QAccessible

from canfield_qt.output.system_reader import system_has_reader

# Everywhere else, Qt talks to screen readers through AT-SPI.
USES_AT_SPI = sys.platform not in ("win32", "darwin")

if TYPE_CHECKING:  # It is loaded only for a client of AT-SPI.
    from PySide6.QtDBus import QDBusConnection, QDBusPendingCallWatcher

_REGISTRY = ("org.a11y.atspi.Registry", "/org/a11y/atspi/registry", "org.a11y.atspi.Registry")
# A reader subscribes to dozens of events in a row; ask once it has finished.
_SUBSCRIBING_MS = 100
# No system signals that a reader has started, nor Qt that its accessibility has woken.
_LOOK_MS = 1000


def accessibility_bus() -> "QDBusConnection | None":
    """Qt's own connection to AT-SPI, if it has one. Readers know the app by that connection."""
    if not (USES_AT_SPI and QAccessible.isActive()):
        return None
    from PySide6.QtDBus import QDBusConnection

    bus = QDBusConnection("a11y")
    return bus if bus.isConnected() else None


class ReaderWatch(QObject):
    """Asks Windows and macOS. On AT-SPI, it follows what the clients subscribe to."""

    changed = Signal(bool)
    """A screen reader has started, or the last one has gone."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._announces = not USES_AT_SPI
        self._found = system_has_reader()
        self._readers: set[str] = set()  # By their names on the bus.
        self._recheck = QTimer(self, singleShot=True, interval=_SUBSCRIBING_MS)
        self._recheck.timeout.connect(self._ask_registry)
        self._look = QTimer(self, interval=_LOOK_MS)
        self._look.timeout.connect(self.start)
        self._look.start()

    def start(self) -> None:
        """Look now, and not only within the next second."""
        if not USES_AT_SPI:
            self._set_found(system_has_reader())
        elif self._look.isActive() and (bus := accessibility_bus()) is not None:
            self._look.stop()
            slot = SLOT("_subscriptions_changed()")
            for signal in "EventListenerRegistered", "EventListenerDeregistered":
                bus.connect(*_REGISTRY, signal, self, slot)  # type: ignore[call-overload]
            self._ask_registry()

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

    @Slot()
    def _subscriptions_changed(self) -> None:
        self._recheck.start()

    def _ask_registry(self) -> None:
        from PySide6.QtDBus import QDBusConnection, QDBusMessage, QDBusPendingCallWatcher

        # Qt's accessibility may have gone to sleep with the last client.
        question = QDBusMessage.createMethodCall(*_REGISTRY, "GetRegisteredEvents")
        call = QDBusConnection("a11y").asyncCall(question)
        QDBusPendingCallWatcher(call, self).finished.connect(self._read_answer)

    def _read_answer(self, call: "QDBusPendingCallWatcher") -> None:
        call.deleteLater()
        if call.isError():
            return
        # PySide cannot unpack this reply, but it can print it.
        subscriptions = re.findall(r'"(:[\d.]+)", "([^"]*)"', repr(call.reply()))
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
