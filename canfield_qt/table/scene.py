"""The scene: it shows what it is given, and knows no rule."""

from collections.abc import Hashable, Sequence

from PySide6.QtCore import QObject, QRectF
from PySide6.QtWidgets import QGraphicsScene

from canfield_qt.engine.cards import DECK
from canfield_qt.engine.position import FOUNDATIONS, Pile
from canfield_qt.look.art.marks import Mark
from canfield_qt.table.animator import Animator
from canfield_qt.table.arrangement import Arrangement
from canfield_qt.table.arrows import Arrow
from canfield_qt.table.furniture import Piece, pieces
from canfield_qt.table.items import CardItem, Decal
from canfield_qt.table.layout import Layout
from canfield_qt.table.lens import lens
from canfield_qt.table.marking import Marking
from canfield_qt.table.pictures import Pictures
from canfield_qt.table.state import TableState
from canfield_qt.table.strip import Strip


class TableScene(QGraphicsScene):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.cards = {card: CardItem(card) for card in DECK}
        for item in self.cards.values():
            self.addItem(item)
        self.animator = Animator(self.cards, self)
        self.marks: Sequence[tuple[Mark, QRectF]] = []
        self.arrows: Sequence[Arrow] = []
        self.strip: Strip | None = None
        self.lens: Piece | None = None
        self._pictures: Pictures | None = None
        self._decals: dict[Hashable, Decal] = {}

    def use(self, layout: Layout) -> None:
        """Get ready to draw at another size or in another look."""
        if self._pictures is None or not self._pictures.suits(layout):
            self._pictures = Pictures(layout)
            self.clear_decals()
            for item in self.cards.values():
                item.use(self._pictures)

    def decorate(
        self, table: Arrangement, state: TableState, dragging: bool = False, aim: Pile | None = None
    ) -> None:
        """Show all that lies on the cloth besides the cards, drawing only what is new."""
        marking = Marking(state, table, dragging, aim)
        self.marks, self.arrows, self.strip = marking.marks, marking.arrows, marking.strip
        self.lens = lens(table, state.cursor) if state.magnified else None
        piles = FOUNDATIONS if state.shows_result else tuple(Pile)
        found = (*pieces(table, marking, piles, keys=state.shows_keys), self.lens)
        wanted = {(piece.key, piece.bounds.getRect()): piece for piece in found if piece}
        for gone in self._decals.keys() - wanted.keys():
            self.removeItem(self._decals.pop(gone))
        for key, (_, bounds, z, paint) in wanted.items():
            if key not in self._decals:
                self._decals[key] = Decal(bounds, z, table.layout.pixel_ratio, paint)
                self.addItem(self._decals[key])

    def clear_decals(self) -> None:
        self.marks, self.arrows, self.strip, self.lens = [], [], None, None
        while self._decals:
            self.removeItem(self._decals.popitem()[1])
