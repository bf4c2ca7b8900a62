"""What the solver has proven about the positions of one game."""

from collections.abc import Iterable, Iterator

from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import Move, play
from canfield_qt.solver.verdict import Solution, Verdict

_MOST_POSITIONS = 10_000


class Knowledge:
    """Holds for one auto-play setting only."""

    def __init__(self) -> None:
        # A newer line overwrites an older where they meet, so following these never circles.
        self._next_move: dict[Position, Move] = {}
        self._lost: set[Position] = set()

    def verdict(self, position: Position) -> Verdict:
        if position.is_won or position in self._next_move:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if position in self._lost else Verdict.UNKNOWN

    def line(self, position: Position) -> Iterator[Move]:
        """The known win from here, if there is one."""
        while (move := self._next_move.get(position)) is not None:
            yield move
            position = play(position, move).position

    def learn(self, position: Position, solution: Solution) -> None:
        if len(self._next_move) + len(self._lost) > _MOST_POSITIONS:
            self._next_move.clear()
            self._lost.clear()
        if solution.verdict is Verdict.UNWINNABLE:
            self._lost.add(position)
        self._learn_line(position, solution.moves)

    def _learn_line(self, position: Position, moves: Iterable[Move]) -> None:
        for move in moves:
            self._next_move[position] = move
            position = play(position, move).position
