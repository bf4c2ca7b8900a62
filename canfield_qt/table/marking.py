"""Which marks the table shows, and where."""

from PySide6.QtCore import QRectF

from canfield_qt.engine.assists import waste_card_waits
from canfield_qt.engine.position import Pile
from canfield_qt.engine.rules import Move, target_of
from canfield_qt.look.art.marks import Mark
from canfield_qt.model.place import Place
from canfield_qt.table.layout import Arrangement
from canfield_qt.table.state import TableState

Marks = list[tuple[Mark, QRectF]]


def cursor_rect(table: Arrangement, cursor: Place) -> QRectF:
    """What Enter would pick up."""
    if cursor.depth is None:
        return table.top_rect(cursor.pile)
    return table.run_rect(table.position.cards(cursor.pile)[cursor.depth])


def marks(
    state: TableState, table: Arrangement, *, focused: bool, dragging: bool, aimed: Pile | None
) -> Marks:
    """`aimed` is the pile on which the dragged cards would land."""
    found: Marks = []
    if waste_card_waits(table.position) and not dragging:
        found.append((Mark.FITS, table.top_rect(Pile.WASTE)))
    found += [(Mark.TARGET, table.top_rect(pile)) for pile in state.targets]
    if aimed is not None:
        found.append((Mark.SELECTION, table.top_rect(aimed)))
    if dragging:
        return found
    if state.held:
        found.append((Mark.SELECTION, table.run_rect(state.held[0])))
    if state.hint:
        found += _mark_move(table, state.hint, Mark.HINT)
    if state.offer:
        found += _mark_move(table, state.offer, Mark.SCAN)
    if focused and state.cursor:
        found.append((Mark.FOCUS, cursor_rect(table, state.cursor)))
    return found


def _mark_move(table: Arrangement, move: Move, mark: Mark) -> Marks:
    """Mark where a move starts and, unless it is a draw, show its target."""
    if move.card is None:
        return [(mark, table.top_rect(Pile.STOCK))]
    target = target_of(table.position, move.card, move.column)
    return [(mark, table.run_rect(move.card)), (Mark.TARGET, table.top_rect(target))]
