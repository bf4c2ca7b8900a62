"""Pixmaps of the cards, at the device's own resolution."""

import math
from collections.abc import Callable
from functools import cached_property, lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap

from canfield_qt.engine.cards import Card
from canfield_qt.look.art.cards import (
    INDEX_STRIP,
    SHADOW_MARGIN,
    paint_back,
    paint_face,
    paint_shadow,
)
from canfield_qt.look.art.tiles import paint_tile, paint_tile_back
from canfield_qt.table.layout import Layout

_BUDGET_BYTES = 4 << 20  # For the latest faces. The cards on view hold their own.


def picture(size: QSizeF, pixel_ratio: float, paint: Callable[[QPainter], None]) -> QPixmap:
    pixmap = QPixmap((size * pixel_ratio).toSize())
    pixmap.setDevicePixelRatio(pixel_ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint(painter)
    return pixmap


class Pictures:
    """Valid for one card size and one look."""

    def __init__(self, layout: Layout) -> None:
        self._look, self._ratio = layout.look, layout.pixel_ratio
        self.rect = QRectF(QPointF(), layout.card)
        self._tiles = layout.low_vision
        self.shadow_margin = layout.snap(math.ceil(layout.card.width() * SHADOW_MARGIN))
        card_bytes = 4 * self.rect.width() * self.rect.height() * self._ratio**2
        self.face = lru_cache(maxsize=int(_BUDGET_BYTES / card_bytes))(self._draw_face)
        self.shadow = lru_cache(maxsize=2)(self._draw_shadow)

    @cached_property
    def back(self) -> QPixmap:
        paint, look = paint_tile_back if self._tiles else paint_back, self._look
        return self._draw(lambda painter: paint(painter, self.rect, look.theme, look.deck))

    def suits(self, layout: Layout) -> bool:
        return (self._look, self._ratio, self.rect.size()) == (
            layout.look,
            layout.pixel_ratio,
            layout.card,
        )

    def release(self) -> None:
        """The caches refer back to this object, so they would wait for the garbage collector."""
        self.face.cache_clear()
        self.shadow.cache_clear()

    def crop(self, exposed: tuple[float, float] | None) -> tuple[float, float] | None:
        """The part in view, if that needs a face of its own."""
        if exposed is None or self._tiles or self._look.deck.large_print:
            return exposed
        roomy = exposed[0] == self.rect.width() and exposed[1] >= self.rect.height() * INDEX_STRIP
        return None if roomy else exposed

    def _draw(self, paint: Callable[[QPainter], None]) -> QPixmap:
        return picture(self.rect.size(), self._ratio, paint)

    def _draw_face(self, card: Card, exposed: tuple[float, float] | None) -> QPixmap:
        theme, deck = self._look.theme, self._look.deck
        part = QSizeF(*exposed) if exposed else None
        paint = paint_tile if self._tiles else paint_face
        return self._draw(lambda painter: paint(painter, self.rect, card, theme, deck, part))

    def _draw_shadow(self, lifted: bool) -> QPixmap:
        if self._tiles:  # They lie close together, and are clearer without.
            return QPixmap()
        margin = self.shadow_margin
        card = self.rect.translated(margin, margin)
        return picture(
            self.rect.size() + QSizeF(2 * margin, 2 * margin),
            self._ratio,
            lambda painter: paint_shadow(painter, card, self._look.theme, float(lifted)),
        )
