"""Quick estimates of how often the fair player wins. They depend only on the cards seen."""

import random
from collections.abc import Container, Iterator, Sequence
from itertools import count, islice
from statistics import fmean

from canfield_qt.engine.assists import Assists
from canfield_qt.engine.cards import Card
from canfield_qt.engine.outcome import outcome_of
from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import Move
from canfield_qt.solver.brief import brief_plan
from canfield_qt.solver.fair import plans
from canfield_qt.solver.fair.network import CERTAIN, ONE, chance_of, network_for
from canfield_qt.solver.fair.plans import is_through
from canfield_qt.solver.model import Model
from canfield_qt.solver.unseen import reshuffled
from canfield_qt.solver.verdict import Verdict

KNOWN_RESERVE = 2  # One hidden card is known too: it is the one that was never seen.
_HASTY_STEPS, _PATIENCE = 40, 150
_STEPS_FOR_AN_ENDING = 200
# The network foretells hasty play. `python -m benchmarks.fair_player calibrate` finds the shift
# and the slope that turn its log-odds into those of the fair player.
_CALIBRATION = {3: (0.21, 1.13), 1: (0.07, 1.06)}


def fair_chance(draw: int, odds: int) -> float:
    """The fair player's chance where the network gives these odds."""
    shift, slope = _CALIBRATION[draw]
    return chance_of(shift * ONE + slope * odds)


def best_odds(model: Model, steps: int, patience: int) -> int:
    """The odds of the best plan that is met in so many steps."""
    if is_through(model.start):
        return CERTAIN
    found = plans.best_plans(network_for(model.draw), model, model.start, steps, patience)
    return found[0].odds if found else -CERTAIN


def guessed_tables(position: Position, seen: Container[Card]) -> Iterator[Position]:
    """The table with its unseen cards in one order after another, the same ones at every call."""
    return (reshuffled(position, seen, random.Random(order)) for order in count())


def guessed_chance(table: Position, autoplay: bool, move: Move | None = None) -> float:
    """The chance on a guessed table, or after a move on it, once its stock has been seen."""
    if move is not None:
        table = outcome_of(table, move, Assists(autoplay, autofinish=False)).after
    model = Model(table, autoplay)
    if table.draw == 3 and len(table.reserve) <= KNOWN_RESERVE:
        # The network takes an empty column for a win, but the packets can still bury a card.
        found = brief_plan(model, _STEPS_FOR_AN_ENDING)
        if found is not Verdict.UNKNOWN:
            return float(found is not Verdict.UNWINNABLE)
    return fair_chance(table.draw, best_odds(model, _HASTY_STEPS, _PATIENCE))


def likeliest_move(
    position: Position, seen: Container[Card], autoplay: bool, moves: Sequence[Move], guesses: int
) -> Move:
    """The first of the moves that do best on so many guessed tables."""
    tables = list(islice(guessed_tables(position, seen), guesses))
    return max(moves, key=lambda move: fmean(guessed_chance(t, autoplay, move) for t in tables))
