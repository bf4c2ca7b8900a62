"""Searches that are limited in steps, and so give the same answer on every machine. Internal.

A step is one turn of the exhaustive search. Wins are not shortened.
"""

from canfield_qt.engine import assists
from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import Move
from canfield_qt.solver import exhaustive
from canfield_qt.solver.budget import Cancelled, StepBudget, never
from canfield_qt.solver.line import Line, UnplayableError, follow
from canfield_qt.solver.model import AnyModel, Transfer, spelled_out
from canfield_qt.solver.search import model_of, solve_within
from canfield_qt.solver.verdict import Solution, Verdict


def brief_solution(
    position: Position, *, autoplay: bool, steps: int, cancelled: Cancelled = never
) -> Solution:
    """What `solve` answers, as soundly, but in about `steps` steps at most."""
    return solve_within(position, autoplay, StepBudget(steps, cancelled), shorten=False)


def brief_plan(model: AnyModel, steps: int) -> list[Transfer] | Verdict:
    """The transfers that win, or why there are none."""
    search = exhaustive.search(model)
    try:
        for _ in range(steps):
            next(search)
    except StopIteration as end:
        transfers: list[Transfer] | None = end.value
        return Verdict.UNWINNABLE if transfers is None else transfers
    return Verdict.UNKNOWN


def brief_verdict(position: Position, *, autoplay: bool, steps: int) -> Verdict:
    """A verdict for estimates, in which safe cards that wait go up first."""
    if autoplay and (went_up := assists.autoplay(position)):
        position = went_up[-1].position
    won = _played_win(position, autoplay, steps)
    return won if isinstance(won, Verdict) else Verdict.WINNABLE


def brief_win(position: Position, steps: int) -> list[Move] | None:
    """A win with auto-play on. No safe card may wait in `position`."""
    won = _played_win(position, True, steps)
    return None if isinstance(won, Verdict) else won


def _played_win(position: Position, autoplay: bool, steps: int) -> list[Move] | Verdict:
    """The moves of a win, as the engine played them, or why there are none."""
    model = model_of(position, autoplay)
    plan = brief_plan(model, steps)
    if isinstance(plan, Verdict):
        return plan
    line = Line(position, autoplay)
    try:
        follow(line, spelled_out(model, plan))
    except UnplayableError:
        return Verdict.UNKNOWN
    return line.moves
