"""One press of a key or a button, on whichever device."""

from typing import NamedTuple

from canfield_qt.model.input_in_use import Device

MAIN_CLICK, OTHER_CLICK = "Click", "Other click"  # A touch is a main click.
JOYSTICK_BUTTON = "Button "  # Followed by its number, from 1. The settings hold these names.


class Press(NamedTuple):
    device: Device
    names: tuple[str, ...]  # Likeliest first, such as "Shift+1". A modifier alone has none.
    is_repeat: bool = False  # It is being held down.

    @property
    def is_click(self) -> bool:
        return self.device in (Device.POINTER, Device.TOUCH)

    @property
    def is_joystick_button(self) -> bool:
        return any(name.startswith(JOYSTICK_BUTTON) for name in self.names)
