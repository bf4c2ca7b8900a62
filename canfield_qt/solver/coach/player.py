"""A player who follows the hints."""

from collections.abc import Iterable, Iterator

from canfield_qt.engine.cards import Card
from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import Move
from canfield_qt.solver.coach.advice import Hint
from canfield_qt.solver.coach.hints import advise
from canfield_qt.solver.coach.options import Option, option_of
from canfield_qt.solver.unseen import shown
from canfield_qt.solver.verdict import PlayedOut

_SECONDS = 10.0


def hinted_turns(
    position: Position, seen: Iterable[Card], *, autoplay: bool = True
) -> Iterator[tuple[Hint, Option]]:
    """Each hint to the end of the game, and what playing it does. None if no win is proven."""
    known, warned = frozenset(seen), frozenset[Move]()
    line, promised = tuple[Move, ...](), 0
    while not position.is_won:
        solution, hint, promised = advise(
            position,
            known,
            autoplay=autoplay,
            seconds=_SECONDS,
            line=line,
            promised=promised,
            warned=warned,
        )
        if hint is None:
            return
        turn = option_of(position, hint.moves, autoplay)
        yield hint, turn
        position, known = turn.after, known | shown(turn.steps)
        line, promised = solution.moves[len(turn.steps) :], promised - len(turn.steps)
        warned = hint.still_warned(warned)


def coached_game(position: Position, seen: Iterable[Card]) -> PlayedOut:
    """Every move to the 52nd card. An auto-played card has no reason and no goal."""
    moves: list[Move] = []
    reasons: list[str | None] = []
    goals: list[Move | None] = []
    for hint, turn in hinted_turns(position, seen):
        own, followers = len(turn.moves), [None] * (len(turn.steps) - len(turn.moves))
        moves += (step.move for step in turn.steps)
        reasons += [hint.purpose and hint.purpose.value] * own + followers
        goals += [hint.goal] * own + followers
    return PlayedOut(tuple(moves), bool(moves) or position.is_won, tuple(reasons), tuple(goals))
