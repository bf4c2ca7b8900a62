"""Weighs one choice against the others, by the cards that had been seen and by nothing else.

A quick look finds the choices that may have cost something. Each of those is then tried against
the better move on fresh guesses of the unseen cards, and is an error only if that bears it out.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from statistics import fmean, variance
from typing import NamedTuple

from canfield_qt.engine.assists import Assists, safe_moves
from canfield_qt.engine.outcome import outcome_of
from canfield_qt.engine.position import COLUMNS, Position
from canfield_qt.engine.rules import DRAW, Move, legal_moves, play
from canfield_qt.solver.bits import bit_of
from canfield_qt.solver.coach.why import why_better
from canfield_qt.solver.fair import plans
from canfield_qt.solver.fair.chances import (
    fair_chance,
    guessed_chance,
    guessed_tables,
    likeliest_move,
)
from canfield_qt.solver.fair.foresight import Foresight
from canfield_qt.solver.fair.network import CERTAIN, network_for
from canfield_qt.solver.fair.plans import Plan, blinded, is_through
from canfield_qt.solver.fair.player import play_plan
from canfield_qt.solver.fair.traits import traits
from canfield_qt.solver.line import Line, UnplayableError
from canfield_qt.solver.model import (
    BUILD,
    HEADS,
    RESERVE,
    UP,
    Model,
    State,
    Trail,
    Transfer,
    spelled_out,
)
from canfield_qt.solver.review.findings import Mistake
from canfield_qt.solver.review.kinds import kind_of
from canfield_qt.solver.review.play import Decision

_CLEAR = 0.08  # The least cost of an error.
_SUSPECT = 0.05  # The least cost, at a quick look, that is looked into.
STEPS, PATIENCE = 200, 2000
# After the move that was played the search goes further, so as not to miss a plan that is left.
_STEPS_AFTER = 800
_RUNNERS, _DEPTH = 5, 3
# Among plans that are about as good, the one that is easiest to set against the move is named.
_FOR_SAME_CARD, _FOR_NO_DRAW = 0.04, 0.02
_GUESSES = 48  # For a quick look while part of the stock is unseen.
_TRIALS_A_BATCH, _MOST_TRIALS = 12, 84


class Weighed(NamedTuple):
    cost: float
    mistake: Mistake | None = None


class Scales:
    """Remembers its searches, since one move's end is the next one's start."""

    def __init__(self) -> None:
        self._guessed = cache(guessed_chance)
        self._found: dict[tuple[State, int, int], list[Plan]] = {}

    def chance(self, decision: Decision) -> float:
        if model := _model_of(decision):
            return self._best_chance(model, model.start)
        tables = islice(guessed_tables(decision.position, decision.seen), _GUESSES)
        return fmean(self._guessed(table, decision.autoplay) for table in tables)

    def weigh(self, decision: Decision, move: Move) -> Weighed:
        if model := _model_of(decision):
            return self._against_plans(decision, move, model)
        return self._against_moves(decision, move)

    def _plans(self, model: Model, state: State) -> list[Plan]:
        key = state, model.reserve_top[state[RESERVE]], model.forced
        if key not in self._found:
            network = network_for(model.draw)
            self._found[key] = plans.best_plans(network, model, state, STEPS, PATIENCE, _RUNNERS)
        return self._found[key]

    def _best_chance(self, model: Model, state: State) -> float:
        return 1.0 if is_through(state) else _top_chance(model, self._plans(model, state))

    def _against_plans(self, decision: Decision, move: Move, model: Model) -> Weighed:
        """With the stock known, the best plan is set against the best that the move leaves."""
        if is_through(model.start):
            return Weighed(0)
        options, left = self._plans(model, model.start), _left_by(move, decision, model)
        kept = [left] if isinstance(left, Plan) else self._plans(model, left)
        best = _top_chance(model, options)
        if best - _top_chance(model, kept) >= _SUSPECT and not isinstance(left, Plan):
            network = network_for(model.draw)
            kept = plans.best_plans(network, model, left, _STEPS_AFTER, 2 * PATIENCE, _RUNNERS)
        bar = _top_chance(model, kept)
        if best - bar < _SUSPECT:
            return Weighed(max(best - bar, 0))
        foresight = Foresight(model)

        def promise(plan: Plan) -> float:
            return (plan.chance + 2 * foresight.after_next_card(plan)) / 3

        def gains() -> Iterator[list[float]]:
            while True:
                guesses = foresight.guesses(_TRIALS_A_BATCH)
                yield [tried(guess, better) - tried(guess, rest) for guess in guesses]

        def tried(guess: Model, plan: Plan | None) -> float:
            return fair_chance(model.draw, foresight.trial(guess, plan, _DEPTH)) if plan else 0

        runners = dict.fromkeys(options, 0.0) | self._plain_runners(decision, move, model)
        ahead = [plan for plan in runners if _top_chance(model, [plan]) > bar]
        better = max(ahead, key=lambda plan: promise(plan) + runners[plan])
        rest = max(kept, key=promise, default=None)
        cost, is_clear = _tried_out(gains())
        line = _moves_of(better, decision, model) if is_clear else ()
        return Weighed(cost, mistake_of(decision, move, line, cost))

    def _plain_runners(self, decision: Decision, played: Move, model: Model) -> dict[Plan, float]:
        """The best plan after each other move that can be made at once, with its head start."""
        runners = {}
        for move in legal_moves(decision.position):
            if move.card is None or (left := _left_by(move, decision, model)) == model.start:
                continue
            head_start = _FOR_SAME_CARD if move.card == played.card else _FOR_NO_DRAW
            if isinstance(left, Plan):
                runners[left] = head_start
            elif found := self._plans(model, left):
                trail: Trail = None
                for action in (_action_of(move, decision.position), *found[0].actions[:-1]):
                    trail = (*action, trail)
                runners[found[0]._replace(trail=trail)] = head_start
        return runners

    def _against_moves(self, decision: Decision, move: Move) -> Weighed:
        """With part of the stock unseen, no plan can be made, so single moves are compared."""
        _, position, seen, autoplay, _ = decision
        assists = Assists(autoplay, autofinish=False)

        def after(table: Position, made: Move) -> float:
            return self._guessed(outcome_of(table, made, assists).after, autoplay)

        def gains() -> Iterator[list[float]]:
            while True:
                yield [after(t, better) - after(t, move) for t in islice(tables, _TRIALS_A_BATCH)]

        tables = guessed_tables(position, seen)
        cost = self.chance(decision) - fmean(after(t, move) for t in islice(tables, _GUESSES))
        others = [other for other in legal_moves(position) if other != move]
        if cost < _SUSPECT or not others:
            return Weighed(max(cost, 0))
        if _can_wait(position) and not seen.issuperset(position.stock):
            better = DRAW
        else:
            better = likeliest_move(position, seen, autoplay, others[::-1], _GUESSES // 4)
        cost, is_clear = _tried_out(gains())
        return Weighed(cost, mistake_of(decision, move, (better,) if is_clear else (), cost))


def is_a_choice(position: Position, move: Move) -> bool:
    """Whether the move could have given anything up."""
    if move != DRAW:
        return True
    return not _can_wait(position) and any(other != DRAW for other in legal_moves(position))


def mistake_of(
    decision: Decision, played: Move, line: Sequence[Move], cost: float
) -> Mistake | None:
    """The error of not playing this line. None if there is none, or if it starts the same way."""
    at, position, seen, autoplay, _ = decision
    here, better = position, []
    for move in line:
        better.append(move)
        if move != DRAW and move not in safe_moves(here):
            break
        here = play(here, move).position
    if not better or played in (better[0], better[-1]):
        return None
    why = why_better(position, seen, line, played, autoplay=autoplay)
    return Mistake(at, played, tuple(better), kind_of(position, played, line), cost, why)


def _can_wait(position: Position) -> bool:
    """Whether the waste's top card will be on top again in the next pass."""
    return not (position.stock and len(position.waste) % position.draw)


def _model_of(decision: Decision) -> Model | None:
    """The table's model, unless plans would rest on an unseen card or on waiting safe cards."""
    _, position, seen, autoplay, _ = decision
    if not seen.issuperset(position.stock) or (autoplay and safe_moves(position)):
        return None
    model = Model(position, autoplay)
    return model if model.start[RESERVE] == len(position.reserve) else None


def _action_of(move: Move, position: Position) -> Transfer:
    assert move.card, "a draw is no action of the model's"
    return bit_of(move.card, position.base), BUILD if move.column else UP


def _left_by(move: Move, decision: Decision, model: Model) -> Plan | State:
    """The move as a plan, if it turns the reserve's card. Otherwise the state that it leaves."""
    position, start, size = decision.position, model.start, model.start[RESERVE]
    if move.card is None:
        return Model(play(position, move).position, decision.autoplay).start
    action = _action_of(move, position)
    gone_up = [card for card, _ in spelled_out(model, [])]  # With auto-play off, the model leads.
    left = start if action[0] in gone_up else blinded(model, size).after(start, *action)
    if is_through(left):
        return Plan(CERTAIN, None, start, action)
    if left[RESERVE] == size and left[HEADS].bit_count() == len(COLUMNS):
        return left
    table = traits(model.draw, left, sum(model.reserve_top[:size]), model.forced)
    return Plan(network_for(model.draw).odds(table), None, start, action)


def _top_chance(model: Model, found: Sequence[Plan]) -> float:
    return fair_chance(model.draw, found[0].odds) if found else 0.0


def _tried_out(batches: Iterator[list[float]]) -> tuple[float, bool]:
    """What the better move gains on average, and if that is clear. It stops once it can tell."""
    gains: list[float] = []
    while True:
        gains += next(batches)
        gain, doubt = fmean(gains), (variance(gains) / len(gains)) ** 0.5
        is_sure = len(gains) >= 3 * _TRIALS_A_BATCH and gain - 2 * doubt >= _CLEAR
        if is_sure or gain + doubt < _CLEAR or len(gains) >= _MOST_TRIALS:
            return max(gain, 0), gain >= max(_CLEAR, 2.5 * doubt)


def _moves_of(plan: Plan, decision: Decision, model: Model) -> tuple[Move, ...]:
    """The plan's moves, up to the one that turns a card."""
    line, position = Line(decision.position, decision.autoplay), decision.position
    try:
        play_plan(line, model, plan)
    except UnplayableError:
        return ()
    for count, move in enumerate(line.moves, start=1):
        position = play(position, move).position
        if position.reserve != decision.position.reserve:
            return tuple(line.moves[:count])
    return tuple(line.moves)
