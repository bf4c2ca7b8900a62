"""Marks on cards and slots. Each has a shape of its own, in a bright colour with a dark edge."""

from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from canfield_qt.look.art.drawing import CORNER, grown, path_from, pen, rounded, smooth
from canfield_qt.look.theme import Theme

MARK_MARGIN = 0.09  # Of the card's width.
_THIN = 0.022


class Mark(Enum):
    FOCUS = auto()  # A thick ring.
    SELECTION = auto()  # A thin line inside the card's edge, and a tick.
    HINT = auto()  # A dashed ring, and a star.
    TARGET = auto()  # Corner brackets, and a pointer at each end.
    FITS = auto()  # A small disc with an arrow up.
    SCAN = auto()  # A square frame on a heavy foot, with a wedge on each side.


# Emblems fit a circle of radius 1.
_TICK = path_from("M-0.45 0.03 L-0.13 0.36 L0.46 -0.32")
_ARROW_UP = path_from("M0 0.52 L0 -0.48 M-0.42 -0.08 L0 -0.5 L0.42 -0.08")
_POINTER = path_from("M-1 -0.6 L1 -0.6 L0 0.7 Z")
_STAR = path_from(
    "M0 -1 L0.29 -0.4 L0.95 -0.31 L0.48 0.15 L0.59 0.81 L0 0.5 L-0.59 0.81 L-0.48 0.15"
    " L-0.95 -0.31 L-0.29 -0.4 Z"
)
_DISC = rounded(QRectF(-1, -1, 2, 2), 1)


def paint_mark(
    painter: QPainter,
    rect: QRectF,
    mark: Mark,
    theme: Theme,
    card_width: float,
    *,
    squeezed: bool = False,
) -> None:
    """Mark the card, run or slot at `rect`. Emblems have places of their own, so marks can mix.

    Paint the focus last: its ring stays whole, and the others still show inside it. In a
    `squeezed` column the top is drawn thin, or it would hide the index of the card behind.
    """
    colour: str = getattr(theme, mark.name.lower())
    pencil = _Pencil(painter, colour, theme.mark_edge, card_width)
    with smooth(painter):
        if squeezed:
            whole, behind = QPainterPath(), QPainterPath()
            whole.addRect(grown(rect, card_width))
            behind.addRect(rect.translated(0, -rect.height()))
            painter.setClipPath(whole - behind)
            rect = rect.adjusted(0, _THIN * card_width, 0, 0)
        _DRAWINGS[mark](pencil, rect)


class _Pencil:
    """Draws in two tones, of which one stands out on any ground."""

    def __init__(self, painter: QPainter, colour: str, edge: str, card_width: float) -> None:
        self._painter, self._colour, self._edge = painter, colour, edge
        self.card_width = card_width
        self.corner = CORNER * card_width
        self.rim = max(1.1, card_width * 0.01)
        self.emblem = max(6.5, card_width * 0.1)

    def weight(self, share: float, at_least: float = 2) -> float:
        return max(at_least, share * self.card_width)

    def hugging(self, weight: float) -> float:
        """How far out a line runs that just covers the card's edge.

        Any further out, it would hide the index of the card behind.
        """
        furthest = MARK_MARGIN * self.card_width - weight / 2 - self.rim - 0.1
        return min(weight / 2 + self.rim - 1, furthest)

    def line(self, path: QPainterPath, weight: float, dashes: int = 0) -> None:
        for colour, width in ((self._edge, weight + 2 * self.rim), (self._colour, weight)):
            line = pen(colour, width)
            if dashes:
                period, gap = path.length() / dashes, 1.6 * weight + 2 * self.rim
                line.setDashPattern([max(period - gap, 0.1) / width, gap / width])
            self._painter.strokePath(path, line)

    def shape(self, unit: QPainterPath, at: QPointF, angle: float = 0, size: float = 1) -> None:
        path = self._placed(unit, at, angle, size)
        self._painter.strokePath(path, pen(self._edge, 2.4 * self.rim))
        self._painter.fillPath(path, QColor(self._colour))

    def disc(self, sign: QPainterPath, at: QPointF) -> None:
        self.shape(_DISC, at)
        self._painter.strokePath(self._placed(sign, at), pen(self._edge, self.emblem * 0.27))

    def _placed(
        self, unit: QPainterPath, at: QPointF, angle: float = 0, size: float = 1
    ) -> QPainterPath:
        scale = self.emblem * size
        return QTransform.fromTranslate(at.x(), at.y()).rotate(angle).scale(scale, scale).map(unit)


def _focus(pencil: _Pencil, rect: QRectF) -> None:
    weight = pencil.weight(0.046, at_least=3)
    pencil.line(rounded(rect, pencil.corner, pencil.hugging(weight)), weight)


def _selection(pencil: _Pencil, rect: QRectF) -> None:
    weight = pencil.weight(0.032)
    # It runs inside the focus ring, except along the top, where a squeezed index needs the room.
    top = pencil.hugging(weight)
    inset = max(0, 0.04 * pencil.card_width - weight / 2 - pencil.rim)
    pencil.line(rounded(rect.adjusted(inset, -top, -inset, -inset), pencil.corner), weight)
    pencil.disc(_TICK, QPointF(rect.center().x(), rect.bottom() - pencil.emblem * 0.7))


def _hint(pencil: _Pencil, rect: QRectF) -> None:
    weight = pencil.weight(0.04, at_least=2.5)
    ring = rounded(rect, pencil.corner, pencil.hugging(weight))
    pencil.line(ring, weight, dashes=max(4, round(ring.length() / (weight * 4.4))))
    # The star stays clear of the focus ring, which can hide the dashes.
    at = QPointF(rect.right() - pencil.emblem * 1.5, rect.bottom() - pencil.card_width * 0.42)
    pencil.shape(_STAR, at, size=1.25)


def _target(pencil: _Pencil, rect: QRectF) -> None:
    weight = pencil.weight(0.04, at_least=2.5)
    frame, arm = grown(rect, pencil.hugging(weight)), pencil.card_width * 0.27
    bracket = QPainterPath(QPointF(0, arm))
    bracket.lineTo(0, 0)
    bracket.lineTo(arm, 0)
    corners = (frame.topLeft(), frame.topRight(), frame.bottomRight(), frame.bottomLeft())
    for turn, corner in enumerate(corners):
        place = QTransform.fromTranslate(corner.x(), corner.y()).rotate(90 * turn)
        pencil.line(place.map(bracket), weight)
    size = 0.11 * pencil.card_width / pencil.emblem  # Any larger, it would touch a large rank.
    pencil.shape(_POINTER, QPointF(rect.center().x(), rect.top()), size=size)
    foot = QPointF(rect.center().x(), rect.bottom() - pencil.emblem * 0.5)
    pencil.shape(_POINTER, foot, 180, size=1.4)


def _fits(pencil: _Pencil, rect: QRectF) -> None:
    inset = pencil.emblem * 1.25
    pencil.disc(_ARROW_UP, QPointF(rect.left() + inset, rect.bottom() - inset))


def _scan(pencil: _Pencil, rect: QRectF) -> None:
    weight = pencil.weight(0.05, at_least=3)
    box = grown(rect, pencil.hugging(weight))
    frame = QPainterPath()
    frame.addRect(box)
    frame.addRect(QRectF(box.left(), box.bottom() - weight * 0.9, box.width(), weight * 0.9))
    pencil.line(frame, weight)
    y, inset = rect.top() + rect.height() * 0.5, pencil.emblem * 0.45
    pencil.shape(_POINTER, QPointF(rect.left() + inset, y), -90, size=1.5)
    pencil.shape(_POINTER, QPointF(rect.right() - inset, y), 90, size=1.5)


_DRAWINGS = {
    Mark.FOCUS: _focus,
    Mark.SELECTION: _selection,
    Mark.HINT: _hint,
    Mark.TARGET: _target,
    Mark.FITS: _fits,
    Mark.SCAN: _scan,
}
