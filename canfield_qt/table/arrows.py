"""The course of the arrow that shows a move."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF

from canfield_qt.look.art.marks import Mark
from canfield_qt.table.layout import Layout

_BOW = 0.2  # This is a share of the arrow's length.


class Arrow(NamedTuple):
    mark: Mark
    start: QPointF
    bend: QPointF
    end: QPointF


def arrow_between(layout: Layout, source: QRectF, target: QRectF, mark: Mark) -> Arrow:
    """The arrow from what shows of the card to be dragged, to the card or slot that takes it."""
    if layout.low_vision or layout.look.deck.large_print:
        return _clear_of_ranks(layout, source, target, mark)
    line = QLineF(source.center(), target.center())
    # Bow downwards, away from the ranks.
    normal = line.normalVector() if line.dx() < 0 else QLineF(line.p2(), line.p1()).normalVector()
    normal.setLength(min(line.length() * _BOW, layout.card.height() * 0.5))
    return Arrow(mark, line.p1(), line.center() + normal.p2() - normal.p1(), line.p2())


def _clear_of_ranks(layout: Layout, source: QRectF, target: QRectF, mark: Mark) -> Arrow:
    """Large ranks fill their cards, so the arrow runs from edge to edge."""
    height = min(layout.card.height(), layout.card.width())
    inset = height * 0.05

    def side(rect: QRectF, facing: QRectF) -> QPointF:
        x = rect.right() - inset if facing.center().x() > rect.center().x() else rect.left() + inset
        return QPointF(x, rect.center().y())

    start, end = (QPointF(rect.center().x(), rect.bottom() - inset) for rect in (source, target))
    if target.bottom() < source.top():
        start.setY(source.top() + inset)
        bend = QPointF(start.x() * 0.25 + end.x() * 0.75, start.y() * 0.7 + end.y() * 0.3)
    elif source.height() < layout.card.height():  # Another card lies on its lower edge.
        start = side(source, target)
        bend = QPointF(start.x() * 0.8 + end.x() * 0.2, end.y() + height * 0.4)
    elif source.bottom() < target.top() - height / 4:  # From above it would cross the column.
        end = side(target, source)
        bend = QPointF(start.x() * 0.7 + end.x() * 0.3, start.y() * 0.3 + end.y() * 0.7)
    else:
        bend = QPointF((start.x() + end.x()) / 2, max(start.y(), end.y()) + height * 0.55)
    return Arrow(mark, start, bend, end)
