"""Chooses the most natural move that is proven to keep the win."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from canfield_qt.engine.cards import Card
from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import DRAW, Move, play
from canfield_qt.solver.brief import brief_solution
from canfield_qt.solver.budget import Cancelled, never
from canfield_qt.solver.coach.options import Option, draw_options, option_of, table_options
from canfield_qt.solver.verdict import Solution, Verdict

# Limits are in steps of search, so that a position gets the same hint on every machine.
_STEPS_FOR_THE_RESERVE = 4000
_STEPS_FOR_OTHER_MOVES = 600

Line = tuple[Move, ...]  # Every move to the 52nd card, auto-played ones included.


class Choice(NamedTuple):
    option: Option
    rest: Line  # The win after it.
    refused: tuple[tuple[Option, Verdict], ...]  # More natural, but not proven to win.

    @property
    def line(self) -> Line:
        return (*(step.move for step in self.option.steps), *self.rest)


class Chooser:
    """Remembers its searches, since one hint looks ahead to the next few."""

    def __init__(self, autoplay: bool, cancelled: Cancelled = never) -> None:
        self.autoplay, self.cancelled = autoplay, cancelled
        self._solutions: dict[tuple[Position, int], Solution] = {}

    def choose(self, position: Position, line: Line) -> Choice:
        """The choice in a position that this line wins.

        Following the choices never circles. Each takes a card off the reserve or the waste, or
        sends one up, or joins two columns that its win keeps joined until it has done one of
        those; failing that, it is the next move of `line`.
        """
        places, autoplay = _places(position, line), self.autoplay
        refused: list[tuple[Option, Verdict]] = []
        for option in chain(table_options(position, autoplay), draw_options(position, autoplay)):
            if option.after in places:
                solution = Solution(Verdict.WINNABLE, line[places[option.after] :])
            elif any(_are_alike(option, other) for other, _ in refused):
                continue
            else:
                solution = self.solve(option.after, _steps_for(position, option))
            if solution.verdict is not Verdict.WINNABLE:
                refused.append((option, solution.verdict))
            elif _gains(position, option.after) or _gains_next(option.after, solution.moves):
                others = tuple(pair for pair in refused if not _are_alike(option, pair[0]))
                return Choice(option, solution.moves, others)
        option = self._next_on(position, line)
        return Choice(option, line[len(option.steps) :], tuple(refused))

    def solve(self, position: Position, steps: int) -> Solution:
        if (position, steps) not in self._solutions:
            self._solutions[position, steps] = brief_solution(
                position, autoplay=self.autoplay, steps=steps, cancelled=self.cancelled
            )
        return self._solutions[position, steps]

    def _next_on(self, position: Position, line: Line) -> Option:
        """The line's first move, or all the draws that it begins with."""
        option = option_of(position, line[:1], self.autoplay)
        while all(step.move == DRAW for step in option.steps) and line[option.draws] == DRAW:
            option = option_of(option.after, (DRAW,), self.autoplay, option.steps)
        return option


def _places(position: Position, line: Iterable[Move]) -> dict[Position, int]:
    """How many of the line's moves lead to each of its positions."""
    places = {}
    for count, move in enumerate(line, start=1):
        position = play(position, move).position
        places[position] = count
    return places


def _steps_for(position: Position, option: Option) -> int:
    shortens_reserve = option.after.reserve != position.reserve
    return _STEPS_FOR_THE_RESERVE if shortens_reserve else _STEPS_FOR_OTHER_MOVES


def _are_alike(one: Option, other: Option) -> bool:
    """Whether they differ at most in which of two equal columns a card is built on."""

    def outline(option: Option) -> list[tuple[Card | None, object]]:
        return [(card, pile and bool(option.ready.cards(pile))) for card, pile in option.moves]

    return outline(one) == outline(other)


def _gains(before: Position, after: Position) -> bool:
    """Whether a card has moved for good."""

    def score(p: Position) -> int:
        return sum(p.up) - len(p.reserve) - len(p.waste) - len(p.stock)

    return score(after) > score(before)


def _gains_next(position: Position, line: Sequence[Move]) -> bool:
    """Whether the line moves a card for good before it spreads over more columns."""
    for move in line:
        after = play(position, move).position
        if _gains(position, after):
            return True
        if after.columns.count(()) < position.columns.count(()):
            return False
        position = after
    return True
