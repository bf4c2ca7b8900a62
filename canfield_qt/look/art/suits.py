"""The four suit signs."""

from typing import NamedTuple

from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from canfield_qt.engine.cards import Suit
from canfield_qt.look.art.drawing import path_from, pen

# Each fits a square of side 100 about the origin.
_OUTLINES = {
    Suit.CLUBS: path_from(
        "M0 -50 C13 -50 22 -40 22 -28 C22 -20 18 -14 11 -6 C16 -10 21 -12 27 -12"
        " C40 -12 49 -2 49 11 C49 24 40 33 27 33 C17 33 9 27 4 18 C5 33 9 43 18 50 L-18 50"
        " C-9 43 -5 33 -4 18 C-9 27 -17 33 -27 33 C-40 33 -49 24 -49 11 C-49 -2 -40 -12 -27 -12"
        " C-21 -12 -16 -10 -11 -6 C-18 -14 -22 -20 -22 -28 C-22 -40 -13 -50 0 -50 Z"
    ),
    Suit.DIAMONDS: path_from("M0 -50 Q18 -22 41 0 Q18 22 0 50 Q-18 22 -41 0 Q-18 -22 0 -50 Z"),
    Suit.HEARTS: path_from(
        "M0 48 C8 33 22 21 33 8 C42 -2 48 -11 48 -23 C48 -37 38 -47 25 -47 C13 -47 3 -39 0 -27"
        " C-3 -39 -13 -47 -25 -47 C-38 -47 -48 -37 -48 -23 C-48 -11 -42 -2 -33 8"
        " C-22 21 -8 33 0 48 Z"
    ),
    Suit.SPADES: path_from(
        "M0 -50 C8 -37 20 -27 30 -17 C39 -8 44 0 44 10 C44 23 35 31 24 31 C15 31 8 27 4 20"
        " C5 34 9 43 18 50 L-18 50 C-9 43 -5 34 -4 20 C-8 27 -15 31 -24 31 C-35 31 -44 23 -44 10"
        " C-44 0 -39 -8 -30 -17 C-20 -27 -8 -37 0 -50 Z"
    ),
}


def suit_path(suit: Suit, x: float, y: float, size: float, upright: bool = True) -> QPainterPath:
    """The sign's outline, centred on (x, y)."""
    scale = size / 100 if upright else -size / 100
    return QTransform(scale, 0, 0, scale, x, y).map(_OUTLINES[suit])


class Stamp(NamedTuple):
    """One card's suit sign, ready to print anywhere on it."""

    suit: Suit
    ink: str
    paper: str
    outlined: bool
    pixel: float  # The size of a pixel in the painter's units.

    def print(
        self, painter: QPainter, x: float, y: float, size: float, upright: bool = True
    ) -> None:
        if self.outlined:
            weight = max(size * 0.105, min(1.4 * self.pixel, size * 0.17))
            path = suit_path(self.suit, x, y, size - weight, upright)
            painter.fillPath(path, QColor(self.paper))
            painter.strokePath(path, pen(self.ink, weight))
        else:
            painter.fillPath(suit_path(self.suit, x, y, size, upright), QColor(self.ink))
