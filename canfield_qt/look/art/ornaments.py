"""The engraved work: the panel of a face, the wreath of an ace and the pattern of the back."""

import math
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from canfield_qt.engine.cards import Suit
from canfield_qt.look.art.drawing import HEIGHT, WIDTH, mixed, path_from, pen, rounded, smooth
from canfield_qt.look.art.suits import Stamp, suit_path
from canfield_qt.look.theme import Theme

_CENTRE = QPointF(WIDTH / 2, HEIGHT / 2)
_BACK_PANEL = QRectF(5, 5, WIDTH - 10, HEIGHT - 10)
_POINTED_TOP = "L27 29 C36 29 44 25 50 18.5 C56 25 64 29 73 29"
_ARCHED_TOP = "L27 29 L27 24 C27 10 36 3.4 50 3.4 C64 3.4 73 10 73 24 L73 29"
_LOZENGE = "M0 -50 Q13 -20 35 0 Q13 20 0 50 Q-13 20 -35 0 Q-13 -20 0 -50 Z"
_SPARK = "M0 -1 Q0.16 -0.16 1 0 Q0.16 0.16 0 1 Q-0.16 0.16 -1 0 Q-0.16 -0.16 0 -1 Z"


def paint_panel(painter: QPainter, theme: Theme, pixel: float, *, arched: bool) -> None:
    """The tinted panel that sets the pips or the figure apart from the indices."""
    panel, hair = _panel(_ARCHED_TOP if arched else _POINTED_TOP), max(0.5, 0.6 * pixel)
    if theme.high_contrast:
        painter.strokePath(panel, pen(mixed(theme.card, theme.card_edge, 0.45), hair))
    else:
        painter.fillPath(panel, mixed(theme.card, theme.court_gold, 0.1))
        painter.strokePath(panel, pen(_old_gold(theme), hair))


def _old_gold(theme: Theme) -> QColor:
    return mixed(theme.court_gold, theme.court_hair, 0.2)


def paint_ace(painter: QPainter, stamp: Stamp, theme: Theme) -> None:
    x, y = _CENTRE.x(), _CENTRE.y()
    if theme.high_contrast:
        stamp.print(painter, x, y, 56)
        return
    gold = _old_gold(theme)
    stem, leaves = _wreath()
    painter.strokePath(stem, pen(gold, 0.7))
    painter.fillPath(leaves, gold)
    stamp.print(painter, x, y + (2 if stamp.suit is Suit.HEARTS else -1), 46)


def paint_back_pattern(painter: QPainter, theme: Theme, pixel: float) -> None:
    ground, line = QColor(theme.back), QColor(theme.back_pattern)
    hair = max(0.45, 0.6 * pixel)
    with smooth(painter):
        painter.fillPath(rounded(_BACK_PANEL, 3.2), ground)
        painter.fillPath(_lattice(), ground.darker(135))
        painter.fillPath(_sequins(), mixed(theme.back, theme.back_pattern, 0.8))
        painter.strokePath(rounded(_BACK_PANEL, 4, -2.4), pen(line, hair * 1.8))
        painter.strokePath(rounded(_BACK_PANEL, 0, -4.6), pen(line, hair))
        painter.translate(_CENTRE)
        painter.setBrush(ground.darker(135))
        painter.setPen(pen(line, hair * 1.8))
        painter.drawPath(path_from(_LOZENGE))
        painter.setPen(pen(line, hair))
        painter.drawPath(_placed(path_from(_LOZENGE), 0, 0, 0.89))
        painter.setBrush(ground)
        painter.drawEllipse(QPointF(), 23.4, 23.4)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(QPointF(), 21.5, 21.5)
        painter.fillPath(_rosette(), line)


def _placed(path: QPainterPath, x: float, y: float, scale: float, angle: float = 0) -> QPainterPath:
    return QTransform.fromTranslate(x, y).rotate(angle).scale(scale, scale).map(path)


@cache
def _panel(top: str) -> QPainterPath:
    half = path_from(f"M6 70 L6 34 Q11 34 11 29 {top} L89 29 Q89 34 94 34 L94 70")
    half.connectPath(_placed(half, WIDTH, HEIGHT, 1, 180))
    return half


@cache
def _lattice() -> QPainterPath:
    """Four-pointed stars, tip to tip, which leave a field of rounded tiles between them."""
    spark, path, step = path_from(_SPARK), QPainterPath(), 10
    for row in range(12):
        for column in range(8):
            path.addPath(_placed(spark, 15 + column * step, 15 + row * step, step / 2))
    return path


@cache
def _sequins() -> QPainterPath:
    """A small star in each tile."""
    spark, path = path_from(_SPARK), QPainterPath()
    for row in range(11):
        for column in range(7):
            path.addPath(_placed(spark, 20 + column * 10, 20 + row * 10, 2.7))
    return path


@cache
def _rosette() -> QPainterPath:
    """The four suits round a star."""
    spark, path = path_from(_SPARK), QPainterPath()
    path.addPath(_placed(spark, 0, 0, 5.5, 45))
    for y in (-30, 30):
        path.addPath(_placed(spark, 0, y, 4))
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
