"""All that lies on the cloth besides the cards: slots, labels, the strip and the marks."""

import math
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from canfield_qt.engine.position import COLUMNS, FOUNDATIONS, Pile, Position
from canfield_qt.look.art.cards import paint_face
from canfield_qt.look.art.cloth import paint_slot, paint_tray
from canfield_qt.look.art.drawing import grown
from canfield_qt.look.art.labels import Part, Parts, paint_count, paint_label
from canfield_qt.look.art.marks import (
    ARROW_MARGIN,
    MARK_MARGIN,
    Mark,
    curve,
    paint_arrow,
    paint_mark,
)
from canfield_qt.look.art.tiles import paint_need, paint_tile
from canfield_qt.table.arrangement import Arrangement
from canfield_qt.table.arrows import Arrow
from canfield_qt.table.items import Z_ARROW, Z_MARK, Z_SLOT
from canfield_qt.table.layout import Layout
from canfield_qt.table.strip import Strip
from canfield_qt.wording.grammar import number, translate

Marks = list[tuple[Mark, QRectF]]


class Piece(NamedTuple):
    key: Hashable  # With the bounds and the look, all that decides its pixels.
    bounds: QRectF
    z: int
    paint: Callable[[QPainter], None]


def slots(table: Arrangement, piles: Collection[Pile]) -> Iterator[Piece]:
    position, layout = table.position, table.layout
    theme, style = layout.look.theme, layout.look.deck
    for pile in piles:
        rect, top = layout.slot(pile), position.top(pile)
        needed = position.needed(top.suit) if top and pile.is_foundation else None
        if layout.low_vision and pile.is_foundation and (needed or not top):
            rank, suit = (needed.rank, needed.suit) if needed else (position.base, None)
            paint = partial(paint_need, rect=rect, rank=rank, suit=suit, theme=theme, style=style)
            yield Piece((pile, rank, suit), rect, Z_SLOT, paint)
        elif layout.low_vision and top and pile.is_foundation:  # It is complete.
            paint = partial(paint_tile, rect=rect, card=top, theme=theme, style=style)
            yield Piece((pile, top), rect, Z_SLOT, paint)
        else:
            base = position.base if pile.is_foundation else None
            turns = pile is Pile.STOCK and bool(position.waste) and not position.stock
            paint = partial(
                paint_slot, rect=rect, theme=theme, style=style, rank=base, turns_over=turns
            )
            yield Piece((pile, base, turns, "slot"), rect, Z_SLOT, paint)


def labels(table: Arrangement, piles: Collection[Pile]) -> Iterator[Piece]:
    layout = table.layout
    for pile, parts in _label_parts(table.position, layout).items():
        if pile in piles:
            yield _label(layout, layout.label(pile), parts, ruled=pile.is_foundation)


def folds(table: Arrangement) -> Iterator[Piece]:
    """On a column of tiles, how many are folded away between its ends."""
    layout = table.layout
    for column in COLUMNS:
        if layout.low_vision and (hidden := len(table.position.cards(column)) - 2) > 0:
            top, height = table.top_rect(column), layout.snap(layout.card.height() * 0.3)
            rect = QRectF(0, 0, layout.snap(height * 1.7), height)
            rect.moveCenter(QPointF(top.center().x(), top.top() - height * 0.15))
            rect, text = QRectF(rect.toRect()), f"+{number(hidden)}"
            paint = partial(paint_count, rect=rect, text=text, theme=layout.look.theme)
            yield Piece(text, rect, Z_ARROW - 1, paint)


def strip_pieces(layout: Layout, strip: Strip) -> Iterator[Piece]:
    theme, style = layout.look.theme, replace(layout.look.deck, large_print=True)
    if layout.low_vision:  # Or the row would seem to go on from the columns.
        top = layout.snap(layout.strip_area().top())
        tray = QRectF(0, top, layout.width, layout.window.height() - top)
        yield Piece("tray", tray, Z_SLOT - 1, partial(paint_tray, rect=tray, theme=theme))
    yield _label(layout, strip.title_rect, ((Part.NAME, strip.title),), leading=True)
    for card, rect in zip(strip.cards, strip.rects, strict=True):
        face = paint_tile if rect.width() > rect.height() else paint_face
        paint = partial(face, rect=rect, card=card, theme=theme, style=style)
        yield Piece(card, rect, Z_SLOT, paint)


def mark_pieces(table: Arrangement, marks: Marks, arrows: Sequence[Arrow]) -> Iterator[Piece]:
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
    for mark, *points in arrows:
        path = curve(*points)
        paint = partial(paint_arrow, path=path, mark=mark, theme=theme, card_width=width)
        bounds = QRectF(grown(path.boundingRect(), width * ARROW_MARGIN + 6).toAlignedRect())
        yield Piece((mark, *(point.toTuple() for point in points)), bounds, Z_ARROW, paint)


def _label(
    layout: Layout, rect: QRectF, parts: Parts, *, ruled: bool = False, leading: bool = False
) -> Piece:
    look = layout.look
    paint = partial(
        paint_label,
        rect=rect,
        parts=parts,
        theme=look.theme,
        size=layout.text_size,
        ruled=ruled,
        leading=leading,
    )
    return Piece((parts, layout.text_size), rect, Z_SLOT, paint)


def _label_parts(position: Position, layout: Layout) -> dict[Pile, Parts]:
    def counted(name: str, pile: Pile) -> Parts:
        count = len(position.cards(pile))
        return ((Part.NAME, name), (Part.FIGURE, number(count)))[: 2 if count else 1]

    foundations = translate("Table", "Foundations")
    if layout.low_vision and not position.is_won:
        #: Above the four cards that the foundations are waiting for.
        foundations = translate("Table", "Next on the foundations")
    column = (Part.NAME, translate("Table", "Column"))
    return {
        Pile.STOCK: counted(translate("Table", "Stock"), Pile.STOCK),
        Pile.WASTE: ((Part.NAME, translate("Table", "Waste")),),
        Pile.RESERVE: counted(translate("Table", "Reserve"), Pile.RESERVE),
        FOUNDATIONS[0]: (
            (Part.NAME, foundations),
            (Part.DIVIDER, ""),
            #: The rank with which every foundation starts. That rank is shown after it.
            (Part.NAME, translate("Table", "Base rank")),
            (Part.FIGURE, layout.look.deck.ranks[position.base]),
        ),
        **{pile: (column, (Part.KEY, str(pile.number))) for pile in COLUMNS},
    }
