"""A card magnified where it lies."""

from dataclasses import replace

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from canfield_qt.engine.cards import Card
from canfield_qt.engine.position import Pile, Position
from canfield_qt.look.art.cards import paint_face
from canfield_qt.look.art.drawing import CARD_ASPECT, CORNER, grown, pen, rounded
from canfield_qt.model.place import Place
from canfield_qt.table.arrangement import Arrangement
from canfield_qt.table.furniture import Piece
from canfield_qt.table.items import Z_LENS

_SHARE = 0.62  # This is a share of the table's height.
_LOW_VISION_SHARE = 0.9


def card_under(position: Position, place: Place | None) -> Card | None:
    """The stock has no face to show, so it stands for the waste."""
    if place is None:
        return None
    return (Place(Pile.WASTE) if place.pile is Pile.STOCK else place).card_in(position)


def lens(table: Arrangement, place: Place | None) -> Piece | None:
    if (card := card_under(table.position, place)) is None:
        return None
    layout, look = table.layout, table.layout.look
    room = grown(QRectF(layout.stage), -layout.margin)
    height = room.height() * (_LOW_VISION_SHARE if layout.low_vision else _SHARE)
    height = min(height, room.width() * CARD_ASPECT)
    rect = QRectF(room.topLeft(), QSizeF(height / CARD_ASPECT, height))
    rect.moveCenter(table.exposed_rect(card).center())
    rect.moveLeft(min(max(rect.left(), room.left()), room.right() - rect.width()))
    rect.moveTop(min(max(rect.top(), room.top()), room.bottom() - rect.height()))
    rect, rim = QRectF(rect.toRect()), max(3, round(rect.width() / 70))

    def paint(painter: QPainter) -> None:
        outline = rounded(rect, CORNER * rect.width())
        painter.strokePath(outline, pen(look.theme.mark_edge, 2 * rim + 4))
        painter.strokePath(outline, pen(look.theme.selection, 2 * rim))
        paint_face(painter, rect, card, look.theme, replace(look.deck, large_print=True))

    return Piece(("lens", card), grown(rect, rim + 3), Z_LENS, paint)
