"""Fits the fair player's weights: PYTHONPATH=. python packaging/fit_fair_player.py --draw 3

The network learns from its own hasty games, by temporal differences: its opinion of a table is
drawn towards its opinion of the tables that followed. This needs the `fit` extra and a C++
compiler. docs/developers/solver.md says what to run afterwards.
"""

import argparse
import math
import random
import time
from collections import deque
from collections.abc import Iterator
from itertools import count, islice
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from benchmarks.compiled_plans import compiled_plans
from canfield_qt.engine.deal import deal
from canfield_qt.engine.position import DRAW_MODES
from canfield_qt.solver.fair.network import CERTAIN, ONE, UNITS, VALUES, Network, weights_file
from canfield_qt.solver.fair.plans import blinded, is_through
from canfield_qt.solver.fair.traits import traits
from canfield_qt.solver.model import RESERVE, Model

FIRST_DEAL = 100_000_001  # The benchmarks keep clear of the deals that follow this.
ROUNDS = {3: 36, 1: 10}
GAMES_A_ROUND, ROUNDS_REMEMBERED = 10_000, 24
MOST_BATCHES, BATCH, DECAY = 600, 1024, 0.3
STEPS, PATIENCE = 70, 500
# The review has to judge poor plans too, and games with auto-play off.
SHARE_OF_WHIMS, SHARE_BY_HAND = 0.1, 0.15
LOOK_AHEAD = {3: 0.5, 1: 0.8}  # How much of a target comes from beyond the next table.

Floats: TypeAlias = NDArray[np.float32]
Tables: TypeAlias = NDArray[np.uint8]
Example = tuple[bytes, float]

_AT_LEAST = np.tri(VALUES, dtype=np.uint8)
_SIGNS = np.repeat(np.array([1, -1], np.float32), UNITS // 2)


class Learner:
    """The network in floating point, with an input for each "this trait is at least n"."""

    def __init__(self, tables: Tables) -> None:
        """The inputs are centred on these tables, and those that never vary are left out."""
        self._rng = np.random.default_rng(0)
        self._traits = tables.shape[1]
        shares = _AT_LEAST[tables].reshape(len(tables), -1).mean(axis=0, dtype=np.float32)
        self._used = np.flatnonzero((shares > 0) & (shares < 1) | (np.arange(len(shares)) == 0))
        self._centre = shares[self._used]
        self._centre[0] = 0  # The first input is always 1, and carries the units' biases.
        self._weights = self._rng.normal(0, 0.02, (len(self._used), UNITS)).astype(np.float32)
        self._mean, self._square = np.zeros_like(self._weights), np.full_like(self._weights, 1e-4)
        self._average = self._weights.copy()

    def inputs(self, tables: Tables) -> Tables:
        return _AT_LEAST[tables].reshape(len(tables), -1).take(self._used, axis=1)

    def learn(self, inputs: Tables, targets: Floats, rate: float) -> float:
        """Descend the cross-entropy with Adam. Returns the root mean square error."""
        squares, batches = 0.0, min(MOST_BATCHES, 2 * len(targets) // BATCH)
        for _ in range(batches):
            batch = self._rng.integers(len(targets), size=BATCH)
            centred = inputs[batch] - self._centre
            units = centred @ self._weights
            errors = 0.5 + 0.5 * np.tanh(np.maximum(units, 0) @ _SIGNS / 2) - targets[batch]
            slope = centred.T @ ((units > 0) * _SIGNS * errors[:, None] / BATCH)
            self._mean += 0.1 * (slope - self._mean)
            self._square += 0.005 * (slope * slope - self._square)
            step = self._mean / (np.sqrt(self._square) + 1e-5) + DECAY * self._weights
            self._weights -= rate * step
            self._average += 0.01 * (self._weights - self._average)
            squares += float(errors @ errors)
        return math.sqrt(squares / (BATCH * batches))

    def network(self) -> Network:
        weights = np.zeros((self._traits * VALUES, UNITS))
        weights[self._used] = self._average
        weights[0] -= self._centre @ self._average
        return as_network(weights.reshape(-1, VALUES, UNITS).cumsum(axis=1))


def as_network(rows: NDArray[np.float64]) -> Network:
    return Network(np.round(ONE * rows).clip(-32767, 32767).astype("<i2").tobytes())


def self_play(
    network: Network, whim: Network, model: Model, rng: random.Random
) -> tuple[list[Example], bool]:
    """Each table that a game left before a card turned up, with its target; and if it was won."""
    state, turns = model.start, []
    while not (won := is_through(state)):
        best = compiled_plans(network, model, state, STEPS, PATIENCE)
        if not best or (won := best[0].odds == CERTAIN):
            break
        is_whim = rng.random() < SHARE_OF_WHIMS
        (plan,) = (
            compiled_plans(whim, model, state, rng.randrange(1, 20), PATIENCE) if is_whim else best
        )
        size = state[RESERVE]
        left = blinded(model, size).after(plan.before_last, *plan.last)
        table = traits(model.draw, left, sum(model.reserve_top[:size]), model.forced)
        turns.append((bytes(table), best[0].chance, is_whim))
        state = model.after(plan.before_last, *plan.last)
    examples, target = [], float(won)
    for counts, opinion, is_whim in reversed(turns):
        examples.append((counts, target))
        target = opinion if is_whim else opinion + LOOK_AHEAD[model.draw] * (target - opinion)
    return examples, won


def fit(draw: int, rounds: int) -> Iterator[Network]:
    """The network after each round of games."""
    rng, whims = random.Random(draw), np.random.default_rng(draw)
    models = (Model(deal(n, draw), rng.random() > SHARE_BY_HAND) for n in count(FIRST_DEAL))
    some = next(models)
    shape = len(traits(draw, some.start, sum(some.reserve_top), some.forced)), VALUES, UNITS
    network, learner = as_network(np.zeros(shape)), None
    inputs = deque[Tables](maxlen=ROUNDS_REMEMBERED)
    targets = deque[Floats](maxlen=ROUNDS_REMEMBERED)
    for done in range(rounds):
        whim = as_network(whims.normal(0, 0.1, shape))
        games = [self_play(network, whim, model, rng) for model in islice(models, GAMES_A_ROUND)]
        examples = [example for found, _ in games for example in found]
        tables = np.frombuffer(b"".join(table for table, _ in examples), np.uint8)
        tables = tables.reshape(len(examples), -1).clip(0, VALUES - 1)
        learner = learner or Learner(tables)
        inputs.append(learner.inputs(tables))
        targets.append(np.array([target for _, target in examples], np.float32))
        recent = -(1 + 2 * done // 3)  # The first rounds' targets are soon out of date.
        error = learner.learn(
            np.concatenate([*inputs][recent:]),
            np.concatenate([*targets][recent:]),
            rate=0.002 * (1 - done / rounds),
        )
        won = sum(won for _, won in games) / len(games)
        print(
            f"{done + 1}: won {won:.1%}, error {error:.4f}, {time.process_time():.0f} s", flush=True
        )
        yield (network := learner.network())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--draw", type=int, choices=DRAW_MODES, required=True)
    draw = parser.parse_args().draw
    for network in fit(draw, ROUNDS[draw]):
        weights_file(draw).write_bytes(network.weights)


if __name__ == "__main__":
    main()
