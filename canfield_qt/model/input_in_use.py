"""Which kind of input the player is using, so that advice can be worded and drawn for it."""

from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from canfield_qt.model.pad_buttons import Labels
from canfield_qt.model.preferences import Preferences


class Device(Enum):
    POINTER = auto()
    TOUCH = auto()
    KEYBOARD = auto()
    SWITCH = auto()  # Any key or button, while it serves as a switch.
    PAD = auto()


class InputInUse(QObject):
    """The device of the latest press. It is up to date before that press does anything."""

    changed = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.device = Device.SWITCH if preferences.settings.switches else Device.POINTER
        self.pad_labels = Labels.XBOX  # Those of the pad that was pressed last.

    def use(self, device: Device) -> None:
        if device is not self.device:
            self.device = device
            self.changed.emit()
