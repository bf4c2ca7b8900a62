"""What a move is good for, as far as the cards that have been seen can tell."""

from collections.abc import Container, Iterator

from canfield_qt.engine.assists import is_safe
from canfield_qt.engine.cards import DECK, RANKS, Card
from canfield_qt.engine.outlook import waste_tops
from canfield_qt.engine.position import SOURCES, Pile, Position
from canfield_qt.engine.rules import fits_foundation, play
from canfield_qt.solver.coach.advice import Purpose, Reason
from canfield_qt.solver.coach.options import Option

WIDEST_GAP = 3  # A goal that lacks more cards than this is too far off to play for.


def reasons_for(option: Option, seen: Container[Card], autoplay: bool) -> Iterator[Reason]:
    """Every reason for the option's first card move, best first."""
    before, after, move = option.ready, option.after, option.moves[option.draws]
    assert move.card, "the option moves a card"
    source = before.pile_of(move.card)
    if source is Pile.RESERVE:
        yield Reason(Purpose.FROM_RESERVE)
        return
    if option.moves[option.draws + 1 :]:
        yield Reason(Purpose.UNCOVERS_UP, option.moves[-1].card)
        return
    moved = play(before, move).position
    if moved.reserve != before.reserve:
        yield Reason(Purpose.FREES_RESERVE)
        return
    if after.reserve != before.reserve and fits_foundation(moved, before.reserve[-1]):
        yield Reason(Purpose.RESERVE_UP, before.reserve[-1])
    goals = sorted(_nearer_goals(before, moved, seen, autoplay), key=lambda reason: reason.gap)
    yield from (reason for reason in goals if not reason.gap)
    uncovered = moved.top(source)
    if uncovered and uncovered in seen and fits_foundation(moved, uncovered):
        yield Reason(Purpose.UNCOVERS_UP, uncovered)
    yield from (reason for reason in goals if reason.gap)
    next_up = moved.needed(move.card.suit)
    if not move.column and next_up and next_up in map(before.top, SOURCES):
        yield Reason(Purpose.LETS_UP, next_up)
    if source is Pile.WASTE and uncovered in seen and _fits_a_column(moved, moved.waste[-1]):
        yield Reason(Purpose.UNCOVERS, uncovered)
    if source is Pile.WASTE and before.draw == 3:
        for card in brought_up(before, moved):
            if card in seen and (fits_foundation(moved, card) or _fits_a_column(moved, card)):
                yield Reason(Purpose.SHIFTS_PACKETS, card)
    if not move.column and move.card.rank == before.base:
        yield Reason(Purpose.STARTS_FOUNDATION)
    elif source.is_column and not moved.cards(source):
        yield Reason(Purpose.EMPTIES_COLUMN)
    elif not move.column:
        yield Reason(Purpose.SAFE if is_safe(before, move.card) else Purpose.NOT_NEEDED)
    elif source is Pile.WASTE and not before.reserve:
        yield Reason(Purpose.CLEARS_WASTE)
    elif source is Pile.WASTE and 0 < (gap := _short_of(moved, move.card)) <= WIDEST_GAP:
        yield Reason(Purpose.AT_HAND, gap=gap)


def brought_up(before: Position, after: Position) -> list[Card]:
    """The cards that come to the top on the next pass only since a waste card was taken."""
    already = {*waste_tops(before), *after.waste[-1:]}
    return [card for card in waste_tops(after) if card not in already]


def _short_of(position: Position, card: Card) -> int:
    """How many cards of its suit have to go up before this one."""
    return (card.rank - position.base) % RANKS - position.up[card.suit]


def _fits_a_column(position: Position, card: Card) -> bool:
    return any(cards and position.rules.builds_on(card, cards[-1]) for cards in position.columns)


def _nearer_goals(
    before: Position, after: Position, seen: Container[Card], autoplay: bool
) -> Iterator[Reason]:
    """The ways to shorten the reserve that the move has brought nearer."""
    if not before.reserve:
        return
    top = before.reserve[-1]
    to_come = {*after.waste, *after.stock, *(card for card in after.reserve if card not in seen)}
    gap = _short_of(after, top)
    if after.up[top.suit] > before.up[top.suit] and gap <= WIDEST_GAP:
        yield Reason(Purpose.RESERVE_UP, top, gap)
    links = [card for card in to_come if not (autoplay and is_safe(after, card))]
    heads = [cards[0] for cards in after.columns]
    for goal in (top, *heads):
        gap = _gap(after, goal, links)
        if gap <= WIDEST_GAP and gap < _gap(before, goal, [*links, *before.waste[-1:]]):
            purpose = Purpose.PLACE_FOR_RESERVE if goal == top else Purpose.PLACE_FOR_COLUMN
            yield Reason(purpose, goal, gap)


def _gap(position: Position, goal: Card, links: list[Card]) -> int:
    """How many of the `links` another column lacks before the goal builds on it."""
    ends = [cards[-1] for cards in position.columns if cards and goal not in cards]
    for gap in range(WIDEST_GAP + 1):
        if any(position.rules.builds_on(goal, end) for end in ends):
            return gap
        ends = [link for link in links if any(position.rules.builds_on(link, end) for end in ends)]
    return len(DECK)
