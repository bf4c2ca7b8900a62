"""Chooses the most natural move that is proven to keep the win, and the moves after it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, takewhile

from canfield_qt.engine.assists import autofinish
from canfield_qt.engine.cards import Card
from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import DRAW, Move, play
from canfield_qt.solver.brief import brief_solution
from canfield_qt.solver.budget import Cancelled
from canfield_qt.solver.coach.options import Option, draw_options, option_of, table_options
from canfield_qt.solver.verdict import Solution, Verdict

# Limits are in steps of search, so that a position gets the same hint on every machine.
_STEPS_FOR_THE_RESERVE = 4000
_STEPS_FOR_OTHER_MOVES = 600

_Refused = list[tuple[Option, Verdict]]


class HintPlan:
    """The moves that this hint and the next ones make, chosen as far as they are read.

    Whatever has been read is `promised`: given that count, the next hints keep to it.

    The plan never circles. Each choice takes a card off the reserve or the waste, or sends one up,
    or joins two columns that its win keeps joined until it has done one of those. Failing that,
    it keeps to the line that it has until that has done one of those.
    """

    def __init__(
        self,
        start: Position,
        line: tuple[Move, ...],
        promised: int,
        *,
        autoplay: bool,
        cancelled: Cancelled,
    ) -> None:
        """`line` wins from `start`, and includes auto-play."""
        self.start, self.autoplay = start, autoplay
        self._solve = partial(brief_solution, autoplay=autoplay, cancelled=cancelled)
        self.line, self.promised = line, promised
        self.first, refused = self._choose(start, 0)
        # The options that are more obvious than the first, and not proven to win.
        self.refused = [pair for pair in refused if not _are_alike(self.first, pair[0])]

    def moves(self, cards: int) -> Iterator[Move]:
        """The moves of so many cards, with their draws. They stop where auto-finish would begin."""
        position, made = self.start, 0
        while cards and made < len(self.line):
            if made == self.promised:
                if autofinish(position):
                    return
                self._choose(position, made)
            move = self.line[made]
            yield move
            position, made, cards = play(position, move).position, made + 1, cards - (move != DRAW)

    def _choose(self, position: Position, made: int) -> tuple[Option, _Refused]:
        """Choose the option after `made` moves of the line, and make the line go through it."""
        line, autoplay = self.line[made:], self.autoplay
        places, is_promised = _places(position, line), made < self.promised
        refused: _Refused = []
        for option in chain(table_options(position, autoplay), draw_options(position, autoplay)):
            moves = tuple(step.move for step in option.steps)
            if is_promised and moves == line[: len(moves)]:
                rest = line[len(moves) :]
                break
            if option.after in places:
                solution = Solution(Verdict.WINNABLE, line[places[option.after] :])
            elif any(_are_alike(option, other) for other, _ in refused):
                continue
            else:
                solution = self._solve(option.after, steps=_steps_for(position, option))
            rest, after = solution.moves, option.after
            if solution.verdict is not Verdict.WINNABLE:
                refused.append((option, solution.verdict))
            elif not is_promised and (_gains(position, after) or _gains_next(after, rest)):
                break
        else:
            draws = tuple(takewhile(lambda move: move == DRAW, line))
            option = option_of(position, draws or line[:1], autoplay)
            rest = line[len(option.steps) :]
            self.promised = max(self.promised, made + _moves_to_a_gain(position, line, autoplay))
        self.line = (*self.line[:made], *(step.move for step in option.steps), *rest)
        self.promised = max(self.promised, made + len(option.steps))
        return option, refused


def _places(position: Position, line: Iterable[Move]) -> dict[Position, int]:
    """How many of the line's moves lead to each of its positions."""
    places = {}
    for count, move in enumerate(line, start=1):
        position = play(position, move).position
        places[position] = count
    return places


def _steps_for(position: Position, option: Option) -> int:
    """A move that shortens the reserve, or makes room for its card, is worth a longer search."""
    after = option.after
    makes_room = after.reserve and after.columns.count(()) > position.columns.count(())
    is_for_reserve = after.reserve != position.reserve or makes_room
    return _STEPS_FOR_THE_RESERVE if is_for_reserve else _STEPS_FOR_OTHER_MOVES


def _are_alike(one: Option, other: Option) -> bool:
    """Whether they differ at most in which of two equal columns a card is built on."""

    def outline(option: Option) -> list[tuple[Card | None, object]]:
        return [(card, pile and bool(option.ready.cards(pile))) for card, pile in option.moves]

    return outline(one) == outline(other)


def _gains(before: Position, after: Position) -> bool:
    """Whether a card has moved for good."""
    earlier, later = (sum(p.up) - len(p.reserve + p.waste + p.stock) for p in (before, after))
    return later > earlier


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


def _moves_to_a_gain(start: Position, line: Sequence[Move], autoplay: bool) -> int:
    """How many of the line's moves it takes to move a card for good, and end that turn."""
    position, made = start, 0
    while not _gains(start, position):
        turn = option_of(position, (line[made],), autoplay)
        position, made = turn.after, made + len(turn.steps)
    return made
