"""Why a move that looks good is not to be made."""

from collections.abc import Iterable

from canfield_qt.engine.position import SOURCES, Pile, Position
from canfield_qt.solver.coach.advice import Caution, Harm, Hint
from canfield_qt.wording.grammar import Noun, listed, message, translate
from canfield_qt.wording.names import card_name


def cautions_text(position: Position, hint: Hint, *, repeated: bool = False) -> str:
    """The first caution with its cause, and the others in short."""
    if not hint.cautions:
        return ""
    first = hint.cautions[0]
    if repeated:
        sentences = [_filled(_reminder(first), position, first)]
    else:
        sentences = [_filled(_warning(position, first), position, first)]
        sentences.append(cause_text(position, first))
    named = {first.move.card, *(move.card for move in hint.moves)}
    if others := _names(each for each in hint.cautions if each.move.card not in named):
        text = translate("Caution", "Leave the {card} too.")
        if len(others) > 1:
            text = translate("Caution", "Leave these too: {cards}.")
        sentences.append(text.format(card=others[0], cards=listed(others)))
    return message(*sentences)


def on_the_way_text(hint: Hint) -> str:
    named = {move.card for move in (*hint.moves, *(each.move for each in hint.cautions))}
    cautions = [caution for caution in hint.on_the_way if caution.move.card not in named]
    cards = _names(cautions)
    match len(cards), any(caution.harm is Harm.UNPROVEN for caution in cautions):
        case 0, _:
            return ""
        case 1, False:
            text = translate("Caution", "On the way, leave the {card}: playing it loses.")
        case 1, True:
            text = translate("Caution", "On the way, leave the {card}: it is not proven to win.")
        case _, False:
            text = translate("Caution", "On the way, leave these, as each loses: {cards}.")
        case _:
            text = translate(
                "Caution", "On the way, leave these, as none is proven to win: {cards}."
            )
    return text.format(card=cards[0], cards=listed(cards))


def cause_text(position: Position, caution: Caution) -> str:
    """Why the caution's move loses, as a sentence that holds before it is made and after."""
    return message(_filled(_cause(caution), position, caution))


def _names(cautions: Iterable[Caution]) -> list[Noun]:
    cards = dict.fromkeys(caution.move.card for caution in cautions)
    return [card_name(card) for card in cards if card]


def _warning(position: Position, caution: Caution) -> str:
    card, column = caution.move
    if column is None and card not in map(position.top, SOURCES):
        if caution.harm is Harm.UNPROVEN:
            return translate("Caution", "Do not dig out the {moved}: that is not proven to win.")
        return translate("Caution", "Do not dig out the {moved} to send it up: that loses.")
    if caution.harm is Harm.UNPROVEN and column is None:
        return translate("Caution", "Keep the {moved} down: sending it up is not proven to win.")
    if caution.harm is Harm.UNPROVEN:
        return translate(
            "Caution", "Keep the {moved} off column {number}: that move is not proven to win."
        )
    if column is None:
        return translate("Caution", "Keep the {moved} down: sending it up now loses.")
    if card in position.waste:
        return translate("Caution", "Leave the {moved} in the waste: building it now loses.")
    return translate("Caution", "Keep the {moved} off column {number}: that move loses.")


def _reminder(caution: Caution) -> str:
    if caution.move.column is None:
        return translate("Caution", "Still keep the {moved} down.")
    return translate("Caution", "Still keep the {moved} off column {number}.")


def _cause(caution: Caution) -> str:
    match caution.harm:
        case Harm.LOSES_HOLDER if caution.card is None:
            return translate("Caution", "It is needed in a column, to build on.")
        case Harm.TAKES_PLACE if caution.card is None:
            return translate("Caution", "Another card needs that place on the {under}.")
        case Harm.BURIES | Harm.PASSES if caution.card is None:
            return ""
        case Harm.LOSES_HOLDER if caution.frees_reserve:
            return translate(
                "Caution", "In a column it can hold the {card}, which frees a reserve card."
            )
        case Harm.LOSES_HOLDER:
            return translate("Caution", "In a column it can hold the {card}.")
        case Harm.TAKES_PLACE if caution.frees_reserve:
            return translate(
                "Caution", "The {card} needs that place on the {under}, to free a reserve card."
            )
        case Harm.TAKES_PLACE:
            return translate("Caution", "The {card} needs that place on the {under}.")
        case Harm.BURIES:
            return translate("Caution", "It covers the {card}, which has to go up first.")
        case Harm.SHIFTS_AWAY if caution.card:
            return translate(
                "Caution", "Taking it shifts the packets, and hides the {card} next pass."
            )
        case Harm.SHIFTS | Harm.SHIFTS_AWAY:
            return translate(
                "Caution", "Taking it shifts the packets, and hides cards that the win needs."
            )
        case Harm.FILLS_SPACE:
            return translate("Caution", "It uses up an empty column that the win needs.")
        case Harm.PASSES:
            return translate("Caution", "It passes the {card}, which does not come up next pass.")
        case Harm.HIDDEN:
            return translate("Caution", "The cause is a hidden card.")
        case Harm.LOSES | Harm.UNPROVEN:
            return ""


def _filled(text: str, position: Position, caution: Caution) -> str:
    moved, column = caution.move
    under = position.top(column or Pile.STOCK)
    return text.format(
        moved=moved and card_name(moved),
        number=column and column.number,
        under=under and card_name(under),
        card=caution.card and card_name(caution.card),
    )
