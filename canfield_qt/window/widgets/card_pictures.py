"""Small pictures of the real deck, for the help and the welcome."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath

from canfield_qt.engine.cards import RANKS, Card, Suit, card_of
from canfield_qt.look.art.cards import paint_face, paint_shadow
from canfield_qt.look.art.cloth import paint_cloth
from canfield_qt.look.art.drawing import CARD_ASPECT
from canfield_qt.look.look import Look

_SEVEN = 6
_SPREAD_STEP = 0.32  # This is a share of a card's width.
_FAN = (
    card_of(Suit.CLUBS, 10),
    card_of(Suit.DIAMONDS, 11),
    card_of(Suit.SPADES, 12),
    card_of(Suit.HEARTS, 0),
    card_of(Suit.CLUBS, 1),
)
_FAN_DEGREES = 9


def foundation_picture(look: Look, width: int, pixel_ratio: float) -> QImage:
    """A whole foundation from the 7 to the 6, spread out."""
    card_width = width / (1.5 + _SPREAD_STEP * (RANKS - 1))
    card, margin = QSizeF(card_width, card_width * CARD_ASPECT), card_width / 4
    image = _blank(QSizeF(width, card.height() + 2 * margin), pixel_ratio)
    with _on_cloth(image, look) as painter:
        step = card_width * _SPREAD_STEP
        for index in range(RANKS):
            rect = QRectF(round(margin + index * step), round(margin), card_width, card.height())
            exposed = QSizeF(step, card.height()) if index < RANKS - 1 else None
            _paint_card(painter, rect, card_of(Suit.HEARTS, _SEVEN + index), look, exposed)
    return image


def fan_picture(look: Look, size: QSizeF, pixel_ratio: float) -> QImage:
    """A hand of cards that rises from the bottom edge."""
    look = replace(look, deck=replace(look.deck, large_print=False))  # Its ranks would be covered.
    image = _blank(size, pixel_ratio)
    height = size.height() * 1.05
    card = QRectF(-height / CARD_ASPECT / 2, -height * 2.6, height / CARD_ASPECT, height)
    with _on_cloth(image, look) as painter:
        painter.translate(size.width() / 2, size.height() * 0.13 - card.top())
        painter.rotate(-_FAN_DEGREES * (len(_FAN) // 2))
        for each in _FAN:
            _paint_card(painter, card, each, look)
            painter.rotate(_FAN_DEGREES)
    return image


def _blank(size: QSizeF, pixel_ratio: float) -> QImage:
    image = QImage((size * pixel_ratio).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(pixel_ratio)
    image.fill(Qt.GlobalColor.transparent)
    return image


@contextmanager
def _on_cloth(image: QImage, look: Look) -> Iterator[QPainter]:
    """Lays the cloth, and rounds the corners of whatever is painted on it."""
    size = image.deviceIndependentSize()
    whole = QRectF(0, 0, size.width(), size.height())
    corners = QPainterPath()
    corners.addRect(whole)
    corners.addRoundedRect(whole, 10, 10)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_cloth(painter, whole, look.theme)
        yield painter
        painter.resetTransform()
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
        painter.fillPath(corners, Qt.GlobalColor.black)


def _paint_card(
    painter: QPainter, rect: QRectF, card: Card, look: Look, exposed: QSizeF | None = None
) -> None:
    paint_shadow(painter, rect, look.theme, 0)
    paint_face(painter, rect, card, look.theme, look.deck, exposed)
