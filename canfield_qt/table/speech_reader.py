"""Finds out whether the running screen reader speaks announcement events."""

import os
import sys
from collections.abc import Callable

from PySide6.QtCore import SLOT, QObject, QTimer, Slot
from PySide6.QtGui import QAccessible

# Everywhere else, Qt talks to screen readers through AT-SPI.
USES_AT_SPI = sys.platform not in ("win32", "darwin")

if USES_AT_SPI:
    from PySide6.QtDBus import QDBusConnection, QDBusMessage, QDBusPendingCallWatcher

_LAUNCHER = ("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus")
_REGISTRY = ("org.a11y.atspi.Registry", "/org/a11y/atspi/registry", "org.a11y.atspi.Registry")
# A reader subscribes to dozens of events in a row; ask once it has finished.
_SUBSCRIBING_MS = 100


class ReaderWatch(QObject):
    """Follows what AT-SPI clients subscribe to. Orca before 45 leaves announcements out."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._announces = False
        self._started = False
        self._bus: QDBusConnection | None = None
        self._recheck = QTimer(self, singleShot=True, interval=_SUBSCRIBING_MS)
        self._recheck.timeout.connect(self._ask_registry)

    def start(self) -> None:
        """Start watching, unless accessibility is off or the watch already runs."""
        if self._started or not (USES_AT_SPI and QAccessible.isActive()):
            return
        self._started = True
        if address := os.environ.get("AT_SPI_BUS_ADDRESS"):
            self._connect(address)
        else:
            self._call(QDBusConnection.sessionBus(), _LAUNCHER, "GetAddress", self._got_address)

    def hears_announcements(self) -> bool:
        """The latest answer, without waiting. Until there is one, it is no."""
        self.start()
        return self._announces or not USES_AT_SPI

    def _got_address(self, reply: "QDBusMessage") -> None:
        self._connect(reply.arguments()[0])

    def _connect(self, address: str) -> None:
        self._bus = QDBusConnection.connectToBus(address, "reader-watch")
        for signal in "EventListenerRegistered", "EventListenerDeregistered":
            self._bus.connect(*_REGISTRY, signal, self, SLOT("_subscriptions_changed()"))
        self._ask_registry()

    @Slot()
    def _subscriptions_changed(self) -> None:
        self._recheck.start()

    def _ask_registry(self) -> None:
        if self._bus is not None:
            self._call(self._bus, _REGISTRY, "GetRegisteredEvents", self._got_events)

    def _got_events(self, reply: "QDBusMessage") -> None:
        # PySide cannot unpack this reply, but it can print it.
        events = repr(reply)
        # Orca drops its subscriptions between windows; that says nothing about what it speaks.
        if "AccessibleDescription" in events or "Announcement" in events:
            self._announces = "Announcement" in events

    def _call(
        self,
        bus: "QDBusConnection",
        target: tuple[str, str, str],
        method: str,
        on_reply: "Callable[[QDBusMessage], None]",
    ) -> None:
        def finished(call: QDBusPendingCallWatcher) -> None:
            call.deleteLater()
            if not call.isError():
                on_reply(call.reply())

        if bus.isConnected():
            pending = bus.asyncCall(QDBusMessage.createMethodCall(*target, method))
            QDBusPendingCallWatcher(pending, self).finished.connect(finished)
