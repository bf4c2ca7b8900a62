"""Where the piles lie, in a window of any size. Nothing scrolls. Lengths are logical pixels."""

from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, QSizeF

from canfield_qt.engine.position import FOUNDATIONS, Pile
from canfield_qt.look.art.drawing import CARD_ASPECT
from canfield_qt.look.look import Look
from canfield_qt.table.plans import TWO_ROWS, PilePlan, plan_for

# These are in card widths.
_TIGHTEST_GAP, _USUAL_GAP, _WIDEST_GAP = 0.1, 0.15, 0.45
_FAN_STEP, _TILE_FAN_STEP = 0.3, 0.04
_TILE_ASPECT, _FLATTEST_TILE = 0.66, 0.45
# These are in card heights.
_EASY_STEP = 0.27
_LEAST_OF_TOP_CARD = 0.3
_FOR_COVERED, _MOST_FOR_COVERED = 0.95, 2.2  # What a column's covered cards get between them.
_FOLD, _FOLDS = 0.055, 3  # The edge of a folded tile, and how many such are drawn.
_TILE_COLUMN = 2.1 + _FOLD * _FOLDS
# These are in heights of a label.
_TOP, _BETWEEN_ROWS = 0.25, 0.5
# These are in pixels.
_TARGET_SIZE = 24  # The least that a finger or an unsteady mouse can hit.
_READABLE_STEP, _STEP_OVER_MESSAGE = 12, 17
_NARROWEST_CARD = 36

_ALWAYS_WHOLE = 13  # The cards shrink for a column of up to this length.
_LARGEST_TRUE_CARDS = 1.5  # At a greater zoom they become tiles.
_TALL_MESSAGE = 0.3  # This is a share of the height.
# This is a share of the height, where the strip has no free place between the piles.
_STRIP_SHARE = 0.13


@dataclass(frozen=True)
class Layout:
    window: QSize
    look: Look
    pixel_ratio: float
    stage: QRect  # What a panel and the status line leave of the window.
    covered: int = 0  # How much of the stage's foot lies under messages.
    longest: int = 1  # The longest column that there must be room for.
    open_reserve: bool = False

    @property
    def low_vision(self) -> bool:
        """Whether the cards are tiles that are all rank and suit."""
        return self.look.zoom > _LARGEST_TRUE_CARDS

    @cached_property
    def plan(self) -> PilePlan:
        """The whole window decides it, so that a panel or a message never rearranges the piles."""
        if self.open_reserve and not self.low_vision:
            return TWO_ROWS  # No other has room to spread the reserve.
        return plan_for(self.window, tiles=self.low_vision)

    @cached_property
    def text_size(self) -> float:
        width, height = self.stage.width(), self.stage.height()
        usual = max(13, min(height / 46, width / 44)) * self.look.text_scale**0.8
        return max(usual, min(height / 25, width / 36)) if self.low_vision else usual

    @cached_property
    def label_height(self) -> float:
        return self.snap(self.text_size * 1.5 + 6)

    @cached_property
    def card(self) -> QSizeF:
        """The size at the deal, or less if a long column or a message needs the room."""
        if self.low_vision:
            width = self._cell_width
            return QSizeF(self.snap(width), self.snap(min(self._tile_height, width * _TILE_ASPECT)))
        rows, steps = self.plan.column_row + 1, min(self.longest, _ALWAYS_WHOLE) - 1
        room = self._room(rows) - self._band
        step = _TARGET_SIZE if self.look.zoom <= 1 else _READABLE_STEP
        least = _STEP_OVER_MESSAGE if self.covered else _READABLE_STEP
        height = min(
            max((room - steps * step) / rows, room / (rows + _MOST_FOR_COVERED)),
            (room - self.covered - max(steps, 2) * least) / rows,
            (self._room(self.plan.rows) - self._band - self.covered) / self.plan.rows,
        )
        width = max(min(self._cell_width, height / CARD_ASPECT), _NARROWEST_CARD)
        return QSizeF(self.snap(int(width)), self.snap(int(int(width) * CARD_ASPECT)))

    @property
    def has_strip(self) -> bool:
        """Under a very tall message the tiles need the strip's room more."""
        return not self.low_vision or self.covered < self.stage.height() * _TALL_MESSAGE

    @property
    def margin(self) -> float:
        return self.snap(self.card.width() * _USUAL_GAP)

    @property
    def floor(self) -> float:
        """Where the room for the columns ends."""
        return self.stage.height() - self.covered - self._band

    def snap(self, length: float) -> float:
        """Round to whole device pixels, which keeps cards sharp at any scale factor."""
        return round(length * self.pixel_ratio) / self.pixel_ratio

    def slot(self, pile: Pile) -> QRectF:
        return QRectF(self._slots[pile], self.card)

    def label(self, pile: Pile) -> QRectF:
        """Where a pile's name goes. The foundations share one."""
        slot = self.slot(pile)
        if pile.is_foundation:
            slot = self.slot(FOUNDATIONS[0]) | self.slot(FOUNDATIONS[-1])
        spill = self.snap((self._cell_width + self._gap - self.card.width()) * 0.4)
        return slot.adjusted(-spill, -self.label_height, spill, -slot.height())

    def corner(self) -> QRectF:
        """The cloth under the reserve, which no column reaches. It is empty if there is none."""
        if self.plan is not TWO_ROWS or self.low_vision:
            return QRectF()
        corner = self._left_of_columns()
        corner.setTop(corner.bottom() + self.label_height * 0.7)
        corner.setBottom(self.floor)
        return corner

    def strip_area(self) -> QRectF:
        """The room for small cards under a title: the next pass, or the pile that is opened."""
        if self._band:
            side = min(slot.x() for slot in self._slots.values()) - self.stage.left()
            band = QRectF(self.stage.left(), self.floor, self.stage.width(), self._band)
            return band.adjusted(side, 0, -side, 0)
        if self.open_reserve:
            return self.corner()
        taken, mirrored = self.card.width() + self._gap, self.look.mirrored
        area = self._left_of_columns()
        return area.adjusted(taken * (not mirrored), -self.label_height, -taken * mirrored, 0)

    def fan_step(self, pile: Pile, count: int) -> float:
        """How far apart the cards of the waste are, or those of an open reserve."""
        step = self.card.width() * self._fan
        if pile is Pile.RESERVE and self.plan is TWO_ROWS:
            room = self._left_of_columns().width() - self.card.width()
            return self._snap_down(min(step, room / max(count - 1, 1)))
        return self.snap(step) if pile is Pile.WASTE else 0

    def column_step(self, count: int) -> float:
        """How far apart the cards of a column are."""
        height = self.card.height()
        easy = max(height * _EASY_STEP, min(_TARGET_SIZE, height * 0.4))
        room, steps = self.floor - self._slots[Pile.COLUMN_1].y(), max(count - 1, 1)
        whole = (room - height) / steps
        # Sooner than make the covered cards unreadable, let the top card run off the table.
        cropped = (room - height * _LEAST_OF_TOP_CARD) / steps
        return self._snap_down(min(easy, max(whole, min(_READABLE_STEP, cropped), 1)))

    def column_offsets(self, count: int) -> list[float]:
        """How far down each card of a column lies. Of tiles, all but the ends are folded away."""
        if not self.low_vision:
            step = self.column_step(count)
            return [depth * step for depth in range(count)]
        folds = (0.97 + min(depth, _FOLDS) * _FOLD for depth in range(count - 1))
        return [0, *(self.snap(fold * self.card.height()) for fold in folds)]

    @property
    def _fan(self) -> float:
        return _TILE_FAN_STEP if self.low_vision else _FAN_STEP

    @cached_property
    def _band(self) -> float:
        """The height of the strip, where it runs along the foot."""
        if self.low_vision:
            piles = self.card.height() * (self.plan.rows - 1 + _TILE_COLUMN)
            return max(self._room(self.plan.rows) - self.covered - piles, 1)
        is_wanted = self.look.next_pass and self.plan is not TWO_ROWS
        return self.stage.height() * _STRIP_SHARE * is_wanted

    @cached_property
    def _cell_width(self) -> float:
        """The width of a card at the deal. Smaller cards keep to the middle of their cells."""
        plan, zoom = self.plan, self.look.zoom
        gap = _USUAL_GAP if zoom <= 1 else _TIGHTEST_GAP
        widest = self.stage.width() / (plan.across * (1 + gap) + gap + plan.gap_in_fans * self._fan)
        if self.low_vision:
            tallest = self._room(plan.rows) / (plan.rows + _TILE_COLUMN)
            return min(widest, max(tallest, _TARGET_SIZE) / _FLATTEST_TILE)
        rows, covered = plan.column_row + 1, _FOR_COVERED / max(zoom, 1) ** 2
        height = min(
            (self._room(rows) - self._band) / (rows + covered),
            (self._room(plan.rows) - self._band) / (plan.rows + 0.1),
        )
        return max(min(widest, height / CARD_ASPECT) * min(zoom, 1), _NARROWEST_CARD)

    @cached_property
    def _tile_height(self) -> float:
        """Each column has room for both its ends, and under them lies the opened pile."""
        title = self.label_height * (self.has_strip and self.plan is not TWO_ROWS)
        room = self._room(self.plan.rows) - self.covered - title
        return max(room / (self.plan.rows - 1 + _TILE_COLUMN + self.has_strip), _TARGET_SIZE)

    @cached_property
    def _gap(self) -> float:
        cards = self._cell_width * (self.plan.across + self.plan.gap_in_fans * self._fan)
        shared = (self.stage.width() - cards) / (self.plan.across + 1)
        return max(0.0, min(self._cell_width * _WIDEST_GAP, shared))

    @cached_property
    def _slots(self) -> dict[Pile, QPointF]:
        plan, width, pitch = self.plan, self.card.width(), self._cell_width + self._gap
        extra = plan.gap_in_fans * self._fan * self._cell_width
        row_height = self.card.height() + self.label_height * (1 + _BETWEEN_ROWS)
        slots = {}
        for pile, (across, row) in plan.cells.items():
            out = (across - (plan.across - 1) / 2) * pitch
            out += extra / 2 if across >= plan.gap_before else -extra / 2
            middle = QRectF(self.stage).center().x() + (-out if self.look.mirrored else out)
            top = self.label_height * (1 + _TOP) + row * row_height
            slots[pile] = QPointF(self.snap(middle - width / 2), self.snap(top))
        return slots

    def _room(self, rows: int) -> float:
        """The height that is left for cards, once so many rows have their labels."""
        labels = _TOP + rows + (rows - 1) * _BETWEEN_ROWS
        return self.stage.height() - labels * self.label_height - 1

    def _left_of_columns(self) -> QRectF:
        """The reserve's slot and the free cloth beside it, on the right in a mirrored table."""
        both = self.slot(Pile.RESERVE) | self.slot(Pile.COLUMN_1)
        taken, mirrored = self.card.width() + max(self._gap * 0.6, self.margin), self.look.mirrored
        return both.adjusted(taken * mirrored, 0, -taken * (not mirrored), 0)

    def _snap_down(self, length: float) -> float:
        return int(length * self.pixel_ratio + 0.01) / self.pixel_ratio
