"""Where the piles lie, in a window of any size. Nothing scrolls. Lengths are logical pixels."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF

from canfield_qt.engine.position import FOUNDATIONS, Pile
from canfield_qt.look.art.cards import CARD_ASPECT
from canfield_qt.look.look import Look
from canfield_qt.table.plans import COLUMNS_BELOW, TWO_ROWS, plan_for

# In card widths.
_TIGHTEST_GAP, _USUAL_GAP, _WIDEST_GAP = 0.1, 0.15, 0.5
_FAN_STEP, _TILE_FAN_STEP = 0.3, 0.04
_TILE_ASPECT = 0.66
# In card heights.
_EASY_STEP = 0.27
_LEAST_OF_TOP_CARD = 0.3
# What the covered cards of a long column get between them: at most, at least, and when zoomed.
_MOST_FOR_COVERED, _LEAST_FOR_COVERED, _ZOOMED_FOR_COVERED = 2.2, 1.7, 0.9
_FOLD, _FOLDS = 0.055, 3  # The edge of a folded tile, and how many such are drawn.
_TILE_COLUMN, _TILE_STRIP = 2.1 + _FOLD * _FOLDS, 1.0
# In heights of a label.
_TOP, _BETWEEN_ROWS = 0.25, 0.5
# In pixels.
_TARGET_SIZE = 24  # The least that a finger or an unsteady mouse can hit.
_READABLE_STEP = 11
_NARROWEST_CARD = 36

_COVERED = 12  # A column of 13 is always whole.
_ZOOM_STEP = 0.25
_SQUARISH = 1.35  # In a narrower table, four tiles across are larger than six.
_NEXT_PASS_SHARE = 0.13  # Of the height, where the strip has no free corner.


class Layout:
    """When the zoom asks for more than fits, the cards become tiles: the low-vision layout."""

    def __init__(
        self, window: QSize, look: Look, pixel_ratio: float, covered: int = 0, foot: int = 0
    ) -> None:
        """The cards leave `foot` free at the bottom. Banners cover `covered` above that."""
        self.window, self.look, self.pixel_ratio = window, look, pixel_ratio
        self.covered, self.foot = covered, foot
        self.width, self._height = window.width(), window.height() - max(foot, 4)
        self.plan = plan_for(self.width, self._height)
        text = max(13, min(self._height / 50, self.width / 44))
        self._use_text(text * look.text_scale**0.8)
        in_corner = self.plan is TWO_ROWS
        self._band = self._height * _NEXT_PASS_SHARE * (look.next_pass and not in_corner)

        fitted, largest = self._fitted_width(), self._largest_width()
        # One step of the zoom may fall short, so that the largest true cards can be had.
        self.low_vision = look.zoom > 1 and fitted * (look.zoom - _ZOOM_STEP) > largest * 0.97
        if self.low_vision:
            self.plan = COLUMNS_BELOW if self.width < self._height * _SQUARISH else TWO_ROWS
            self._use_text(max(self.text_size, min(self._height / 25, self.width / 36)))
            width, height = self._tile_size()
            spare = self._room(self.plan.rows) - height * (self.plan.rows - 1 + _TILE_COLUMN)
            self._band = max(spare, 1)
        else:
            width = max(min(fitted * look.zoom, max(fitted, largest)), _NARROWEST_CARD)
            height = self.snap(width) * CARD_ASPECT
        self.card = QSizeF(self.snap(width), self.snap(height))
        self.fan_step = self.snap(width * (_TILE_FAN_STEP if self.low_vision else _FAN_STEP))
        self.margin = self.snap(width * _USUAL_GAP)
        self._slots = self._place_slots()

    def zoomed(self, zoom: float) -> "Layout":
        look = replace(self.look, zoom=zoom)
        return Layout(self.window, look, self.pixel_ratio, self.covered, self.foot)

    def snap(self, length: float) -> float:
        """To whole device pixels, which keeps cards sharp at any scale factor."""
        return round(length * self.pixel_ratio) / self.pixel_ratio

    @property
    def floor(self) -> float:
        """Where the room for the columns ends."""
        return self._height - max(self._band, self.covered)

    def slot(self, pile: Pile) -> QRectF:
        return QRectF(self._slots[pile], self.card)

    def label(self, pile: Pile) -> QRectF:
        """Where a pile's name goes. The foundations share one."""
        slot = self.slot(pile)
        if pile.is_foundation:
            slot = self.slot(FOUNDATIONS[0]) | self.slot(FOUNDATIONS[-1])
        spill, height = self.snap(self._gap * 0.4), self.label_height
        return QRectF(slot.left() - spill, slot.top() - height, slot.width() + 2 * spill, height)

    def strip_area(self) -> QRectF:
        """The room for a row of small cards: the next pass, or the pile that is opened."""
        if self._band:
            side = min(corner.x() for corner in self._slots.values())
            top, free = self._height - self._band, self._band - self.covered
            return QRectF(side, top, self.width - 2 * side, free)
        corner = self.slot(Pile.RESERVE) | self.slot(Pile.WASTE)
        fan = 2 * self.fan_step
        corner.adjust(-fan * self.look.mirrored, 0, fan * (not self.look.mirrored), 0)
        corner.setTop(corner.bottom() + self.label_height)
        corner.setBottom(self._height - self.covered)
        return corner

    def column_step(self, count: int) -> float:
        """How far apart the cards of a column are."""
        height = self.card.height()
        easy = max(height * _EASY_STEP, min(_TARGET_SIZE, height * 0.4))
        room, steps = self.floor - self._slots[Pile.COLUMN_1].y(), max(count - 1, 1)
        whole = (room - height) / steps
        # Sooner than make the covered cards unreadable, let the top card run off the table.
        cropped = (room - height * _LEAST_OF_TOP_CARD) / steps
        step = min(easy, max(whole, min(_READABLE_STEP, cropped), 1))
        return int(step * self.pixel_ratio + 0.01) / self.pixel_ratio

    def column_offsets(self, count: int) -> list[float]:
        """How far down each card of a column lies. Of tiles, all but the ends are folded away."""
        if not self.low_vision:
            step = self.column_step(count)
            return [depth * step for depth in range(count)]
        height = self.card.height()
        room = self.floor - self._slots[Pile.COLUMN_1].y() - height * (1.12 + _FOLD * _FOLDS)
        first = max(height * 0.3, min(height * 0.97, room))
        folds = [min(depth, _FOLDS) * height * _FOLD for depth in range(count - 1)]
        return [0, *(self.snap(first + fold) for fold in folds)]

    def _use_text(self, size: float) -> None:
        self.text_size = size
        self.label_height = self.snap(size * 1.5 + 6)

    def _across(self, gap: float, fan: float = _FAN_STEP) -> float:
        """The width of the table in cards, with a gap at each side too."""
        return self.plan.across * (1 + gap) + gap + self.plan.gap_in_fans * fan

    def _room(self, rows: int) -> float:
        """The height that is left for cards, once so many rows have their labels."""
        labels = _TOP + rows + (rows - 1) * _BETWEEN_ROWS
        return self._height - self._band - labels * self.label_height - 1

    def _width_within(self, height: float, gap: float) -> float:
        stacked = self._room(self.plan.rows) / (self.plan.rows + 0.1)
        return min(min(height, stacked) / CARD_ASPECT, self.width / self._across(gap))

    def _fitted_width(self) -> float:
        rows = self.plan.column_row + 1
        room = self._room(rows)
        easy_to_hit = (room - _COVERED * _TARGET_SIZE) / rows - 1
        height = max(easy_to_hit, room / (rows + _MOST_FOR_COVERED))
        return self._width_within(min(height, room / (rows + _LEAST_FOR_COVERED)), _USUAL_GAP)

    def _largest_width(self) -> float:
        rows = self.plan.column_row + 1
        room = self._room(rows)
        readable = (room - _COVERED * _READABLE_STEP) / rows - 1
        return self._width_within(min(readable, room / (rows + _ZOOMED_FOR_COVERED)), _TIGHTEST_GAP)

    def _tile_size(self) -> tuple[float, float]:
        """Each column has room for both its ends, and under them lies the opened pile."""
        self._band, rows = 0, self.plan.rows
        width = self.width / self._across(_TIGHTEST_GAP, _TILE_FAN_STEP)
        height = max(self._room(rows) / (rows - 1 + _TILE_COLUMN + _TILE_STRIP), _TARGET_SIZE)
        return min(width, height * 2.2), min(height, width * _TILE_ASPECT)

    def _place_slots(self) -> dict[Pile, QPointF]:
        plan, (width, height) = self.plan, (self.card.width(), self.card.height())
        extra = plan.gap_in_fans * self.fan_step
        spare = self.width - plan.across * width - extra
        self._gap = max(0.0, min(width * _WIDEST_GAP, spare / (plan.across + 1)))
        first = (spare - (plan.across - 1) * self._gap) / 2
        row_height = height + self.label_height * (1 + _BETWEEN_ROWS)
        slots = {}
        for pile, (across, row) in plan.cells.items():
            left = first + across * (width + self._gap) + extra * (across >= plan.gap_before)
            slots[pile] = QPointF(
                self.snap(self.width - left - width if self.look.mirrored else left),
                self.snap(self.label_height * (1 + _TOP) + row * row_height),
            )
        return slots
