"""The things in the scene. All are pixmaps, so that no Python runs while a frame is painted."""

from collections.abc import Hashable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem

from canfield_qt.engine.cards import Card
from canfield_qt.engine.position import Pile
from canfield_qt.look.art.drawing import grown
from canfield_qt.table.arrangement import Placement
from canfield_qt.table.pictures import Pictures

# Resting cards lie between the slots and the marks.
Z_SLOT, Z_MARK, Z_ARROW, Z_WREATH, Z_MOVING, Z_LENS = -1, 100, 150, 200, 300, 1000


class _PixmapItem(QGraphicsPixmapItem):
    def __init__(self, parent: QGraphicsItem | None = None) -> None:
        super().__init__(parent)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)


class Decal(_PixmapItem):
    """A slot, a label or a mark."""

    def __init__(self, pixmap: QPixmap, corner: QPointF, z: int) -> None:
        super().__init__()
        self.setPixmap(pixmap)
        self.setPos(corner)
        self.setZValue(z)


class CardItem(_PixmapItem):
    """One card. Its position is its centre, about which it turns and flips."""

    def __init__(self, card: Card) -> None:
        super().__init__()
        self.card = card
        self.placement = Placement(Pile.STOCK, 0, 0, 0, face_up=False, visible=False)
        self.face_up = False
        self._side: Hashable = None  # What the pixmap shows.
        # Qt repaints an item for any new pose or pixmap, even one that is the same as before.
        self._pose: Hashable = None
        self._shadow_lifted: bool | None = None
        self._shadow = _PixmapItem(self)
        self._shadow.setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)
        self.hide()

    def use(self, pictures: Pictures) -> None:
        self._pictures, self._side = pictures, None
        self._pose = self._shadow_lifted = None
        self.half = pictures.rect.center()
        self.setOffset(-self.half)
        self._with_shadow = grown(pictures.rect.translated(-self.half), pictures.shadow_margin + 1)
        self._shadow.setOffset(-self.half - QPointF(1, 1) * pictures.shadow_margin)

    def redraw(self) -> None:
        """Take on the size of the new pictures, wherever it lies or flies."""
        if self.isVisible() and self._side is None:
            self.show_side(self.placement._replace(face_up=self.face_up))
            self.cast_shadow(self._shadow.isVisible())

    def rest(self, placement: Placement, *, keep_showing: bool = False) -> None:
        """Lie as placed. While cards are still on their way to cover it, a card keeps showing."""
        self.placement = placement
        self.pose(placement.x, placement.y, placement.turn, placement.scale)
        self.setZValue(placement.z + 2 * Z_MOVING * placement.lifted)
        if placement.visible or (keep_showing and self.isVisible()):
            self.show_side(placement)
            self.cast_shadow(placement.shadow or placement.lifted, lifted=placement.lifted)
        else:
            self.face_up = placement.face_up
            self.hide()
            self._side = self._shadow_lifted = None
            self.setPixmap(QPixmap())
            self._shadow.setPixmap(QPixmap())

    def pose(self, x: float, y: float, turn: float, scale: float, flip: float = 1.0) -> None:
        if (pose := (x, y, turn, scale, flip)) == self._pose:
            return
        self._pose = pose
        # Qt forgets where it painted an item that moves and then hides before the next frame.
        if self.isVisible():
            self.scene().update(self.mapRectToScene(self._with_shadow))
        self.setPos(x + self.half.x(), y + self.half.y())
        self.setRotation(turn)
        self.setScale(scale)
        self.setTransform(QTransform.fromScale(flip, 1))
        modes, exact = Qt.TransformationMode, not turn and scale == flip == 1
        mode = modes.FastTransformation if exact else modes.SmoothTransformation
        self.setTransformationMode(mode)

    def show_side(self, placement: Placement) -> None:
        self.face_up = placement.face_up
        pictures = self._pictures
        crop = pictures.crop(placement.exposed) if self.face_up else None
        if self._side != (self.face_up, crop):
            self._side = self.face_up, crop
            self.setPixmap(pictures.face(self.card, crop) if self.face_up else pictures.back)
        self.show()

    def cast_shadow(self, cast: bool, *, lifted: bool = False) -> None:
        if lifted != self._shadow_lifted:
            self._shadow_lifted = lifted
            self._shadow.setPixmap(self._pictures.shadow(lifted))
        self._shadow.setVisible(cast)
