"""Cards for low vision: a tile that is all rank and suit, side by side."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from canfield_qt.engine.cards import Card
from canfield_qt.look.art.backs import paint_back_pattern
from canfield_qt.look.art.deck import DeckStyle
from canfield_qt.look.art.drawing import CORNER, HEIGHT, WIDTH, rounded, smooth
from canfield_qt.look.art.ranks import paint_rank
from canfield_qt.look.art.suits import Stamp
from canfield_qt.look.theme import Theme

_FOLDED = 0.25  # With less of its height in view, a tile is blank.


def paint_tile(
    painter: QPainter,
    rect: QRectF,
    card: Card,
    theme: Theme,
    style: DeckStyle,
    exposed: QSizeF | None = None,
) -> None:
    ink = style.ink(card.suit, theme)
    seen = QRectF(rect.topLeft(), exposed or rect.size())
    with smooth(painter):
        _paint_blank(painter, rect, theme.card, theme)
        if seen.width() == rect.width() and seen.height() >= rect.height() * _FOLDED:
            stamp = Stamp(card.suit, ink, theme.card, style.is_outlined(card.suit), 1)
            _paint_signs(painter, seen, style.ranks[card.rank], stamp)


def paint_tile_back(painter: QPainter, rect: QRectF, theme: Theme, style: DeckStyle) -> None:
    with smooth(painter):
        _paint_blank(painter, rect, theme.back_border, theme)
        painter.translate(rect.topRight())
        painter.rotate(90)
        painter.scale(rect.height() / WIDTH, rect.width() / HEIGHT)
        paint_back_pattern(painter, theme, style.back, WIDTH / rect.height())


def _paint_blank(painter: QPainter, rect: QRectF, paper: str, theme: Theme) -> None:
    edge = max(1, round(rect.height() / (48 if theme.high_contrast else 130)))
    painter.fillPath(rounded(rect, CORNER * rect.width()), QColor(theme.card_edge))
    painter.fillPath(rounded(rect, CORNER * rect.width(), -edge), QColor(paper))


def _paint_signs(painter: QPainter, rect: QRectF, label: str, stamp: Stamp) -> None:
    width, middle = rect.width(), rect.center().y()
    height = min(rect.height() * 0.78, width * 0.56)
    box = QRectF(rect.left() + width * 0.06, middle - height / 2, width * 0.43, height)
    paint_rank(painter, box, label, stamp.ink)
    stamp.print(painter, rect.left() + width * 0.735, middle, min(height, width * 0.42))
