"""Pixmaps of the cards, at the device's own resolution."""

import ctypes
import math
import sys
from collections.abc import Callable
from functools import cached_property, partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPixmap

from canfield_qt.engine.cards import Card
from canfield_qt.look.art import cards, tiles
from canfield_qt.look.art.drawing import grown, picture
from canfield_qt.table.layout import Layout

_BUDGET_BYTES = 4 << 20  # This is for the latest faces. The cards on view hold their own.

Exposed = tuple[float, float] | None


class Pictures:
    """The pictures for one card size and one look."""

    def __init__(self, layout: Layout) -> None:
        self._layout, self._look = layout, layout.look
        self.rect = QRectF(QPointF(), layout.card)
        self.shadow_margin = layout.snap(math.ceil(layout.card.width() * cards.SHADOW_MARGIN))
        card_bytes = 4 * self.rect.width() * self.rect.height() * layout.pixel_ratio**2
        self._most_faces = _BUDGET_BYTES / card_bytes
        self._faces: dict[tuple[Card, Exposed], QPixmap] = {}  # The latest comes last.
        self._shadows: dict[bool, QPixmap] = {}

    def suits(self, layout: Layout) -> bool:
        is_alike = (self._look, self.rect.size()) == (layout.look, layout.card)
        return is_alike and self._layout.pixel_ratio == layout.pixel_ratio

    @cached_property
    def back(self) -> QPixmap:
        paint = tiles.paint_tile_back if self._layout.low_vision else cards.paint_back
        return self._draw(self.rect, partial(paint, style=self._look.deck))

    def crop(self, exposed: Exposed) -> Exposed:
        """The part in view, if that needs a face of its own."""
        if exposed is None or self._layout.low_vision or self._look.deck.large_print:
            return exposed
        is_roomy = exposed[1] >= self.rect.height() * cards.INDEX_STRIP
        return None if is_roomy and exposed[0] == self.rect.width() else exposed

    def face(self, card: Card, exposed: Exposed) -> QPixmap:
        if (face := self._faces.pop((card, exposed), None)) is None:
            paint = tiles.paint_tile if self._layout.low_vision else cards.paint_face
            part, deck = QSizeF(*exposed) if exposed else None, self._look.deck
            face = self._draw(self.rect, partial(paint, card=card, style=deck, exposed=part))
        self._faces[card, exposed] = face
        if len(self._faces) > self._most_faces:
            del self._faces[next(iter(self._faces))]
        return face

    def release_faces(self) -> None:
        self._faces.clear()
        # glibc keeps the room of freed pixmaps until it is asked. Other C libraries lack the call.
        if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
            trim(0)

    def shadow(self, lifted: bool) -> QPixmap:
        if self._layout.low_vision:  # Tiles lie close together, and are clearer without.
            return QPixmap()
        if lifted not in self._shadows:
            paint = partial(cards.paint_shadow, lift=float(lifted))
            self._shadows[lifted] = self._draw(grown(self.rect, self.shadow_margin), paint)
        return self._shadows[lifted]

    def _draw(self, bounds: QRectF, paint: Callable[..., None]) -> QPixmap:
        paint = partial(paint, rect=self.rect, theme=self._look.theme)
        return picture(bounds, self._layout.pixel_ratio, paint)
