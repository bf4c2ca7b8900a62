"""The scene: it shows what it is given, and knows no rule."""

from collections.abc import Collection, Hashable, Sequence

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QGraphicsScene

from canfield_qt.engine.cards import DECK
from canfield_qt.engine.position import Pile
from canfield_qt.table import furniture
from canfield_qt.table.animator import Animator
from canfield_qt.table.arrangement import Arrangement
from canfield_qt.table.arrows import Arrow
from canfield_qt.table.furniture import Marks, Piece
from canfield_qt.table.items import CardItem, Decal
from canfield_qt.table.layout import Layout
from canfield_qt.table.pictures import Pictures
from canfield_qt.table.strip import Strip


class TableScene(QGraphicsScene):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.cards = {card: CardItem(card) for card in DECK}
        for item in self.cards.values():
            self.addItem(item)
        self.animator = Animator(self.cards, self)
        self.marks: Marks = []
        self.arrows: Sequence[Arrow] = ()
        self.strip: Strip | None = None
        self.lens: Piece | None = None
        self._pictures: Pictures | None = None
        self._decals: dict[Hashable, Decal] = {}

    def use(self, layout: Layout) -> None:
        """Get ready to draw at another size or in another look."""
        if self._pictures is None or not self._pictures.suits(layout):
            if self._pictures:
                self._pictures.release()
            self._pictures = Pictures(layout)
            self.clear_decals()
            for item in self.cards.values():
                item.use(self._pictures)

    def decorate(
        self,
        table: Arrangement,
        marks: Marks,
        arrows: Sequence[Arrow] = (),
        strip: Strip | None = None,
        lens: Piece | None = None,
        *,
        piles: Collection[Pile] = tuple(Pile),
        keys: bool = False,
    ) -> None:
        """Show all that lies on the cloth besides the cards, drawing only what is new."""
        self.marks, self.arrows, self.strip, self.lens = marks, arrows, strip, lens
        pieces = [
            *furniture.slots(table, piles),
            *furniture.labels(table, piles, keys=keys),
            *furniture.folds(table),
            *(furniture.strip_pieces(table.layout, strip) if strip else ()),
            *furniture.mark_pieces(table, marks, arrows),
            *([lens] if lens else ()),
        ]
        wanted = {(piece.key, piece.bounds.getRect()): piece for piece in pieces}
        self._remove_decals(self._decals.keys() - wanted.keys())
        for key, (_, bounds, z, paint) in wanted.items():
            if key not in self._decals:
                self._decals[key] = Decal(bounds, z, table.layout.pixel_ratio, paint)
                self.addItem(self._decals[key])

    def clear_decals(self) -> None:
        self.marks, self.arrows, self.strip, self.lens = [], (), None, None
        self._remove_decals(set(self._decals))

    def _remove_decals(self, keys: set[Hashable]) -> None:
        for key in keys:
            self.removeItem(self._decals.pop(key))
