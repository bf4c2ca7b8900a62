"""The engraved work: the wreath of an ace and the pattern of the back."""

import math
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QRadialGradient, QTransform

from canfield_qt.engine.cards import Suit
from canfield_qt.table.art.drawing import HEIGHT, WIDTH, mixed, path_from, pen, rounded, smooth
from canfield_qt.table.art.suits import Stamp, suit_path
from canfield_qt.table.theme import Theme

_CENTRE = QPointF(WIDTH / 2, HEIGHT / 2)
_PANEL = QRectF(5, 5, WIDTH - 10, HEIGHT - 10)
_SPARK = "M0 -1 Q0.16 -0.16 1 0 Q0.16 0.16 0 1 Q-0.16 0.16 -1 0 Q-0.16 -0.16 0 -1 Z"


def paint_ace(painter: QPainter, stamp: Stamp, theme: Theme) -> None:
    x, y = _CENTRE.x(), _CENTRE.y()
    if theme.high_contrast:
        stamp.print(painter, x, y, 56)
        return
    gold = mixed(theme.court_gold, theme.court_hair, 0.25)
    stem, leaves = _wreath()
    painter.strokePath(stem, pen(gold, 0.7))
    painter.fillPath(leaves, gold)
    stamp.print(painter, x, y + (2 if stamp.suit is Suit.HEARTS else -1), 46)
    if not stamp.outlined:
        lift = {Suit.HEARTS: 1.4, Suit.DIAMONDS: -1}.get(stamp.suit, 0)
        inlay = Suit.SPADES if stamp.suit is Suit.SPADES else stamp.suit
        painter.strokePath(suit_path(inlay, x, y + lift, 0), pen(theme.card, 0.6))


def paint_back_pattern(painter: QPainter, theme: Theme, pixel: float) -> None:
    ground, line = QColor(theme.back), QColor(theme.back_pattern)
    hair = max(0.45, 0.6 * pixel)
    glow = QRadialGradient(_CENTRE, 85)
    glow.setColorAt(0, ground.lighter(112))
    glow.setColorAt(1, ground.darker(125))
    with smooth(painter):
        painter.fillPath(rounded(_PANEL, 3.2), glow)
        painter.fillPath(_lattice(), mixed(theme.back, theme.back_pattern, 0.42))
        painter.strokePath(rounded(_PANEL, 4.6, -3), pen(line, hair * 1.5))
        painter.translate(_CENTRE)
        painter.setBrush(ground.darker(118))
        painter.setPen(pen(line, hair * 1.8))
        painter.drawEllipse(QPointF(), 25, 25)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(pen(line, hair))
        painter.drawEllipse(QPointF(), 22.4, 22.4)
        painter.fillPath(_rosette(), line)


def _placed(path: QPainterPath, x: float, y: float, scale: float, angle: float = 0) -> QPainterPath:
    return QTransform.fromTranslate(x, y).rotate(angle).scale(scale, scale).map(path)


@cache
def _lattice() -> QPainterPath:
    """Four-pointed stars, tip to tip, which leave a field of rounded tiles between them."""
    spark, path, step = path_from(_SPARK), QPainterPath(), 10
    for row in range(12):
        for column in range(8):
            path.addPath(_placed(spark, 15 + column * step, 15 + row * step, step / 2))
    return path


@cache
def _rosette() -> QPainterPath:
    """The four suits round a star."""
    spark, path = path_from(_SPARK), QPainterPath()
    path.addPath(_placed(spark, 0, 0, 5.5, 45))
    for turn, suit in enumerate((Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)):
        path.addPath(_placed(suit_path(suit, 0, -12.6, 13), 0, 0, 1, 90 * turn))
        path.addPath(_placed(_placed(spark, 0, -16.5, 2.6), 0, 0, 1, 90 * turn + 45))
    return path


@cache
def _wreath() -> tuple[QPainterPath, QPainterPath]:
    """The stems and the leaves of two laurel branches that meet under the sign."""
    leaf, radius = path_from("M0 0 Q3.6 -3.1 9 0 Q3.6 3.1 0 0 Z"), 33.5
    stem, leaves = QPainterPath(), QPainterPath()
    circle = QRectF(-radius, -radius, 2 * radius, 2 * radius)
    stem.arcMoveTo(circle, -82)
    stem.arcTo(circle, -82, 123)
    for step in range(9):
        angle = 80 - step * 14
        x, y = radius * math.cos(math.radians(angle)), radius * math.sin(math.radians(angle))
        for splay in (-38, 28):
            leaves.addPath(_placed(leaf, x, y, 0.95 - step * 0.025, angle - 90 + splay))
    tip = math.radians(-41)
    leaves.addPath(_placed(leaf, radius * math.cos(tip), radius * math.sin(tip), 0.8, -135))
    for half in (stem, leaves):
        half.addPath(QTransform.fromScale(-1, 1).map(half))
    leaves.addPath(_placed(path_from(_SPARK), 0, radius, 3.4))
    leaves.addPath(_placed(path_from(_SPARK), 0, -radius - 1, 5))
    return stem.translated(_CENTRE), leaves.translated(_CENTRE)
