"""What the keyboard's keys type, which Qt does not tell. Internal."""

import ctypes
import sys
from collections.abc import Iterable

from PySide6.QtGui import QGuiApplication

# For each key by its native code: what it types alone, and then what it types with Shift.
KeyboardLayout = dict[int, tuple[str, str]]

if sys.platform == "win32":
    _SHIFT, _PRESSED, _SCAN_TO_VIRTUAL, _KEEP_DEAD_KEYS = 0x10, 0x80, 1, 4
    _VIRTUAL_TO_SCAN = 0

    def scan_code(virtual_key: int) -> int:
        """The place of a key that a program has pressed, as a braille keyboard's reader does."""
        return int(ctypes.WinDLL("user32").MapVirtualKeyW(virtual_key, _VIRTUAL_TO_SCAN))

    def installed_layouts(codes: Iterable[int]) -> list[KeyboardLayout]:
        """The layouts that the player switches between, the active one first."""
        user = ctypes.WinDLL("user32")
        user.GetKeyboardLayout.restype = ctypes.c_void_p
        handles = (ctypes.c_void_p * 16)()
        others = handles[: user.GetKeyboardLayoutList(len(handles), handles)]

        def typed(layout: ctypes.c_void_p, code: int, shift: int) -> str:
            held, text = (ctypes.c_ubyte * 256)(), ctypes.create_unicode_buffer(8)
            held[_SHIFT] = shift
            key = user.MapVirtualKeyExW(code, _SCAN_TO_VIRTUAL, layout)
            user.ToUnicodeEx(key, code, held, text, len(text), _KEEP_DEAD_KEYS, layout)
            return text.value

        return [
            {code: (typed(layout, code, 0), typed(layout, code, _PRESSED)) for code in codes}
            for layout in map(ctypes.c_void_p, dict.fromkeys([user.GetKeyboardLayout(0), *others]))
        ]

else:
    _CORE_KEYBOARD, _MOST_LAYOUTS = 0x100, 4

    def scan_code(virtual_key: int) -> int:
        """Only Windows leaves the place out of a key that a program has pressed."""
        return 0

    def installed_layouts(codes: Iterable[int]) -> list[KeyboardLayout]:
        """The layouts that the player switches between, the active one first.

        On Wayland, Xwayland has the same ones, but may not know which is active. Without it, and
        on macOS, there are none.
        """
        if not QGuiApplication.platformName().startswith(("xcb", "wayland")):
            return []
        x11, xkb = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libxkbcommon.so.0")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        # A new connection each time, as an old one would keep the layouts that it first read.
        if not (display := ctypes.c_void_p(x11.XOpenDisplay(None))):
            return []

        def typed(group: int, code: int, level: int) -> str:
            symbol = x11.XkbKeycodeToKeysym(display, code, group, level)
            return chr(xkb.xkb_keysym_to_utf32(symbol)).strip("\0")

        state = (ctypes.c_ubyte * 32)()  # An XkbStateRec, whose first byte is the active layout.
        x11.XkbGetState(display, _CORE_KEYBOARD, state)
        layouts = [
            {code: (typed(group, code, 0), typed(group, code, 1)) for code in codes}
            for group in sorted(range(_MOST_LAYOUTS), key=lambda group: group != state[0])
        ]
        x11.XCloseDisplay(display)
        return [layout for layout in layouts if any(plain for plain, _ in layout.values())]
