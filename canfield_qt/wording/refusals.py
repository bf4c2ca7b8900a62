"""Why something cannot be done."""

from canfield_qt.engine.cards import Card
from canfield_qt.engine.family import Building
from canfield_qt.engine.position import Pile, Position
from canfield_qt.engine.rules import Objection
from canfield_qt.model.reports import Declined, EmptyPile, Illegal, NoSpot, Refusal
from canfield_qt.wording import piles
from canfield_qt.wording.grammar import message, translate
from canfield_qt.wording.names import card_name, rank_name


def refusal(report: Refusal) -> str:
    match report:
        case EmptyPile(pile):
            return piles.is_empty(pile)
        case NoSpot(card):
            text = translate("Refusal", "{card} has nowhere to go.")
            return message(text.format(card=card_name(card)))
        case Illegal(position, (card, column), reason) if card is not None:
            return message(_illegal(position, card, column, reason))
        case Illegal(reason=Objection.NO_MORE_PASSES):
            return translate(
                "Refusal", "The rules of this game do not let you go through the stock again."
            )
        case Declined():
            return _declined(report)
    return translate("Refusal", "The stock and the waste are empty.")


def _illegal(position: Position, card: Card, column: Pile | None, reason: Objection) -> str:
    name = card_name(card)
    if reason is Objection.DOES_NOT_BUILD and column is not None:
        return _does_not_build(position, card, column)
    if reason is Objection.NOT_NEXT and (needed := position.needed(card.suit)):
        #: {next} is a card.
        text = translate("Refusal", "{card} can't go up: its foundation needs {next}.")
        return text.format(card=name, next=card_name(needed))
    if reason is Objection.ON_FOUNDATION:
        text = translate("Refusal", "{card} stays: no card comes back from a foundation.")
    elif reason is Objection.SAME_COLUMN:
        text = translate("Refusal", "{card} is already in that column.")
    elif reason is Objection.PART_OF_COLUMN:
        text = translate("Refusal", "{card} can't go there: only whole columns move in this game.")
    elif reason is Objection.GAP_FOR_WASTE:
        text = translate(
            "Refusal", "{card} can't go there: an empty column takes only the waste's card."
        )
    elif card in position.reserve:
        text = translate("Refusal", "{card} is covered: only the reserve's top card plays.")
    elif card in position.waste:
        text = translate("Refusal", "{card} is covered: only the waste's top card plays.")
    else:
        text = translate("Refusal", "{card} is covered: cards go up one at a time.")
    return text.format(card=name)


def _does_not_build(position: Position, card: Card, column: Pile) -> str:
    building, wanted = (
        position.rules.building,
        position.rules.builders(position.cards(column)[-1])[0],
    )
    if building is Building.SAME_SUIT:
        #: "It" is the column. {next} is a card.
        text = translate("Refusal", "{card} can't go on column {number}: it needs {next}.")
    elif building is Building.ANY_SUIT:
        #: "It" is the column. {rank} is such as "5" or "queen".
        text = translate("Refusal", "{card} can't go on column {number}: it needs any {rank}.")
    elif wanted.is_red:
        #: "It" is the column. {rank} is such as "5" or "queen".
        text = translate("Refusal", "{card} can't go on column {number}: it needs a red {rank}.")
    else:
        #: "It" is the column. {rank} is such as "5" or "queen".
        text = translate("Refusal", "{card} can't go on column {number}: it needs a black {rank}.")
    return text.format(
        card=card_name(card),
        number=column.number,
        rank=rank_name(wanted.rank),
        next=card_name(wanted),
    )


def _declined(report: Declined) -> str:
    match report:
        case Declined.NOTHING_TO_UNDO:
            return translate("Refusal", "There is nothing to undo.")
        case Declined.NOTHING_TO_REDO:
            return translate("Refusal", "There is nothing to redo.")
        case Declined.NOTHING_HELD:
            return translate("Refusal", "You are holding no card.")
        case Declined.ALREADY_WON:
            return translate("Refusal", "This game is already won.")
        case Declined.NO_WAY_BACK:
            return translate(
                "Refusal", "The coach found no earlier point from which this game can be won."
            )
        case Declined.NO_WIN_TO_SHOW:
            return translate("Refusal", "No win is known from here, so there is none to show.")
        case Declined.NOT_NOW:
            return translate("Refusal", "That cannot be done just now.")
        case Declined.NO_SOLVER:
            return translate("Refusal", "The coach could not be started, so there is no answer.")
