"""A message beside the cards that it is about, with a tail that points at them."""

from collections.abc import Callable

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from canfield_qt.look.art.drawing import pen
from canfield_qt.table.view import TableView
from canfield_qt.window.messages.banner import Banner
from canfield_qt.window.messages.placing import GAP, best_place

_WIDTHS = (17, 12, 24, 38)  # In heights of a line of text, the best first.
_TAIL = 10
_CORNER = 24  # The tail keeps clear of the rounded corners.


class Callout(Banner):
    def __init__(self, parent: QWidget, view: TableView) -> None:
        self._tail = _Tail(parent, view)
        super().__init__(parent)
        self._view = view
        self.setObjectName("callout")
        self.find_subject: Callable[[], QRectF | None] = lambda: None

    def place(self, room: QRect) -> None:
        self._tail.hide()
        if self.isHidden():
            return
        self.ensurePolished()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not self.offers)
        line, sizes = self.fontMetrics().height(), list[QSize]()
        widest = min(self.natural_width(), room.width())
        for lines in _WIDTHS:
            width = min(max(lines * line, self.buttons_width()), widest)
            if all(size.width() != width for size in sizes):
                sizes.append(QSize(width, self.arrange(width, beside=False)))
        # Last comes a low band, with its buttons beside the words.
        band = min(self.natural_width() + self.buttons_width(), room.width())
        sizes = [size for size in sizes if size.height() <= room.height()]
        sizes.append(QSize(band, self.arrange(band)))
        subject = self.find_subject()
        rect = best_place(self._view, room, sizes, subject)
        self.arrange(rect.width(), beside=rect.size() == sizes[-1])
        self.setGeometry(rect.translated(self._view.pos()))
        if subject:
            self._tail.point(QRectF(rect), subject)


class _Tail(QWidget):
    def __init__(self, parent: QWidget, view: TableView) -> None:
        super().__init__(parent)
        self._view, self._corners = view, list[QPointF]()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def point(self, callout: QRectF, subject: QRectF) -> None:
        """Show it on the edge that faces the subject, if one does from near by."""
        inner = callout.adjusted(_CORNER, _CORNER, -_CORNER, -_CORNER)
        x = min(max(subject.center().x(), inner.left()), inner.right())
        y = min(max(subject.center().y(), inner.top()), inner.bottom())
        y = y if inner.height() > 0 else callout.center().y()
        for base, outwards in (
            (QPointF(x, callout.top()), QPointF(0, -1)),
            (QPointF(x, callout.bottom()), QPointF(0, 1)),
            (QPointF(callout.left(), y), QPointF(-1, 0)),
            (QPointF(callout.right(), y), QPointF(1, 0)),
        ):
            if any(subject.contains(base + outwards * GAP * reach) for reach in (1.5, 3, 5)):
                along, root = outwards.transposed() * (_TAIL + 2), base - outwards * 2
                self._corners = [root - along, base + outwards * _TAIL, root + along]
                bounds = QPolygonF(self._corners).boundingRect().toAlignedRect()
                self._corners = [corner - QPointF(bounds.topLeft()) for corner in self._corners]
                self.setGeometry(bounds.translated(self._view.pos()))
                self.show()
                self.raise_()
                self.update()
                return

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._view.look.theme
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.banner))
            painter.drawPolygon(self._corners)
            painter.setPen(pen(theme.border, 2 if theme.high_contrast else 1))
            first, tip, last = self._corners
            for corner in (first, last):
                painter.drawLine(QLineF(QLineF(corner, tip).pointAt(0.12), tip))
