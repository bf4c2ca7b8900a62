"""The marks on cards and slots: one family of lines that follow the card's edge, and one arrow.

Each has a shape of its own, in a bright colour with a dark rim, so that it shows on any ground.
"""

import math
from enum import Enum, auto

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QTransform

from canfield_qt.look.art.drawing import CORNER, grown, path_from, pen, rounded, smooth
from canfield_qt.look.art.ornaments import placed
from canfield_qt.look.theme import Theme

# This is a share of the card's width.
MARK_MARGIN = 0.11
ARROW_MARGIN = 0.2
_THIN = 0.022


class Mark(Enum):
    FOCUS = auto()  # A ring that stands off the card.
    SELECTION = auto()  # A heavy outline, with a tick.
    HINT = auto()  # A fine outline, where the arrow starts.
    TARGET = auto()  # The four corners of an outline.
    FITS = auto()  # A small, pale disc with a star. It tells a fact, and gives no advice.
    SCAN = auto()  # A dotted outline.
    LAST = auto()  # A small peak under the cards that moved last.


# Emblems fit a circle of radius 1.
_TICK = path_from("M-0.42 0.03 L-0.12 0.33 L0.43 -0.3")
_STAR = path_from("M0 -0.5 L0 0.5 M-0.43 -0.25 L0.43 0.25 M-0.43 0.25 L0.43 -0.25")
_PEAK = path_from("M0 0 L1.1 1 L-1.1 1 Z")


def paint_mark(
    painter: QPainter,
    rect: QRectF,
    mark: Mark,
    theme: Theme,
    card_width: float,
    *,
    squeezed: bool = False,
) -> None:
    """Mark the card, run or slot at `rect`.

    In a `squeezed` column the top is drawn thin, or it would hide the index of the card behind.
    """
    pencil = _Pencil(painter, mark, theme, card_width)
    with smooth(painter):
        if squeezed:
            whole, behind = QPainterPath(), QPainterPath()
            whole.addRect(grown(rect, card_width))
            behind.addRect(rect.translated(0, -rect.height()))
            painter.setClipPath(whole - behind)
            sunk = _THIN * card_width + (mark is Mark.FOCUS) * pencil.stand_off
            rect = rect.adjusted(0, sunk, 0, 0)
        _draw(pencil, mark, rect)


def paint_arrow(
    painter: QPainter, path: QPainterPath, mark: Mark, theme: Theme, card_width: float
) -> None:
    """An arrow along `path` that swells from its tail to its head, like a stroke of a pen."""
    length = path.length()
    head = min(max(13.0, card_width * 0.24), length * 0.55)
    neck = path.percentAtLength(length - head * 0.8)
    tip, left, right = path.pointAtPercent(1), list[QPointF](), list[QPointF]()

    def beside(point: QPointF, angle: float, distance: float) -> QPointF:
        return point + QLineF.fromPolar(distance, angle + 90).p2()

    for step in range(25):
        at, half = neck * step / 24, head * (0.06 + 0.11 * step / 24)
        left.append(beside(path.pointAtPercent(at), path.angleAtPercent(at), half))
        right.append(beside(path.pointAtPercent(at), path.angleAtPercent(at), -half))
    angle = QLineF(path.pointAtPercent(neck), tip).angle()
    base = tip - QLineF.fromPolar(head, angle).p2()
    barbs = [beside(base, angle, head * 0.52), tip, beside(base, angle, -head * 0.52)]
    arrow, tail = QPainterPath(), QPainterPath()
    arrow.addPolygon(QPolygonF([*left, *barbs, *reversed(right)]))
    arrow.closeSubpath()
    tail.addEllipse(path.pointAtPercent(0), head * 0.2, head * 0.2)
    with smooth(painter):
        _Pencil(painter, mark, theme, card_width).fill(arrow, tail)


class _Pencil:
    """Draws in two tones, of which one stands out on any ground."""

    def __init__(self, painter: QPainter, mark: Mark, theme: Theme, card_width: float) -> None:
        self._painter, self._edge = painter, theme.mark_edge
        self._colour: str = theme.slot if mark is Mark.LAST else getattr(theme, mark.name.lower())
        self.card_width = card_width
        self.rim = max(1.1, card_width * 0.009)
        self.stand_off = card_width * 0.028

    def weight(self, share: float, at_least: float = 2) -> float:
        return max(at_least, share * self.card_width)

    def outline(self, rect: QRectF, weight: float, further: float = 0) -> QPainterPath:
        """The path of a line that just covers the card's edge, or runs `further` out."""
        out = weight / 2 + self.rim - 1 + further
        furthest = MARK_MARGIN * self.card_width - weight / 2 - self.rim - 0.1
        return rounded(rect, CORNER * self.card_width, min(out, furthest))

    def line(self, path: QPainterPath, weight: float, dots: int = 0) -> None:
        for colour, width in ((self._edge, weight + 2 * self.rim), (self._colour, weight)):
            line = pen(colour, width)
            if dots:
                line.setDashPattern([0.01, path.length() / dots / width - 0.01])
            self._painter.strokePath(path, line)

    def fill(self, *paths: QPainterPath) -> None:
        for path in paths:
            self._painter.strokePath(path, pen(self._edge, 2.6 * self.rim))
        for path in paths:
            self._painter.fillPath(path, QColor(self._colour))

    def emblem(self, sign: QPainterPath, rect: QRectF) -> None:
        """A disc on the card's lower edge, where it hides neither rank nor suit."""
        radius = max(6.5, self.card_width * 0.095)
        y = rect.bottom() - radius + min(radius, MARK_MARGIN * self.card_width - 2 * self.rim)
        place = QTransform.fromTranslate(rect.center().x(), y - radius * 0.2).scale(radius, radius)
        self.fill(place.map(rounded(QRectF(-1, -1, 2, 2), 1)))
        self._painter.strokePath(place.map(sign), pen(self._edge, radius * 0.24))


def _draw(pencil: _Pencil, mark: Mark, rect: QRectF) -> None:
    match mark:
        case Mark.FOCUS:
            weight = pencil.weight(0.028, at_least=3)
            pencil.line(pencil.outline(rect, weight, pencil.stand_off), weight)
        case Mark.SELECTION:
            weight = pencil.weight(0.04, at_least=3.5)
            pencil.line(pencil.outline(rect, weight), weight)
            pencil.emblem(_TICK, rect)
        case Mark.HINT:
            pencil.line(pencil.outline(rect, pencil.weight(_THIN)), pencil.weight(_THIN))
        case Mark.TARGET:
            _draw_corners(pencil, rect)
        case Mark.FITS:
            pencil.emblem(_STAR, rect)
        case Mark.SCAN:
            weight = pencil.weight(0.05, at_least=3.5)
            ring = pencil.outline(rect, weight)
            pencil.line(ring, weight, dots=math.ceil(ring.length() / (weight * 1.9)))
        case Mark.LAST:
            size = pencil.card_width * MARK_MARGIN
            pencil.fill(placed(_PEAK, rect.center().x(), rect.bottom() - 2 * pencil.rim, size))


def _draw_corners(pencil: _Pencil, rect: QRectF) -> None:
    weight, arm = pencil.weight(0.04, at_least=2.5), pencil.card_width * 0.26
    frame = pencil.outline(rect, weight).boundingRect()
    radius = CORNER * pencil.card_width + weight / 2
    bracket = path_from(f"M0 {arm} L0 {radius} Q0 0 {radius} 0 L{arm} 0")
    corners = (frame.topLeft(), frame.topRight(), frame.bottomRight(), frame.bottomLeft())
    for turn, corner in enumerate(corners):
        pencil.line(placed(bracket, corner.x(), corner.y(), 1, 90 * turn), weight)
