"""The actions whose keys make a move, wherever the cursor is."""

from canfield_qt.engine.assists import pile_move
from canfield_qt.engine.position import Pile, Position
from canfield_qt.engine.rules import Move, run_from


def pile_action(pile: Pile) -> str:
    """The id of the action that plays the reserve, the waste or a column."""
    return f"column_{pile.number}" if pile.is_column else pile.name.lower()


def actions_for(position: Position, move: Move) -> list[str]:
    """The ids of the fewest actions that make a legal move, with nothing held."""
    card, column = move
    if card is None:
        return ["draw"]
    source = position.pile_of(card)
    if column is None or move == pile_move(position, source):
        return [pile_action(source)]
    # A column gives whichever run builds on the target, but an empty one would take any.
    more = 0 if position.cards(column) else len(run_from(position, card)) - 1
    return [f"pick_{pile_action(source)}", *["up"] * more, pile_action(column)]
