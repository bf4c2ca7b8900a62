"""A row of small cards on the cloth: the next pass through the stock, or a pile opened in full."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from canfield_qt.engine.cards import Card, Cards
from canfield_qt.engine.position import Pile
from canfield_qt.look.art.drawing import CARD_ASPECT
from canfield_qt.model.place import Place
from canfield_qt.table.layout import Layout
from canfield_qt.table.plans import TWO_ROWS

_PITCH = 1.14  # This is in widths of a small card.
_LARGEST = 0.5  # This is a share of a true card's width.
_TALLEST_TILE = 0.9  # This is a share of its width.


class Strip(NamedTuple):
    title: str
    title_rect: QRectF
    cards: Cards
    rects: tuple[QRectF, ...]
    pile: Pile | None  # The pile that is opened.

    @property
    def places(self) -> dict[Card, QRectF]:
        return dict(zip(self.cards, self.rects, strict=True))

    def place_at(self, point: QPointF) -> Place | None:
        """The card of the opened pile that lies under a point."""
        for depth, rect in enumerate(self.rects):
            if self.pile is not None and rect.contains(point):
                return Place(self.pile, depth)
        return None


def lay_strip(layout: Layout, title: str, cards: Cards, pile: Pile | None = None) -> Strip:
    area, height = layout.strip_area(), layout.label_height
    title_rect = QRectF(area.left(), area.top(), area.width(), height)
    if layout.low_vision and layout.plan is TWO_ROWS:  # The corner over the band is free.
        title_rect = layout.slot(Pile.RESERVE) | layout.slot(Pile.WASTE)
        title_rect.setTop(area.top() - height)
        title_rect.setHeight(height)
    else:
        area.setTop(area.top() + height)
    if layout.low_vision:  # The tiles keep clear of the edge of their tray.
        area.setTop(area.top() + min(height * 0.2, area.height() * 0.1))
    size, per_row = _grid(layout, area, max(len(cards), 1))
    rects = []
    for index in range(len(cards)):
        row, across = divmod(index, per_row)
        along = across * size.width() * _PITCH
        left = area.right() - along - size.width() if layout.look.mirrored else area.left() + along
        top = area.top() + row * (size.height() + size.width() * (_PITCH - 1))
        rects.append(QRectF(QPointF(layout.snap(left), layout.snap(top)), size))
    return Strip(title, title_rect, cards, tuple(rects), pile)


def _grid(layout: Layout, area: QRectF, count: int) -> tuple[QSizeF, int]:
    """The largest size at which the cards fit the area, and how many then make a row."""

    def width_in(rows: int) -> float:
        across = area.width() / (math.ceil(count / rows) * _PITCH)
        return min(across, area.height() / (rows * (CARD_ASPECT + _PITCH - 1)))

    width = max(map(width_in, range(1, count + 1)))
    width = max(8, min(width, layout.card.width() * (0.7 if layout.low_vision else _LARGEST)))
    size = QSizeF(width, width * CARD_ASPECT)
    tile = layout.card.boundedTo(QSizeF(area.width() / (count * _PITCH), area.height() * 0.97))
    if layout.low_vision and tile.width() > width:  # Then its rank is the larger too.
        size = tile.boundedTo(QSizeF(tile.width(), tile.width() * _TALLEST_TILE))
    size = QSizeF(layout.snap(int(size.width())), layout.snap(int(size.height())))
    return size, max(1, int(area.width() / (size.width() * _PITCH) + 0.001))
