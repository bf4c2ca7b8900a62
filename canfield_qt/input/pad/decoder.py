"""Turns SDL's buttons, hats and axes into the controls that are held down on one device."""

from typing import NamedTuple

from canfield_qt.input.pad.sdl import EventType, SdlEvent
from canfield_qt.model.pad_buttons import DIRECTIONS, Button, Labels

# An axis goes down at the first and up again at the second, so that a tremor repeats nothing.
_PUSHED, _LET_GO = 18_000, 10_000
_FIRST_UNKNOWN = 30  # The numbers of a gamepad's buttons that its layout leaves out start here.


class Control(NamedTuple):
    number: int  # It names a switch in the settings. A stick has 0: a nudge must choose nothing.
    button: Button | None


_GAMEPAD = {
    1: Button.SOUTH,
    2: Button.EAST,
    3: Button.WEST,
    4: Button.NORTH,
    5: Button.BACK,
    7: Button.START,
    10: Button.LEFT_SHOULDER,
    11: Button.RIGHT_SHOULDER,
    12: Button.UP,
    13: Button.DOWN,
    14: Button.LEFT,
    15: Button.RIGHT,
}
_JOYSTICK = dict(enumerate((each for each in Button if each not in DIRECTIONS), start=1))
_HAT = {bit: Control(n, _GAMEPAD[n]) for bit, n in ((1, 12), (4, 13), (8, 14), (2, 15))}
_STICK = ((Button.LEFT, Button.RIGHT), (Button.UP, Button.DOWN))
_TRIGGERS = {4: Control(22, Button.LEFT_TRIGGER), 5: Control(23, Button.RIGHT_TRIGGER)}
_GAMEPAD_KINDS = (EventType.GAMEPAD_AXIS, EventType.GAMEPAD_DOWN, EventType.GAMEPAD_UP)


class Decoder:
    def __init__(self, labels: Labels) -> None:
        self._is_gamepad = labels is not Labels.NUMBERS
        self._stick = [0, 0]
        self._follows_gamepad_event = False
        self.held: set[Control] = set()

    def take(self, event: SdlEvent) -> None:
        kind, number = event.kind, event.index + 1
        # SDL sends a gamepad's event, and then the joystick's event that caused it.
        is_echo, self._follows_gamepad_event = self._follows_gamepad_event, kind in _GAMEPAD_KINDS
        if kind == EventType.REMOVED:
            self.held.clear()
        elif kind in (EventType.GAMEPAD_DOWN, EventType.GAMEPAD_UP):
            self._set(Control(number, _GAMEPAD.get(number)), kind == EventType.GAMEPAD_DOWN)
        elif kind == EventType.GAMEPAD_AXIS and (trigger := _TRIGGERS.get(event.index)):
            self._set(trigger, event.axis > (_LET_GO if trigger in self.held else _PUSHED))
        elif kind == (EventType.GAMEPAD_AXIS if self._is_gamepad else EventType.JOYSTICK_AXIS):
            if event.index < len(_STICK):
                self._stick[event.index] = event.axis
                self._follow_stick()
        elif kind in (EventType.JOYSTICK_DOWN, EventType.JOYSTICK_UP) and not is_echo:
            own = Control(number, _JOYSTICK.get(number))
            unknown = Control(_FIRST_UNKNOWN + number, None)
            self._set(unknown if self._is_gamepad else own, kind == EventType.JOYSTICK_DOWN)
        elif kind == EventType.JOYSTICK_HAT and not self._is_gamepad:
            for bit, control in _HAT.items():
                self._set(control, bool(event.hat & bit))

    def _follow_stick(self) -> None:
        """A stick points one way at a time, however slantwise it is pushed."""
        pushes = {
            Control(0, button): sign * value
            for value, ends in zip(self._stick, _STICK, strict=True)
            for sign, button in zip((-1, 1), ends, strict=True)
        }
        self.held -= {control for control, push in pushes.items() if push < _LET_GO}
        furthest = max(pushes, key=pushes.__getitem__)
        if pushes[furthest] > _PUSHED and self.held.isdisjoint(pushes):
            self.held.add(furthest)

    def _set(self, control: Control, is_down: bool) -> None:
        (self.held.add if is_down else self.held.discard)(control)
