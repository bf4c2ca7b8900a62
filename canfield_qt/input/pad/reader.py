"""Reads every gamepad and joystick into the stream of the player's input."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from canfield_qt.input.pad.decoder import Control, Decoder
from canfield_qt.input.pad.sdl import Joysticks
from canfield_qt.input.presses import JOYSTICK_BUTTON, Press
from canfield_qt.input.stream import InputStream
from canfield_qt.look.application import the_application
from canfield_qt.model.input_in_use import Device, InputInUse
from canfield_qt.model.pad_buttons import DIRECTIONS, Button

READ_MS, LOOK_FOR_A_PAD_MS = 16, 1000
FIRST_REPEAT_MS, REPEAT_MS = 500, 150


class PadReader(QObject):
    """Raises OSError if SDL cannot start. It rests while another program is active."""

    pressed = Signal(Button, bool)  # What the stream has left, and whether it is being held down.
    # These are queued, as a press may open a dialog with a loop of its own, in which reading must
    # go on.
    _went_down = Signal(object, bool)
    _came_up = Signal(object)

    def __init__(self, stream: InputStream, in_use: InputInUse) -> None:
        self._joysticks = Joysticks()
        super().__init__(stream)
        self._stream, self._in_use = stream, in_use
        self._decoders: dict[int, Decoder] = {}
        self._repeating: Control | None = None
        self._timer, self._repeat = QTimer(self), QTimer(self)
        self._timer.timeout.connect(self.read)
        self._repeat.timeout.connect(self._press_again)
        self._went_down.connect(self._press, Qt.ConnectionType.QueuedConnection)
        self._came_up.connect(self._release, Qt.ConnectionType.QueuedConnection)
        self.destroyed.connect(self._joysticks.close)
        the_application().focusWindowChanged.connect(self._follow_focus)
        self._follow_focus()

    def read(self) -> None:
        """Pass on what has happened since the last look, unless another program was active."""
        for event in self._joysticks.events():
            labels = self._joysticks.labels[event.device]
            decoder = self._decoders.setdefault(event.device, Decoder(labels))
            before = set(decoder.held)
            decoder.take(event)
            for control in before - decoder.held:
                self._came_up.emit(control)
            for control in decoder.held - before if self._timer.isActive() else ():
                self._in_use.pad_labels = labels
                self._went_down.emit(control, False)
        interval = READ_MS if self._joysticks.labels else LOOK_FOR_A_PAD_MS
        if interval != self._timer.interval():
            self._timer.setInterval(interval)

    def _follow_focus(self) -> None:
        self._repeat.stop()
        if QGuiApplication.focusWindow() is None:
            self._timer.stop()
        elif not self._timer.isActive():
            self.read()
            self._timer.start()

    def _press(self, control: Control, is_repeat: bool) -> None:
        if self._stream.press(_press_of(control, is_repeat)) or not control.button:
            return
        if control.button in DIRECTIONS and not is_repeat:
            self._repeating = control
            self._repeat.start(FIRST_REPEAT_MS)
        self.pressed.emit(control.button, is_repeat)

    def _press_again(self) -> None:
        self._repeat.setInterval(REPEAT_MS)
        self._went_down.emit(self._repeating, True)

    def _release(self, control: Control) -> None:
        if control == self._repeating:
            self._repeat.stop()
        self._stream.release(_press_of(control, is_repeat=False))


def _press_of(control: Control, is_repeat: bool) -> Press:
    names = (f"{JOYSTICK_BUTTON}{control.number}",) if control.number else ()
    return Press(Device.PAD, names, is_repeat)
