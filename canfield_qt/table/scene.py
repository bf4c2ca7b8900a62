"""The scene: it shows what it is given, and knows no rule."""

from collections.abc import Hashable, Sequence

from PySide6.QtCore import QObject, QRectF
from PySide6.QtWidgets import QGraphicsScene

from canfield_qt.engine.cards import DECK
from canfield_qt.engine.position import FOUNDATIONS, Pile
from canfield_qt.look.art.drawing import picture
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
        self._decals: dict[tuple[Hashable, Hashable], Decal] = {}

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
        wanted = {_identity(piece): piece for piece in found if piece}
        # Pieces that look alike, such as the slots of the columns, share a pixmap.
        pixmaps = {looks: decal.pixmap() for (looks, _), decal in self._decals.items()}
        for gone in self._decals.keys() - wanted.keys():
            self.removeItem(self._decals.pop(gone))
        for (looks, corner), (_, bounds, z, paint) in wanted.items():
            if looks not in pixmaps:
                pixmaps[looks] = picture(bounds, table.layout.pixel_ratio, paint)
            if (looks, corner) not in self._decals:
                decal = self._decals[looks, corner] = Decal(pixmaps[looks], bounds.topLeft(), z)
                self.addItem(decal)

    def release_faces(self) -> None:
        """Give back the memory of the faces that are not on view."""
        if self._pictures:
            self._pictures.release_faces()

    def clear_decals(self) -> None:
        self.marks, self.arrows, self.strip, self.lens = [], [], None, None
        while self._decals:
            self.removeItem(self._decals.popitem()[1])


def _identity(piece: Piece) -> tuple[Hashable, Hashable]:
    """What a piece looks like, and where it lies."""
    bounds = piece.bounds
    return (piece.key, bounds.width(), bounds.height()), (bounds.x(), bounds.y())
