"""Talks to Linux's screen readers over D-Bus, where Qt has no call for it."""

import re

from PySide6.QtCore import SLOT, QObject, QTimer, Signal, Slot
from PySide6.QtDBus import QDBusConnection, QDBusMessage, QDBusPendingCallWatcher, QDBusVariant

_REGISTRY = ("org.a11y.atspi.Registry", "/org/a11y/atspi/registry", "org.a11y.atspi.Registry")
# A reader subscribes to dozens of events in a row; ask once it has finished.
_SUBSCRIBING_MS = 100


class Bus:
    """Qt's own connection to AT-SPI. Readers know the app by that connection."""

    def __init__(self) -> None:
        self.connection = QDBusConnection("a11y")

    def send_event(self, source_id: int, member: str, kind: str, text: str) -> bool:
        message = QDBusMessage.createSignal(
            f"/org/a11y/atspi/accessible/{source_id}", "org.a11y.atspi.Event.Object", member
        )
        message.setArguments([kind, 0, 0, QDBusVariant(text), {}])
        return self.connection.send(message)

    def watch_subscriptions(self, parent: QObject) -> "Subscriptions":
        return Subscriptions(parent, self.connection)


class Subscriptions(QObject):
    """Follows which events the clients of AT-SPI have asked for."""

    listed = Signal(object)  # It carries a list of pairs: a client's name on the bus, and an event.

    def __init__(self, parent: QObject, connection: QDBusConnection) -> None:
        super().__init__(parent)
        self._recheck = QTimer(self, singleShot=True, interval=_SUBSCRIBING_MS)
        self._recheck.timeout.connect(self._ask)
        slot = SLOT("_follow_change()")
        for signal in "EventListenerRegistered", "EventListenerDeregistered":
            connection.connect(*_REGISTRY, signal, self, slot)  # type: ignore[call-overload]
        self._ask()

    @Slot()
    def _follow_change(self) -> None:
        self._recheck.start()

    def _ask(self) -> None:
        # Qt's accessibility may have gone to sleep with the last client.
        question = QDBusMessage.createMethodCall(*_REGISTRY, "GetRegisteredEvents")
        call = Bus().connection.asyncCall(question)
        QDBusPendingCallWatcher(call, self).finished.connect(self._read_answer)

    def _read_answer(self, call: QDBusPendingCallWatcher) -> None:
        call.deleteLater()
        if not call.isError():
            # PySide cannot unpack this reply, but it can print it.
            self.listed.emit(re.findall(r'"(:[\d.]+)", "([^"]*)"', repr(call.reply())))
