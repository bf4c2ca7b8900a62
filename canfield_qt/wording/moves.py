"""What a turn did, and what undoing it did, at each verbosity."""

from collections.abc import Iterator
from enum import StrEnum

from canfield_qt.engine.cards import Card, Cards
from canfield_qt.engine.events import Drew, Moved, Refilled, TurnedOver
from canfield_qt.engine.game import Outcome
from canfield_qt.engine.position import COLUMNS, Pile, Position
from canfield_qt.engine.rules import Move, Step, run_from
from canfield_qt.wording import piles
from canfield_qt.wording.grammar import listed, message, translate
from canfield_qt.wording.names import card_name

_MOST_TOLD_ONE_BY_ONE = 4  # More cards than this going up at once are summed up.


class Verbosity(StrEnum):
    BRIEF = "brief"
    NORMAL = "normal"
    DETAILED = "detailed"


def move_sentence(position: Position, move: Move, *, onto: bool = False) -> str:
    """A legal move, in the position before it."""
    card, column = move
    if card is None:
        if position.stock:
            #: A move in a list of moves: to turn cards from the stock.
            return translate("Move", "Draw.")
        return translate("Move", "Turn the waste over.")
    if column is None:
        return message(translate("Move", "{card} to its foundation.").format(card=card_name(card)))
    count, under = len(run_from(position, card)), position.top(column)
    if onto and under and count > 1:
        text = translate(
            "Move", "{card} onto {under} in column {number}, %Ln card(s).", None, count
        )
    elif onto and under:
        text = translate("Move", "{card} onto {under} in column {number}.")
    elif count > 1:
        text = translate("Move", "{card} to column {number}, %Ln card(s).", None, count)
    else:
        text = translate("Move", "{card} to column {number}.")
    return message(
        text.format(card=card_name(card), under=card_name(under or card), number=column.number)
    )


def turn(outcome: Outcome, verbosity: Verbosity) -> str:
    """The action and all its consequences, in order."""
    action = _action(outcome, verbosity)
    if outcome.after.is_won:
        left = len(_risen(outcome.went_up + outcome.finish))
        rest = translate("Move", "The remaining %Ln card(s) went up.", None, left) if left else ""
        return message(action, rest)
    return message(action, *_consequences(outcome), *_news(outcome, verbosity))


def _action(outcome: Outcome, verbosity: Verbosity) -> str:
    if outcome.action is None:
        return ""
    move, position, (event, *_) = outcome.action
    if isinstance(event, TurnedOver):
        if verbosity is Verbosity.BRIEF:
            return translate("Move", "Waste turned over.")
        return translate("Move", "Waste turned over, %Ln card(s).", None, event.count)
    if isinstance(event, Drew):
        if position.waste != outcome.after.waste and not outcome.after.is_won:
            return ""  # The card is named as it goes up.
        return piles.waste(position, fan=verbosity is not Verbosity.BRIEF, drawn=True)
    return move_sentence(outcome.before, move, onto=verbosity is Verbosity.DETAILED)


def _consequences(outcome: Outcome) -> Iterator[str]:
    risen = _risen(outcome.went_up)
    one_by_one = len(risen) <= _MOST_TOLD_ONE_BY_ONE
    for step in outcome.steps:
        for event in step.events:
            if isinstance(event, Refilled) and (one_by_one or event.card not in risen):
                text = translate("Move", "Column {number} takes {card}.")
                yield text.format(number=event.column.number, card=card_name(event.card))
            elif isinstance(event, Moved) and step is not outcome.action:
                if one_by_one:
                    yield _went_up(event.cards[0], event.source)
                elif event.cards[0] == risen[0]:
                    yield went_up_together(outcome)


def _risen(steps: tuple[Step, ...]) -> Cards:
    return tuple(step.move.card for step in steps if step.move.card)


def went_up_together(outcome: Outcome) -> str:
    if not (cards := _risen(outcome.went_up)):
        return ""
    text = translate("Move", "%Ln card(s) went up: {cards}.", None, len(cards))
    return text.format(cards=listed(map(card_name, cards)))


def _went_up(card: Card, source: Pile) -> str:
    if source is Pile.RESERVE:
        text = translate("Move", "{card} went up from the reserve.")
    elif source is Pile.WASTE:
        text = translate("Move", "{card} went up from the waste.")
    else:
        text = translate("Move", "{card} went up from column {number}.")
    return text.format(card=card_name(card), number=source.number)


def _news(outcome: Outcome, verbosity: Verbosity) -> Iterator[str]:
    """What the turn has left on top of the piles that it took from."""
    before, after = outcome.before, outcome.after
    detailed = verbosity is Verbosity.DETAILED
    events = [event for step in outcome.steps for event in step.events]
    sources = {event.source for event in events if isinstance(event, Moved)}
    for column in COLUMNS:
        top = after.top(column)
        if column in sources and top is None:
            yield piles.is_empty(column)
        elif column in sources and detailed and top in before.cards(column):
            yield piles.column_in_short(after, column)
    if after.reserve != before.reserve:
        yield piles.reserve(after, count=verbosity is not Verbosity.BRIEF)
    drew = any(isinstance(event, Drew) for event in events)
    if Pile.WASTE in sources:
        yield piles.waste(after, fan=detailed)
    elif not drew and piles.waste(after) != piles.waste(before) and after.waste:
        yield piles.waste(after)  # The same card, but now it fits its foundation.
    if drew and (detailed or not after.stock):
        yield piles.stock(after)


def undone(outcome: Outcome, verbosity: Verbosity) -> str:
    before, after = outcome.before, outcome.after
    sentences = [translate("Move", "Undone.")]
    assert outcome.action is not None, "every turn begins with an action"
    match outcome.action.events[0]:
        case Moved(cards=cards, source=source):
            sentences.append(_back(cards[0], source, len(cards)))
        case Drew(cards=cards):
            sentences.append(translate("Move", "%Ln card(s) back in the stock.", None, len(cards)))
        case _:
            sentences.append(translate("Move", "The stock is the waste again."))
    risen = _risen(outcome.went_up + outcome.finish)
    if len(risen) > _MOST_TOLD_ONE_BY_ONE or outcome.finish:
        count = translate("Move", "%Ln card(s) back from the foundations.", None, len(risen))
        return message(*sentences, count, piles.playable(before))
    followers = _followers(outcome)
    sentences += [_back(card, before.pile_of(card), 1) for card in followers]
    if before.reserve != after.reserve:
        sentences.append(piles.reserve(before, count=verbosity is not Verbosity.BRIEF))
    # A card that alone has been named as back on the waste is plainly its top card.
    on_waste = [card for card in (outcome.action.move.card, *followers) if card in before.waste]
    if before.waste != after.waste and len(on_waste) != 1:
        sentences.append(piles.waste(before, fan=verbosity is Verbosity.DETAILED))
    return message(*sentences)


def _followers(outcome: Outcome) -> list[Card]:
    """The cards that moved by themselves, except those that the undo names anyway."""
    cards = []
    for step in outcome.steps:
        for event in step.events:
            if isinstance(event, Moved):
                cards.append(event.cards[0])
            elif isinstance(event, Refilled) and event.card != outcome.before.reserve[-1]:
                cards.append(event.card)
    return [card for card in dict.fromkeys(cards) if card != outcome.steps[0].move.card]


def _back(card: Card, pile: Pile, count: int) -> str:
    if pile is Pile.RESERVE:
        text = translate("Move", "{card} back in the reserve.")
    elif pile is Pile.WASTE:
        text = translate("Move", "{card} back on the waste.")
    elif pile is Pile.STOCK:
        text = translate("Move", "{card} back from its foundation.")
    elif count > 1:
        text = translate("Move", "{card} back to column {number}, %Ln card(s).", None, count)
    else:
        text = translate("Move", "{card} back to column {number}.")
    return text.format(card=card_name(card), number=pile.number)


def holding(cards: Cards) -> str:
    if len(cards) > 1:
        text = translate("Move", "Holding {card}, %Ln card(s).", None, len(cards))
    else:
        text = translate("Move", "Holding {card}.")
    return message(text.format(card=card_name(cards[0])))


def put_back(cards: Cards) -> str:
    return message(translate("Move", "{card} put back.").format(card=card_name(cards[0])))
