"""What undoing a turn did."""

from canfield_qt.engine.cards import Card
from canfield_qt.engine.events import Drew, Moved, Refilled
from canfield_qt.engine.outcome import Outcome
from canfield_qt.engine.position import Pile
from canfield_qt.wording import facts, piles
from canfield_qt.wording.family import this_pass
from canfield_qt.wording.grammar import message, translate
from canfield_qt.wording.names import card_name
from canfield_qt.wording.style import Style

_MOST_TOLD_ONE_BY_ONE = 4  # More cards than this coming down at once are summed up.


def undone(outcome: Outcome, style: Style) -> str:
    which = this_pass(outcome.before) if facts.pass_changed(outcome) else ""
    return message(_came_back(outcome, style), which)


def _came_back(outcome: Outcome, style: Style) -> str:
    before, after = outcome.before, outcome.after
    first, searched = outcome.steps[0], len(facts.draws(outcome)) > 1
    #: The last move has been taken back. What came back is told next.
    sentences = [translate("Move", "Undone."), _action(outcome)]
    risen = facts.risen(outcome)
    # A turn that wins may have drawn between its cards, whether auto-finish played it or Shift+F.
    if len(risen) > _MOST_TOLD_ONE_BY_ONE or (after.is_won and len(outcome.steps) > 1):
        others = len(set(risen) - {first.move.card})
        #: Like every "back" here, it tells what an undo did.
        count = translate("Move", "%Ln card(s) back from the foundations.", None, others)
        return message(*sentences, count, piles.playable(before))
    followers, talon = _followers(outcome), before.stock + before.waste
    for card in followers:
        # A card that was drawn to the top is out of sight again, in the stock or the waste.
        pile = before.pile_of(card)
        if facts.draws(outcome) and (lay := after.pile_of(card)).is_column and card in talon:
            #: The card was drawn and built on that column, and both have been undone.
            text = translate("Move", "{card} back from column {number}.")
            sentences.append(text.format(card=card_name(card), number=lay.number))
        else:
            pile = Pile.STOCK if searched and pile is Pile.WASTE else pile
            sentences.append(_back(card, pile, 1))
    if before.reserve != after.reserve:
        sentences.append(piles.reserve(before, count=not style.brief))
    if searched:
        return message(*sentences, piles.stock(before), piles.waste(before, fan=style.detailed))
    # A card that alone has been named as back on the waste is plainly its top card.
    on_waste = [card for card in (first.move.card, *followers) if card in before.waste]
    if before.waste != after.waste and len(on_waste) != 1:
        sentences.append(piles.waste(before, fan=style.detailed))
    return message(*sentences)


def _action(outcome: Outcome) -> str:
    if (draws := len(facts.draws(outcome))) > 1:
        return translate("Move", "%Ln draw(s) taken back.", None, draws)
    match outcome.steps[0].events[0]:
        case Moved(cards=cards, source=source):
            return _back(cards[0], source, len(cards))
        case Drew(cards=cards):
            return translate("Move", "%Ln card(s) back in the stock.", None, len(cards))
    #: The player has undone the turning over of the waste.
    return translate("Move", "All the stock's cards are back on the waste.")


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
        #: {card} is the first of the cards that went back together.
        text = translate("Move", "{card} back to column {number}, %Ln card(s).", None, count)
    else:
        text = translate("Move", "{card} back to column {number}.")
    return text.format(card=card_name(card), number=pile.number)
