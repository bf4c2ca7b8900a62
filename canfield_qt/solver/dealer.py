"""Picks random deals that are proven winnable."""

import random

from canfield_qt.engine.assists import autoplay
from canfield_qt.engine.deal import LAST_DEAL, deal
from canfield_qt.engine.family import RulesName, rules_of
from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import Move
from canfield_qt.solver.brief import brief_verdict
from canfield_qt.solver.budget import Cancelled, never
from canfield_qt.solver.levels import has_level, level_of, suits_learner
from canfield_qt.solver.plain_player import plain_win
from canfield_qt.solver.search import solve
from canfield_qt.solver.verdict import Level, ProvenDeal, Rating, Verdict

_SECONDS_A_DEAL = 0.3  # Decides all but a few deals in a hundred.
_STEPS_TO_RATE = 5000


def opened(position: Position) -> tuple[tuple[Move, ...], Position]:
    """What auto-play does before the player's first turn, and where that leads."""
    steps = autoplay(position)
    return tuple(step.move for step in steps), steps[-1].position if steps else position


def proven_deal(
    draw: RulesName,
    level: Level = Level.ANY,
    *,
    for_learner: bool = False,
    seconds_a_deal: float = _SECONDS_A_DEAL,
    rng: random.Random | None = None,
    cancelled: Cancelled = never,
) -> ProvenDeal | None:
    """A random deal of this level, won in the engine with auto-play on. None if cancelled.

    `draw` is 1 or 3 for Canfield, or any game's rules. Raises ValueError for a fair deal of a
    relative, since the fair player plays only Canfield. `for_learner` keeps to the deals of
    "Grows with you": a gentle Draw 1 deal forgives slips, and the fair player wins a hard one.
    """
    if level is Level.FAIR and not rules_of(draw).is_canfield:
        raise ValueError("only Canfield has fair deals")
    fits = suits_learner if for_learner else has_level
    rng = rng or random.Random()
    while not cancelled():
        number = rng.randint(1, LAST_DEAL)
        opening, position = opened(deal(number, draw))
        if level is not Level.ANY and (plain_win(position) is None) == (level is Level.GENTLE):
            continue
        solution = solve(position, autoplay=True, seconds=seconds_a_deal, cancelled=cancelled)
        if solution.verdict is Verdict.WINNABLE and fits(position, level, cancelled):
            found = None if level is Level.ANY else level
            return ProvenDeal(number, opening + solution.moves, found)
    return None


def rating(number: int, draw: RulesName, cancelled: Cancelled = never) -> Rating:
    """The level of any deal. One that is not proven winnable has none. Internal."""
    _, position = opened(deal(number, draw))
    verdict = brief_verdict(position, autoplay=True, steps=_STEPS_TO_RATE)
    return Rating(level_of(position, cancelled) if verdict is Verdict.WINNABLE else None)
