"""Pictures of small cards, arrows and words, which grow with the text."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from canfield_qt.engine.cards import Card
from canfield_qt.look.art.cards import paint_face
from canfield_qt.look.art.drawing import CARD_ASPECT, grown, pen, rounded
from canfield_qt.look.look import Look

# All lengths are in heights of a line of text.
CARD_WIDTH = 2.2
CARD_HEIGHT = CARD_WIDTH * CARD_ASPECT
GAP = 0.4
_ARROW = 1.5
MOVE_WIDTH = 2 * CARD_WIDTH + _ARROW
BETWEEN_MOVES = 1.7
EDGE = 0.25  # Room for the ring round a card.

_Stroke = Callable[[QPainter], object]


class Sketch:
    """A picture that is set out from the top down, for one width."""

    def __init__(self, view: QWidget, look: Look, width: int) -> None:
        self._theme, self._width = look.theme, width
        self._deck = replace(look.deck, large_print=True)
        self._metrics, self._mirrored = view.fontMetrics(), view.isRightToLeft()
        self._line = self._metrics.height()
        self._room = width / self._line - 2 * EDGE
        self.strokes: list[_Stroke] = []
        self.bottom = 0.0

    def _paragraph(self, text: str) -> None:
        if text:
            flags = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignLeading
            height = self._metrics.boundingRect(0, 0, self._width, 0, flags, text).height()
            box = QRectF(0, self.bottom, self._width, height)
            self.strokes.append(lambda painter: painter.drawText(box, flags, text))
            self.bottom += height + GAP * self._line

    def _move(
        self, card: Card, onto: Card | None, left: float, caption: str, *, is_key: bool = False
    ) -> None:
        """A card, an arrow, and the card or the empty place that it goes on."""
        self._card(partial(paint_face, card=card), self._box(left), is_key=is_key)
        self._arrow(self._box(left + CARD_WIDTH, _ARROW))
        target = self._box(left + CARD_WIDTH + _ARROW)
        if onto:
            self._card(partial(paint_face, card=onto), target)
        else:
            self.strokes.append(lambda painter: painter.drawPath(rounded(target, self._line / 5)))
        self._caption(caption, left)

    def _caption(self, text: str, left: float) -> None:
        box = self._box(left - BETWEEN_MOVES / 2, MOVE_WIDTH + BETWEEN_MOVES)
        box.setTop(box.bottom() + EDGE * self._line)
        box.setHeight(self._line)
        self._label(text, box)

    def _box(self, left: float, width: float = CARD_WIDTH, height: float = CARD_HEIGHT) -> QRectF:
        """A place in the current row. `left` counts from the side where reading starts."""
        x, width = (left + EDGE) * self._line, width * self._line
        x = self._width - x - width if self._mirrored else x
        box = QRectF(x, self.bottom + EDGE * self._line, width, height * self._line)
        return QRectF(box.toRect())

    def _card(self, paint: Callable[..., None], box: QRectF, *, is_key: bool = False) -> None:
        theme, deck = self._theme, self._deck
        self.strokes.append(lambda painter: paint(painter, box, theme=theme, style=deck))
        if is_key:
            self.strokes.append(partial(self._ring, box))

    def _ring(self, box: QRectF, painter: QPainter) -> None:
        ring = rounded(grown(box, self._line * 0.1), self._line * 0.3)
        painter.strokePath(ring, pen(self._theme.mark_edge, self._line * 0.3))
        painter.strokePath(ring, pen(self._theme.hint, self._line * 0.2))

    def _arrow(self, box: QRectF) -> None:
        along = QPointF(box.width() * (-0.28 if self._mirrored else 0.28), 0)
        tip, barb = box.center() + along, QPointF(0, box.width() * 0.18)
        head = QPolygonF([tip - along * 0.65 - barb, tip, tip - along * 0.65 + barb])
        self.strokes.append(lambda painter: painter.drawLine(QLineF(box.center() - along, tip)))
        self.strokes.append(lambda painter: painter.drawPolyline(head))

    def _label(
        self, text: str, box: QRectF, across: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignHCenter
    ) -> None:
        text = self._metrics.elidedText(text, Qt.TextElideMode.ElideRight, round(box.width()))
        alignment = across | Qt.AlignmentFlag.AlignVCenter
        self.strokes.append(lambda painter: painter.drawText(box, alignment, text))


class SketchView(QLabel):
    """Paints a sketch, and is as tall as that needs.

    It is a label, so that the style sheet gives it the font and the colour of the text around it.
    """

    def __init__(self) -> None:
        super().__init__()
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def sketch(self, width: int) -> Sketch:
        raise NotImplementedError

    def heightForWidth(self, width: int) -> int:
        return round(self.sketch(width).bottom)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for stroke in self.sketch(self.width()).strokes:
                painter.setPen(pen(self.palette().windowText().color(), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                stroke(painter)
