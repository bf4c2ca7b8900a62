"""The backs of the cards: one frame and medallion, on a field that the player can choose."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from canfield_qt.engine.cards import Suit
from canfield_qt.look.art.drawing import CENTRE, grown, mixed, path_from, pen, rounded, smooth
from canfield_qt.look.art.ornaments import SPARK, placed
from canfield_qt.look.art.suits import suit_path
from canfield_qt.look.theme import Theme

_BACK_PANEL = grown(QRectF(QPointF(), CENTRE * 2), -5)
_LOZENGE = "M0 -50 Q13 -20 35 0 Q13 20 0 50 Q-13 20 -35 0 Q-13 -20 0 -50 Z"

_Field = tuple[QPainterPath, QPainterPath]  # What is shaded, and what is gilded.


def paint_back_pattern(painter: QPainter, theme: Theme, pattern: str, pixel: float) -> None:
    ground, line = QColor(theme.back), QColor(theme.back_pattern)
    hair = max(0.45, 0.6 * pixel)
    with smooth(painter):
        painter.fillPath(rounded(_BACK_PANEL, 3.2), ground)
        with smooth(painter):
            painter.setClipRect(grown(_BACK_PANEL, -4.6))
            dark, bright = _FIELDS.get(pattern, _stars)()
            painter.fillPath(dark, ground.darker(135))
            painter.fillPath(bright, mixed(theme.back, theme.back_pattern, 0.8))
        painter.strokePath(rounded(_BACK_PANEL, 4, -2.4), pen(line, hair * 1.8))
        painter.strokePath(rounded(_BACK_PANEL, 0, -4.6), pen(line, hair))
        painter.translate(CENTRE)
        painter.setBrush(ground.darker(135))
        painter.setPen(pen(line, hair * 1.8))
        painter.drawPath(path_from(_LOZENGE))
        painter.setPen(pen(line, hair))
        painter.drawPath(placed(path_from(_LOZENGE), 0, 0, 0.89))
        painter.setBrush(ground)
        painter.drawEllipse(QPointF(), 23.4, 23.4)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(QPointF(), 21.5, 21.5)
        painter.fillPath(_rosette(), line)


@cache
def _rosette() -> QPainterPath:
    """The four suits round a star."""
    spark, path = path_from(SPARK), QPainterPath()
    path.addPath(placed(spark, 0, 0, 5.5, 45))
    for y in (-30, 30):
        path.addPath(placed(spark, 0, y, 4))
    for turn, suit in enumerate((Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)):
        path.addPath(placed(suit_path(suit, 0, -12.6, 13), 0, 0, 1, 90 * turn))
        path.addPath(placed(placed(spark, 0, -16.5, 2.6), 0, 0, 1, 90 * turn + 45))
    return path


def _repeated(notation: str, scale: float, first: float, shift: float = 0) -> QPainterPath:
    """A figure on every point of a grid of 10, with every other row shifted."""
    figure, path = path_from(notation), QPainterPath()
    for row in range(13):
        for column in range(9):
            path.addPath(
                placed(figure, first + column * 10 + row % 2 * shift, first + row * 10, scale)
            )
    return path


@cache
def _stars() -> _Field:
    """Four-pointed stars, tip to tip, with a small one in each tile between them."""
    return _repeated(SPARK, 5, 15), _repeated(SPARK, 2.7, 10)


@cache
def _rays() -> _Field:
    dark, bright = QPainterPath(), QPainterPath()
    for angle in range(0, 360, 10):
        dark.addPath(placed(path_from("M0 0 L90 2 L90 13.7 Z"), 50, 70, 1, angle))
        bright.addPath(placed(path_from("M0 0 L90 -0.7 L90 0.7 Z"), 50, 70, 1, angle))
    return dark, bright


@cache
def _waves() -> _Field:
    trough = "M-5 -4 C-5 7 5 7 5 -4 C4 2 -4 2 -5 -4 Z"
    crest = "M-5 -4 C-5 8.4 5 8.4 5 -4 C5 7.2 -5 7.2 -5 -4 Z"
    return _repeated(trough, 1, 10, shift=5), _repeated(crest, 1, 10, shift=5)


@cache
def _trellis() -> _Field:
    pane = "M0 -1 L1 0 L0 1 L-1 0 Z"
    return _repeated(pane, 5, 15), _repeated(f"{pane} M0 -0.9 L0.9 0 L0 0.9 L-0.9 0 Z", 5, 10)


_FIELDS = {"rays": _rays, "waves": _waves, "trellis": _trellis}
