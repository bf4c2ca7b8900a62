"""Searches that are limited in steps, and so give the same answer on every machine. Internal.

A step is one turn of the exhaustive search. Wins are not shortened.
"""

from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import Move
from canfield_qt.solver import exhaustive
from canfield_qt.solver.budget import Cancelled, StepBudget, never
from canfield_qt.solver.line import Line, follow
from canfield_qt.solver.model import Action, Model
from canfield_qt.solver.search import solve_within
from canfield_qt.solver.verdict import Solution, Verdict


def brief_solution(
    position: Position, *, autoplay: bool, steps: int, cancelled: Cancelled = never
) -> Solution:
    """What `solve` answers, as soundly, but in about `steps` steps at most."""
    return solve_within(position, autoplay, StepBudget(steps, cancelled), shorten=False)


def brief_plan(model: Model, steps: int) -> list[Action] | Verdict:
    """The actions that win, or why there are none."""
    search = exhaustive.search(model)
    try:
        for _ in range(steps):
            next(search)
    except StopIteration as end:
        actions: list[Action] | None = end.value
        return Verdict.UNWINNABLE if actions is None else actions
    return Verdict.UNKNOWN


def brief_verdict(position: Position, *, autoplay: bool, steps: int) -> Verdict:
    """A verdict for estimates: safe cards that wait go up first, and no win is replayed."""
    plan = brief_plan(Model(position, autoplay), steps)
    return plan if isinstance(plan, Verdict) else Verdict.WINNABLE


def brief_win(position: Position, steps: int) -> list[Move] | None:
    """A win with auto-play on, played in the engine. No safe card may wait in `position`."""
    model = Model(position, autoplay=True)
    plan = brief_plan(model, steps)
    if isinstance(plan, Verdict):
        return None
    line = Line(position, autoplay=True)
    follow(line, model.spelled_out(plan))
    return line.moves
