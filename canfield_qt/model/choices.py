"""The legal moves, as they are offered in a list or to a switch."""

from canfield_qt.engine.assists import only_changes_places
from canfield_qt.engine.position import COLUMNS, Position
from canfield_qt.engine.rules import Move, legal_moves


def distinct_moves(position: Position) -> list[Move]:
    """Every legal move that changes the game, with one empty column standing for them all."""
    spare = [column for column in COLUMNS if not position.cards(column)][1:]
    return [
        move
        for move in legal_moves(position)
        if move.column not in spare and not only_changes_places(position, move)
    ]
