"""What the cards on the table can do now. Internal: the window's, and free to change."""

from canfield_qt.engine.assists import autofinish, only_changes_places
from canfield_qt.engine.cards import Card
from canfield_qt.engine.position import COLUMNS, SOURCES, Pile, Position
from canfield_qt.engine.rules import (
    DRAW,
    Move,
    Objection,
    fits_column,
    fits_foundation,
    is_legal,
    moves_of,
    objection,
    play,
)


def would_fit(position: Position, card: Card) -> list[Move]:
    """Where a card could go if it were free. An empty column counts only as the last resort."""
    columns = [column for column in COLUMNS if fits_column(position, card, column)]
    moves = [Move(card)] if fits_foundation(position, card) else []
    moves += [Move(card, column) for column in columns if position.cards(column)]
    return moves or [Move(card, column) for column in columns[:1]]


def places_for(position: Position, card: Card) -> list[Move]:
    """Where a card can go now, unless a whole column would only change places."""
    moves = (move for move in would_fit(position, card) if is_legal(position, move))
    return [move for move in moves if not only_changes_places(position, move)]


def barred_move(position: Position, card: Card) -> Move | None:
    """A move that Canfield would allow and these rules forbid, for a refusal to explain."""
    for column in COLUMNS:
        move, under = Move(card, column), position.top(column)
        is_barred = objection(position, move) in (Objection.PART_OF_COLUMN, Objection.GAP_FOR_WASTE)
        fits = under is None or position.rules.builds_on(card, under)
        if is_barred and fits and not only_changes_places(position, move):
            return move
    return None


def left_twin(position: Position, move: Move) -> Card | None:
    """The card that a run leaves for a twin, which is another card that it builds on.

    None for any other move, and where the card left fits its foundation, which is a gain.
    """
    card, column = move
    if card is None or column is None or not position.cards(column):
        return None
    source = position.pile_of(card)
    cards = position.cards(source)
    if not source.is_column or cards[0] == card:
        return None
    left = cards[cards.index(card) - 1]
    return None if fits_foundation(position, left) else left


def run_moves(position: Position) -> list[Move]:
    """Every move of a column's cards onto a card of another column."""
    cards = (card for column in position.columns for card in column)
    moves = (move for card in cards for move in moves_of(position, card))
    return [move for move in moves if move.column is not None and position.cards(move.column)]


def waiting_moves(position: Position) -> list[Move]:
    """The moves that need no draw and gain something: the reserve's, the columns' and those up."""
    reserve, ends = position.top(Pile.RESERVE), filter(None, map(position.top, COLUMNS))
    return [
        *(places_for(position, reserve) if reserve else []),
        *(Move(card) for card in ends if fits_foundation(position, card)),
        *(move for move in run_moves(position) if not left_twin(position, move)),
    ]


def draws_to_playable(position: Position) -> list[Move]:
    """Draws, at least one, until the waste's card can be played; one round of the stock at most.

    Where passes are counted, they stop at the end of a pass, so that none is used up unawares.
    """
    cards = len(position.stock) + len(position.waste)
    one_round = -(-cards // position.draw) + 1  # Turning the waste over is a draw too.
    for count in range(1, one_round + 1):
        is_pass_over = count > 1 and position.rules.passes and not position.stock
        if is_pass_over or not is_legal(position, DRAW):
            return [DRAW] * (count - 1)
        position = play(position, DRAW).position
        if (card := position.top(Pile.WASTE)) and moves_of(position, card):
            return [DRAW] * count
    return [DRAW] * one_round


def all_up(position: Position) -> list[Move]:
    """The moves that send up every card that can go, with draws only if those end in a win."""
    moves: list[Move] = []
    while True:
        tops = filter(None, map(position.top, SOURCES))
        card = next((card for card in tops if fits_foundation(position, card)), None)
        if card is None:
            return moves + [step.move for step in autofinish(position)]
        moves.append(Move(card))
        position = play(position, moves[-1]).position
