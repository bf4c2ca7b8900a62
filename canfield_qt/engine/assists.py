"""What the game works out by itself: best spots, auto-play and auto-finish."""

from dataclasses import dataclass

from canfield_qt.engine.cards import Card
from canfield_qt.engine.position import SOURCES, Pile, Position
from canfield_qt.engine.rules import (
    DRAW,
    Move,
    Step,
    fits_foundation,
    is_legal,
    movable,
    moves_of,
    play,
)


@dataclass(frozen=True)
class Assists:
    autoplay: bool = True
    autofinish: bool = True


def only_changes_places(position: Position, move: Move) -> bool:
    """Whether the move takes a whole column to an empty one."""
    if move.column is None or position.cards(move.column):
        return False
    return any(column[:1] == (move.card,) for column in position.columns)


def _building_moves(position: Position, card: Card) -> list[Move]:
    moves = moves_of(position, card)
    return [move for move in moves if move.column is not None and position.cards(move.column)]


def best_spot(position: Position, card: Card) -> Move | None:
    """The foundation, else the first column to build on, else the first empty one."""
    moves = [move for move in moves_of(position, card) if not only_changes_places(position, move)]
    return min(
        moves,
        key=lambda move: move.column is not None and not position.cards(move.column),
        default=None,
    )


def pile_move(position: Position, pile: Pile) -> Move | None:
    """The move that a pile's key plays."""
    cards = movable(position, pile)
    if not cards:
        return None
    best = best_spot(position, cards[-1])
    if best is not None and best.column is None:
        return best
    for move in _building_moves(position, cards[0]):
        return move
    if best is not None:
        return best
    return next((move for card in cards for move in _building_moves(position, card)), None)


def is_safe(position: Position, card: Card) -> bool:
    """Whether the card fits its foundation and no card still in play could be built on it."""
    height = position.up[card.suit]
    return fits_foundation(position, card) and all(
        position.up[builder.suit] >= height for builder in position.rules.builders(card)
    )


def safe_moves(position: Position) -> list[Move]:
    """The moves that auto-play would make now, first one first."""
    piles = [position.reserve, *position.columns]
    if position.draw == 1:  # In Draw 3, taking a waste card shifts every later packet.
        piles.append(position.waste)
    return [Move(cards[-1]) for cards in piles if cards and is_safe(position, cards[-1])]


def autoplay(position: Position) -> list[Step]:
    steps = []
    while moves := safe_moves(position):
        steps.append(play(position, moves[0]))
        position = steps[-1].position
    return steps


def finishing_move(position: Position) -> Move | None:
    """The move that auto-finish would try; None while the reserve has more than one card."""
    if len(position.reserve) > 1:
        return None
    tops = filter(None, map(position.top, SOURCES))
    return next((Move(card) for card in tops if fits_foundation(position, card)), DRAW)


def autofinish(position: Position) -> list[Step]:
    """The steps that win by foundation moves and draws alone; none if that does not win."""
    steps: list[Step] = []
    idle_turn_overs = 0
    while not position.is_won:
        move = finishing_move(position)
        if move is None:
            return []
        if move != DRAW:
            idle_turn_overs = 0
        elif not position.stock:
            idle_turn_overs += 1
            if idle_turn_overs == 2 or not is_legal(position, DRAW):
                return []
        steps.append(play(position, move))
        position = steps[-1].position
    return steps


def waste_card_waits(position: Position) -> bool:
    """Whether the waste shows a card that fits its foundation and is the player's to send up."""
    card = position.top(Pile.WASTE)
    return position.draw == 3 and card is not None and fits_foundation(position, card)
