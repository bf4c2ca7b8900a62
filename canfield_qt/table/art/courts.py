"""The court figures: SVG drawings of half a card, dressed by the theme and the suit."""

from PySide6.QtGui import QPainter

from canfield_qt.table.art.suits import Stamp
from canfield_qt.table.theme import Theme

COURTS = {10: "jack", 11: "queen", 12: "king"}


def paint_court(painter: QPainter, rank: int, stamp: Stamp, theme: Theme) -> None:
    stamp.print(painter, 50, 70, 40)
