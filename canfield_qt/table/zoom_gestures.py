"""Turns Ctrl with the wheel, and a pinch on a touchpad or a screen, into steps of the zoom."""

import math

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QNativeGestureEvent, QWheelEvent
from PySide6.QtWidgets import QGestureEvent, QPinchGesture

_NOTCH = 120
_PINCH = math.log(1.25)  # The fingers part by a quarter for one step.


class ZoomGestures:
    def __init__(self) -> None:
        self._travel = 0.0  # It counts in steps, since the last whole one.

    def steps(self, event: QEvent) -> int | None:
        """How many steps larger, or None if the event is no part of a zoom."""
        if isinstance(event, QWheelEvent):
            if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
                return None
            return self._advance(event.angleDelta().y() / _NOTCH)
        if isinstance(event, QNativeGestureEvent):
            if event.gestureType() is not Qt.NativeGestureType.ZoomNativeGesture:
                return None
            return self._advance(event.value() / _PINCH)
        if isinstance(event, QGestureEvent):
            pinch = event.gesture(Qt.GestureType.PinchGesture)
            if isinstance(pinch, QPinchGesture):
                event.accept(pinch)
                return self._advance(math.log(pinch.scaleFactor()) / _PINCH)
        return None

    def _advance(self, steps: float) -> int:
        self._travel += steps
        whole = int(self._travel)
        self._travel -= whole
        return whole
