"""The answer to "Why?": the moves of a plan, and where another move would upset it.

It states only what a replay in the engine shows, and holds no card that has not been seen.
"""

from collections.abc import Container, Iterable, Iterator
from enum import StrEnum, auto
from itertools import chain, islice, takewhile, tee
from typing import NamedTuple

from canfield_qt.engine.assists import Assists
from canfield_qt.engine.cards import Card
from canfield_qt.engine.outcome import outcome_of
from canfield_qt.engine.outlook import next_pass, waste_tops
from canfield_qt.engine.position import COLUMNS, Pile, Position
from canfield_qt.engine.rules import (
    DRAW,
    Move,
    fits_column,
    fits_foundation,
    moves_of,
    play,
    target_of,
)
from canfield_qt.solver.verdict import Verdict

MOVES_SHOWN = 4


class Effect(StrEnum):
    """What a move does to a card that the plan plays."""

    COMES_UP = auto()  # The plan's first move brings it to the top of the waste on the next pass.
    OUT_OF_REACH = auto()  # After the worse move, draws would not bring it to the top.
    NO_PLACE = auto()  # After the worse move, no column would take it.
    COVERED = auto()  # After the worse move, a card would lie on it when it is to go up.


class PlanMove(NamedTuple):
    card: Card
    source: Pile  # The stock stands for any card that takes draws to reach.
    target: Pile
    onto: Card | None
    frees_reserve: bool  # The reserve's card fills the column that the move empties.


class Why(NamedTuple):
    plan: tuple[PlanMove, ...] = ()
    turns_unseen: bool = False  # The plan goes on with a card that has not been seen.
    worse: Move | None = None
    verdict: Verdict | None = None  # The solver's, after the worse move, if it was asked.
    effect: Effect | None = None
    card: Card | None = None  # The card that the plan leads to, or that `effect` is about.
    is_later: bool = False  # Moves are left out before the plan's last, or before the passes.
    # The cards that come to the top on a pass, without the move and with it. None is unseen.
    pass_without: tuple[Card | None, ...] = ()
    pass_with: tuple[Card | None, ...] = ()


class CardPlay(NamedTuple):
    """A card's move in a line of play."""

    undrawn: Position  # Before the draws that lead to the move.
    before: Position
    card: Card
    column: Pile | None
    after: Position

    @property
    def move(self) -> Move:
        return Move(self.card, self.column)

    @property
    def source(self) -> Pile:
        return self.before.pile_of(self.card)

    @property
    def target(self) -> Pile:
        return target_of(self.before, self.card, self.column)

    @property
    def onto(self) -> Card | None:
        return self.before.top(self.target)


def card_plays_of(position: Position, line: Iterable[Move]) -> Iterator[CardPlay]:
    undrawn = position
    for move in line:
        before, position = position, play(position, move).position
        if move.card:
            yield CardPlay(undrawn, before, move.card, move.column, position)
            undrawn = position


def why_this(
    position: Position, seen: Container[Card], line: Iterable[Move], goal: Move | None = None
) -> Why:
    """The line's first moves, up to its `goal`. Like a solution, it includes auto-play."""
    card_plays, searched = tee(card_plays_of(position, line))
    at = (
        next(at for at, card_play in enumerate(searched) if card_play.move == goal)
        if goal
        else None
    )
    return _plan(card_plays, seen, at)


def why_it_shifts(first: CardPlay, seen: Container[Card], card: Card) -> Why:
    """A card leaves the waste, which brings this other `card` to the top on the next pass."""
    return Why(
        (_plan_move(first),),
        effect=Effect.COMES_UP,
        card=card,
        pass_without=_seen_pass(first.before, seen),
        pass_with=_seen_pass(first.after, seen),
    )


def why_better(
    position: Position,
    seen: Container[Card],
    line: Iterable[Move],
    worse: Move,
    *,
    autoplay: bool,
    verdict: Verdict | None = None,
) -> Why:
    """The better move's `line`, and the first of its moves that the `worse` one would prevent.

    The line includes auto-play, and is read only as far as needed. A longer one shows more.
    """
    card_plays, searched = tee(card_plays_of(position, line))
    assists = Assists(autoplay, autofinish=False)
    after = outcome_of(position, worse, assists).after
    upset = _first_upset(after, searched, worse, assists)
    if upset is None or (card := upset.card_play.card) not in seen:
        return _plan(card_plays, seen)._replace(worse=worse, verdict=verdict)
    why = _plan(card_plays, seen, upset.at)._replace(worse=worse, verdict=verdict)
    # The very next pass is the easiest to check, where it shows the difference already.
    for without, with_it in (position, after), (upset.card_play.undrawn, upset.position):
        is_hidden = card in next_pass(without) and card not in waste_tops(with_it)
        if upset.effect is Effect.OUT_OF_REACH and is_hidden:
            return why._replace(
                effect=upset.effect,
                card=card,
                is_later=without != position,
                pass_without=_seen_pass(without, seen),
                pass_with=_seen_pass(with_it, seen),
            )
    return why._replace(effect=upset.effect) if why.card else why


def _plan(line: Iterator[CardPlay], seen: Container[Card], key: int | None = None) -> Why:
    """The first moves that can be named. They end with the move at `key`, if that can be."""

    def is_seen(card_play: CardPlay) -> bool:
        return card_play.card in seen and (card_play.onto is None or card_play.onto in seen)

    card_plays = [] if key is None else list(islice(line, key + 1))
    if card_plays and is_seen(last := card_plays[-1]):
        shown = [*takewhile(is_seen, card_plays[:-1][: MOVES_SHOWN - 1]), last]
        return Why(tuple(map(_plan_move, shown)), card=last.card, is_later=shown != card_plays)
    plan: list[PlanMove] = []
    for card_play in islice(chain(card_plays, line), MOVES_SHOWN):
        if not is_seen(card_play):
            return Why(tuple(plan), turns_unseen=True)
        plan.append(_plan_move(card_play))
    return Why(tuple(plan))


def _plan_move(card_play: CardPlay) -> PlanMove:
    source = card_play.source if card_play.undrawn == card_play.before else Pile.STOCK
    frees_reserve = source.is_column and card_play.after.reserve != card_play.before.reserve
    return PlanMove(card_play.card, source, card_play.target, card_play.onto, frees_reserve)


def _seen_pass(position: Position, seen: Container[Card]) -> tuple[Card | None, ...]:
    return tuple(card if card in seen else None for card in next_pass(position))


class _Upset(NamedTuple):
    at: int
    card_play: CardPlay
    effect: Effect
    position: Position  # Where the worse move and the plan's earlier ones have led.


def _first_upset(
    here: Position, card_plays: Iterable[CardPlay], worse: Move, assists: Assists
) -> _Upset | None:
    """Make the plan's moves from where the worse one has led, until one cannot be made.

    None if the two games part so far that the plan's next move has no match.
    """
    stood_in_for: set[Card | None] = set()
    for at, card_play in enumerate(card_plays):
        card, pile = card_play.card, here.pile_of(card_play.card)
        if card in stood_in_for:
            return None
        if pile.is_foundation or (
            card == worse.card and card_play.source is not pile and card_play.column
        ):
            continue  # The worse move, or auto-play after it, has dealt with this card already.
        is_buried = pile is Pile.RESERVE and here.top(pile) != card
        if is_buried or pile.is_column != card_play.source.is_column:
            return None
        ready = here
        if pile in (Pile.STOCK, Pile.WASTE):
            is_taken = (
                worse.card and card_play.onto and _lies_on(here, worse.card) == card_play.onto
            )
            if is_taken and not has_place(here, card):
                stood_in_for = {card, worse.card}  # Either of them serves on that column.
                continue
            if (draws := waste_tops(here).get(card)) is None:
                return _Upset(at, card_play, Effect.OUT_OF_REACH, here)
            for _ in range(draws):
                ready = play(ready, DRAW).position
        moves = [
            move for move in moves_of(ready, card) if bool(move.column) == bool(card_play.column)
        ]
        if moves:
            here = outcome_of(
                ready, card_play.move if card_play.move in moves else moves[0], assists
            ).after
        elif card_play.column is None:
            return (
                _Upset(at, card_play, Effect.COVERED, here) if fits_foundation(here, card) else None
            )
        else:
            return None if _lies_on(here, card) else _Upset(at, card_play, Effect.NO_PLACE, here)
    return None


def has_place(position: Position, card: Card) -> bool:
    return any(fits_column(position, card, column) for column in COLUMNS)


def _lies_on(position: Position, card: Card) -> Card | None:
    """The card that this one is built on."""
    return next((c[c.index(card) - 1] for c in position.columns if card in c[1:]), None)
