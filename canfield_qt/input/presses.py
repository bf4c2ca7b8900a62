"""One press of a key or a button, on whichever device."""

from dataclasses import dataclass, field

from PySide6.QtCore import QPoint

from canfield_qt.model.input_in_use import Device

MAIN_CLICK, OTHER_CLICK = "Click", "Other click"  # A touch is a main click.
JOYSTICK_BUTTON = "Button "  # Its number follows, from 1. The settings hold these names.


@dataclass(frozen=True)
class Press:
    device: Device
    names: tuple[str, ...]  # The likeliest is first, such as "Shift+1". A modifier alone has none.
    is_repeat: bool = False  # It is being held down.
    at: QPoint | None = field(default=None, compare=False)  # A click's place on the screen.

    @property
    def can_be_switch(self) -> bool:
        """Escape is the way out, and no switch holds two keys at once."""
        return bool(self.names) and self.names[0] != "Esc" and "+" not in self.names[0][:-1]

    @property
    def is_click(self) -> bool:
        return self.device in (Device.POINTER, Device.TOUCH)

    @property
    def is_joystick_button(self) -> bool:
        return any(name.startswith(JOYSTICK_BUTTON) for name in self.names)
