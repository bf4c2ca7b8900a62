"""Turns Ctrl with the wheel, and a pinch on a touchpad or a screen, into steps of the zoom."""

import math

from PySide6.QtCore import QEvent, QLineF, Qt
from PySide6.QtGui import QNativeGestureEvent, QTouchEvent, QWheelEvent

_NOTCH = 120
_PINCH = math.log(1.25)  # The fingers part by a quarter for one step.


class ZoomGestures:
    def __init__(self) -> None:
        self._travel = 0.0  # In steps, since the last whole one.
        self._span = 0.0  # Between two fingers on the screen.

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
        if isinstance(event, QTouchEvent):
            points, before = event.points(), self._span
            pinching = len(points) == 2 and event.type() is not QEvent.Type.TouchEnd
            self._span = QLineF(*(point.position() for point in points)).length() if pinching else 0
            if self._span:
                return self._advance(math.log(self._span / (before or self._span)) / _PINCH)
        return None

    def _advance(self, steps: float) -> int:
        self._travel += steps
        whole = int(self._travel)
        self._travel -= whole
        return whole
