"""Deals that were proven ahead of time."""

from typing import NamedTuple


class ReadyDeal(NamedTuple):
    rules: str  # Their key.
    level: str  # The level that was asked for.
    number: int
    moves: str  # The moves that win it, as game text.
    found_level: str = ""
