"""Card faces in both decks, the back and the shadow."""

from functools import lru_cache

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from canfield_qt.engine.cards import Card
from canfield_qt.look.art import drawing
from canfield_qt.look.art.backs import paint_back_pattern
from canfield_qt.look.art.courts import COURTS, paint_court
from canfield_qt.look.art.deck import DeckStyle
from canfield_qt.look.art.drawing import CORNER, HEIGHT, WIDTH, faded, grown, rounded, smooth
from canfield_qt.look.art.ornaments import paint_ace, paint_panel
from canfield_qt.look.art.ranks import paint_rank, rank_width
from canfield_qt.look.art.suits import Stamp
from canfield_qt.look.theme import Theme

INDEX_STRIP = 0.2  # This is a share of the card's height: the classic index fits a strip this tall.
SHADOW_MARGIN = 0.18  # This is a share of the card's width.

_CARD = QRectF(0, 0, WIDTH, HEIGHT)
_INDEX = QRectF(4.2, 4.6, 20, 20.4)
_INDEX_SUIT = 18.5
_FANNED = 0.9 * WIDTH  # With less than this in view, the far corner is lost.
_SHADOW_LAYERS = 14

# Pips as (column, row), each from -1 to 1 about the middle of the card.
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_SIX = (*_CORNERS, (-1, 0), (1, 0))
_EIGHT = (*_CORNERS, (-1, -1 / 3), (1, -1 / 3), (-1, 1 / 3), (1, 1 / 3))
_PIPS: dict[int, tuple[tuple[float, float], ...]] = {
    2: ((0, -1), (0, 1)),
    3: ((0, -1), (0, 0), (0, 1)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: _SIX,
    7: (*_SIX, (0, -0.5)),
    8: (*_SIX, (0, -0.5), (0, 0.5)),
    9: (*_EIGHT, (0, 0)),
    10: (*_EIGHT, (0, -2 / 3), (0, 2 / 3)),
}
_PIP_SIZE_AND_REACH = {
    **dict.fromkeys((2, 3), (25, 28.5)),
    **dict.fromkeys((4, 5), (24, 24)),
    **dict.fromkeys((6, 7, 8), (20.5, 26)),
    **dict.fromkeys((9, 10), (17, 28.5)),
}


def paint_face(
    painter: QPainter,
    rect: QRectF,
    card: Card,
    theme: Theme,
    style: DeckStyle,
    exposed: QSizeF | None = None,
) -> None:
    """Paint a face whose rank and suit lie within `exposed`, measured from its top left."""
    _paint_blank(painter, rect, theme.card, theme)
    with drawing.on_grid(painter, rect) as pixel:
        suit = card.suit
        stamp = Stamp(suit, style.ink(suit, theme), theme.card, style.is_outlined(suit), pixel)
        seen = _CARD.size() if exposed is None else exposed * pixel
        if style.large_print:
            _paint_large_print(painter, style.ranks[card.rank], stamp, seen, theme)
        else:
            _paint_classic(painter, card, style.ranks[card.rank], stamp, seen, theme)


def paint_back(painter: QPainter, rect: QRectF, theme: Theme, style: DeckStyle) -> None:
    _paint_blank(painter, rect, theme.back_border, theme)
    with drawing.on_grid(painter, rect) as pixel:
        paint_back_pattern(painter, theme, style.back, pixel)


def paint_shadow(painter: QPainter, rect: QRectF, theme: Theme, lift: float) -> None:
    """The shadow of a card at `rect`, from resting (`lift` 0) to dragged (1)."""
    if theme.high_contrast and lift <= 0:
        return
    with smooth(painter):
        shadow = _shadow(theme.shadow, round(min(max(lift, 0), 1), 2))
        painter.drawImage(grown(rect, SHADOW_MARGIN * rect.width()), shadow)


@lru_cache(maxsize=32)
def _shadow(colour: str, lift: float) -> QImage:
    """A blur has no detail to lose, so one small image serves every size."""
    margin = SHADOW_MARGIN * WIDTH
    size = grown(_CARD, margin).size().toSize()
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    drop, blur = 1.5 + 6 * lift, 3 + 6.5 * lift
    with QPainter(image) as painter, smooth(painter):
        painter.translate(margin, margin + drop)
        for layer in range(_SHADOW_LAYERS):
            depth = (layer + 0.5) / _SHADOW_LAYERS
            outline = rounded(_CARD, CORNER * WIDTH + blur / 2, blur * (1 - 1.7 * depth))
            painter.fillPath(outline, faded(colour, 0.008 + 0.2 * depth * (1 - depth)))
    return image


def _edge(width: float, theme: Theme) -> int:
    """The thickness of a card's outline, in pixels."""
    return max(1, round(width / (64 if theme.high_contrast else 260)))


def _paint_blank(painter: QPainter, rect: QRectF, paper: str, theme: Theme) -> None:
    width = rect.width()
    with smooth(painter):
        painter.fillPath(rounded(rect, CORNER * width), QColor(theme.card_edge))
        painter.fillPath(rounded(rect, CORNER * width, -_edge(width, theme)), QColor(paper))


def _paint_classic(
    painter: QPainter, card: Card, label: str, stamp: Stamp, seen: QSizeF, theme: Theme
) -> None:
    """A card that shows little more than its index gets no picture, which is the slow part."""
    if seen.width() < _FANNED:  # In a close fan the index narrows first, and then shrinks.
        scale = min(1, seen.width() / (_INDEX.right() + _INDEX.left()))
        box = QRectF(_INDEX.left() * scale, _INDEX.top(), _INDEX.width() * scale, _INDEX.height())
        box.setHeight(box.height() * min(1, scale * 1.3))
        size = min(_INDEX_SUIT, box.width())
        paint_rank(painter, box, label, stamp.ink, stamp.pixel)
        stamp.print(painter, box.center().x(), box.bottom() + size * 0.7, size)
        return
    if seen.height() < INDEX_STRIP * HEIGHT - stamp.pixel / 2:  # A layout rounds its strips.
        _paint_index(painter, label, stamp, _strip(seen.height(), stamp.pixel, theme))
        return
    paint_panel(painter, theme, stamp.pixel, arched=card.rank in COURTS)
    if card.rank in COURTS:
        paint_court(painter, card.rank, stamp, theme)
    elif card.rank == 0:
        paint_ace(painter, stamp, theme)
    else:
        _paint_pips(painter, card.rank + 1, stamp)
    for _ in range(2):
        _paint_index(painter, label, stamp, _INDEX)
        drawing.turn_round(painter)


def _strip(height: float, pixel: float, theme: Theme) -> QRectF:
    """The room for an index in a strip of this height, clear of both cards' edges."""
    edge = _edge(WIDTH / pixel, theme) * pixel
    above = max(edge + 0.8 * pixel, min(height * 0.15, _INDEX.top()))
    below = max(0.7 * pixel, min(height * 0.09, 3))
    return QRectF(_INDEX.left(), above, _INDEX.width(), max(height - above - below, pixel))


def _paint_index(painter: QPainter, label: str, stamp: Stamp, box: QRectF) -> None:
    paint_rank(painter, box, label, stamp.ink, stamp.pixel)
    stamp.print(painter, WIDTH - box.center().x(), box.center().y(), min(box.height(), _INDEX_SUIT))


def _paint_pips(painter: QPainter, count: int, stamp: Stamp) -> None:
    size, reach = _PIP_SIZE_AND_REACH[count]
    for column, row in _PIPS[count]:
        stamp.print(painter, WIDTH / 2 + column * 23, HEIGHT / 2 + row * reach, size, row <= 0)


def _paint_large_print(
    painter: QPainter, label: str, stamp: Stamp, seen: QSizeF, theme: Theme
) -> None:
    if seen.width() < _FANNED:
        margin = max(seen.width() * 0.1, _INDEX.left())
        width = max(seen.width() - margin * 1.4, stamp.pixel)
        box = QRectF(margin, 8, width, min(width * 1.5, 56))
        paint_rank(painter, box, label, stamp.ink, stamp.pixel)
        size = min(width, 56)
        stamp.print(painter, box.center().x(), box.bottom() + 7 + size / 2, size)
    elif seen.height() < HEIGHT * 0.95:
        box = _strip(min(seen.height(), 50), stamp.pixel, theme)
        box.moveLeft(8)
        box.setWidth(min(rank_width(label, box.height()), 44))
        paint_rank(painter, box, label, stamp.ink, stamp.pixel)
        size = min(box.height(), 38)
        stamp.print(painter, WIDTH - 8 - size / 2, box.center().y(), size)
        stamp.print(painter, WIDTH / 2, 102, 60)
    else:
        paint_rank(painter, QRectF(12, 11, 76, 55), label, stamp.ink, stamp.pixel)
        stamp.print(painter, WIDTH / 2, 102, 60)
