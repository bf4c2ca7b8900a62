"""Decides whether a position can be won."""

from canfield_qt.engine.assists import safe_moves
from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import Move, legal_moves
from canfield_qt.solver.budget import Budget, Cancelled, never
from canfield_qt.solver.line import Line, UnplayableError, follow
from canfield_qt.solver.model import UP, Action, Model
from canfield_qt.solver.verdict import Level, Solution, Verdict

__all__ = ["Level", "Solution", "Verdict", "solve"]

_MOST_STATES = 1_200_000


def solve(
    position: Position, *, autoplay: bool, seconds: float, cancelled: Cancelled = never
) -> Solution:
    """Solve the player's turn exactly as given, in at most `seconds` of CPU time."""
    budget = Budget(seconds, cancelled)
    firsts: list[Move | None] = [None]
    if autoplay and (waiting := safe_moves(position)):
        firsts = [*dict.fromkeys([*waiting, *legal_moves(position)])]
    verdict = Verdict.UNWINNABLE
    for first in firsts:
        line = Line(position, autoplay)
        if first is not None:
            line.play(first)
        plan = _search(Model(line.position, autoplay), budget)
        if plan is Verdict.UNKNOWN:
            verdict = Verdict.UNKNOWN
        elif isinstance(plan, list):
            try:
                follow(line, plan)
            except UnplayableError:
                return Solution(Verdict.UNKNOWN)
            return Solution(Verdict.WINNABLE, tuple(line.moves))
    return Solution(verdict)


def _search(model: Model, budget: Budget) -> list[Action] | Verdict:
    seen: dict[int, int] = {}
    stack = [(model.start, [(0, UP)])]
    path: list[Action] = []
    count = 0
    while stack:
        state, actions = stack[-1]
        if not actions:
            stack.pop()
            del path[-1:]
            continue
        count += 1
        if count % 256 == 0 and (budget.is_spent() or len(seen) > _MOST_STATES):
            return Verdict.UNKNOWN
        action = actions.pop()
        state = model.after(state, *action)
        if not state[3]:
            plan: list[Action] = []
            state = model.start
            for step in (*path, action):
                state = model.after(state, *step, plan)
            return plan
        key = state[0] | state[1] << 52 | state[3] << 104 | state[4] << 156
        reach = model.reach(state)
        before = seen.get(key)
        if before is None or reach & ~before:
            seen[key] = reach | (before or 0)
            stack.append((state, model.actions(state, reach)[::-1]))
            path.append(action)
    return Verdict.UNWINNABLE
