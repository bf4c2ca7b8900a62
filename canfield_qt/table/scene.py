"""The scene: it shows what it is given, and knows no rule."""

import math
from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import QObject, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from canfield_qt.engine.cards import DECK
from canfield_qt.engine.position import COLUMNS, Pile
from canfield_qt.look.art.cloth import paint_badge, paint_slot
from canfield_qt.look.art.marks import MARK_MARGIN, Mark, paint_mark
from canfield_qt.table.animator import Animator
from canfield_qt.table.items import Z_LABEL, Z_MARK, Z_SLOT, CardItem, Decal
from canfield_qt.table.layout import Arrangement, Layout
from canfield_qt.table.marking import Marks
from canfield_qt.table.pictures import Pictures
from canfield_qt.wording.grammar import number

# Each decal that is wanted, by all that decides its pixels, with the way to draw it.
_Wanted = dict[Hashable, tuple[QRectF, int, Callable[[QPainter], None]]]


class TableScene(QGraphicsScene):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.cards = {card: CardItem(card) for card in DECK}
        for item in self.cards.values():
            self.addItem(item)
        self.animator = Animator(self.cards, self)
        self.marks: Marks = []
        self._pictures: Pictures | None = None
        self._decals: dict[Hashable, Decal] = {}

    def use(self, layout: Layout) -> None:
        """Get ready to draw at another size or in another look."""
        if self._pictures is None or not self._pictures.suits(layout):
            if self._pictures:
                self._pictures.release()
            self._pictures = Pictures(layout)
            for item in self.cards.values():
                item.use(self._pictures)

    def decorate(self, table: Arrangement, marks: Marks) -> None:
        """Show the slots, the labels and the marks, drawing only those that are new."""
        self.marks, layout = marks, table.layout
        wanted = _slots(table) | _labels(table) | _marks(table, marks)
        wanted = {
            (key, bounds.getRect(), layout.look, layout.pixel_ratio): (bounds, z, paint)
            for key, (bounds, z, paint) in wanted.items()
        }
        for key in self._decals.keys() - wanted.keys():
            self.removeItem(self._decals.pop(key))
        for key, (bounds, z, paint) in wanted.items():
            if key not in self._decals:
                self._decals[key] = Decal(bounds, z, layout.pixel_ratio, paint)
                self.addItem(self._decals[key])


def _slots(table: Arrangement) -> _Wanted:
    position, look = table.position, table.layout.look
    wanted: _Wanted = {}
    for pile in Pile:
        rect = table.layout.slot(pile)
        rank = position.base if pile.is_foundation else None
        turns_over = pile is Pile.STOCK and bool(position.waste) and not position.stock
        paint = partial(
            paint_slot,
            rect=rect,
            theme=look.theme,
            style=look.deck,
            rank=rank,
            turns_over=turns_over,
        )
        wanted[pile, rank, turns_over] = (rect, Z_SLOT, paint)
    return wanted


def _labels(table: Arrangement) -> _Wanted:
    texts = {column: str(column.number) for column in COLUMNS}  # As on their keys.
    for pile in (Pile.STOCK, Pile.RESERVE):
        if count := len(table.position.cards(pile)):
            texts[pile] = number(count)
    wanted: _Wanted = {}
    for pile, text in texts.items():
        rect = table.layout.label(pile)
        paint = partial(paint_badge, rect=rect, text=text, theme=table.layout.look.theme)
        wanted[pile, text] = (rect, Z_LABEL, paint)
    return wanted


def _marks(table: Arrangement, marks: Marks) -> _Wanted:
    width, theme = table.layout.card.width(), table.layout.look.theme
    pad = table.layout.snap(math.ceil(width * MARK_MARGIN) + 2)
    wanted: _Wanted = {}
    for mark, rect in marks:
        squeezed = table.is_squeezed_above(rect)
        paint = partial(
            paint_mark, rect=rect, mark=mark, theme=theme, card_width=width, squeezed=squeezed
        )
        bounds = rect.adjusted(-pad, -pad, pad, pad)
        wanted[mark, rect.getRect(), squeezed] = (bounds, Z_MARK + (mark is Mark.FOCUS), paint)
    return wanted
