"""A player who follows the hints."""

from collections.abc import Iterable, Iterator

from canfield_qt.engine.cards import Card
from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import Move
from canfield_qt.solver.coach.advice import Hint
from canfield_qt.solver.coach.choice import Chooser
from canfield_qt.solver.coach.findings import shown
from canfield_qt.solver.coach.hints import advice_on, first_solution
from canfield_qt.solver.coach.options import Option, option_of
from canfield_qt.solver.verdict import PlayedOut

_SECONDS = 10.0


def hinted_turns(
    position: Position, seen: Iterable[Card], *, autoplay: bool = True
) -> Iterator[tuple[Hint, Option]]:
    """Each hint to the end of the game, and what playing it does. None if no win is proven."""
    chooser, known = Chooser(autoplay), frozenset(seen)
    line = first_solution(chooser, position, _SECONDS).moves
    while line:
        solution, hint = advice_on(chooser, position, known, line)
        assert hint, "a position with a winning line has a hint"
        turn = option_of(position, hint.first_step, autoplay)
        yield hint, turn
        position, known = turn.after, known | shown(turn.steps)
        line = solution.moves[len(turn.steps) :]


def follow_hints(
    position: Position, seen: Iterable[Card], *, autoplay: bool = True
) -> list[tuple[Move, str | None]]:
    """Every move to the 52nd card with its hint's kind of reason. Auto-played cards have none."""
    moves: list[tuple[Move, str | None]] = []
    for hint, turn in hinted_turns(position, seen, autoplay=autoplay):
        kind = hint.reason.purpose.value if hint.reason else None
        moves += [(move, kind) for move in turn.moves]
        moves += [(step.move, None) for step in turn.steps[len(turn.moves) :]]
    return moves


def coached_game(position: Position, seen: Iterable[Card]) -> PlayedOut:
    hinted = follow_hints(position, seen)
    moves, reasons = tuple(move for move, _ in hinted), tuple(kind for _, kind in hinted)
    return PlayedOut(moves, won=bool(moves) or position.is_won, reasons=reasons)
