"""Finds the place on the table where a callout is near its subject and hides the least."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QRect, QRectF, QSize

from canfield_qt.engine.position import Pile
from canfield_qt.look.art.drawing import grown
from canfield_qt.look.art.marks import curve
from canfield_qt.model.place import Place
from canfield_qt.table.view import TableView

GAP = 14
_SHAFT_PIECES = 6  # An arrow is taken for this many boxes.
# What hiding a square of 100 pixels costs, in pixels of distance from the subject.
_MARKED, _TILE, _CARD, _LABEL, _SLOT = 40_000, 15_000, 5000, 1200, 150

_Box = tuple[float, float, float, float, float]  # Left, top, right, bottom and cost.


def best_place(
    view: TableView, room: QRect, sizes: Sequence[QSize], subject: QRectF | None
) -> QRect:
    """Any of the `sizes` will do. With no subject it goes low, to the side of the reserve."""
    boxes = _obstacles(view)
    if subject is None:
        reserve = view.table.layout.slot(Pile.RESERVE)
        subject = reserve.translated(0, view.table.layout.margin)
    else:
        boxes.append(_box(subject, _MARKED))
    left, top, right, bottom, _ = _box(subject, 0)
    middle_x, middle_y = subject.center().toTuple()
    best, least = QRect(room.topLeft(), sizes[0]), float("inf")
    for rank, size in enumerate(sizes):
        width, height = size.width(), size.height()
        xs = {middle_x - width / 2, left, right - width}
        ys = {middle_y - height / 2, room.bottom()}
        for box in boxes:
            xs |= {box[0] - GAP - width, box[2] + GAP}
            ys |= {box[1] - GAP - height, box[3] + GAP}
        rows = _within(ys, room.top(), room.bottom() - height)
        for x in _within(xs, room.left(), room.right() - width):
            apart = max(left - x - width, x - right, 0) + abs(x + width / 2 - middle_x) / 8
            across = [(min(r, x + width) - max(l, x), t, b, c) for l, t, r, b, c in boxes]  # noqa: E741
            across = [each for each in across if each[0] > 0]
            for y in rows:
                cost = rank * 25 + apart + max(top - y - height, y - bottom, 0)
                cost += abs(y + height / 2 - middle_y) / 8
                if cost < least:
                    cost += (
                        sum(w * max(0, min(b, y + height) - max(t, y)) * c for w, t, b, c in across)
                        / 100**2
                    )
                if cost < least:
                    best, least = QRect(x, y, width, height), cost
    return best


def _within(values: set[float], least: int, most: int) -> list[int]:
    return sorted({max(least, min(round(value), most)) for value in values})


def _box(rect: QRectF, cost: float) -> _Box:
    return rect.left(), rect.top(), rect.right(), rect.bottom(), cost


def _obstacles(view: TableView) -> list[_Box]:
    table, scene = view.table, view.table_scene
    boxes = [_box(table.layout.label(pile), _LABEL) for pile in Pile if not pile.is_foundation]
    boxes.append(_box(table.layout.label(Pile.FOUNDATION_1), _LABEL))
    card = _TILE if table.layout.low_vision else _CARD
    for pile in Pile:
        filled = table.position.cards(pile) or (pile.is_foundation and table.layout.low_vision)
        rect = table.rect(Place(pile)).adjusted(0, 0, 0, table.layout.margin / 2)
        boxes.append(_box(rect, card if filled else _SLOT))
    if scene.strip:
        boxes.append(_box(scene.strip.title_rect, _SLOT))
        boxes.append(
            _box(scene.strip.bounds(), _SLOT if scene.strip.pile is Pile.WASTE else _LABEL)
        )
    for _, start, bend, end in scene.arrows:
        boxes.append(_box(grown(QRectF(end, end), 20), _MARKED))
        path = curve(start, bend, end)
        points = [path.pointAtPercent(n / _SHAFT_PIECES) for n in range(_SHAFT_PIECES + 1)]
        boxes += [_box(grown(QRectF(*ends).normalized(), 5), _LABEL) for ends in pairwise(points)]
    return boxes
