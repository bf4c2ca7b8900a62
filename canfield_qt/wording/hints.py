"""A hint in words: what to leave alone and why, the plan, and its reason."""

from collections.abc import Collection, Iterator, Sequence
from functools import reduce

from canfield_qt.engine.cards import RANKS, Card
from canfield_qt.engine.position import Pile, Position
from canfield_qt.engine.rules import DRAW, Move, play, run_from
from canfield_qt.solver.coach.advice import Caution, Hint, Purpose, Reason
from canfield_qt.wording.cautions import cautions_text, explained, on_the_way_text
from canfield_qt.wording.grammar import as_sentence, listed, message, translate
from canfield_qt.wording.names import card_name, rank_name

MOST_DRAWS_COUNTED = 2  # More are told by the card that they lead to.
_PLACES = (Purpose.PLACE_FOR_RESERVE, Purpose.PLACE_FOR_COLUMN)


def hint_text(position: Position, hint: Hint, told: Collection[Move] = ()) -> str:
    """The hint before has warned of the moves `told`, which only get a reminder."""
    plan = plan_text(position, hint, explained(position, hint, told))
    return message(cautions_text(position, hint, told), plan, on_the_way_text(hint))


def plan_text(position: Position, hint: Hint, caution: Caution | None = None) -> str:
    """`caution` has just been told, with its cause."""
    reason = hint.reason
    if reason and hint.draws == len(hint.moves):
        return _draws_alone(position, hint.draws, reason)
    steps = _steps(position, hint.moves)
    if reason and reason.card and reason.gap and hint.cards_moved > 1:
        source = position.pile_of(reason.card)
        return _goal(reason).format(steps=steps, card=card_name(reason.card), number=source.number)
    return message(as_sentence(steps), _reason_after(position, hint, caution))


def better_text(position: Position, hint: Hint, instead: Caution, *, fair: bool = True) -> str:
    """The hint's first move in place of one that lost. It is not `fair` to call luck better."""
    if is_to_wait(hint, instead):
        assert instead.move.card, "a card was moved"
        #: A step of a plan.
        step = translate("Hint", "leave the {card} where it is, and draw")
        steps, reason = step.format(card=card_name(instead.move.card)), ""
    else:
        steps = _steps(position, hint.moves[: hint.draws + 1])
        reason = _reason_after(position, hint, instead)
    if fair:
        #: {steps} is such as "move the 8 of spades from the waste to column 2".
        text = translate("Hint", "Better: {steps}.")
    else:
        #: {steps} is such as "move the 8 of spades from the waste to column 2".
        text = translate("Hint", "This would have kept the win: {steps}.")
    return message(text.format(steps=steps), reason)


def is_to_wait(hint: Hint, instead: Caution) -> bool:
    """Whether the lesson of a losing move is not to make it, whatever the draws then bring."""
    return bool(instead.move.card and hint.draws)


def _reason_after(position: Position, hint: Hint, caution: Caution | None) -> str:
    """Why to make the hint's first card move, unless the caution's cause has said just that."""
    if hint.reason is None or hint.draws == len(hint.moves):
        return ""
    purpose, card, gap = hint.reason
    makes_place = purpose in (*_PLACES, Purpose.PLACE_FOR_WASTE) and not gap
    if makes_place and caution and caution.card == card:
        return ""
    moved = hint.moves[hint.draws].card
    text = _reason(hint.reason).format(
        moved=moved and card_name(moved),
        card=card and card_name(card),
        number=card and position.pile_of(card).number,
    )
    return message(text, _still_missing(card, gap) if card and purpose in _PLACES and gap else "")


def _draws_alone(position: Position, count: int, reason: Reason) -> str:
    if reason.card:
        steps = _joined(list(_draws(position, count, reason.card)))
        text = _reason(reason).format(card=card_name(reason.card))
    elif count > MOST_DRAWS_COUNTED:
        #: A step of a plan. A new card is one that the player has not seen yet.
        steps, text = translate("Hint", "draw until a new card fits"), ""
    else:
        steps, text = _joined(list(_draws(position, count))), _reason(reason)
    return message(as_sentence(steps), text)


def _steps(position: Position, moves: Sequence[Move]) -> str:
    return _joined(list(_clauses(position, moves)))


def _joined(clauses: Sequence[str]) -> str:
    *earlier, last = clauses
    if not earlier:
        return last
    #: Joins two steps of a plan, when yet another follows. Word every step so that it can stand
    #: first, in the middle or last; a verb-final language may part them with full stops.
    link = translate("Hint", "{earlier}, {later}")
    start = reduce(lambda one, other: link.format(earlier=one, later=other), earlier)
    #: Joins the last step of a plan to those before it.
    return translate("Hint", "{earlier}, then {last}").format(earlier=start, last=last)


def _clauses(position: Position, moves: Sequence[Move]) -> Iterator[str]:
    previous, undrawn, draws = None, position, 0
    for move in moves:
        card, column = move
        if card:
            yield from _draws(undrawn, draws, card) if draws else ()
            if _names_card(undrawn, draws):
                yield _drawn_card_move(card, column)
            else:
                yield _card_move(position, card, column, previous)
        position, draws = play(position, move).position, draws + 1
        if card:
            previous, undrawn, draws = card, position, 0
    yield from _draws(undrawn, draws) if draws else ()


def _names_card(position: Position, draws: int) -> bool:
    """Whether so many draws are told by their card. Turning the waste over is told apart."""
    return draws - (not position.stock) > MOST_DRAWS_COUNTED


def _draws(position: Position, count: int, card: Card | None = None) -> Iterator[str]:
    """`card` is the one that they bring to the top, if it may be named."""
    by_card = _names_card(position, count)
    if not position.stock:
        #: A step of a plan, as are all here that begin in lower case and have no full stop.
        yield translate("Hint", "turn the waste over")
        position, count = play(position, DRAW).position, count - 1
    turns_over = (count - 1) * position.draw >= len(position.stock)
    if card and by_card and turns_over:
        #: The waste is turned over on the way. "On top" is on top of the waste.
        text = translate("Hint", "draw into the next pass until the {card} is on top")
        yield text.format(card=card_name(card))
    elif card and by_card:
        #: "On top" is on top of the waste.
        yield translate("Hint", "draw until the {card} is on top").format(card=card_name(card))
    elif count == 1:
        yield translate("Hint", "draw once")
    elif count == 2:
        yield translate("Hint", "draw twice")
    elif count:
        yield translate("Hint", "draw %Ln time(s)", None, count)


def _drawn_card_move(card: Card, column: Pile | None) -> str:
    if column is None:
        #: It follows "draw until the {card} is on top". {card} need not be used.
        text = translate("Hint", "send it up", "of {card}")
    else:
        #: It follows "draw until the {card} is on top". {card} need not be used.
        text = translate("Hint", "move it to column {target}", "of {card}")
    return text.format(card=card_name(card), target=column and column.number)


def _card_move(position: Position, card: Card, column: Pile | None, previous: Card | None) -> str:
    source, run = position.pile_of(card), run_from(position, card)
    if column is None and source is Pile.RESERVE:
        #: To send a card up is to move it to its foundation.
        text = translate("Hint", "send the {card} up from the reserve")
    elif column is None and source is Pile.WASTE:
        text = translate("Hint", "send the {card} up from the waste")
    elif column is None:
        #: {source} and {target} are the numbers of columns, here and below.
        text = translate("Hint", "send the {card} up from column {source}")
    elif source is Pile.WASTE and previous and position.top(column) == previous:
        #: "It" is {under}, the card of the step before, which need not be used.
        text = translate("Hint", "put the {card} on it", "of {under}")
    elif source is Pile.RESERVE:
        text = translate("Hint", "move the {card} from the reserve to column {target}")
    elif source is Pile.WASTE:
        text = translate("Hint", "move the {card} from the waste to column {target}")
    elif len(run) == 1:
        text = translate("Hint", "move the {card} from column {source} to column {target}")
    elif run == position.cards(source):
        text = translate("Hint", "move all of column {source} onto column {target}")
    else:
        text = translate(
            "Hint", "move the {card} and what lies on it from column {source} to column {target}"
        )
    return text.format(
        card=card_name(card),
        under=previous and card_name(previous),
        source=source.number,
        target=column and column.number,
    )


def _goal(reason: Reason) -> str:
    if reason.purpose is Purpose.PLACE_FOR_COLUMN:
        #: {card} lies at the head of column {number}. When that column moves, a reserve card
        #: fills the gap. {steps} is such as "draw twice, then put the 8 of spades on it".
        return translate(
            "Hint", "To make a place for column {number}'s {card} and free a reserve card: {steps}."
        )
    if reason.purpose is Purpose.RESERVE_UP:
        return translate("Hint", "To let the reserve's {card} go up: {steps}.")
    return translate("Hint", "To make a place for the reserve's {card}: {steps}.")


def _reason(reason: Reason) -> str:
    gap = reason.gap
    match reason.purpose:
        case Purpose.FROM_RESERVE:
            #: The reason for a move, as are those below. Playing reserve cards has priority.
            return translate("Hint", "Reserve cards come first.")
        case Purpose.FREES_RESERVE:
            #: The move empties a column, and the reserve's top card fills it.
            return translate("Hint", "That frees a reserve card.")
        case Purpose.PLACE_FOR_RESERVE if gap:
            #: More cards must be built on that column before {card} fits there.
            return translate("Hint", "That builds towards a place for the reserve's {card}.")
        case Purpose.PLACE_FOR_RESERVE:
            return translate("Hint", "That makes a place for the reserve's {card}.")
        case Purpose.PLACE_FOR_COLUMN if gap:
            return translate(
                "Hint",
                "That builds towards a place for column {number}'s {card}, to free a reserve card.",
            )
        case Purpose.PLACE_FOR_COLUMN:
            return translate(
                "Hint", "That makes a place for column {number}'s {card}, to free a reserve card."
            )
        case Purpose.RESERVE_UP if gap:
            return translate(
                "Hint", "After %Ln more card(s), the reserve's {card} can go up too.", None, gap
            )
        case Purpose.RESERVE_UP:
            return translate("Hint", "That lets the reserve's {card} go up.")
        case Purpose.LETS_UP:
            return translate("Hint", "That lets the {card} go up.")
        case Purpose.UNCOVERS_UP:
            return translate("Hint", "That uncovers the {card}, which can go up.")
        case Purpose.UNCOVERS:
            return translate("Hint", "That uncovers the {card}, which fits a column.")
        case Purpose.SHIFTS_PACKETS:
            #: A packet is the three cards that one draw turns. "The top" is the waste's.
            return translate(
                "Hint",
                "Taking this card shifts the packets, and brings the {card} to the top next pass.",
            )
        case Purpose.PLACE_FOR_WASTE:
            #: "It" is {moved}, the card of the move, which need not be used. To hold a card is to
            #: have it built on top.
            return translate("Hint", "It can hold the {card}, once that is drawn.", "of {moved}")
        case Purpose.AT_HAND:
            #: "It" is {moved}, the card of the move, which need not be used. "There" is a column.
            return translate(
                "Hint",
                "It can wait there, and go up after %Ln more card(s) of its suit.",
                "of {moved}",
                gap,
            )
        case Purpose.FOR_UNSEEN:
            return translate("Hint", "That will help with a card that you have not seen yet.")
        case Purpose.SAFE:
            return translate(
                "Hint", "That is safe: no card is left that could be built on it.", "of {moved}"
            )
        case Purpose.STARTS_FOUNDATION:
            return translate(
                "Hint", "It has the base rank, so it starts a foundation.", "of {moved}"
            )
        case Purpose.NOT_NEEDED:
            #: The card goes to its foundation, and the game can be won without it in a column.
            return translate("Hint", "You will not need it to build on.", "of {moved}")
        case Purpose.EMPTIES_COLUMN:
            return translate("Hint", "That empties a column, which can then take any card.")
        case Purpose.CLEARS_WASTE:
            return translate("Hint", "With the reserve gone, the waste is the pile to clear.")
        case Purpose.NEW_CARDS:
            return translate("Hint", "That turns up a new card that fits.")
        case Purpose.GOES_UP_ITSELF:
            #: Auto-play sends it to its foundation as soon as it is drawn.
            return translate("Hint", "The {card} then goes up by itself.")


def _still_missing(goal: Card, gap: int) -> str:
    """The ranks and colours between a column's end and the goal, in the order they are built."""
    links = []
    for above in range(gap, 0, -1):
        rank, is_red = (goal.rank + above) % RANKS, goal.is_red != (above % 2 == 1)
        #: Any card of that colour and rank, such as "a red 7". So is "a black {rank}".
        text = translate("Hint", "a red {rank}") if is_red else translate("Hint", "a black {rank}")
        links.append(text.format(rank=rank_name(rank)))
    #: {cards} is such as "a red 7, a black 6".
    return translate("Hint", "Still missing: {cards}.").format(cards=listed(links))
