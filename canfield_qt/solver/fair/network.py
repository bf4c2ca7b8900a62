"""A small neural network that turns a table's traits into the odds of a win.

It has one hidden layer. The first half of the units add to the log-odds, and the rest subtract.
All of them lie side by side in one long integer, so that Python sums a row of weights in one
addition, and every machine gets the same result. packaging/fit_fair_player.py makes the weights.
"""

import struct
from collections.abc import Iterable, Sequence
from functools import cache
from math import tanh
from operator import getitem
from pathlib import Path

UNITS = 64
VALUES = 14  # A trait has so many, and a higher count is taken for the highest.
ONE = 4096  # Log-odds of 1, in the whole numbers that the weights are kept in.
CERTAIN = 1000 * ONE
ROW = struct.Struct(f"<{UNITS}h")  # What one value of one trait adds to each unit.

_BITS = 24  # Each unit has so many.
_SIGNS = sum(1 << _BITS * (unit + 1) - 1 for unit in range(UNITS))
_HALF = _BITS * UNITS // 2
_ADDING = (1 << _HALF) - 1
_UNIT = (1 << _BITS) - 1
_MOST_COUNTED = 52


class Network:
    def __init__(self, weights: bytes) -> None:
        """`weights` has a row for each value of each trait."""
        self.weights = weights
        rows = [_side_by_side(row) for row in ROW.iter_unpack(weights)]
        self._rows = [
            rows[first : first + VALUES] + [rows[first + VALUES - 1]] * _MOST_COUNTED
            for first in range(0, len(rows), VALUES)
        ]

    def odds(self, traits: Iterable[int]) -> int:
        """The log-odds of a win, in units of `ONE`."""
        units: int = sum(map(getitem, self._rows, traits), _SIGNS)
        positive = units & _SIGNS
        units &= positive - (positive >> _BITS - 1)
        # This remainder is the sum of the units, as a number's remainder by 9 is of its digits.
        return (units & _ADDING) % _UNIT - (units >> _HALF) % _UNIT


def chance_of(odds: float) -> float:
    """The chance is rounded, so that the last digit of a machine's arithmetic decides nothing."""
    return round(0.5 + 0.5 * tanh(odds / (2 * ONE)), 6)


def weights_file(draw: int) -> Path:
    return Path(__file__).parents[1] / "data" / f"weights-draw-{draw}.bin"


@cache
def network_for(draw: int) -> Network:
    return Network(weights_file(draw).read_bytes())


def _side_by_side(row: Sequence[int]) -> int:
    return sum(weight << _BITS * unit for unit, weight in enumerate(row))
