"""The order in which a switch is offered the moves: the likeliest first, by what can be seen."""

from itertools import groupby, takewhile
from typing import NamedTuple

from canfield_qt.engine.cards import Card
from canfield_qt.engine.chances import all_up, left_twin
from canfield_qt.engine.game import Game
from canfield_qt.engine.position import Pile, Position
from canfield_qt.engine.rules import DRAW, Move, is_legal
from canfield_qt.model.choices import distinct_moves

_MANY_MOVES = 4  # With more, those that gain nothing wait behind their piles.


class PileMoves(NamedTuple):
    pile: Pile
    moves: list[Move]


Offer = Move | PileMoves | str  # A text is the id of an action.


def table_offers(game: Game) -> list[Offer]:
    """What has just become possible, drawing on, what was passed over, one draw, and the rest."""
    position = game.position
    before = game.position_after(game.done - 1) if game.done else None
    known = {_ends(before, move) for move in distinct_moves(before)} if before else set()
    moves = [move for move in distinct_moves(position) if move != DRAW]
    idle = [move for move in moves if _gains_nothing(position, move)]
    gains = sorted((move for move in moves if move not in idle), key=lambda m: _rank(position, m))
    can_draw = is_legal(position, DRAW)
    return [
        *(["send_up"] if _several_go_up(game) else []),
        *(move for move in gains if _ends(position, move) not in known),
        *(["draw_on"] if can_draw else []),
        *(move for move in gains if _ends(position, move) in known),
        *([DRAW] if can_draw else []),
        *(_by_pile(position, idle) if len(moves) > _MANY_MOVES else idle),
    ]


def _ends(position: Position, move: Move) -> tuple[Card | None, Card | Pile | None]:
    """A move's card and what it lands on, which stay the same when other cards move."""
    return move.card, move.column and (position.top(move.column) or move.column)


def _source(position: Position, move: Move) -> Pile:
    assert move.card
    return position.pile_of(move.card)


def _rank(position: Position, move: Move) -> tuple[bool, ...]:
    source = _source(position, move)
    to_gap = move.column is not None and not position.cards(move.column)
    return source is not Pile.RESERVE, move.column is not None, to_gap, source is not Pile.WASTE


def _gains_nothing(position: Position, move: Move) -> bool:
    to_gap = move.column is not None and not position.cards(move.column)
    return bool(left_twin(position, move)) or (to_gap and _source(position, move).is_column)


def _several_go_up(game: Game) -> bool:
    """Only cards that have been seen count, or the offer would give a face-down one away."""
    return len(list(takewhile(lambda move: move.card in game.seen, all_up(game.position)))) > 1


def _by_pile(position: Position, moves: list[Move]) -> list[Offer]:
    piles = groupby(moves, key=lambda move: _source(position, move))
    groups = [PileMoves(pile, list(own)) for pile, own in piles]
    return [group if group.moves[1:] else group.moves[0] for group in groups]
