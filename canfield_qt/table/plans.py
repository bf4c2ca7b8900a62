"""The ways to set the piles out: one for most windows, one for tall ones and one for wide ones."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QSize

from canfield_qt.engine.position import COLUMNS, FOUNDATIONS, Pile

# These are the window's width over its height.
_TALL, _WIDE = 0.92, 2.45
_SQUARISH = 1.35  # In a narrower window, four tiles across are larger than six.


class PilePlan(NamedTuple):
    cells: Mapping[Pile, tuple[int, int]]  # How far across each pile is, and in which row.
    # From this cell on, all lie further out by so many steps of the waste's fan.
    gap_before: int = 0
    gap_in_fans: int = 0

    @property
    def across(self) -> int:
        return 1 + max(across for across, _ in self.cells.values())

    @property
    def rows(self) -> int:
        return 1 + max(row for _, row in self.cells.values())

    @property
    def column_row(self) -> int:
        return self.cells[Pile.COLUMN_1][1]


def _row(piles: tuple[Pile, ...], first: int, row: int) -> dict[Pile, tuple[int, int]]:
    return {pile: (first + index, row) for index, pile in enumerate(piles)}


_STOCK_AND_WASTE = _row((Pile.STOCK, Pile.WASTE), 0, 0)
_BLOCK = _STOCK_AND_WASTE | {Pile.RESERVE: (3, 0)} | _row(FOUNDATIONS, 0, 1)

TWO_ROWS = PilePlan(
    _STOCK_AND_WASTE | _row(FOUNDATIONS, 2, 0) | {Pile.RESERVE: (0, 1)} | _row(COLUMNS, 2, 1),
    gap_before=2,
    gap_in_fans=2,
)
COLUMNS_BELOW = PilePlan(_BLOCK | _row(COLUMNS, 0, 2))
COLUMNS_BESIDE = PilePlan(_BLOCK | _row(COLUMNS, 4, 0), gap_before=4, gap_in_fans=1)


def plan_for(window: QSize, *, tiles: bool) -> PilePlan:
    if window.width() < window.height() * (_SQUARISH if tiles else _TALL):
        return COLUMNS_BELOW
    is_wide = window.width() > window.height() * _WIDE
    return COLUMNS_BESIDE if is_wide and not tiles else TWO_ROWS
