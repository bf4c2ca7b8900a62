"""Makes a hint: the natural move, the plan that it belongs to, and what it passes over."""

from collections.abc import Iterator
from itertools import chain

from canfield_qt.engine.cards import Card
from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import DRAW, Move
from canfield_qt.solver.budget import Cancelled, never
from canfield_qt.solver.coach.advice import Advice, Caution, Harm, Hint, Purpose, Reason
from canfield_qt.solver.coach.cautions import why_it_loses
from canfield_qt.solver.coach.choice import Choice, Chooser, Line
from canfield_qt.solver.coach.reasons import brought_up, reasons_for
from canfield_qt.solver.search import solve
from canfield_qt.solver.verdict import Solution, Verdict

_STEPS_FOR_A_FIRST_LINE = 3000
_NEAR = 5  # How many moves ahead a reason may lie, draws not counted.
_MOST_CARDS_IN_A_PLAN = 3
_GOALS = (Purpose.PLACE_FOR_RESERVE, Purpose.PLACE_FOR_COLUMN, Purpose.RESERVE_UP)
_UP = (Purpose.RESERVE_UP, Purpose.LETS_UP, Purpose.UNCOVERS_UP)


def advise(
    position: Position,
    seen: frozenset[Card],
    *,
    autoplay: bool,
    seconds: float,
    line: Line = (),
    cancelled: Cancelled = never,
) -> Advice:
    """The hint for a position. Pass the `line` of the last advice, from here on, if there is one.

    Hints never circle as long as that is done. `seconds` limits the search for a first line.
    """
    chooser = Chooser(autoplay, cancelled)
    if not line:
        solution = first_solution(chooser, position, seconds)
        if not solution.moves:
            return Advice(solution)
        line = solution.moves
    return advice_on(chooser, position, seen, line)


def first_solution(chooser: Chooser, position: Position, seconds: float) -> Solution:
    solution = chooser.solve(position, _STEPS_FOR_A_FIRST_LINE) if seconds else None
    if solution and solution.verdict is not Verdict.UNKNOWN:
        return solution
    return solve(position, autoplay=chooser.autoplay, seconds=seconds, cancelled=chooser.cancelled)


def advice_on(chooser: Chooser, position: Position, seen: frozenset[Card], line: Line) -> Advice:
    """The advice for a position that this line wins."""
    future = _Future(chooser, position, line)
    choice = future.first
    moves, reason = _plan(future, seen, chooser.autoplay)
    on_the_way = []
    for option, verdict in choice.refused:
        move = option.moves[-1]
        if not (move.card and 0 < option.draws <= choice.option.draws):
            continue
        if move.card not in seen:  # Stop there, and the next hint says why not.
            moves, reason = (DRAW,) * option.draws, Reason(Purpose.NEW_CARDS)
            break
        harm = Harm.UNPROVEN if verdict is Verdict.UNKNOWN else Harm.LOSES
        on_the_way.append(Caution(move, harm))
    line = future.line
    cautions = tuple(_cautions(position, choice, line, seen))
    hint = Hint(moves, reason, cautions, tuple(on_the_way))
    return Advice(Solution(Verdict.WINNABLE, line), hint)


class _Future:
    """The choices that this hint and the next ones make, worked out as far as they are read."""

    def __init__(self, chooser: Chooser, position: Position, line: Line) -> None:
        self.first = chooser.choose(position, line)
        self._chooser, self._choices = chooser, [self.first]

    @property
    def line(self) -> Line:
        earlier = (step.move for choice in self._choices[:-1] for step in choice.option.steps)
        return (*earlier, *self._choices[-1].line)

    def later(self, count: int) -> Iterator[Choice]:
        for index in range(1, count + 1):
            if index == len(self._choices):
                option, rest, _ = self._choices[-1]
                if not rest:
                    return
                self._choices.append(self._chooser.choose(option.after, rest))
            yield self._choices[index]

    def bears_out(self, reason: Reason, within: int) -> bool:
        """Whether the reason's card moves as promised, by auto-play or in the next few choices."""
        return any(
            step.move.card == reason.card and (reason.purpose not in _UP or not step.move.column)
            for choice in chain([self.first], self.later(within))
            for step in choice.option.steps
        )


def _plan(
    future: _Future, seen: frozenset[Card], autoplay: bool
) -> tuple[tuple[Move, ...], Reason | None]:
    option = future.first.option
    draws = option.moves[: option.draws]
    if draws == option.moves and option.steps[len(draws) :]:
        risen = option.steps[len(draws)].move.card
        if risen in seen:
            return draws, Reason(Purpose.GOES_UP_ITSELF, risen)
    if draws == option.moves or option.moves[len(draws)].card not in seen:
        return draws, Reason(Purpose.NEW_CARDS) if option.steps[len(draws) :] else None
    for reason in reasons_for(option, seen, autoplay):
        if reason.purpose in _GOALS and reason.gap:
            return option.moves + _rest_of_plan(future, reason, seen, autoplay), reason
        # No promise is made that the next hints would not keep.
        within = _NEAR if reason.purpose is Purpose.SHIFTS_PACKETS else 2
        if not reason.card or future.bears_out(reason, within):
            return option.moves[: len(draws) + 1], reason
    return option.moves, _reason_ahead(future, seen)


def _rest_of_plan(
    future: _Future, goal: Reason, seen: frozenset[Card], autoplay: bool
) -> tuple[Move, ...]:
    """The moves that close the gap, if the next hints make just those and then reach the goal."""
    if goal.gap >= _MOST_CARDS_IN_A_PLAN:
        return ()
    moves: tuple[Move, ...] = ()
    option = future.first.option
    for gap, choice in zip(reversed(range(goal.gap)), future.later(goal.gap), strict=False):
        if len(option.steps) > len(option.moves):  # Auto-play would come between the steps.
            return ()
        option = choice.option
        if option.moves[-1].card not in seen:
            return ()
        if goal._replace(gap=gap) not in reasons_for(option, seen, autoplay):
            return ()
        moves += option.moves
    return moves if future.bears_out(goal, goal.gap + 1) else ()


def _reason_ahead(future: _Future, seen: frozenset[Card]) -> Reason | None:
    """A reason that only the next few moves show."""
    option = future.first.option
    card = option.moves[-1].card
    shifted = brought_up(option.ready, option.after) if card in option.ready.waste else []
    for later in (choice.option for choice in future.later(_NEAR)):
        other, column = later.moves[-1]
        on_it = column is not None and later.ready.top(column) == card
        if (on_it or other in shifted) and other not in seen:
            return Reason(Purpose.FOR_UNSEEN)
        if other in shifted or (on_it and other in later.ready.waste):
            return Reason(Purpose.PLACE_FOR_WASTE if on_it else Purpose.SHIFTS_PACKETS, other)
    return None


def _cautions(
    position: Position, choice: Choice, line: Line, seen: frozenset[Card]
) -> Iterator[Caution]:
    for option, verdict in choice.refused:
        if option.draws:
            continue
        if verdict is Verdict.UNKNOWN:
            yield Caution(option.moves[-1], Harm.UNPROVEN)
        else:
            yield why_it_loses(position, option.moves[-1], option.after, line, seen)
