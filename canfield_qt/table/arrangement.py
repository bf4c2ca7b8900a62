"""Where each card of a position lies."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from canfield_qt.engine.cards import Card, Cards
from canfield_qt.engine.position import COLUMNS, Pile, Position
from canfield_qt.look.art.cards import INDEX_STRIP
from canfield_qt.model.place import Place
from canfield_qt.table.layout import Layout

# These are in card widths.
_REACH = 0.04
_MARK_OVERHANG = 0.07
_LAYER = 0.021
# A stack looks thicker by one edge for this many cards.
_CARDS_PER_LAYER = {Pile.STOCK: 7, Pile.RESERVE: 3}


class Placement(NamedTuple):
    """How one card lies."""

    pile: Pile
    x: float
    y: float
    z: int
    face_up: bool
    exposed: tuple[float, float] | None = None  # The part left in view, if it is covered.
    visible: bool = True
    shadow: bool = True
    lifted: bool = False
    turn: float = 0.0
    scale: float = 1.0


class Arrangement:
    def __init__(self, layout: Layout, position: Position) -> None:
        self.layout, self.position = layout, position
        self.placements: dict[Card, Placement] = {}
        for pile in Pile:
            cards = position.cards(pile)
            if pile.is_column:
                self._spread(pile, cards)
            elif pile is Pile.STOCK or (pile is Pile.RESERVE and not position.rules.open_reserve):
                self._stack(pile, cards)
            else:
                self._fan(pile, cards)

    def card_rect(self, card: Card) -> QRectF:
        placement = self.placements[card]
        return QRectF(QPointF(placement.x, placement.y), self.layout.card)

    def run_rect(self, card: Card) -> QRectF:
        """A card with all that lies on it."""
        return self.card_rect(card) | self.top_rect(self.placements[card].pile)

    def top_rect(self, pile: Pile) -> QRectF:
        """A pile's top card, or its empty slot."""
        cards = self.position.cards(pile)
        return self.card_rect(cards[-1]) if cards else self.layout.slot(pile)

    def exposed_rect(self, card: Card) -> QRectF:
        """The part of a card that no other covers."""
        rect, placement = self.card_rect(card), self.placements[card]
        if placement.exposed and card != self.position.top(placement.pile):
            rect.setSize(QSizeF(*placement.exposed))
        return rect

    def rect(self, place: Place) -> QRectF:
        """What is in view of a pile, or of one of its cards."""
        showing = self.position.showing(place.pile)
        if place.depth is not None:
            return self.exposed_rect(showing[place.depth])
        whole = self.layout.slot(place.pile) | self.top_rect(place.pile)
        return whole | self.card_rect(showing[0]) if showing else whole

    def place_at(self, point: QPointF) -> Place | None:
        """The card under a point; else the pile, which reaches a little beyond its cards."""
        for pile in Pile:
            showing = self.position.showing(pile)
            for depth in reversed(range(len(showing))):
                if self.card_rect(showing[depth]).contains(point):
                    return Place(pile, depth)
        return next((Place(pile) for pile in Pile if self.reach(pile).contains(point)), None)

    def reach(self, pile: Pile) -> QRectF:
        pad = self.layout.card.width() * _REACH
        below = self.layout.card.height() / 2 if pile.is_column else pad
        return self.rect(Place(pile)).adjusted(-pad, -self.layout.label_height, pad, below)

    def is_squeezed_above(self, rect: QRectF) -> bool:
        """Whether the card behind this one shows its index with no room to spare."""
        layout = self.layout
        for column in COLUMNS:
            slot = layout.slot(column)
            if rect.left() == slot.left() and rect.top() > slot.top() and not layout.low_vision:
                step = layout.column_step(len(self.position.cards(column)))
                return step < slot.height() * INDEX_STRIP + slot.width() * _MARK_OVERHANG
        return False

    def lifted(self, cards: Cards, offset: QPointF, scale: float) -> dict[Card, Placement]:
        """A run that is carried away from its pile, and the card that it uncovers."""
        placements = {}
        for card in cards:
            home = self.placements[card]
            x, y = home.x + offset.x(), home.y + offset.y()
            placements[card] = home._replace(x=x, y=y, lifted=True, scale=scale)
        for under in self.position.cards(home.pile)[: -len(cards)][-1:]:
            placements[under] = self.placements[under]._replace(exposed=None, visible=True)
        return placements

    def laid_on(self, cards: Cards, column: Pile) -> dict[Card, Placement]:
        """A run that hovers over the column that will take it."""
        offsets = self.layout.column_offsets(len(self.position.cards(column)) + 1)
        spot = self.layout.slot(column).topLeft() + QPointF(0, offsets[-1])
        return self.lifted(cards, spot - self.card_rect(cards[0]).topLeft(), 1.0)

    def _spread(self, column: Pile, cards: Cards) -> None:
        layout = self.layout
        slot, offsets = layout.slot(column), layout.column_offsets(len(cards))
        for depth, card in enumerate(cards):
            y, exposed = slot.top() + offsets[depth], None
            if depth < len(cards) - 1:
                exposed = (slot.width(), max(1, offsets[depth + 1] - offsets[depth]))
            elif y + slot.height() * 0.9 > layout.floor:
                exposed = (slot.width(), max(layout.floor - y, slot.height() * INDEX_STRIP))
            self.placements[card] = Placement(column, slot.left(), y, depth, True, exposed)

    def _stack(self, pile: Pile, cards: Cards) -> None:
        """The top card lies on the slot, and the edges of the others show under it."""
        layout, per_layer = self.layout, _CARDS_PER_LAYER[pile]
        slot = layout.slot(pile)
        edge = layout.snap(max(2.0, min(slot.width() * _LAYER, layout.label_height / 11)))
        for depth, card in enumerate(cards):
            is_top = depth == len(cards) - 1
            layer = 0 if is_top else (len(cards) - 2) // per_layer - depth // per_layer + 1
            is_edge, face_up = depth % per_layer == 0, pile is Pile.RESERVE and is_top
            lies = Placement(pile, slot.left(), slot.top() + layer * edge, depth, face_up)
            self.placements[card] = lies._replace(visible=is_top or is_edge, shadow=depth == 0)

    def _fan(self, pile: Pile, cards: Cards) -> None:
        """A foundation is a fan of one card."""
        layout = self.layout
        slot, fan = layout.slot(pile), len(self.position.showing(pile))
        left, buried, step = slot.left(), len(cards) - fan, layout.fan_step(pile, fan)
        if layout.look.mirrored:
            left -= (fan - 1) * step  # The corners with the ranks stay in view.
        for depth, card in enumerate(cards):
            fanned = max(0, depth - buried)
            covered = buried <= depth < len(cards) - 1
            self.placements[card] = Placement(
                pile,
                x=left + fanned * step,
                y=slot.top(),
                z=depth,
                face_up=True,
                exposed=(max(step, 1), slot.height()) if covered else None,
                # The card under the top one shows when that is dragged away.
                visible=depth == 0 or depth >= buried - 1,
                shadow=depth == 0 or fanned > 0,
            )
