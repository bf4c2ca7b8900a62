"""The few calls of SDL 2 that read gamepads and joysticks.

They are bound here because importing PySDL2's whole binding would hold the window for 0.1 s.
"""

import ctypes
import sys
from collections.abc import Iterator
from enum import IntEnum
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from canfield_qt.model.pad_buttons import Labels

_FILES = {"win32": "SDL2.dll", "darwin": "SDL2.framework/Versions/A/SDL2"}
_INIT_GAME_CONTROLLER = 0x2000
_HINTS = {
    b"SDL_NO_SIGNAL_HANDLERS": b"1",  # The game has its own, which save before it quits.
    b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": b"1",  # SDL has no window, so it is never in front.
    b"SDL_JOYSTICK_THREAD": b"1",  # On Windows it would otherwise pump Qt's messages.
    b"SDL_GAMECONTROLLER_USE_BUTTON_LABELS": b"0",  # Nintendo's buttons go by their places too.
}
# By SDL_GameControllerType. Any other gamepad is taken to be labelled as an Xbox's is.
_LABELS = dict.fromkeys((3, 4, 7), Labels.PLAYSTATION) | dict.fromkeys((5, 13), Labels.NINTENDO)


class EventType(IntEnum):
    """SDL's event types. A gamepad is a joystick whose layout SDL knows, and it sends both."""

    JOYSTICK_AXIS = 0x600
    JOYSTICK_HAT = 0x602
    JOYSTICK_DOWN = 0x603
    JOYSTICK_UP = 0x604
    ADDED = 0x605
    REMOVED = 0x606
    GAMEPAD_AXIS = 0x650
    GAMEPAD_DOWN = 0x651
    GAMEPAD_UP = 0x652


class SdlEvent(ctypes.Structure):
    """The fields that all of those events have in the same places."""

    _fields_ = (
        ("kind", ctypes.c_uint32),
        ("time", ctypes.c_uint32),
        ("device", ctypes.c_int32),
        ("index", ctypes.c_uint8),  # It tells which button, axis or hat.
        ("hat", ctypes.c_uint8),
        ("unused", ctypes.c_uint16),
        ("axis", ctypes.c_int16),
        ("rest", ctypes.c_uint64 * 4),
    )


def library_path() -> Path:
    """Raises OSError if pysdl2-dll is not installed. Importing that package can print warnings."""
    package = find_spec("sdl2dll")
    if not (package and package.submodule_search_locations):
        raise OSError("pysdl2-dll is not installed")
    name = _FILES.get(sys.platform, "libSDL2-2.0.so")
    return Path(package.submodule_search_locations[0], "dll", name)


@cache
def library() -> ctypes.CDLL:
    sdl = ctypes.CDLL(str(library_path()))
    for opens in sdl.SDL_JoystickOpen, sdl.SDL_GameControllerOpen:
        opens.restype = ctypes.c_void_p
    sdl.SDL_GetError.restype = ctypes.c_char_p
    return sdl


class Joysticks:
    """Every joystick that is plugged in, now or later. Raises OSError if SDL cannot start."""

    def __init__(self) -> None:
        self._sdl = sdl = library()
        for name, value in _HINTS.items():
            sdl.SDL_SetHint(name, value)
        if sdl.SDL_InitSubSystem(_INIT_GAME_CONTROLLER):
            raise OSError(sdl.SDL_GetError().decode(errors="replace"))
        self.labels: dict[int, Labels] = {}  # For each device that is open, by its id.
        self._handles: dict[int, ctypes.c_void_p] = {}

    def events(self) -> Iterator[SdlEvent]:
        """All that has happened since the last call. A removed device is known until the next."""
        while self._sdl.SDL_PollEvent(ctypes.byref(event := SdlEvent())):
            if event.kind == EventType.ADDED:
                self._open(event.device)
            elif event.device in self.labels:
                yield event
                if event.kind == EventType.REMOVED:
                    self._close(event.device)

    def close(self) -> None:
        self._sdl.SDL_QuitSubSystem(_INIT_GAME_CONTROLLER)

    def _open(self, index: int) -> None:
        sdl = self._sdl
        if handle := sdl.SDL_GameControllerOpen(index):
            labels = _LABELS.get(sdl.SDL_GameControllerTypeForIndex(index), Labels.XBOX)
        elif handle := sdl.SDL_JoystickOpen(index):
            labels = Labels.NUMBERS
        else:
            return
        device = sdl.SDL_JoystickGetDeviceInstanceID(index)
        self.labels[device], self._handles[device] = labels, ctypes.c_void_p(handle)

    def _close(self, device: int) -> None:
        is_gamepad = self.labels.pop(device) is not Labels.NUMBERS
        close = self._sdl.SDL_GameControllerClose if is_gamepad else self._sdl.SDL_JoystickClose
        close(self._handles.pop(device))
