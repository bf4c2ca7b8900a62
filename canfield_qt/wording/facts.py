"""What there is to tell of a turn, before it is put into words for the ear or for braille."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from canfield_qt.engine.cards import Card, Cards
from canfield_qt.engine.chances import places_for, run_moves, waiting_moves
from canfield_qt.engine.events import Moved, Refilled
from canfield_qt.engine.outcome import Outcome
from canfield_qt.engine.outlook import useful_line
from canfield_qt.engine.position import COLUMNS, SOURCES, Pile, Position
from canfield_qt.engine.rules import DRAW, Move, Step
from canfield_qt.wording.style import Style


class WentUp(NamedTuple):
    cards: Cards
    source: Pile


def own_part(outcome: Outcome) -> Outcome | None:
    """The player's move of a card, unless the turn only draws, or only sends several cards up."""
    parts = [part for part in outcome.parts if part.action and part.action.move.card]
    return parts[0] if len(parts) == 1 or (parts and parts[0].steps[0].move.column) else None


def own_move(outcome: Outcome) -> Move | None:
    part = own_part(outcome)
    return part.steps[0].move if part else None


def draws(outcome: Outcome) -> list[Step]:
    """The player's draws, with which the turn begins."""
    own = outcome.steps[: len(outcome.steps) - len(outcome.finish)]
    return list(takewhile(lambda step: step.move == DRAW, own))


def pass_changed(outcome: Outcome) -> bool:
    """Whether a pass that is counted has begun or ended."""
    before, after = outcome.before, outcome.after
    is_new = before.pass_number != after.pass_number or bool(before.stock) != bool(after.stock)
    return is_new and before.rules.passes is not None


def risen(outcome: Outcome) -> Cards:
    """The cards that went up, other than by `own_move`."""
    own = own_move(outcome)
    return tuple(step.move.card for step in outcome.steps if step.move.card and step.move != own)


def consequences(outcome: Outcome) -> list[WentUp | Refilled]:
    """The cards that went up, grouped by source, and the refills, each where it began.

    A reserve card that filled a column only to go up from there counts as the reserve's.
    """
    going = risen(outcome)
    refills: set[Card] = set()
    groups: dict[Pile, list[Card]] = {}
    order: list[Pile | Refilled] = []
    own = own_move(outcome)
    for step in outcome.steps:
        for event in step.events:
            if isinstance(event, Refilled):
                refills.add(event.card)
                order += [] if event.card in going else [event]
            elif isinstance(event, Moved) and step.move != own:
                source = Pile.RESERVE if event.cards[0] in refills else event.source
                order += [] if source in groups else [source]
                groups.setdefault(source, []).append(event.cards[0])
    return [WentUp(tuple(groups[it]), it) if isinstance(it, Pile) else it for it in order]


def fits(position: Position, pile: Pile, style: Style) -> list[Move]:
    """The moves of a pile's top card that are worth telling."""
    card = position.top(pile)
    if card is None or not style.tell_fits:
        return []
    moves = [move for move in places_for(position, card) if move != Move(style.kept_down)]
    if pile.is_column and len(position.cards(pile)) > 1:
        return [move for move in moves if move.column is None]  # Any other is to a mere twin.
    return moves


def changed_piles(outcome: Outcome, style: Style) -> Iterator[Pile]:
    """The piles that have lost their top card, or whose top card has gained a place.

    Refilled columns and a card just drawn are told apart from these.
    """
    before, after = outcome.before, outcome.after
    events = [event for step in outcome.steps for event in step.events]
    sources = {event.source for event in events if isinstance(event, Moved)}
    refills = {event.card for event in events if isinstance(event, Refilled)}
    for pile in (*COLUMNS, Pile.RESERVE, Pile.WASTE):
        if after.top(pile) in refills or (pile is Pile.WASTE and ends_on_drawn_card(outcome)):
            continue
        lost = before.reserve != after.reserve if pile is Pile.RESERVE else pile in sources
        if lost or _has_gained(before, after, pile, style):
            yield pile


def ends_on_drawn_card(outcome: Outcome) -> bool:
    """Whether the waste is as the player's draws left it."""
    drawn = draws(outcome)
    return bool(drawn) and drawn[-1].position.waste == outcome.after.waste


def _has_gained(before: Position, after: Position, pile: Pile, style: Style) -> bool:
    had = {move for source in SOURCES for move in fits(before, source, style)}
    return any(
        move.column is None or (not pile.is_column and after.cards(move.column))
        for move in fits(after, pile, style)
        if move not in had
    )


def drew_in_vain(outcome: Outcome) -> bool:
    """Whether the player drew on, and found no card to play."""
    if len(steps := draws(outcome)) < 2:
        return False
    top = steps[-1].position.top(Pile.WASTE)
    return top is None or not places_for(steps[-1].position, top)


def left_waiting(outcome: Outcome, style: Style) -> list[Move]:
    """The moves on the table, where the player has looked for one in the stock in vain."""
    if not drew_in_vain(outcome):
        return []
    moves = waiting_moves(outcome.after)
    # After a whole round every card that can come up has been seen, so this gives nothing away.
    if not moves and outcome.after.rules.passes is None:
        moves = [move for move in useful_line(outcome.after)[:1] if move.card]
    return [move for move in moves if move != Move(style.kept_down)]


def table_moves(outcome: Outcome, style: Style) -> list[list[Move]]:
    """The moves to tell besides those of a pile's new top card, in a list for each card."""
    if not style.tell_fits:
        return []
    moves = left_waiting(outcome, style) or _new_column_moves(outcome)
    cards = dict.fromkeys(move.card for move in moves)
    return [[move for move in moves if move.card == card] for card in cards]


def _new_column_moves(outcome: Outcome) -> list[Move]:
    """The moves of whole columns that the turn has made possible, but for refills' own."""
    before, after = outcome.before, outcome.after
    whole = {cards[0] for cards in after.columns if cards} - set(before.reserve)
    if own := own_move(outcome):
        whole -= {own.card}  # The player knows where it has just come from.
    had = run_moves(before)
    return [move for move in run_moves(after) if move.card in whole and move not in had]
