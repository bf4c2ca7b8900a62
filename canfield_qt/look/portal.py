"""Asks a Linux desktop's settings portal whether the player prefers dark.

Qt does not: on GNOME it goes by the GTK 3 theme, which stays light on a dark desktop.
"""

from PySide6.QtCore import SLOT, QObject, Signal, Slot
from PySide6.QtDBus import QDBus, QDBusConnection, QDBusMessage, QDBusVariant

_PORTAL = (
    "org.freedesktop.portal.Desktop",
    "/org/freedesktop/portal/desktop",
    "org.freedesktop.portal.Settings",
)
_SETTING = ("org.freedesktop.appearance", "color-scheme")
_DARK = 1
_PATIENCE_MS = 1000  # The first paint waits for the answer, so that it is not a light one.


class Portal(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.prefers_dark = False
        bus = QDBusConnection.sessionBus()
        question = QDBusMessage.createMethodCall(*_PORTAL, "Read")
        question.setArguments([*_SETTING])
        for value in bus.call(question, QDBus.CallMode.Block, _PATIENCE_MS).arguments():
            self._take(*_SETTING, value)
        slot = SLOT("_take(QString,QString,QDBusVariant)")
        bus.connect("", *_PORTAL[1:], "SettingChanged", self, slot)  # type: ignore[call-overload]

    @Slot(str, str, QDBusVariant)
    def _take(self, namespace: str, key: str, value: object) -> None:
        while isinstance(value, QDBusVariant):
            value = value.variant()
        if (namespace, key) == _SETTING:
            self.prefers_dark = value == _DARK
            self.changed.emit()
