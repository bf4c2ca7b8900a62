"""Tries plans on guessed orders of the hidden reserve."""

import random
from collections.abc import Iterator
from copy import copy
from itertools import islice
from statistics import fmean

from canfield_qt.solver.fair import plans
from canfield_qt.solver.fair.network import CERTAIN, chance_of, network_for
from canfield_qt.solver.fair.plans import Plan, is_through
from canfield_qt.solver.model import RESERVE, Model, State, key_of

_FIRST_STEPS, _LATER_STEPS, _PATIENCE = 36, 16, 100  # These limit the hasty searches in a trial.


class Foresight:
    """It never reads the order of the model's own hidden cards."""

    def __init__(self, model: Model) -> None:
        self._model, self._network = model, network_for(model.draw)
        size = model.start[RESERVE]
        self._hidden, self._top = sorted(model.reserve_top[1:size]), model.reserve_top[size]
        self._rng = random.Random(key_of(model.start))
        self._found: dict[tuple[State, int], list[Plan]] = {}
        self._in_turn = self.guesses(1)

    def guesses(self, least: int) -> list[Model]:
        """At least so many fresh orders, in which each hidden card is next equally often."""
        return list(islice(self._orders(), least + -least % (len(self._hidden) or 1)))

    def after_next_card(self, plan: Plan) -> float:
        """The plan's chance when the next card is seen, on average over all that it may be."""
        return fmean(chance_of(self.trial(guess, plan, depth=1)) for guess in self._in_turn)

    def trial(self, guess: Model, plan: Plan, depth: int) -> int:
        """The odds after this plan and `depth` hasty ones, which do not peek at the guess either.

        A solver that saw the whole guess would favour plans that only a seer can follow up.
        """
        for done in range(depth):
            state = guess.after(plan.before_last, *plan.last)
            if is_through(state):
                return CERTAIN
            key = state, guess.reserve_top[state[RESERVE]]
            if (found := self._found.get(key)) is None:
                steps = _LATER_STEPS if done else _FIRST_STEPS
                found = plans.best_plans(self._network, guess, state, steps, _PATIENCE)
                self._found[key] = found
            if not found:
                return -CERTAIN
            plan = found[0]
        return plan.odds

    def _orders(self) -> Iterator[Model]:
        hidden = self._hidden
        while True:
            self._rng.shuffle(hidden)
            for turn in range(len(hidden) or 1):
                guess = copy(self._model)
                guess.reserve_top = (0, *hidden[turn:], *hidden[:turn], self._top)
                yield guess
