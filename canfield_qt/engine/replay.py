"""Internal: replays very long games fast.

Few moves make progress, so a long game comes back to the same positions again and again.
"""

from canfield_qt.engine.assists import safe_moves
from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import Move, play

_MOST_REMEMBERED = 50_000


class Stop(dict[Move, "Stop"]):
    """A position on the way. `stop[move]` is the next one, and is worked out only once."""

    __slots__ = ("_others", "position", "safe")

    def __init__(self, position: Position, others: dict[Position, "Stop"] | None = None) -> None:
        self.position, self._others = position, {} if others is None else others
        self.safe = safe_moves(position)

    def __missing__(self, move: Move) -> "Stop":
        """Raises IllegalMoveError."""
        after, others = play(self.position, move).position, self._others
        if len(others) == _MOST_REMEMBERED:
            self.forget()
        if after not in others:
            others[after] = Stop(after, others)
        self[move] = others[after]
        return self[move]

    def forget(self) -> None:
        """Free the memory now, which would otherwise wait for the garbage collector."""
        for stop in self._others.values():
            stop.clear()
        self._others.clear()
