"""Decides whether a position can be won. docs/developers/solver.md explains how."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from heapq import heappop, heappush

from canfield_qt.engine.assists import safe_moves
from canfield_qt.engine.family import Building
from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import Move, legal_moves
from canfield_qt.solver import exhaustive
from canfield_qt.solver.bits import safe_among
from canfield_qt.solver.budget import Budget, Cancelled, never
from canfield_qt.solver.column_model import ColumnModel, building_of
from canfield_qt.solver.line import Line, UnplayableError, follow
from canfield_qt.solver.model import TALON, AnyModel, Model, Transfer, spelled_out
from canfield_qt.solver.relaxed import easier_game
from canfield_qt.solver.shorten import shortened
from canfield_qt.solver.talon import draws_to, reach
from canfield_qt.solver.verdict import Solution, Verdict

# Most deals are won in the exhaustive search's first turns. After those, the easier games take
# turns with it, up to their limit.
_TURNS_ALONE = 40
_EASIER_STEPS_A_TURN = 2
_MOST_EASIER_STEPS = 40_000
_TURNS_PER_CHECK = 8
_MOST_BYTES = 200_000_000  # Leaves room for Python itself, and for a table that grows, in 300 MB.


def solve(
    position: Position, *, autoplay: bool, seconds: float, cancelled: Cancelled = never
) -> Solution:
    """Solve the player's turn exactly as given, in about `seconds` of CPU time at most.

    Safe cards that wait in `position` stay down until after the first move.
    """
    return solve_within(position, autoplay, Budget(seconds, cancelled), shorten=True)


def solve_within(position: Position, autoplay: bool, budget: Budget, *, shorten: bool) -> Solution:
    """Do what `solve` does, on any kind of budget. This is internal."""
    # Where the model cannot stand for a position, the engine's own moves lead on from it.
    openings: list[tuple[int, int, list[Move]]] = [(0, 0, [])]
    visited = {position}
    while openings:
        opening = heappop(openings)[-1]
        line = Line(position, autoplay, opening)
        if not (autoplay and safe_moves(line.position)):
            plan = _plan(line.position, autoplay, budget, shorten)
            if plan is Verdict.UNWINNABLE:
                continue
            if isinstance(plan, Verdict):
                return Solution(plan)
            # This happens only if a column of 26 or more stands alone.
            with suppress(UnplayableError):
                won = Line(position, autoplay, opening)
                follow(won, plan)
                return Solution(Verdict.WINNABLE, tuple(won.moves))
            if budget.is_spent():
                return Solution(Verdict.UNKNOWN)
        for move in (*safe_moves(line.position), *legal_moves(line.position)):
            after = line.turn(move)[-1].position
            if after not in visited:
                visited.add(after)
                heappush(openings, (-sum(after.up), len(visited), [*opening, move]))
    return Solution(Verdict.UNWINNABLE)


def release_memory() -> None:
    """Drop the small things that outlive a search. Each keeps a megabyte around it in use."""
    for table in (safe_among, building_of, draws_to, reach):
        table.cache_clear()


def model_of(position: Position, autoplay: bool) -> AnyModel:
    """The quicker model where it is exact, and else the one that knows every rule."""
    rules = position.rules
    is_narrower = rules.whole_columns or rules.gaps_for_waste or rules.passes
    is_exact = rules.building is Building.ALTERNATE_COLOURS and not is_narrower
    return (Model if is_exact else ColumnModel)(position, autoplay)


def _plan(
    position: Position, autoplay: bool, budget: Budget, shorten: bool
) -> list[Transfer] | Verdict:
    """Every transfer of a win, or why there is none."""
    with _no_cycle_collection():
        model = model_of(position, autoplay=True)
        first = budget if autoplay else budget.part(1 / 4, at_most=0.3)
        outcome = _decide(model, _easier_games(position, autoplay=True), first)
        if isinstance(outcome, Verdict) and not autoplay:
            # A win with auto-play would have held without it, and is quicker to find. A loss won't.
            model = model_of(position, autoplay=False)
            outcome = _decide(model, _easier_games(position, autoplay=False), budget)
        if isinstance(outcome, Verdict):
            return outcome
        return spelled_out(model, shortened(model, outcome, budget) if shorten else outcome)


def _decide(
    model: AnyModel, easier_games: Iterator[bool | None], budget: Budget
) -> list[Transfer] | Verdict:
    """The transfers that win, or why there are none."""
    search = exhaustive.search(model)
    easier_steps = turns = 0
    while True:
        try:
            size = next(search)
        except StopIteration as end:
            transfers: list[Transfer] | None = end.value
            return Verdict.UNWINNABLE if transfers is None else transfers
        turns += 1
        budget.spend(1)
        if turns > _TURNS_ALONE and easier_steps < _MOST_EASIER_STEPS:
            easier_steps += _EASIER_STEPS_A_TURN
            if any(next(easier_games, False) for _ in range(_EASIER_STEPS_A_TURN)):
                return Verdict.UNWINNABLE
        if turns % _TURNS_PER_CHECK == 0 and (size > _MOST_BYTES or budget.is_spent()):
            return Verdict.UNKNOWN


def _easier_games(position: Position, autoplay: bool) -> Iterator[bool | None]:
    """Steps through ever less easy games, and yields True if one is lost."""
    if position.rules.building is not Building.ALTERNATE_COLOURS:
        return  # They are built on twins of one colour.
    model = Model(position, autoplay)
    for front in range(0, len(model.start[TALON]), 3) if model.draw == 3 else [0]:
        won = yield from easier_game(model, front).search()
        yield not won


@contextmanager
def _no_cycle_collection() -> Iterator[None]:
    """The search makes no cycles, and looking for some among its states would stall it."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
