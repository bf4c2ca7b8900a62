"""Why a move loses: the first thing that the win needs and the move has spoiled."""

from collections.abc import Container, Iterable

from canfield_qt.engine.cards import Card
from canfield_qt.engine.outlook import waste_tops
from canfield_qt.engine.position import Pile, Position
from canfield_qt.engine.rules import Move, play
from canfield_qt.solver.coach.advice import Caution, Harm


def why_it_loses(
    position: Position,
    move: Move,
    after: Position,
    line: Iterable[Move],
    seen: Container[Card],
    *,
    foreseeable: bool = False,
) -> Caution:
    """`move` leads from `position` to `after`, which is lost, whereas `line` wins.

    A `foreseeable` loss is never put down to a hidden card, though it names none either.
    """
    harm, card, frees_reserve = _first_clash(position, move, after, line)
    fills_space = after.columns.count(()) < position.columns.count(())
    if fills_space and (harm in (Harm.SHIFTS, Harm.LOSES) or move.column is None):
        return Caution(move, Harm.FILLS_SPACE)
    if card and card not in seen:
        return Caution(move, harm if foreseeable else Harm.HIDDEN)
    return Caution(move, harm, card, frees_reserve)


def _first_clash(
    position: Position, bad: Move, lost: Position, line: Iterable[Move]
) -> tuple[Harm, Card | None, bool]:
    covered = position.top(bad.column) if bad.column else None
    holder = covered if bad.column else bad.card
    shifts = position.draw == 3 and bad.card in position.waste
    out_of_reach = waste_tops(position).keys() - waste_tops(lost).keys() - {bad.card}
    has_shifted = False
    for move in line:
        after = play(position, move).position
        card, under = move.card, move.column and position.top(move.column)
        if card and card in out_of_reach:
            return Harm.SHIFTS_AWAY if bad.card else Harm.PASSES, card, False
        if card and card != bad.card:
            if holder and under == holder and not _is_built(position, card):
                harm = Harm.TAKES_PLACE if bad.column else Harm.LOSES_HOLDER
                return harm, card, after.reserve != position.reserve
            if move == Move(covered):
                return Harm.BURIES, covered, False
            has_shifted |= shifts and position.pile_of(card) is Pile.WASTE
        elif card and (move.column is None or under == covered):
            break  # From here on, the line has made the same move itself.
        elif card:
            shifts, out_of_reach = False, set()
        position = after
    return Harm.SHIFTS if has_shifted else Harm.LOSES, None, False


def _is_built(position: Position, card: Card) -> bool:
    """Whether the card lies on another in a column, so that it has a place already."""
    return any(card in cards[1:] for cards in position.columns)
