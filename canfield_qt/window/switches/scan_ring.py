"""Rings the control that a switch would choose."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QScrollArea, QWidget
from shiboken6 import isValid

from canfield_qt.window.widgets.labels import Note


class ScanRing(QWidget):
    """It lies over a whole window, and takes no input."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._ring = QRect()
        self._control: QWidget | None = None
        self._part: QRect | None = None
        self._label = Note(style="offer")
        self._label.setParent(self)

    def surround(self, control: QWidget | None, part: QRect | None, label: str) -> None:
        self._control, self._part = control, part
        if control:
            _scroll_to(control)
        while control:  # A control that has only just appeared has yet to be laid out.
            control.installEventFilter(self)
            control = None if control.isWindow() else control.parentWidget()
        self._label.setText(label)
        self._label.setVisible(bool(label))
        self._place()
        self.raise_()
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
            self._place()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._ring.isEmpty():
            return
        width = max(3, self.fontMetrics().height() / 5)
        rect = QRectF(self._ring).adjusted(-width / 2, -width / 2, width / 2, width / 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            # It has two tones, so that it shows on any ground.
            for brush, extra in ((self.palette().base(), 4), (self.palette().text(), 0)):
                painter.setPen(QPen(brush, width + extra))
                painter.drawRoundedRect(rect, 2 * width, 2 * width)

    def _place(self) -> None:
        window, control = self.window(), self._control
        self.setGeometry(window.rect())
        self._ring = QRect()
        if control and isValid(control):
            self._ring = (self._part or control.rect()).translated(control.mapTo(window, QPoint()))
        self._place_label()
        self.update()

    def _place_label(self) -> None:
        """Put it under the ring, or else over it, or else at the bottom of the window."""
        self._label.setWordWrap(False)
        self._label.adjustSize()
        if self._label.width() > self.width():
            self._label.setWordWrap(True)
            self._label.resize(self.width(), self._label.heightForWidth(self.width()))
        gap, box = self.fontMetrics().height() // 2, self._label.rect()
        box.moveCenter((self._ring if self._ring.isValid() else self.rect()).center())
        tops = (self._ring.bottom() + gap, self._ring.top() - gap - box.height())
        lowest = self.height() - box.height() - gap
        top = next((top for top in tops if self._ring.isValid() and 0 <= top <= lowest), lowest)
        self._label.move(max(0, min(box.left(), self.width() - box.width())), top)


def _scroll_to(control: QWidget) -> None:
    parent = control.parentWidget()
    while parent and not isinstance(parent, QScrollArea):
        parent = parent.parentWidget()
    if isinstance(parent, QScrollArea) and parent.window() is control.window():
        parent.ensureWidgetVisible(control)
