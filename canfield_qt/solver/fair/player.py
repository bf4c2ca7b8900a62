"""Plays a game in the engine, knowing only the cards that have been face up."""

from collections.abc import Iterable
from contextlib import suppress

from canfield_qt.engine.cards import Card
from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import DRAW, Move, moves_of
from canfield_qt.solver.brief import brief_solution
from canfield_qt.solver.budget import Cancelled, never
from canfield_qt.solver.fair.chances import KNOWN_RESERVE, likeliest_move
from canfield_qt.solver.fair.choice import best_plan
from canfield_qt.solver.fair.plans import Plan, blinded
from canfield_qt.solver.line import Line, UnplayableError, play_transfers
from canfield_qt.solver.model import Model, spelled_out
from canfield_qt.solver.verdict import PlayedOut

ENDGAME_STEPS = 5000
_GUESSES_OF_THE_STOCK = 24


def fair_game(
    position: Position, seen: Iterable[Card] = (), cancelled: Cancelled = never
) -> PlayedOut:
    """The game to its end with auto-play on. No safe card may wait in `position`."""
    line = Line(position, autoplay=True, cuts_circles=False)
    _see_the_stock(line, set(seen))
    with suppress(UnplayableError):
        while len(line.position.reserve) > KNOWN_RESERVE:
            model = Model(line.position, autoplay=True)
            if (plan := best_plan(model, cancelled)) is None:
                return PlayedOut(tuple(line.moves), won=False)
            play_plan(line, model, plan)
        if not line.position.is_won:
            rest = brief_solution(
                line.position, autoplay=True, steps=ENDGAME_STEPS, cancelled=cancelled
            ).moves
            return PlayedOut((*line.moves, *rest), won=bool(rest))
    return PlayedOut(tuple(line.moves), line.position.is_won)


def play_plan(line: Line, model: Model, plan: Plan) -> None:
    """Play until the reserve's card goes. In Draw 1, auto-play can get there before the plan."""
    size = len(line.position.reserve)
    for _ in play_transfers(line, spelled_out(blinded(model, size), plan.actions)):
        if len(line.position.reserve) < size:
            break


def _see_the_stock(line: Line, seen: set[Card]) -> None:
    """Draw until only the reserve is hidden.

    That costs nothing, unless a card has been taken in this pass: a card that is passed over may
    then never come to the top again, so taking it is weighed against drawing on.
    """
    while not seen.issuperset((position := line.position).stock):
        move: Move = DRAW
        if len(position.waste) % position.draw and (
            plays := moves_of(position, position.waste[-1])
        ):
            move = likeliest_move(position, seen, True, [DRAW, *plays], _GUESSES_OF_THE_STOCK)
        line.play(move)
        seen.update(position.stock[: position.draw] if move == DRAW else (), position.waste)
