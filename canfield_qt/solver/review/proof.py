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


class Effort(NamedTuple):
    """Limits in steps of search, so that every machine gives the same answer."""

    limits: tuple[int, ...]  # One position gets these in turn, in rising order.
    most_wasted: int  # So many may go on searches that decide nothing.


_EFFORT = Effort((500, 4000, 25_000), most_wasted=80_000)
_STEPS_FOR_BLAME = 3000


class Turning(NamedTuple):
    """Where a game turned from winnable to lost, by the index of the decision."""

    winnable: int | None  # The last that is proven so.
    win: tuple[Move, ...]
    lost: int | None  # The first from which all are proven so.


def prove(readings: Sequence[Play], cancelled: Cancelled = never) -> Proof:
    """A win with auto-play on holds with it off too, and a loss with it off holds with it on."""
    decisions = list(readings[0].decisions())
    turning = turning_point(decisions, _EFFORT, cancelled)
    winnable_at = None if turning.winnable is None else decisions[turning.winnable].at
    if len(readings) > 1 and turning.winnable != len(decisions) - 1:
        decisions = list(readings[-1].decisions())
        turning = turning_point(decisions, _EFFORT, cancelled)
    if turning.lost is None:
        return Proof(winnable_at, None)
    end = decisions[-1]
    blame = end.autoplay and bool(
        _solved(end._replace(autoplay=False), _STEPS_FOR_BLAME, cancelled).moves
    )
    return Proof(winnable_at, decisions[turning.lost - 1].at if turning.lost else -1, blame)


def turning_point(decisions: Sequence[Decision], effort: Effort, cancelled: Cancelled) -> Turning:
    """Switching auto-play off can revive a game, so each stretch of one setting is searched."""
    indexes = reversed(range(len(decisions)))
    lost = len(decisions)
    found = Turning(None, (), None)
    for _, stretch in groupby(indexes, key=lambda index: decisions[index].autoplay):
        last, *earlier = stretch
        found = _bisected(decisions, last - len(earlier), last, effort, cancelled)
        if found.lost is not None and lost == last + 1:
            lost = found.lost
        if found.winnable is not None:
            break
    return found._replace(lost=lost if lost < len(decisions) else None)


def _bisected(
    decisions: Sequence[Decision], first: int, last: int, effort: Effort, cancelled: Cancelled
) -> Turning:
    """A position before a winnable one is winnable, and one after a lost one is lost.

    Searches close in from both sides. Only what stays undecided gets the next, longer limit.
    """
    good, win, lost, wasted = first - 1, tuple[Move, ...](), last + 1, 0
    for steps in effort.limits:
        undecided: list[int] = []
        while wasted < effort.most_wasted:
            between = sorted(index for index in undecided if good < index < lost)
            gaps = (good, min(between, default=lost)), (max(between, default=good), lost)
            if not (gap := next(((low, high) for low, high in gaps if high - low > 1), None)):
                break
            index = last if lost > last and last not in undecided else sum(gap) // 2
            solution = _solved(decisions[index], steps, cancelled)
            if solution.verdict is Verdict.WINNABLE:
                good, win = index, solution.moves
            elif solution.verdict is Verdict.UNWINNABLE:
                lost = index
            else:
                undecided.append(index)
                wasted += steps
    return Turning(good if good >= first else None, win, lost if lost <= last else None)


def _solved(decision: Decision, steps: int, cancelled: Cancelled) -> Solution:
    position, autoplay = decision.position, decision.autoplay
    return brief_solution(position, autoplay=autoplay, steps=steps, cancelled=cancelled)
