"""Tells the repeats of a held key from new presses, also on a busy machine. Internal.

X11 sends a repeat as a release and a press with one timestamp. Qt pairs the two only if both have
arrived when it reads the first, and under a screen reader its events lose their timestamps. So
they are paired here as they come from the server, and the press carries a mark through Qt.
"""

import ctypes
from functools import cache
from typing import Any

from PySide6.QtCore import QAbstractNativeEventFilter, QCoreApplication
from PySide6.QtGui import QGuiApplication, QKeyEvent

_PRESS, _RELEASE, _SENT_BY_A_CLIENT = 2, 3, 0x80
_MARK = 0x8000  # The one bit of an X11 key event's modifiers that has no meaning.


def watch_held_keys() -> None:
    """Call this once the application exists."""
    if (application := QCoreApplication.instance()) and _is_x11():
        application.installNativeEventFilter(_marker())


def is_repeat(press: QKeyEvent) -> bool:
    return press.isAutoRepeat() or (_is_x11() and bool(press.nativeModifiers() & _MARK))


def _is_x11() -> bool:
    return QGuiApplication.platformName() == "xcb"


class _XcbKeyEvent(ctypes.Structure):
    _fields_ = (
        ("kind", ctypes.c_uint8),
        ("key", ctypes.c_uint8),
        ("sequence", ctypes.c_uint16),
        ("time", ctypes.c_uint32),
        ("windows_and_points", ctypes.c_uint8 * 20),
        ("modifiers", ctypes.c_uint16),
    )


class _RepeatMarker(QAbstractNativeEventFilter):
    _last_release = (0, 0)

    def nativeEventFilter(self, _type: Any, address: int) -> bool:
        event = _XcbKeyEvent.from_address(int(address))
        kind, stamp = event.kind & ~_SENT_BY_A_CLIENT, (event.key, event.time)
        if kind == _RELEASE:
            self._last_release = stamp
        # A program that sends keys may leave their time at zero.
        elif kind == _PRESS and event.time and stamp == self._last_release:
            event.modifiers |= _MARK
        return False


@cache
def _marker() -> _RepeatMarker:
    """Qt does not own a filter, so the cache keeps it alive."""
    return _RepeatMarker()
