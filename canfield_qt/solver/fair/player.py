"""Plays a game in the engine, knowing only the cards that have been face up."""

from collections.abc import Iterable
from contextlib import suppress

from canfield_qt.engine.cards import Card
from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import DRAW, Move, fits_foundation
from canfield_qt.solver.brief import brief_solution
from canfield_qt.solver.budget import Cancelled, never
from canfield_qt.solver.fair.choice import best_plan
from canfield_qt.solver.line import Line, UnplayableError, play_actions
from canfield_qt.solver.model import Model
from canfield_qt.solver.verdict import PlayedOut

_KNOWN_RESERVE = 2  # One hidden card is known too: it is the one that was never seen.
_ENDGAME_STEPS = 5000


def fair_game(
    position: Position, seen: Iterable[Card] = (), cancelled: Cancelled = never
) -> PlayedOut:
    """The game to its end with auto-play on. No safe card may wait in `position`."""
    line = Line(position, autoplay=True, cuts_circles=False)
    # A draw in the middle of a pass can bury the waste's top card for good.
    while (waste := line.position.waste) and fits_foundation(line.position, waste[-1]):
        line.play(Move(waste[-1]))
    # In a new deal, looking through the stock costs nothing, and leaves only the reserve hidden.
    unseen = set(position.stock).difference(seen)
    while unseen.intersection(line.position.stock):
        line.play(DRAW)
    with suppress(UnplayableError):
        while (size := len(line.position.reserve)) > _KNOWN_RESERVE:
            plan = best_plan(Model(line.position, autoplay=True), cancelled)
            if plan is None:
                return PlayedOut(tuple(line.moves), won=False)
            for _ in play_actions(line, plan.actions):
                if len(line.position.reserve) < size:
                    break  # In Draw 1, auto-play can get there before the plan does.
        if not line.position.is_won:
            rest = brief_solution(
                line.position, autoplay=True, steps=_ENDGAME_STEPS, cancelled=cancelled
            ).moves
            return PlayedOut((*line.moves, *rest), won=bool(rest))
    return PlayedOut(tuple(line.moves), line.position.is_won)
