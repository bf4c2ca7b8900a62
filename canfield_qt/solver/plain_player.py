"""The plain player, whose luck with a deal sets its level."""

import random
from collections.abc import Iterator
from itertools import islice

from canfield_qt.engine.position import COLUMNS, SOURCES, Pile, Position
from canfield_qt.engine.rules import DRAW, Move, fits_foundation, is_legal
from canfield_qt.solver.budget import Cancelled, never
from canfield_qt.solver.line import Line
from canfield_qt.solver.verdict import PlayedOut

_IDLE_PASSES = 2
_CARELESS_RUNS = 50
_FORGIVEN_RUNS = 40
_PASS_OVER = 1 / 5


def plain_win(position: Position, careless: random.Random | None = None) -> list[Move] | None:
    """The plain player's moves with auto-play on, if they win.

    With `careless`, the player passes over each possible move one time in five.
    """
    line = _played(Line(position, autoplay=True), careless)
    return line.moves if line.position.is_won else None


def plain_game(position: Position) -> PlayedOut:
    """Every move that the plain player makes, its idle passes too. Internal."""
    line = _played(Line(position, autoplay=True, cuts_circles=False), None)
    return PlayedOut(tuple(line.moves), line.position.is_won)


def obvious_move(position: Position) -> Move:
    """The move that the plain player makes here."""
    return next((move for move in _choices(position) if is_legal(position, move)), DRAW)


def _played(line: Line, careless: random.Random | None) -> Line:
    idle_passes, moved = 0, False
    while not line.position.is_won:
        here = line.position
        legal = plain_moves(here)
        taken = (m for m in legal if not careless or careless.random() >= _PASS_OVER)
        move = next(taken, DRAW)
        if move == DRAW and not here.stock:
            idle_passes, moved = 0 if moved else idle_passes + 1, False
            if idle_passes == _IDLE_PASSES:
                break
            if not is_legal(here, DRAW):
                continue
        line.play(move)
        moved |= move != DRAW or line.position.up != here.up
    return line


def defeats_plain_play(position: Position, cancelled: Cancelled = never) -> bool:
    """Whether the plain player loses, and 50 careless runs too. False once cancelled."""
    runs = (None, *map(random.Random, range(_CARELESS_RUNS)))
    return all(not cancelled() and plain_win(position, run) is None for run in runs)


def forgives(position: Position, cancelled: Cancelled = never) -> bool:
    """Whether the plain player wins, and 40 of its 50 careless runs too. False once cancelled."""
    runs = map(random.Random, range(_CARELESS_RUNS))
    losses = (run for run in runs if cancelled() or plain_win(position, run) is None)
    one_too_many = islice(losses, _CARELESS_RUNS - _FORGIVEN_RUNS, None)
    return plain_win(position) is not None and next(one_too_many, None) is None


def plain_moves(position: Position) -> Iterator[Move]:
    """The card moves that the plain player would make here, best first."""
    return (move for move in _choices(position) if is_legal(position, move))


def _choices(position: Position) -> Iterator[Move]:
    """The moves that the plain player considers, best first. Each legal one is progress."""
    tops = {pile: position.top(pile) for pile in SOURCES}
    for card in tops.values():
        if card and fits_foundation(position, card):
            yield Move(card)
    columns = [cards for cards in position.columns if cards]
    splits = [
        cards[index + 1]
        for cards in columns
        for index, card in enumerate(cards[:-1])
        if fits_foundation(position, card)
    ]
    heads = [cards[0] for cards in columns]
    for card in filter(None, (tops[Pile.RESERVE], *heads, *splits, tops[Pile.WASTE])):
        for column in COLUMNS:
            under = tops[column]
            if (
                under
                and position.rules.builds_on(card, under)
                and card not in position.cards(column)
            ):
                yield Move(card, column)
        if card not in heads:
            yield from [Move(card, column) for column in COLUMNS if not tops[column]][:1]
