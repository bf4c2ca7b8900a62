"""The puzzles that come with the game. `packaging/make_puzzles.py` makes them."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from canfield_qt.solver.review.kinds import Kind

PUZZLE_FILE = Path(__file__).parents[1] / "data" / "puzzles.jsonl"


class Shipped(NamedTuple):
    """A puzzle as text, which is read only when it is played."""

    id: int  # The player's progress is stored under it, so it must always mean the same position.
    theme: Kind
    deal: int  # The deal that it comes from.
    position: str
    trap: str  # The obvious move, after which the reserve's top card can never leave.
    solution: str  # A whole win, which begins by freeing that card.


@cache
def shipped_puzzles() -> tuple[Shipped, ...]:
    """All the puzzles, from easy to hard."""
    rows = map(json.loads, PUZZLE_FILE.read_text(encoding="utf-8").splitlines())
    return tuple(Shipped(**row | {"theme": Kind(row["theme"])}) for row in rows)
