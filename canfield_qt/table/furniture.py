"""All that lies on the cloth besides the cards: slots, labels, the strip and the marks."""

import math
from collections.abc import Callable, Collection, Hashable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPainterPath

from canfield_qt.engine.position import COLUMNS, FOUNDATIONS, Pile, Position
from canfield_qt.look.art.cards import paint_face
from canfield_qt.look.art.cloth import Sign, paint_slot, paint_tray
from canfield_qt.look.art.drawing import grown
from canfield_qt.look.art.labels import LabelParts, Part, paint_label, paint_pill
from canfield_qt.look.art.marks import ARROW_MARGIN, MARK_MARGIN, Mark, paint_arrow, paint_mark
from canfield_qt.look.art.tiles import paint_tile
from canfield_qt.table.arrangement import Arrangement
from canfield_qt.table.items import Z_ARROW, Z_MARK, Z_SLOT
from canfield_qt.table.layout import Layout
from canfield_qt.table.marking import Marking
from canfield_qt.table.strip import Strip
from canfield_qt.wording.family import pass_name
from canfield_qt.wording.grammar import number, translate


class Piece(NamedTuple):
    key: Hashable  # With its size and the look, all that decides its pixels.
    bounds: QRectF
    z: int
    paint: Callable[[QPainter], None]


def pieces(
    table: Arrangement, marking: Marking, piles: Collection[Pile], *, keys: bool
) -> Iterator[Piece]:
    """Only these piles get their slots and labels. `keys` puts the columns' numbers on key caps."""
    yield from _slots(table, piles)
    yield from _labels(table, piles, keys)
    yield from _folds(table)
    yield from _strip(table.layout, marking.strip) if marking.strip else ()
    yield from _marks(table, marking)


def _slots(table: Arrangement, piles: Collection[Pile]) -> Iterator[Piece]:
    position, look = table.position, table.layout.look
    signs: dict[Pile, int | Sign] = dict.fromkeys(FOUNDATIONS, position.base)
    if position.is_last_pass:
        signs[Pile.STOCK] = Sign.NO_MORE
    elif position.waste:
        signs[Pile.STOCK] = Sign.TURN_OVER
    for pile in piles:
        rect, sign = table.layout.slot(pile), signs.get(pile)
        paint = partial(paint_slot, rect=rect, theme=look.theme, style=look.deck, sign=sign)
        yield Piece(("slot", sign), rect, Z_SLOT, paint)


def _labels(table: Arrangement, piles: Collection[Pile], keys: bool) -> Iterator[Piece]:
    layout, position = table.layout, table.position
    for pile, parts in _label_parts(position, layout, keys).items():
        if pile in piles:
            yield _label(layout, layout.label(pile), parts, ruled=pile.is_foundation)
    if (text := pass_name(position)) and Pile.STOCK in piles:
        stock = layout.slot(Pile.STOCK)
        size = QSizeF(stock.width() * 0.9, min(layout.label_height, stock.height() * 0.36))
        middle = QPointF(stock.center().x(), stock.bottom() - size.height() * 0.2)
        yield _pill(layout, text, middle, size)


def _folds(table: Arrangement) -> Iterator[Piece]:
    """A badge on each column of tiles says how many are folded away between its ends."""
    layout = table.layout
    for column in COLUMNS:
        if layout.low_vision and (hidden := len(table.position.cards(column)) - 2) > 0:
            top, height = table.top_rect(column), layout.card.height() * 0.34
            middle = QPointF(top.center().x(), top.top() - height * 0.15)
            yield _pill(layout, f"+{number(hidden)}", middle, QSizeF(height * 1.7, height))


def _strip(layout: Layout, strip: Strip) -> Iterator[Piece]:
    theme, style = layout.look.theme, replace(layout.look.deck, large_print=True)
    if layout.low_vision:  # Otherwise the row would seem to go on from the columns.
        top = layout.snap(layout.strip_area().top())
        tray = QRectF(layout.stage.left(), top, layout.stage.width(), layout.window.height() - top)
        yield Piece("tray", tray, Z_SLOT - 1, partial(paint_tray, rect=tray, theme=theme))
    yield _label(layout, strip.title_rect, ((Part.NAME, strip.title),), leading=True)
    for card, rect in strip.places.items():
        face = paint_tile if rect.width() > rect.height() else paint_face
        paint = partial(face, rect=rect, card=card, theme=theme, style=style)
        yield Piece(card, rect, Z_SLOT, paint)


def _marks(table: Arrangement, marking: Marking) -> Iterator[Piece]:
    marks, arrows = marking.marks, marking.arrows
    layout, theme = table.layout, table.layout.look.theme
    for mark, rect in marks:
        if mark is Mark.HINT and arrows and (Mark.FOCUS, rect) in marks:
            continue  # One ring is enough for the arrow to start from.
        width = min(rect.width(), layout.card.width(), layout.card.height() * 1.2)
        squeezed = table.is_squeezed_above(rect)
        paint = partial(
            paint_mark, rect=rect, mark=mark, theme=theme, card_width=width, squeezed=squeezed
        )
        bounds = grown(rect, layout.snap(math.ceil(width * MARK_MARGIN) + 2))
        yield Piece((mark, squeezed), bounds, Z_MARK + (mark is not Mark.FOCUS), paint)
    width = min(layout.card.width(), layout.card.height() * 1.4)
    for mark, start, bend, end in arrows:
        path = QPainterPath(start)
        path.quadTo(bend, end)
        paint = partial(paint_arrow, path=path, mark=mark, theme=theme, card_width=width)
        bounds = QRectF(grown(path.boundingRect(), width * ARROW_MARGIN + 6).toAlignedRect())
        yield Piece((mark, start.toTuple(), bend.toTuple(), end.toTuple()), bounds, Z_ARROW, paint)


def _pill(layout: Layout, text: str, middle: QPointF, size: QSizeF) -> Piece:
    rect = QRectF(QPointF(), size)
    rect.moveCenter(middle)
    rect = QRectF(rect.toRect())
    paint = partial(paint_pill, rect=rect, text=text, theme=layout.look.theme)
    return Piece(text, rect, Z_ARROW - 1, paint)


def _label(layout: Layout, rect: QRectF, parts: LabelParts, **options: Any) -> Piece:
    theme, size = layout.look.theme, layout.text_size
    paint = partial(paint_label, rect=rect, parts=parts, theme=theme, size=size, **options)
    return Piece((parts, size), rect, Z_SLOT, paint)


def _label_parts(position: Position, layout: Layout, keys: bool) -> dict[Pile, LabelParts]:
    def counted(name: str, pile: Pile) -> LabelParts:
        count = len(position.cards(pile))
        return ((Part.NAME, name), (Part.FIGURE, number(count)))[: 2 if count else 1]

    column = (Part.NAME, translate("Table", "Column"))
    return {
        Pile.STOCK: counted(translate("Table", "Stock"), Pile.STOCK),
        Pile.WASTE: ((Part.NAME, translate("Table", "Waste")),),
        Pile.RESERVE: counted(translate("Table", "Reserve"), Pile.RESERVE),
        FOUNDATIONS[0]: (
            (Part.NAME, translate("Table", "Foundations")),
            (Part.DIVIDER, ""),
            #: The rank with which every foundation starts. That rank is shown after it.
            (Part.NAME, translate("Table", "Base rank")),
            (Part.FIGURE, layout.look.deck.ranks[position.base]),
        ),
        **{
            pile: (column, (Part.KEY if keys else Part.FIGURE, str(pile.number)))
            for pile in COLUMNS
        },
    }
