"""Finds out whether the running screen reader speaks announcement events."""

import sys

from PySide6.QtCore import SLOT, QObject, QTimer, Slot
from PySide6.QtGui import QAccessible

# Everywhere else, Qt talks to screen readers through AT-SPI.
USES_AT_SPI = sys.platform not in ("win32", "darwin")

if USES_AT_SPI:
    from PySide6.QtDBus import QDBusConnection, QDBusMessage, QDBusPendingCallWatcher

_REGISTRY = ("org.a11y.atspi.Registry", "/org/a11y/atspi/registry", "org.a11y.atspi.Registry")
# A reader subscribes to dozens of events in a row; ask once it has finished.
_SUBSCRIBING_MS = 100


def accessibility_bus() -> "QDBusConnection | None":
    """Qt's own connection to AT-SPI, if it has one. Readers know the app by that connection."""
    if not (USES_AT_SPI and QAccessible.isActive()):
        return None
    bus = QDBusConnection("a11y")
    return bus if bus.isConnected() else None


class ReaderWatch(QObject):
    """Follows what AT-SPI clients subscribe to. Orca before 45 leaves announcements out."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._announces = not USES_AT_SPI
        self._started = self._found = False
        self._recheck = QTimer(self, singleShot=True, interval=_SUBSCRIBING_MS)
        self._recheck.timeout.connect(self._ask_registry)

    def start(self) -> None:
        """Start watching, unless accessibility is off or the watch already runs."""
        if self._started or (bus := accessibility_bus()) is None:
            return
        self._started = True
        slot = SLOT("_subscriptions_changed()")
        for signal in "EventListenerRegistered", "EventListenerDeregistered":
            bus.connect(*_REGISTRY, signal, self, slot)  # type: ignore[call-overload]
        self._ask_registry()

    def hears_announcements(self) -> bool:
        """The latest answer, without waiting. Until there is one it is no, which is safe."""
        self.start()
        return self._announces

    def has_reader(self) -> bool:
        """Whether a reader has been heard of. AT-SPI is often active without one."""
        return self._found if USES_AT_SPI else QAccessible.isActive()

    @Slot()
    def _subscriptions_changed(self) -> None:
        self._recheck.start()

    def _ask_registry(self) -> None:
        if (bus := accessibility_bus()) is not None:
            call = bus.asyncCall(QDBusMessage.createMethodCall(*_REGISTRY, "GetRegisteredEvents"))
            QDBusPendingCallWatcher(call, self).finished.connect(self._read_answer)

    def _read_answer(self, call: "QDBusPendingCallWatcher") -> None:
        call.deleteLater()
        # PySide cannot unpack this reply, but it can print it.
        events = repr(call.reply())
        # Orca drops its subscriptions between windows; that says nothing about what it speaks.
        if "AccessibleDescription" in events or "Announcement" in events:
            self._found, self._announces = True, "Announcement" in events
