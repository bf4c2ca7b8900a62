"""Why a move that looks good is not to be made."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from canfield_qt.engine.cards import Card
from canfield_qt.engine.position import SOURCES, Pile, Position
from canfield_qt.engine.rules import Move
from canfield_qt.solver.coach.advice import Caution, Harm, Hint
from canfield_qt.wording.grammar import listed, message, translate
from canfield_qt.wording.names import card_name


def cautions_text(position: Position, hint: Hint, told: Collection[Move] = ()) -> str:
    """A reminder of those `told` already, the first new one with its cause, and the others."""
    news = [caution for caution in hint.cautions if caution.move not in told]
    new_cards = _cards(news)
    reminded = [caution for caution in hint.cautions if caution.move.card not in new_cards]
    sentences = [_reminder(position, hint, reminded)]
    if first := explained(position, hint, told):
        sentences.append(_filled(_warning(position, hint, first), position, first))
        sentences.append(cause_text(position, first))
        named = {first.move.card, *(move.card for move in hint.moves)}
        sentences.append(_leave_too([each for each in news if each.move.card not in named]))
    return message(*sentences)


def explained(position: Position, hint: Hint, told: Collection[Move] = ()) -> Caution | None:
    """The caution whose cause is given."""
    first = next((caution for caution in hint.cautions if caution.move not in told), None)
    if first is None or not _must_stay(position, hint, first):
        return first
    # What is said of a card that is to stay where it is has to hold for all its moves.
    own = [caution for caution in hint.cautions if caution.move.card == first.move.card]
    return max(own, key=lambda each: (each.harm is Harm.UNPROVEN, each.move.column is not None))


def on_the_way_text(hint: Hint) -> str:
    named = {move.card for move in (*hint.moves, *(each.move for each in hint.cautions))}
    cautions = [caution for caution in hint.on_the_way if caution.move.card not in named]
    match len(_cards(cautions)), _any_unproven(cautions):
        case 0, _:
            return ""
        case 1, False:
            #: While drawing, the player will pass this card, and must not play it.
            text = translate("Caution", "On the way, leave the {card}: playing it loses.")
        case 1, True:
            text = translate(
                "Caution", "On the way, leave the {card}: playing it is not proven to win."
            )
        case _, False:
            text = translate("Caution", "On the way, leave these, as playing them loses: {cards}.")
        case _:
            text = translate(
                "Caution", "On the way, leave these, as playing them is not proven to win: {cards}."
            )
    return _with_cards(text, cautions)


def cause_text(position: Position, caution: Caution) -> str:
    """Why the caution's move loses, as a sentence that holds before it is made and after."""
    return message(_filled(_cause(caution), position, caution))


def _cards(cautions: Iterable[Caution]) -> list[Card]:
    return list(dict.fromkeys(caution.move.card for caution in cautions if caution.move.card))


def _any_unproven(cautions: Iterable[Caution]) -> bool:
    return any(caution.harm is Harm.UNPROVEN for caution in cautions)


def _with_cards(text: str, cautions: Iterable[Caution]) -> str:
    names = [card_name(card) for card in _cards(cautions)]
    return text.format(card=names[0], cards=listed(names))


def _is_free(position: Position, move: Move) -> bool:
    return move.card in map(position.top, SOURCES)


def _must_stay(position: Position, hint: Hint, caution: Caution) -> bool:
    """Whether its card is on the waste or the reserve, and is not to go to a column either."""
    card = caution.move.card
    if card is None or position.pile_of(card).is_column or hint.move.card == card:
        return False
    return any(each.move.card == card and each.move.column for each in hint.cautions)


def _warning(position: Position, hint: Hint, caution: Caution) -> str:
    proven, unproven = _warnings(position, hint, caution)
    return unproven if caution.harm is Harm.UNPROVEN else proven


def _warnings(position: Position, hint: Hint, caution: Caution) -> Iterator[str]:
    """For a move that is proven to lose, and for one that is only not proven to win."""
    card, column = caution.move
    if card in position.waste and _must_stay(position, hint, caution):
        #: {moved} is a card. "Loses" is "loses the game", here and below.
        yield translate("Caution", "Leave the {moved} in the waste: playing it now loses.")
        #: The solver found no win after that move, but did not prove that there is none.
        yield translate(
            "Caution", "Leave the {moved} in the waste: playing it now is not proven to win."
        )
    elif _must_stay(position, hint, caution):
        yield translate("Caution", "Leave the {moved} on the reserve: playing it now loses.")
        yield translate(
            "Caution", "Leave the {moved} on the reserve: playing it now is not proven to win."
        )
    elif column:
        yield translate("Caution", "Keep the {moved} off column {number}: that move loses.")
        yield translate(
            "Caution", "Keep the {moved} off column {number}: that move is not proven to win."
        )
    elif _is_free(position, caution.move):
        #: To keep a card down is not to send it to its foundation.
        yield translate("Caution", "Keep the {moved} down: sending it up now loses.")
        yield translate("Caution", "Keep the {moved} down: sending it up is not proven to win.")
    else:
        #: Other cards of its column lie on it, and would have to be moved away first.
        yield translate("Caution", "Do not uncover the {moved} to send it up yet: that loses.")
        yield translate(
            "Caution", "Do not uncover the {moved} to send it up yet: that is not proven to win."
        )


def _leave_too(cautions: Sequence[Caution]) -> str:
    match len(_cards(cautions)), _any_unproven(cautions):
        case 0, _:
            return ""
        case 1, False:
            #: It follows a warning not to play another card.
            text = translate("Caution", "Leave the {card} too: playing it loses.")
        case 1, True:
            text = translate("Caution", "Leave the {card} too: playing it is not proven to win.")
        case _, False:
            text = translate("Caution", "Leave these too, as playing them loses: {cards}.")
        case _:
            text = translate(
                "Caution", "Leave these too, as playing them is not proven to win: {cards}."
            )
    return _with_cards(text, cautions)


def _reminder(position: Position, hint: Hint, cautions: Sequence[Caution]) -> str:
    tempting = [each for each in cautions if each.move.column or _is_free(position, each.move)]
    cautions = [caution for caution in tempting if caution.move.card != hint.move.card]
    if not cautions:
        return ""
    if len(_cards(cautions)) > 1:
        #: The hint before said why these cards are not to be played.
        return _with_cards(translate("Caution", "Still leave these: {cards}."), cautions)
    if any(caution.move.column for caution in cautions):
        #: The hint before said why this card is not to be played.
        return _with_cards(translate("Caution", "Still leave the {card} where it is."), cautions)
    #: The hint before said why this card is not to go to its foundation.
    return _filled(translate("Caution", "Still keep the {moved} down."), position, cautions[0])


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
