"""The one stream of the player's presses, from every device and in every window of the game."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import (
    QCursor,
    QGuiApplication,
    QInputDevice,
    QKeyEvent,
    QMouseEvent,
    QTouchEvent,
)
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget
from shiboken6 import isValid

from canfield_qt.input.held_keys import is_repeat, watch_held_keys
from canfield_qt.input.key_names import names_of
from canfield_qt.input.keymap import Keymap
from canfield_qt.input.presses import MAIN_CLICK, OTHER_CLICK, Press
from canfield_qt.input.switches import Bounces, switch_action
from canfield_qt.look.application import the_application
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.input_in_use import Device

_Type = QEvent.Type
NUDGE = 20  # This is in pixels. A pointer that moves further is a mouse in a hand, not a switch.


class InputStream(QObject):
    """A device joins by calling `press` and `release`. Qt's own devices are joined here."""

    pressed = Signal(object)  # It carries the Press, before it does anything.
    released = Signal()
    # It carries the Press and its action. Nothing else has it.
    switch_pressed = Signal(object, str)

    def __init__(self, model: AppModel, keymap: Keymap) -> None:
        super().__init__(model)
        self._model, self._keymap = model, keymap
        self._capture: tuple[QWidget, Callable[[Press], object]] | None = None
        self._pointer_at_capture = QPoint()
        self._taken: set[tuple[str, ...]] = set()  # Those whose last press went no further.
        self._bounces = Bounces(model.preferences)
        watch_held_keys()
        the_application().focusWindowChanged.connect(self._watch_window)
        self._watch_window()

    def capture(self, asker: QWidget, then: Callable[[Press], object]) -> None:
        """Give the next press to `then` alone, provided that `asker` is still shown.

        A button that the player touches, or moves the pointer to and clicks, still works.
        """
        self._capture, self._pointer_at_capture = (asker, then), QCursor.pos()

    def switch_action(self, press: Press) -> str | None:
        return switch_action(press, self._keymap, self._model.settings)

    def press(self, press: Press) -> bool:
        """Returns whether the press is used up. If not, its device goes on to act on it."""
        if press.names in self._taken and (press.is_repeat or self._bounces.swallows(press)):
            return True
        as_switch = self.switch_action(press)
        if press.names or press.device is Device.PAD:
            self._model.in_use.use(Device.SWITCH if as_switch else press.device)
        self.pressed.emit(press)
        capturer = self._capturer(press)
        if not (capturer or as_switch):
            self._taken.discard(press.names)
            return False
        self._taken.add(press.names)
        self._bounces.note_press(press)
        if capturer:
            capturer(press)
        elif not press.is_repeat:
            self.switch_pressed.emit(press, as_switch)
        return True

    def release(self, press: Press) -> bool:
        """Returns whether the press that ends here was used up."""
        self._bounces.note_release(press)
        self.released.emit()
        return press.names in self._taken

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QKeyEvent):
            key = Press(Device.KEYBOARD, tuple(names_of(event)), is_repeat(event))
            if kind is _Type.KeyPress:
                return self.press(key)
            return kind is _Type.KeyRelease and self.release(key)
        if isinstance(event, QTouchEvent):
            touch = Press(Device.TOUCH, (MAIN_CLICK,))
            if kind is _Type.TouchBegin:
                return self.press(replace(touch, at=event.point(0).globalPosition().toPoint()))
            return self.release(touch) if kind is _Type.TouchEnd else touch.names in self._taken
        if isinstance(event, QMouseEvent) and event.button() is not Qt.MouseButton.NoButton:
            return self._filter_click(event)
        return False

    def _filter_click(self, event: QMouseEvent) -> bool:
        is_main = event.button() is Qt.MouseButton.LeftButton
        click = Press(Device.POINTER, (MAIN_CLICK if is_main else OTHER_CLICK,))
        # A touch has been through the stream already, and so has the press of a double click.
        if event.deviceType() is not QInputDevice.DeviceType.TouchScreen:
            if event.type() is _Type.MouseButtonPress:
                return self.press(replace(click, at=event.globalPosition().toPoint()))
            if event.type() is _Type.MouseButtonRelease:
                return self.release(click)
        return click.names in self._taken

    def _capturer(self, press: Press) -> Callable[[Press], object] | None:
        if not self._capture or press.is_repeat or not press.names:
            return None
        if (at := press.at) is not None and isinstance(QApplication.widgetAt(at), QAbstractButton):
            has_moved = (at - self._pointer_at_capture).manhattanLength() > NUDGE
            if has_moved or press.device is Device.TOUCH:
                return None
        (asker, then), self._capture = self._capture, None
        return then if isValid(asker) and asker.isVisible() else None

    def _watch_window(self) -> None:
        """A filter on the whole application would slow every frame down."""
        if window := QGuiApplication.focusWindow():
            window.installEventFilter(self)
