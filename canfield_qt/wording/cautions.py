"""Why a move that looks good is not to be made."""

from canfield_qt.engine.position import Pile, Position
from canfield_qt.solver.coach.advice import Caution, Harm
from canfield_qt.wording.grammar import message, translate
from canfield_qt.wording.names import card_name


def cause_text(position: Position, caution: Caution) -> str:
    """Why the caution's move loses, as a sentence that holds before it is made and after."""
    return message(_filled(_cause(caution), position, caution))


def _cause(caution: Caution) -> str:
    match caution.harm:
        case Harm.LOSES_HOLDER if caution.card is None:
            #: These tell why a move loses, before it is made or after. "It" is {moved}, the card
            #: of that move, which is there for its gender and need not be used.
            return translate("Caution", "It is needed in a column, to build on.", "of {moved}")
        case Harm.TAKES_PLACE if caution.card is None:
            #: {under} is the card in a column that the losing move builds on.
            return translate("Caution", "Another card needs that place on the {under}.")
        case Harm.BURIES | Harm.PASSES if caution.card is None:
            return ""
        case Harm.LOSES_HOLDER if caution.frees_reserve:
            #: To hold a card is to have it built on top.
            return translate(
                "Caution",
                "It is needed in a column, to hold the {card} and free a reserve card.",
                "of {moved}",
            )
        case Harm.LOSES_HOLDER:
            return translate(
                "Caution", "It is needed in a column, to hold the {card}.", "of {moved}"
            )
        case Harm.TAKES_PLACE if caution.frees_reserve:
            return translate(
                "Caution", "The {card} needs that place on the {under}, to free a reserve card."
            )
        case Harm.TAKES_PLACE:
            return translate("Caution", "The {card} needs that place on the {under}.")
        case Harm.BURIES:
            return translate(
                "Caution", "It covers the {card}, which has to go up first.", "of {moved}"
            )
        case Harm.SHIFTS_AWAY if caution.card:
            #: A packet is the three cards that one draw turns.
            return translate(
                "Caution",
                "Taking it shifts the packets, and hides the {card} next pass.",
                "of {moved}",
            )
        case Harm.SHIFTS | Harm.SHIFTS_AWAY:
            return translate(
                "Caution",
                "Taking it shifts the packets, and hides cards that are needed to win.",
                "of {moved}",
            )
        case Harm.FILLS_SPACE:
            return translate("Caution", "The empty column is needed for another card.")
        case Harm.PASSES:
            #: The losing move was a draw, made while {card} was there to be played.
            return translate(
                "Caution", "That passes the {card}, which does not come to the top next pass."
            )
        case Harm.HIDDEN:
            #: The move loses because of a card that the player has not seen.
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
