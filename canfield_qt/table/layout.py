"""Where the piles and the cards lie, for a window of any size. Lengths are logical pixels."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF

from canfield_qt.engine.cards import Card, Cards
from canfield_qt.engine.position import COLUMNS, FOUNDATIONS, Pile, Position
from canfield_qt.look.art.cards import CARD_ASPECT, INDEX_STRIP
from canfield_qt.look.look import Look
from canfield_qt.model.hand import Place

# In card widths.
_MARGIN = 0.14
_TIGHTEST_GAP, _WIDEST_GAP = 0.14, 0.4
_FAN_STEP = 0.32
_MARK_OVERHANG = 0.05
_ACROSS = 6 + 2 * _FAN_STEP + 5 * _TIGHTEST_GAP + 2 * _MARGIN
# In card heights.
_DOWN = 3.4
_EASY_STEP = 0.27
_HALF_OF_TOP_CARD, _LEAST_OF_TOP_CARD = 0.5, 0.3
# In pixels.
_TARGET_SIZE = 24  # The least that a finger or an unsteady mouse can hit.
_NARROWEST_CARD = 54
_READABLE_STEP = 11  # A column that would need less than this scrolls instead.

_LONG_COLUMN = 20  # This many cards fit in even the smallest window.
_CARDS_PER_LAYER = 5  # The stock and the reserve look thicker by one edge for this many cards.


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


class Layout:
    """The places of the piles."""

    def __init__(self, window: QSize, look: Look, pixel_ratio: float, covered: int = 0) -> None:
        """`covered` is how much of the window's bottom lies under banners."""
        self.window, self.look, self.pixel_ratio, self.covered = window, look, pixel_ratio, covered
        label = max(18.0, window.height() / 30) * look.text_scale**0.75
        self.label_height = label * look.zoom**0.75
        rows = window.height() - label * 1.3
        long_column = (_LONG_COLUMN - 1) * _READABLE_STEP
        fitted = min(
            window.width() / _ACROSS,
            rows / (_DOWN * CARD_ASPECT + 2 * _MARGIN),
            (rows - long_column) / ((1 + _LEAST_OF_TOP_CARD) * CARD_ASPECT + 2 * _MARGIN),
        )
        width = self.snap(max(fitted, _NARROWEST_CARD) * look.zoom)
        self.card = QSizeF(width, self.snap(width * CARD_ASPECT))
        self.margin = self.snap(width * _MARGIN)
        self.fan_step = self.snap(width * _FAN_STEP)

        spare = max(0.0, window.width() - width * _ACROSS)
        gap = min(width * _WIDEST_GAP, width * _TIGHTEST_GAP + spare / 7)
        used = 6 * width + 2 * self.fan_step + 5 * gap
        self.width = max(window.width(), used + 2 * self.margin if look.zoom > 1 else 0)
        lefts = [(self.width - used) / 2 + n * (width + gap) for n in range(6)]
        lefts[2:] = [left + 2 * self.fan_step for left in lefts[2:]]
        if look.mirrored:
            lefts = [self.width - left - width for left in lefts]
        lower = self.margin + self.card.height() + self.label_height * 1.3 + self.margin / 2
        corners = {Pile.RESERVE: (lefts[0], lower)}
        for pile, left in zip((Pile.STOCK, Pile.WASTE, *FOUNDATIONS), lefts, strict=True):
            corners[pile] = (left, self.margin)
        for pile, left in zip(COLUMNS, lefts[2:], strict=True):
            corners[pile] = (left, lower)
        self._slots = {
            pile: QPointF(self.snap(x), self.snap(y)) for pile, (x, y) in corners.items()
        }

    def snap(self, length: float) -> float:
        """To whole device pixels, which keeps cards sharp at any scale factor."""
        return round(length * self.pixel_ratio) / self.pixel_ratio

    @property
    def floor(self) -> int:
        """Where the clear part of the table ends."""
        return self.window.height() - self.covered

    def slot(self, pile: Pile) -> QRectF:
        return QRectF(self._slots[pile], self.card)

    def label(self, pile: Pile) -> QRectF:
        """Where a column's number, or the count of the stock or the reserve, goes."""
        slot, height = self.slot(pile), self.label_height
        if pile.is_column:
            top = slot.top() - height * 1.15 - self.margin / 4
        else:
            top = slot.bottom() - height * (0.55 if pile is Pile.STOCK else -0.2)
        return QRectF(slot.left(), self.snap(top), slot.width(), self.snap(height))

    def column_step(self, count: int) -> float:
        """How far apart the cards of a column are."""
        height = self.card.height()
        easy = max(height * _EASY_STEP, _TARGET_SIZE)
        least = max(height * INDEX_STRIP, _TARGET_SIZE)
        if count < 2 or self.look.zoom > 1:
            return self.snap(easy)
        room = self.floor - self._slots[Pile.COLUMN_1].y()
        whole = (room - height - self.margin / 2) / (count - 1)
        # Sooner than squeeze the covered cards further, let the top card run off the table.
        cropped = (room - height * _HALF_OF_TOP_CARD) / (count - 1)
        step = min(easy, max(whole, min(least, cropped), _READABLE_STEP))
        return int(step * self.pixel_ratio) / self.pixel_ratio


class Arrangement:
    """The places of the cards of one position."""

    def __init__(self, layout: Layout, position: Position) -> None:
        self.layout, self.position = layout, position
        self.placements: dict[Card, Placement] = {}
        for pile in Pile:
            cards = position.cards(pile)
            if pile.is_column:
                self._spread(pile, cards)
            else:
                self._stack(pile, cards)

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

    def rect(self, place: Place) -> QRectF:
        """What is in view of a pile, or of one of its cards."""
        showing = self.position.showing(place.pile)
        if place.depth is None:
            whole = self.layout.slot(place.pile) | self.top_rect(place.pile)
            return whole | self.card_rect(showing[0]) if showing else whole
        rect = self.card_rect(showing[place.depth])
        if place.depth < len(showing) - 1 and (
            part := self.placements[showing[place.depth]].exposed
        ):
            rect.setSize(QSizeF(*part))
        return rect

    def place_at(self, point: QPointF) -> Place | None:
        """The card under a point; else the pile, which reaches a little beyond its cards."""
        for pile in Pile:
            showing = self.position.showing(pile)
            for depth in reversed(range(len(showing))):
                if self.card_rect(showing[depth]).contains(point):
                    return Place(pile, depth)
        return next((Place(pile) for pile in Pile if self.reach(pile).contains(point)), None)

    def reach(self, pile: Pile) -> QRectF:
        pad = self.layout.card.width() * _TIGHTEST_GAP / 2
        above = self.layout.label_height if pile.is_column else pad
        below = self.layout.card.height() / 2 if pile.is_column else pad
        return self.rect(Place(pile)).adjusted(-pad, -above, pad, below)

    def is_squeezed_above(self, rect: QRectF) -> bool:
        """Whether the card behind this one shows its index with no room to spare."""
        layout = self.layout
        for column in COLUMNS:
            slot = layout.slot(column)
            if rect.left() == slot.left() and rect.top() > slot.top():
                step = layout.column_step(len(self.position.cards(column)))
                return step < slot.height() * INDEX_STRIP + slot.width() * _MARK_OVERHANG
        return False

    def scene_rect(self) -> QRectF:
        """The window, or more if the cards need it."""
        layout = self.layout
        lowest = max(self.top_rect(pile).top() for pile in COLUMNS)
        if self._fits(lowest):
            return QRectF(0, 0, layout.width, layout.window.height())
        bottom = max(lowest + layout.card.height(), layout.label(Pile.RESERVE).bottom())
        height = bottom + layout.margin + layout.covered
        return QRectF(0, 0, layout.width, max(height, layout.window.height()))

    def _fits(self, card_top: float) -> bool:
        """Whether enough of a card this far down shows without scrolling."""
        layout = self.layout
        least = layout.card.height() * _LEAST_OF_TOP_CARD
        return layout.look.zoom == 1 and card_top + least <= layout.floor

    def _spread(self, column: Pile, cards: Cards) -> None:
        layout = self.layout
        slot, step = layout.slot(column), layout.column_step(len(cards))
        for depth, card in enumerate(cards):
            y = slot.top() + depth * step
            exposed = (slot.width(), step) if depth < len(cards) - 1 else None
            if not exposed and self._fits(y) and y + slot.height() * 0.9 > layout.floor:
                exposed = (slot.width(), min(layout.floor - y, slot.height() * _HALF_OF_TOP_CARD))
            self.placements[card] = Placement(column, slot.left(), y, depth, True, exposed)

    def _stack(self, pile: Pile, cards: Cards) -> None:
        layout = self.layout
        slot = layout.slot(pile)
        left, top = slot.left(), slot.top()
        fan = len(self.position.showing(pile)) if pile is Pile.WASTE else 1
        buried = len(cards) - fan
        if layout.look.mirrored and cards:
            left -= (fan - 1) * layout.fan_step  # The corners with the ranks stay in view.
        has_backs = pile in (Pile.STOCK, Pile.RESERVE)
        edge = layout.snap(max(1.0, slot.width() / 110)) if has_backs else 0.0
        for depth, card in enumerate(cards):
            is_top = depth == len(cards) - 1
            layer, in_layer = divmod(depth, _CARDS_PER_LAYER)
            fanned = max(0, depth - buried)
            self.placements[card] = Placement(
                pile,
                x=left + fanned * layout.fan_step - layer * edge,
                y=top - layer * edge,
                z=depth,
                face_up=not has_backs or (pile is Pile.RESERVE and is_top),
                exposed=(layout.fan_step, slot.height())
                if depth >= buried and not is_top
                else None,
                # The card under the top one shows when that is dragged away.
                visible=depth == 0 or depth >= buried - 1 or (has_backs and in_layer == 0),
                shadow=depth == 0 or fanned > 0,
            )
