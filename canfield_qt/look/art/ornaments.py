"""The engraved work: the panel of a face and the wreath of an ace."""

import math
from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from canfield_qt.engine.cards import Suit
from canfield_qt.look.art.drawing import CENTRE, HEIGHT, WIDTH, mixed, path_from, pen
from canfield_qt.look.art.suits import Stamp
from canfield_qt.look.theme import Theme

_POINTED_TOP = "L27 29 C36 29 44 25 50 18.5 C56 25 64 29 73 29"
_ARCHED_TOP = "L27 29 L27 24 C27 10 36 3.4 50 3.4 C64 3.4 73 10 73 24 L73 29"
SPARK = "M0 -1 Q0.16 -0.16 1 0 Q0.16 0.16 0 1 Q-0.16 0.16 -1 0 Q-0.16 -0.16 0 -1 Z"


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
    x, y = CENTRE.x(), CENTRE.y()
    if theme.high_contrast:
        stamp.print(painter, x, y, 56)
        return
    gold = _old_gold(theme)
    stem, leaves = _wreath()
    painter.strokePath(stem, pen(gold, 0.7))
    painter.fillPath(leaves, gold)
    stamp.print(painter, x, y + (2 if stamp.suit is Suit.HEARTS else -1), 46)


def placed(path: QPainterPath, x: float, y: float, scale: float, angle: float = 0) -> QPainterPath:
    return QTransform.fromTranslate(x, y).rotate(angle).scale(scale, scale).map(path)


@cache
def _panel(top: str) -> QPainterPath:
    half = path_from(f"M6 70 L6 34 Q11 34 11 29 {top} L89 29 Q89 34 94 34 L94 70")
    half.connectPath(placed(half, WIDTH, HEIGHT, 1, 180))
    return half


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
            leaves.addPath(placed(leaf, x, y, 0.95 - step * 0.025, angle - 90 + splay))
    tip = math.radians(-41)
    leaves.addPath(placed(leaf, radius * math.cos(tip), radius * math.sin(tip), 0.8, -135))
    for half in (stem, leaves):
        half.addPath(QTransform.fromScale(-1, 1).map(half))
    leaves.addPath(placed(path_from(SPARK), 0, radius, 3.4))
    leaves.addPath(placed(path_from(SPARK), 0, -radius - 1, 5))
    return stem.translated(CENTRE), leaves.translated(CENTRE)
