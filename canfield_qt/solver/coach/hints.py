"""Makes a hint: the natural move, one reason for it, and the answer to "Why?"."""

from collections.abc import Container
from itertools import takewhile

from canfield_qt.engine.cards import Card
from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import DRAW, Move
from canfield_qt.solver.brief import brief_solution
from canfield_qt.solver.budget import Cancelled, never
from canfield_qt.solver.coach.advice import Advice, Hint, Purpose
from canfield_qt.solver.coach.choice import HintPlan
from canfield_qt.solver.coach.options import Option
from canfield_qt.solver.coach.reasons import reason_for
from canfield_qt.solver.coach.why import card_plays_of, why_better, why_it_shifts, why_this
from canfield_qt.solver.search import solve
from canfield_qt.solver.verdict import Solution, Verdict

_STEPS_FOR_A_FIRST_LINE = 3000
# How many cards' moves ahead the plan is read.
_CARDS_TO_A_GOAL = 6
_CARDS_TO_AN_UPSET = 16


def advise(
    position: Position,
    seen: frozenset[Card],
    *,
    autoplay: bool,
    seconds: float,
    line: tuple[Move, ...] = (),
    promised: int = 0,
    warned: frozenset[Move] = frozenset(),
    instead_of: Move | None = None,
    cancelled: Cancelled = never,
) -> Advice:
    """The hint for a position. `seconds` limits the search for a first winning line.

    Pass what is left of the last advice's `line` and `promised` moves: then the hints never circle,
    and reach each goal that they name. Any other reason beats a move `warned` of already.
    With `instead_of`, the hint's Why compares it with that move.
    """
    if not line:
        solution = _first_solution(position, autoplay, seconds, cancelled)
        if not solution.moves:
            return Advice(solution)
        line = solution.moves
    plan = HintPlan(position, line, promised, autoplay=autoplay, cancelled=cancelled)
    hint = _hint(plan, seen)
    if instead_of:
        moves = plan.moves(_CARDS_TO_AN_UPSET)
        hint = hint._replace(why=why_better(position, seen, moves, instead_of, autoplay=autoplay))
    else:
        hint = _with_warning(hint, plan, seen, warned)
    return Advice(Solution(Verdict.WINNABLE, plan.line), hint, plan.promised)


def _first_solution(
    position: Position, autoplay: bool, seconds: float, cancelled: Cancelled
) -> Solution:
    """A search that is counted in steps comes first, as it gives the same win on every machine."""
    steps = _STEPS_FOR_A_FIRST_LINE if seconds else 0
    solution = brief_solution(position, autoplay=autoplay, steps=steps, cancelled=cancelled)
    if solution.verdict is not Verdict.UNKNOWN:
        return solution
    return solve(position, autoplay=autoplay, seconds=seconds, cancelled=cancelled)


def _hint(plan: HintPlan, seen: Container[Card]) -> Hint:
    """The plan's first option, with what it leads to."""
    option, start = plan.first, plan.start
    card_plays = card_plays_of(start, plan.moves(_CARDS_TO_A_GOAL))
    moves, purpose, goal = option.moves, None, None
    first = next(card_plays, None)
    if first and first.card not in seen and option.draws:
        moves = _draws_that_show(option, first.card)
        purpose = Purpose.NEW_CARDS if len(moves) == option.draws < len(option.steps) else None
    elif first and option.draws == len(moves) < len(option.steps):
        purpose, goal = Purpose.GOES_UP_ITSELF, first.move
    elif len(moves) - option.draws > 1:
        purpose = Purpose.UNCOVERS_UP
    elif first and option.draws < len(moves):
        purpose, goal = reason_for(first, card_plays, seen)
    if first and goal and goal.card and purpose is Purpose.SHIFTS_PACKETS:
        why = why_it_shifts(first, seen, goal.card)
    else:
        why = why_this(start, seen, plan.moves(_CARDS_TO_A_GOAL), goal)
    passed_over = {each.moves[-1] for each, _ in plan.refused if each.draws <= moves.count(DRAW)}
    return Hint(moves, purpose, goal, why, frozenset(m for m in passed_over if m.card in seen))


def _draws_that_show(option: Option, card: Card) -> tuple[Move, ...]:
    """The option's draws, as far as the one that turns this unseen card up."""
    hidden = takewhile(lambda step: card in step.position.stock, option.steps)
    return (DRAW,) * min(len(list(hidden)) + 1, option.draws)


def _with_warning(
    hint: Hint, plan: HintPlan, seen: Container[Card], warned: Container[Move]
) -> Hint:
    """The hint, with the most tempting move that it passes over as its reason or in its Why."""
    rivals = [
        (verdict is Verdict.UNKNOWN, option.moves[-1] in warned, option, verdict)
        for option, verdict in plan.refused
        if _is_a_rival(option, hint)
    ]
    if not rivals:
        return hint
    is_unproven, is_old, option, verdict = min(rivals, key=lambda rival: rival[:2])
    # A hint that moves two cards has no words to spare.
    is_reason = not (is_unproven or (is_old and hint.purpose) or hint.moves[hint.draws + 1 :])
    if hint.goal and not is_reason:
        return hint
    moves = plan.moves(_CARDS_TO_AN_UPSET)
    for _ in range(option.draws):
        next(moves)
    why = why_better(
        option.ready, seen, moves, option.moves[-1], autoplay=plan.autoplay, verdict=verdict
    )
    hint = hint._replace(why=why)
    return hint._replace(purpose=Purpose.AVOIDS_LOSS, goal=None) if is_reason else hint


def _is_a_rival(option: Option, hint: Hint) -> bool:
    """Whether it is one move that can be made now, or another move of the hint's drawn card."""
    if option.draws:
        return option.draws == hint.draws < min(len(hint.moves), len(option.moves))
    return len(option.moves) == 1
