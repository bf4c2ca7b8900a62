"""What the solver has proven about the positions of one game."""

from collections.abc import Iterator

from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import Move, play
from canfield_qt.solver.coach.advice import Advice
from canfield_qt.solver.verdict import Solution, Verdict

_MOST_POSITIONS = 10_000


class Knowledge:
    """The proofs for one setting of auto-play."""

    def __init__(self) -> None:
        self._next_move: dict[Position, Move] = {}
        self._lost: set[Position] = set()
        self._promised: dict[Position, int] = {}

    def verdict(self, position: Position) -> Verdict:
        if position.is_won or position in self._next_move:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if position in self._lost else Verdict.UNKNOWN

    def line(self, position: Position) -> Iterator[Move]:
        """The known win from here, if there is one."""
        while (move := self._next_move.get(position)) is not None:
            yield move
            position = play(position, move).position

    def promised(self, position: Position) -> int:
        """How many moves of that win the last hint has promised."""
        return self._promised.get(position, 0)

    def learn(self, position: Position, solution: Solution) -> None:
        """A new line ends where it meets a known one, so that it breaks no promise."""
        if len(self._next_move) + len(self._lost) > _MOST_POSITIONS:
            for known in (self._next_move, self._lost, self._promised):
                known.clear()
        if solution.verdict is Verdict.UNWINNABLE:
            self._lost.add(position)
        fresh: dict[Position, Move] = {}
        for move in solution.moves:
            if position in self._next_move:
                break
            fresh[position], position = move, play(position, move).position
        self._next_move |= fresh

    def learn_advice(self, position: Position, advice: Advice) -> None:
        """A hint's line replaces the known ones all the way to the win, and so never circles."""
        self.learn(position, Solution(advice.solution.verdict))
        self._promised = {}
        for made, move in enumerate(advice.solution.moves):
            self._next_move[position] = move
            if made < advice.promised:
                self._promised[position] = advice.promised - made
            position = play(position, move).position
