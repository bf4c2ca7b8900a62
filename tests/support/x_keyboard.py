"""A keyboard on a real X server, whose keys are named by their places on a US keyboard."""

import ctypes
import time

_ROWS = {10: "1234567890-=", 24: "QWERTYUIOP[]", 38: "ASDFGHJKL;'`", 51: "\\ZXCVBNM,./"}
CODES = {label: first + at for first, row in _ROWS.items() for at, label in enumerate(row)}
CODES |= {"Esc": 9, "Tab": 23, "Enter": 36, "Ctrl": 37, "Shift": 50, "Alt": 64, "Space": 65}
CODES |= {"Up": 111, "Left": 113, "Right": 114, "Down": 116, "F11": 95, "F12": 96}
CODES |= {"Home": 110, "PgUp": 112, "End": 115, "PgDown": 117, "Backspace": 22, "Del": 119}
CODES |= {f"F{number}": 66 + number for number in range(1, 11)} | {"CapsLock": 66, "NumLock": 77}
PRESS, RELEASE = 2, 3
_CORE_KEYBOARD = 0x100
_GAP = 0.012  # Qt takes a key that comes back within 10 ms for a repeat.


class _KeyEvent(ctypes.Structure):
    _fields_ = (
        ("type", ctypes.c_int),
        *((name, ctypes.c_ulong) for name in ("serial", "sent", "display", "window", "root")),
        *((name, ctypes.c_ulong) for name in ("subwindow", "time")),
        *((name, ctypes.c_int) for name in ("x", "y", "x_root", "y_root", "state", "keycode")),
        ("rest", ctypes.c_long * 24),
    )


class XKeyboard:
    def __init__(self, display_name):
        self._x11, self._test = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x11.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x11.XOpenDisplay(display_name.encode()))
        assert self._display

    def close(self):
        self._x11.XCloseDisplay(self._display)

    def use_layout(self, index):
        """Make one of several layouts the active one."""
        self._x11.XkbLockGroup(self._display, _CORE_KEYBOARD, index)
        self._x11.XSync(self._display, False)

    def tap(self, chord):
        """Press and release the keys of a chord such as "Ctrl+Shift+Z"."""
        places = chord.split("+")
        self._fake([(place, True) for place in places] + [(place, False) for place in places[::-1]])
        time.sleep(_GAP)

    def hold(self, place, down):
        self._fake([(place, down)])

    def send(self, kind, place, server_time):
        """Have the server hand the focused window one event, with this timestamp."""
        window, unused = ctypes.c_ulong(), ctypes.c_int()
        self._x11.XGetInputFocus(self._display, ctypes.byref(window), ctypes.byref(unused))
        event = _KeyEvent(type=kind, window=window.value, time=server_time, keycode=CODES[place])
        self._x11.XSendEvent(self._display, window, False, ctypes.c_long(0), ctypes.byref(event))
        self._x11.XSync(self._display, False)

    def _fake(self, changes):
        for place, down in changes:
            self._test.XTestFakeKeyEvent(self._display, CODES[place], down, ctypes.c_ulong(0))
        self._x11.XSync(self._display, False)
