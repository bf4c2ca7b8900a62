"""Picks a plan by a race among the likeliest ones."""

from heapq import nlargest
from typing import NamedTuple

from canfield_qt.solver.budget import Cancelled
from canfield_qt.solver.fair import plans
from canfield_qt.solver.fair.foresight import Foresight
from canfield_qt.solver.fair.network import chance_of, network_for
from canfield_qt.solver.fair.plans import Plan
from canfield_qt.solver.model import Model


class _Heat(NamedTuple):
    runners: int  # The best so many take part,
    behind: float  # unless their chance is this far behind the leader's.
    trials: int  # Each of them gets so many.


class _Effort(NamedTuple):
    steps: int  # The search for plans gets so many.
    runners: int
    heats: tuple[_Heat, ...]
    depth: int  # A trial goes so deep.
    sure: float  # A plan with such a chance needs no race.


_EFFORT = {
    3: _Effort(800, 20, (_Heat(9, 0.2, 10), _Heat(5, 0.1, 20), _Heat(3, 0.05, 30)), 3, sure=0.99),
    1: _Effort(600, 16, (_Heat(8, 0.1, 10), _Heat(4, 0.05, 30)), 4, sure=0.995),
}
_PATIENCE = 20_000  # Steps without any plan, after which the player gives up.
# The network's opinion of a plan, and its opinion one card later, count as this many trials.
_FIRST_IMPRESSION, _SECOND_IMPRESSION = 4, 10


def best_plan(model: Model, cancelled: Cancelled) -> Plan | None:
    """The best plan, or None if there is none or once cancelled. It never reads hidden cards."""
    effort, foresight = _EFFORT[model.draw], Foresight(model)
    network = network_for(model.draw)
    runners = plans.best_plans(network, model, model.start, effort.steps, _PATIENCE, effort.runners)
    if len(runners) < 2 or runners[0].chance >= effort.sure:
        return runners[0] if runners else None
    scores = {
        plan: _FIRST_IMPRESSION * plan.chance + _SECOND_IMPRESSION * foresight.after_next_card(plan)
        for plan in runners
        if not cancelled()
    }
    trials = _FIRST_IMPRESSION + _SECOND_IMPRESSION
    for heat in effort.heats:
        least = max(scores.values(), default=0) - heat.behind * trials
        best = nlargest(heat.runners, scores, key=scores.__getitem__)
        scores = {plan: scores[plan] for plan in best if scores[plan] >= least}
        for guess in foresight.guesses(heat.trials) if len(scores) > 1 else ():
            if cancelled():
                return None
            trials += 1
            for plan in scores:
                scores[plan] += chance_of(foresight.trial(guess, plan, effort.depth))
    return None if cancelled() else max(scores, key=scores.__getitem__)
