"""Picks a plan by trying the likeliest ones on guessed orders of the hidden cards."""

import random
from collections.abc import Iterator
from copy import copy
from heapq import nlargest
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from canfield_qt.solver.budget import Cancelled
from canfield_qt.solver.fair.plans import Plan, plans
from canfield_qt.solver.fair.prospects import is_through
from canfield_qt.solver.model import RESERVE, Model, key_of


class _Effort(NamedTuple):
    steps: int  # Of the search for plans.
    runners: int  # The plans that enter the race. Each round drops half of them.
    trials_a_round: int  # Shared among the runners.
    sure: float  # A plan with such prospects needs no race.


_EFFORT = {3: _Effort(600, 16, 64, sure=1), 1: _Effort(500, 12, 60, sure=0.96)}
_PATIENCE = 20_000  # Steps without any plan, after which the player gives up.
_FIRST_IMPRESSION = 4  # A plan's own prospects count as this many trials.
_TRIAL_PLANS = 3
_TRIAL_STEPS, _TRIAL_PATIENCE = 15, 45

_prospects = attrgetter("prospects")


def best_plan(model: Model, cancelled: Cancelled) -> Plan | None:
    """None if there is no plan, or once cancelled. The model's hidden order is never read."""
    effort = _EFFORT[model.draw]
    found = plans(model, model.start, effort.steps, _PATIENCE)
    runners = nlargest(effort.runners, found, key=_prospects)
    if not runners or runners[0].prospects >= effort.sure:
        return runners[0] if runners else None
    scores = {plan: _FIRST_IMPRESSION * plan.prospects for plan in runners}
    guesses = _guesses(model)
    while len(runners) > 1:
        for guess in islice(guesses, effort.trials_a_round // len(runners)):
            if cancelled():
                return None
            for plan in runners:
                scores[plan] += _trial(guess, plan)
        runners = nlargest((len(runners) + 1) // 2, runners, key=scores.__getitem__)
    return runners[0]


def _guesses(model: Model) -> Iterator[Model]:
    """The game with its hidden cards in random orders, in which each takes its turn on top."""
    _, *hidden, top = model.reserve_top[: model.start[RESERVE] + 1]
    hidden.sort()
    rng = random.Random(key_of(model.start))
    while True:
        rng.shuffle(hidden)
        for turn in range(len(hidden) or 1):
            guess = copy(model)
            guess.reserve_top = (0, *hidden[turn:], *hidden[:turn], top)
            yield guess


def _trial(guess: Model, plan: Plan) -> float:
    """The prospects after this plan and a few hasty ones, which do not peek at the guess either.

    A solver that saw the whole guess would favour plans that only a seer can follow up.
    """
    for _ in range(_TRIAL_PLANS):
        state = guess.after(plan.before_last, *plan.last)
        if is_through(state):
            return 1.0
        found = max(
            plans(guess, state, _TRIAL_STEPS, _TRIAL_PATIENCE), key=_prospects, default=None
        )
        if found is None:
            return 0.0
        plan = found
    return plan.prospects
