"""The reason for a move: what it does at once, or a later move of the plan that it leads to."""

from collections.abc import Container, Iterable

from canfield_qt.engine.assists import is_safe
from canfield_qt.engine.cards import Card
from canfield_qt.engine.outlook import next_pass, waste_tops
from canfield_qt.engine.position import SOURCES, Pile
from canfield_qt.engine.rules import Move, fits_column, fits_foundation
from canfield_qt.solver.coach.advice import Purpose
from canfield_qt.solver.coach.why import CardPlay, has_place


def reason_for(
    first: CardPlay, later: Iterable[CardPlay], seen: Container[Card]
) -> tuple[Purpose | None, Move | None]:
    """The first move's purpose and goal. A goal that shortens the reserve beats a nearer one."""
    if first.source is Pile.RESERVE:
        return Purpose.FROM_RESERVE, None
    if _shortens_reserve(first):
        return Purpose.FREES_RESERVE, None
    nearest = None
    brought_up = set(next_pass(first.after)) - set(waste_tops(first.before))
    moved = {first.card}  # A card's second move is no longer the first move's doing.
    for card_play in later:
        if card_play.card in seen and card_play.card not in moved:
            if purpose := _link(first, card_play, brought_up):
                nearest = nearest or (purpose, card_play.move)
            if _shortens_reserve(card_play) and (purpose or _builds_down(first, card_play)):
                return purpose or Purpose.BUILDS_DOWN, card_play.move
        moved.add(card_play.card)
        if brought_up and card_play.source is Pile.WASTE:  # The packets have shifted again.
            brought_up &= set(waste_tops(card_play.after))
        if _shortens_reserve(card_play) and nearest:
            break
    return nearest or (_at_once(first), None)


def _shortens_reserve(card_play: CardPlay) -> bool:
    return card_play.after.reserve != card_play.before.reserve


def _link(first: CardPlay, goal: CardPlay, brought_up: Container[Card]) -> Purpose | None:
    """How the first move by itself makes the goal possible, if it does."""
    card, column, table = goal.card, goal.column, first.after
    if card == table.top(first.source):
        if not column and fits_foundation(table, card):
            return Purpose.UNCOVERS_UP
        if column and first.source is Pile.WASTE and fits_column(table, card, column):
            return Purpose.UNCOVERS
    elif card in brought_up:
        return Purpose.SHIFTS_PACKETS
    is_free = card in map(table.top, SOURCES) or card in waste_tops(table)
    if not column:
        is_next = not first.column and card == table.needed(first.card.suit)
        return Purpose.LETS_UP if is_next and is_free else None
    is_new_place = column in (first.column, first.source) and goal.onto == table.top(column)
    if not goal.onto and card != table.top(Pile.RESERVE):
        return None  # An empty column would take any other card as well.
    if is_new_place and fits_column(table, card, column) and not has_place(first.before, card):
        return Purpose.MAKES_PLACE
    return None


def _builds_down(first: CardPlay, goal: CardPlay) -> bool:
    """Whether a card that waits for a place gets it further down the first move's column."""
    card, table = goal.card, first.after
    waits = card == table.top(Pile.RESERVE) or table.pile_of(card).is_column
    on_its_column = goal.column is not None and goal.column is first.column
    follows = on_its_column and first.card in goal.before.cards(goal.target)
    return waits and follows and not has_place(first.before, card)


def _at_once(move: CardPlay) -> Purpose | None:
    if move.source.is_column and not move.after.cards(move.source):
        return Purpose.EMPTIES_COLUMN if not move.column or move.onto else None
    if move.column:
        return None
    if move.card.rank == move.before.base:
        return Purpose.STARTS_FOUNDATION
    return Purpose.SAFE if is_safe(move.before, move.card) else None
