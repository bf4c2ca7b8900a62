"""The obvious moves of a position, in the order in which a good player considers them."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from canfield_qt.engine import assists
from canfield_qt.engine.cards import Card
from canfield_qt.engine.position import COLUMNS, Pile, Position
from canfield_qt.engine.rules import DRAW, Move, Step, fits_foundation, is_legal, moves_of, play


class Option(NamedTuple):
    """Any draws, and then a card's move, perhaps after moving a run out of its way."""

    moves: tuple[Move, ...]  # The player's own moves.
    steps: tuple[Step, ...]  # Those moves and their auto-play.
    ready: Position  # The table after the draws.

    @property
    def draws(self) -> int:
        return self.moves.count(DRAW)

    @property
    def after(self) -> Position:
        return self.steps[-1].position


def option_of(
    position: Position, moves: tuple[Move, ...], autoplay: bool, draws: tuple[Step, ...] = ()
) -> Option:
    """These moves, played in `position`, to which these `draws` have led."""
    made, steps, here = [DRAW] * len(draws), list(draws), position
    for move in moves:
        if move.card and here.pile_of(move.card).is_foundation:
            break  # Auto-play took the card as soon as it was uncovered.
        made.append(move)
        steps.append(play(here, move))
        steps += assists.autoplay(steps[-1].position) if autoplay else []
        here = steps[-1].position
    return Option(tuple(made), tuple(steps), position)


def table_options(position: Position, autoplay: bool) -> Iterator[Option]:
    """The plain player's list, except that whatever shortens the reserve comes first."""
    columns = [cards for cards in position.columns if cards]
    tops = [*(cards[-1] for cards in columns), *position.waste[-1:]]
    going_up = [Move(card) for card in tops if fits_foundation(position, card)]
    whole = [move for cards in columns for move in _builds(position, cards[0], to_space=False)]
    if position.reserve:
        alone = [move for move in going_up if (move.card,) in columns]
        moves = [*moves_of(position, position.reserve[-1]), *alone, *whole, *going_up]
    else:
        moves = [*going_up, *whole]
    plans: list[tuple[Move, ...]] = [(move,) for move in dict.fromkeys(moves)]
    for cards in columns:
        for card, cover in pairwise(cards):
            if fits_foundation(position, card):
                plans += [(move, Move(card)) for move in _builds(position, cover)]
    if position.waste:
        plans += [(move,) for move in _builds(position, position.waste[-1])]
    return (option_of(position, plan, autoplay) for plan in plans)


def draw_options(position: Position, autoplay: bool) -> Iterator[Option]:
    """Each move of each card that draws can bring to the top, nearest first."""
    draws: tuple[Step, ...] = ()
    visited = {len(position.stock)}  # A pass that is counted is a new position, but no new chance.
    while is_legal(position, DRAW):
        step = play(position, DRAW)
        if autoplay and assists.safe_moves(step.position):
            yield option_of(position, (DRAW,), autoplay, draws)
            return
        position, draws = step.position, (*draws, step)
        if len(position.stock) in visited:
            return
        visited.add(len(position.stock))
        for card in position.waste[-1:]:
            going_up = [Move(card)] if fits_foundation(position, card) else []
            for move in going_up + _builds(position, card):
                yield option_of(position, (move,), autoplay, draws)


def _builds(position: Position, card: Card, *, to_space: bool = True) -> list[Move]:
    """The card's moves onto other cards, and then into the first empty column."""
    moves = [move for move in moves_of(position, card) if move.column]
    spaces: list[Pile | None] = [column for column in COLUMNS if not position.cards(column)]
    onto = [move for move in moves if move.column not in spaces]
    return onto + [move for move in moves if to_space and move.column in spaces[:1]]
