"""A hint in words: what to leave alone and why, the plan, and its reason."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from canfield_qt.engine.cards import RANKS, Card
from canfield_qt.engine.position import Pile, Position
from canfield_qt.engine.rules import DRAW, Move, play, run_from
from canfield_qt.solver.coach.advice import Caution, Hint, Purpose, Reason
from canfield_qt.wording.cautions import cautions_text, on_the_way_text
from canfield_qt.wording.grammar import listed, message, translate
from canfield_qt.wording.names import card_name, rank_name


def hint_text(position: Position, hint: Hint, *, repeated: bool = False) -> str:
    """`repeated` is for a first caution whose cause the hint before has told already."""
    cautions = cautions_text(position, hint, repeated=repeated)
    told = hint.cautions[0] if hint.cautions and not repeated else None
    return message(cautions, plan_text(position, hint, told), on_the_way_text(hint))


def plan_text(position: Position, hint: Hint, told: Caution | None = None) -> str:
    steps, reason = _steps(position, hint.moves), hint.reason
    if reason and reason.card and reason.gap and sum(map(_moves_a_card, hint.moves)) > 1:
        source = position.pile_of(reason.card)
        return _goal(reason).format(steps=steps, card=card_name(reason.card), number=source.number)
    #: {steps} is such as "draw twice, then move the 8 of spades from the waste to column 2".
    text = translate("Hint", "{steps}.").format(steps=steps)
    return message(text, "" if _is_told(hint, told) else reason_text(position, hint))


def better_text(position: Position, hint: Hint, instead: Caution) -> str:
    """The hint as far as its first card, in place of a move that lost."""
    steps = _steps(position, hint.moves[: hint.draws + 1])
    if instead.move.card and hint.draws:  # The lesson is to wait, whatever the draws bring.
        #: "It" is the card that should not have moved. {steps} begins with drawing.
        return translate("Hint", "Better: leave it, and {steps}.").format(steps=steps)
    #: {steps} is such as "move the 8 of spades from the waste to column 2".
    text = translate("Hint", "Better: {steps}.").format(steps=steps)
    return message(text, "" if _is_told(hint, instead) else reason_text(position, hint))


def reason_text(position: Position, hint: Hint) -> str:
    """A sentence or two on the hint's first card move, for before it is made or after."""
    if hint.reason is None:
        return ""
    purpose, card, gap = hint.reason
    text = _reason(hint.reason)
    if card is None:
        return text
    text = text.format(card=card_name(card), number=position.pile_of(card).number)
    builds = purpose in (Purpose.PLACE_FOR_RESERVE, Purpose.PLACE_FOR_COLUMN)
    return message(text, _still_missing(card, gap) if builds and gap else "")


def _is_told(hint: Hint, caution: Caution | None) -> bool:
    """Whether the caution's cause is the hint's reason too, and need not be said twice."""
    return bool(caution and caution.card and hint.reason and hint.reason.card == caution.card)


def _moves_a_card(move: Move) -> bool:
    return move != DRAW


def _steps(position: Position, moves: Sequence[Move]) -> str:
    *earlier, last = _clauses(position, moves)
    if not earlier:
        return last
    #: The steps of a plan. {earlier} is a list of them.
    return translate("Hint", "{earlier}, then {last}").format(earlier=listed(earlier), last=last)


def _clauses(position: Position, moves: Sequence[Move]) -> Iterator[str]:
    previous = None
    for moves_cards, group in groupby(moves, _moves_a_card):
        if not moves_cards:
            count = len(list(group))
            yield from _draws(position, count)
            for _ in range(count):
                position = play(position, DRAW).position
            continue
        for card, column in group:
            assert card, "the group has no draws"
            yield _card_move(position, card, column, previous)
            position, previous = play(position, Move(card, column)).position, card


def _draws(position: Position, count: int) -> Iterator[str]:
    if not position.stock:
        yield translate("Hint", "turn the waste over")
        position, count = play(position, DRAW).position, count - 1
    if count == 1:
        yield translate("Hint", "draw once")
    elif count == 2:
        yield translate("Hint", "draw twice")
    elif (count - 1) * position.draw >= len(position.stock):
        #: One of the draws turns the waste over.
        yield translate("Hint", "draw %Ln time(s), into the next pass", None, count)
    elif count:
        yield translate("Hint", "draw %Ln time(s)", None, count)


def _card_move(position: Position, card: Card, column: Pile | None, previous: Card | None) -> str:
    source, run = position.pile_of(card), run_from(position, card)
    if column is None and source is Pile.RESERVE:
        text = translate("Hint", "send the {card} up from the reserve")
    elif column is None and source is Pile.WASTE:
        text = translate("Hint", "send the {card} up from the waste")
    elif column is None:
        text = translate("Hint", "send the {card} up from column {source}")
    elif source is Pile.WASTE and previous and position.top(column) == previous:
        #: "It" is the card of the step before.
        text = translate("Hint", "put the {card} on it")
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
            "Hint", "move the {card}, with all on it, from column {source} to column {target}"
        )
    return text.format(card=card_name(card), source=source.number, target=column and column.number)


def _goal(reason: Reason) -> str:
    if reason.purpose is Purpose.PLACE_FOR_COLUMN:
        return translate(
            "Hint", "To make a place for column {number} and free a reserve card: {steps}."
        )
    if reason.purpose is Purpose.RESERVE_UP:
        return translate("Hint", "To let the reserve's {card} go up: {steps}.")
    return translate("Hint", "To make a place for the reserve's {card}: {steps}.")


def _reason(reason: Reason) -> str:
    gap = reason.gap
    match reason.purpose:
        case Purpose.FROM_RESERVE:
            return translate("Hint", "Reserve cards come first.")
        case Purpose.FREES_RESERVE:
            return translate("Hint", "That frees a reserve card.")
        case Purpose.PLACE_FOR_RESERVE if gap:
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
            return translate(
                "Hint", "Taking this card shifts the packets, and brings up the {card} next pass."
            )
        case Purpose.PLACE_FOR_WASTE:
            return translate("Hint", "It can hold the {card} when that comes up.")
        case Purpose.AT_HAND:
            return translate(
                "Hint", "It is %Ln card(s) away from going up, and stays in reach there.", None, gap
            )
        case Purpose.FOR_UNSEEN:
            return translate("Hint", "That will help with a card that you have not seen yet.")
        case Purpose.SAFE:
            return translate("Hint", "That is safe: no card is left that could be built on it.")
        case Purpose.STARTS_FOUNDATION:
            return translate("Hint", "It has the base rank, so it starts a foundation.")
        case Purpose.NOT_NEEDED:
            return translate("Hint", "You will not need it to build on.")
        case Purpose.EMPTIES_COLUMN:
            return translate("Hint", "That empties a column, which can then take any card.")
        case Purpose.CLEARS_WASTE:
            return translate("Hint", "With the reserve gone, the waste is the pile to clear.")
        case Purpose.NEW_CARDS:
            return translate("Hint", "That turns up a new card that fits.")
        case Purpose.GOES_UP_ITSELF:
            return translate("Hint", "That brings the {card}, which goes up by itself.")


def _still_missing(goal: Card, gap: int) -> str:
    """The ranks and colours between a column's end and the goal, in the order they are built."""
    links = []
    for above in range(gap, 0, -1):
        rank, is_red = (goal.rank + above) % RANKS, goal.is_red != (above % 2 == 1)
        text = translate("Hint", "a red {rank}") if is_red else translate("Hint", "a black {rank}")
        links.append(text.format(rank=rank_name(rank)))
    #: {cards} is such as "a red 7, a black 6".
    return translate("Hint", "Still missing: {cards}.").format(cards=listed(links))
