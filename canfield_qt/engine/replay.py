"""Internal: replays very long games fast.

Few moves make progress, so a long game comes back to the same positions again and again.
"""

from canfield_qt.engine.assists import safe_moves
from canfield_qt.engine.cards import Card
from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import Move, play

_MOST_STOPS = 50_000


class Replay:
    """The positions met so far, and the cards that they showed in the waste and the reserve."""

    def __init__(self) -> None:
        self.seen: set[Card] = set()
        self._stops: dict[Position, Stop] = {}

    def stop_at(self, position: Position) -> "Stop":
        stop = self._stops.get(position)
        if stop is None:
            if len(self._stops) == _MOST_STOPS:
                self.forget()
            stop = self._stops[position] = Stop(position, self)
            self.seen.update(position.waste, position.reserve[-1:])
        return stop

    def forget(self) -> None:
        """Free the memory now, which would otherwise wait for the garbage collector."""
        for stop in self._stops.values():
            stop.clear()
        self._stops.clear()


class Stop(dict[Move, "Stop"]):
    """A position on the way. `stop[move]` is the next one, and is worked out only once."""

    __slots__ = ("_replay", "position", "safe")

    def __init__(self, position: Position, replay: Replay) -> None:
        self.position, self.safe, self._replay = position, safe_moves(position), replay

    def __missing__(self, move: Move) -> "Stop":
        """Raises IllegalMoveError."""
        after = self[move] = self._replay.stop_at(play(self.position, move).position)
        return after
