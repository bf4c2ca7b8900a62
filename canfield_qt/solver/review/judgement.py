"""Follows the chance through a game, and parts what the player did to it from what luck did."""

from collections.abc import Sequence
from itertools import pairwise
from math import prod

from canfield_qt.engine.cards import Cards
from canfield_qt.engine.rules import Move
from canfield_qt.solver.budget import Cancelled, never
from canfield_qt.solver.fair.chances import KNOWN_RESERVE
from canfield_qt.solver.fair.player import ENDGAME_STEPS
from canfield_qt.solver.review.choices import Scales, Weighed, is_a_choice, mistake_of
from canfield_qt.solver.review.findings import Cause, Fortune, Judgement, Mistake, Skill, Swing
from canfield_qt.solver.review.play import Decision, Play
from canfield_qt.solver.review.proof import Effort, turning_point

_ENDGAME_EFFORT = Effort((500, ENDGAME_STEPS), most_wasted=4 * ENDGAME_STEPS)
_NOTABLE_LUCK = 0.2  # It holds for one swing, and for a whole game.
# Good play loses less than this much in all, and its errors leave this share of the chance.
_MOST_LOST, _LEAST_KEPT = 0.3, 0.6


def judge(readings: Sequence[Play], cancelled: Cancelled = never) -> Judgement:
    """Judge a game of Canfield. Of two readings it keeps the first, and claims what both show."""
    first, *others = (_Account(list(play.decisions()), cancelled).judgement() for play in readings)
    return _common(first, others[0]) if others else first


class _Account:
    """Keeps the chance as a balance, which only a cost or a card that turns up can change."""

    def __init__(self, decisions: list[Decision], cancelled: Cancelled) -> None:
        self._decisions, self._cancelled, self._scales = decisions, cancelled, Scales()
        # Once every card is known, the fair player asks the solver, and the chance is 1 or 0.
        self._endgame = [decision for decision in decisions if _knows_all(decision)]
        self._turning = turning_point(self._endgame, _ENDGAME_EFFORT, cancelled)
        self._balance = self._chance(decisions[0])
        self._swings: list[Swing] = []
        self._mistakes: list[Mistake] = []
        self._unseen_stock = _unseen_stock(decisions[0])  # When the chance was last estimated.
        self._stock_luck = 0.0  # Since the last swing.
        self._weighed: dict[Decision, Weighed] = {}

    def judgement(self) -> Judgement:
        self._note(self._decisions[0], Cause.START, self._balance)
        for decision, then in pairwise(self._decisions):
            if self._cancelled():
                break
            assert decision.move is not None, "only the last decision has no move"
            if is_a_choice(decision.position, decision.move):
                self._charge(decision, decision.move, then)
            if not _knows_all(decision) and (turned := _turned_up(decision, then)):
                self._note_the_stock(decision)
                before, self._balance = self._balance, self._chance(then)
                self._unseen_stock = _unseen_stock(then)
                self._note(then, Cause.RESERVE, before, turned)
            elif then.move is None or not _unseen_stock(then):
                self._note_the_stock(then)
        self._note(self._decisions[-1], Cause.END, self._balance)
        lucky = (Cause.RESERVE, Cause.STOCK)
        luck = sum(swing.after - swing.before for swing in self._swings if swing.cause in lucky)
        summary = _skill(self._swings, luck), _fortune(luck)
        return Judgement(tuple(self._mistakes), luck, tuple(self._swings), summary)

    def _chance(self, decision: Decision) -> float:
        if not _knows_all(decision):
            return self._scales.chance(decision)
        last = self._turning.winnable
        return float(last is not None and decision.at <= self._endgame[last].at)

    def _charge(self, decision: Decision, move: Move, then: Decision) -> None:
        self._count_the_stock(decision)
        cost, mistake = self._weigh(decision, move)
        if mistake:
            self._note_the_stock(decision)
        before = max(self._balance, cost if mistake else 0)
        is_dead_end = then.seen == decision.seen and not self._chance(then)
        self._balance = 0.0 if is_dead_end else max(before - cost, 0)
        if mistake:
            self._mistakes.append(mistake._replace(at=decision.at))
            self._note(decision, Cause.MISTAKE, before)

    def _weigh(self, decision: Decision, move: Move) -> Weighed:
        if not _knows_all(decision):
            same = decision._replace(at=0)  # A player may go round and round.
            if same not in self._weighed:
                self._weighed[same] = self._scales.weigh(decision, move)
            return self._weighed[same]
        last, win, lost = self._turning
        if last is None or decision is not self._endgame[last]:
            return Weighed(0)
        return Weighed(1, mistake_of(decision, move, win if lost == last + 1 else (), 1))

    def _count_the_stock(self, decision: Decision) -> None:
        """Take in the luck of any cards drawn since the chance was last estimated."""
        if (unseen := _unseen_stock(decision)) < self._unseen_stock:
            chance = self._chance(decision)
            self._stock_luck += chance - self._balance
            self._balance, self._unseen_stock = chance, unseen

    def _note_the_stock(self, decision: Decision) -> None:
        self._count_the_stock(decision)
        if self._stock_luck:
            self._note(decision, Cause.STOCK, self._balance - self._stock_luck)
            self._stock_luck = 0

    def _note(self, decision: Decision, cause: Cause, before: float, cards: Cards = ()) -> None:
        matters = cause is Cause.MISTAKE or abs(self._balance - before) >= _NOTABLE_LUCK
        reserve = len(decision.position.reserve)
        self._swings.append(
            Swing(decision.at, reserve, cause, before, self._balance, matters, cards)
        )


def _unseen_stock(decision: Decision) -> int:
    return sum(card not in decision.seen for card in decision.position.stock)


def _knows_all(decision: Decision) -> bool:
    return len(decision.position.reserve) <= KNOWN_RESERVE and not _unseen_stock(decision)


def _turned_up(decision: Decision, then: Decision) -> Cards:
    reserve = reversed(decision.position.reserve)
    return tuple(card for card in reserve if card in then.seen and card not in decision.seen)


def _skill(swings: Sequence[Swing], luck: float) -> Skill:
    errors = [swing for swing in swings if swing.cause is Cause.MISTAKE]
    if not errors:
        return Skill.FLAWLESS
    lost = swings[0].before + luck - swings[-1].after
    kept = prod(error.after / error.before for error in errors)
    return Skill.GOOD if lost < _MOST_LOST and kept > _LEAST_KEPT else Skill.COSTLY


def _fortune(luck: float) -> Fortune:
    if abs(luck) < _NOTABLE_LUCK:
        return Fortune.EVEN
    return Fortune.KIND if luck > 0 else Fortune.UNKIND


def _common(one: Judgement, other: Judgement) -> Judgement:
    costs = {(mistake.at, mistake.better[-1]): mistake.cost for mistake in other.mistakes}
    mistakes = tuple(
        mistake._replace(cost=min(mistake.cost, costs[key]))
        for mistake in one.mistakes
        if (key := (mistake.at, mistake.better[-1])) in costs
    )
    shared = {(mistake.at, Cause.MISTAKE, False) for mistake in mistakes}
    shared |= {_gist(s) for s in other.swings if s.matters and s.cause is not Cause.MISTAKE}
    swings = tuple(s._replace(matters=s.matters and _gist(s) in shared) for s in one.swings)
    agree = one.summary == other.summary and bool(mistakes) == bool(one.mistakes)
    return Judgement(mistakes, one.luck, swings, one.summary if agree else None)


def _gist(swing: Swing) -> tuple[int, Cause, bool]:
    return swing.at, swing.cause, swing.after > swing.before
