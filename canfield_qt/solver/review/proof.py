"""Finds the last position of a game that could be won, with every card in view."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from canfield_qt.engine.rules import Move
from canfield_qt.solver.brief import brief_solution
from canfield_qt.solver.budget import Cancelled, never
from canfield_qt.solver.review.findings import Proof
from canfield_qt.solver.review.play import Decision, Play
from canfield_qt.solver.verdict import Solution, Verdict

_STEPS_A_PROBE = 1000
_STEPS = 20_000  # For the positions that the answer rests on.


class Turning(NamedTuple):
    """Where a game turned from winnable to lost, by the index of the decision."""

    winnable: int | None  # The last that is proven so.
    win: tuple[Move, ...]
    lost: int | None  # The first from which all are proven so.


def prove(readings: Sequence[Play], cancelled: Cancelled = never) -> Proof:
    """A win with auto-play on holds with it off too, and a loss with it off holds with it on."""
    decisions = list(readings[0].decisions())
    turning = turning_point(decisions, _STEPS, cancelled)
    winnable_at = None if turning.winnable is None else decisions[turning.winnable].at
    if len(readings) > 1 and turning.winnable != len(decisions) - 1:
        decisions = list(readings[-1].decisions())
        turning = turning_point(decisions, _STEPS, cancelled)
    if turning.lost is None:
        return Proof(winnable_at, None)
    end = decisions[-1]
    blame = end.autoplay and bool(
        _solved(end._replace(autoplay=False), 3 * _STEPS_A_PROBE, cancelled).moves
    )
    return Proof(winnable_at, decisions[turning.lost - 1].at if turning.lost else -1, blame)


def turning_point(decisions: Sequence[Decision], steps: int, cancelled: Cancelled) -> Turning:
    """Switching auto-play off can revive a game, so each stretch of one setting is searched."""
    indexes = reversed(range(len(decisions)))
    lost = len(decisions)
    found = Turning(None, (), None)
    for _, stretch in groupby(indexes, key=lambda index: decisions[index].autoplay):
        last, *earlier = stretch
        found = _bisected(decisions, last - len(earlier), last, steps, cancelled)
        if found.lost is not None and lost == last + 1:
            lost = found.lost
        if found.winnable is not None:
            break
    return found._replace(lost=lost if lost < len(decisions) else None)


def _bisected(
    decisions: Sequence[Decision], first: int, last: int, steps: int, cancelled: Cancelled
) -> Turning:
    """A position before a winnable one is winnable, and one after a lost one is lost."""
    good, win, lost = first - 1, tuple[Move, ...](), None
    bounds = [(last + 1, True)]  # Those not proven winnable, nearest last, and if that is final.
    while True:
        bad, is_final = bounds[-1]
        if bad - good > 1:
            index, limit = last if bad > last else (good + bad) // 2, _STEPS_A_PROBE
        elif not is_final:  # Only the position that is about to be named is worth a long search.
            index, limit = bounds.pop()[0], steps
        else:
            break
        solution = _solved(decisions[index], limit, cancelled)
        if solution.verdict is Verdict.WINNABLE:
            good, win = index, solution.moves
        else:
            lost = index if solution.verdict is Verdict.UNWINNABLE else lost
            bounds.append((index, lost == index or limit == steps))
    if lost is None and good + 1 < last:
        is_lost = _solved(decisions[last], steps, cancelled).verdict is Verdict.UNWINNABLE
        lost = last if is_lost else None
    return Turning(good if good >= first else None, win, lost)


def _solved(decision: Decision, steps: int, cancelled: Cancelled) -> Solution:
    position, autoplay = decision.position, decision.autoplay
    return brief_solution(position, autoplay=autoplay, steps=steps, cancelled=cancelled)
