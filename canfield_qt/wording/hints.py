"""A hint in words: the move, and one reason. With its keys it has at most 25 words in English."""

from canfield_qt.engine.position import Pile, Position
from canfield_qt.engine.rules import Move, run_from
from canfield_qt.model.move_keys import actions_for
from canfield_qt.solver.coach.advice import Hint, Purpose
from canfield_qt.wording.directions import KeyOf, press
from canfield_qt.wording.grammar import message, translate
from canfield_qt.wording.names import card_name
from canfield_qt.wording.why import frees_reserve


def hint_text(position: Position, hint: Hint) -> str:
    return message(hint_moves(position, hint), _reason(position, hint))


def hint_keys(position: Position, hint: Hint, key_of: KeyOf) -> str:
    """The one or two keys of a single move, or else the key that plays the whole hint."""
    actions = actions_for(position, hint.move) if len(hint.moves) == 1 else []
    return (0 < len(actions) <= 2 and press(actions, key_of)) or press(["play_hint"], key_of)


def hint_moves(position: Position, hint: Hint) -> str:
    if hint.draws == len(hint.moves):
        return _draws(position, hint)
    (card, column), *then = hint.moves[hint.draws :]
    assert card, "the draws come first"
    source = position.pile_of(card)
    if then:
        #: To send a card up is to move it to its foundation. {source} and {target} are the
        #: numbers of columns, here and below.
        text = translate(
            "Hint",
            "Move the {card} from column {source} to column {target}, then send up the {under}.",
        )
    elif hint.draws and column:
        #: The player is to draw until that card is on top of the waste, and then move it.
        text = translate("Hint", "Draw until you can move the {card} to column {target}.")
    elif hint.draws:
        text = translate("Hint", "Draw until you can send the {card} up.")
    elif source is Pile.RESERVE and column:
        text = translate("Hint", "Move the {card} from the reserve to column {target}.")
    elif source is Pile.RESERVE:
        text = translate("Hint", "Send the {card} up from the reserve.")
    elif source is Pile.WASTE and column:
        text = translate("Hint", "Move the {card} from the waste to column {target}.")
    elif source is Pile.WASTE:
        text = translate("Hint", "Send the {card} up from the waste.")
    elif not column:
        text = translate("Hint", "Send the {card} up from column {source}.")
    elif run_from(position, card) == position.cards(source) != (card,):
        text = translate("Hint", "Move all of column {source} onto column {target}.")
    else:
        #: Any cards that lie on {card} go with it.
        text = translate("Hint", "Move the {card} from column {source} to column {target}.")
    return text.format(
        card=card_name(card),
        under=card_name(hint.moves[-1].card or card),
        source=source.number,
        target=column and column.number,
    )


def _draws(position: Position, hint: Hint) -> str:
    if hint.goal and hint.goal.card:
        return translate("Hint", "Draw until you reach the {card}.").format(
            card=card_name(hint.goal.card)
        )
    if hint.draws > 2:
        #: Always three times or more.
        return translate("Hint", "Draw %Ln time(s).", None, hint.draws)
    if hint.draws == 2:
        return translate("Hint", "Draw twice.")
    if position.stock:
        return translate("Hint", "Draw once.")
    return translate("Move", "Turn the waste over.")


def _reason(position: Position, hint: Hint) -> str:
    if hint.warning:
        return _warning(hint.warning, hint)
    if hint.goal and hint.goal.card:
        pile = position.pile_of(hint.goal.card)
        text = _goal(hint.purpose, on_reserve=hint.goal.card == position.top(Pile.RESERVE))
        return text.format(card=card_name(hint.goal.card), number=pile.number)
    match hint.purpose:
        case Purpose.FROM_RESERVE if len(position.reserve) > 1:
            #: The reason for a move, as are all that begin with "That".
            return translate("Hint", "That uncovers the next reserve card.")
        case Purpose.FROM_RESERVE:
            return translate("Hint", "That clears the reserve.")
        case Purpose.FREES_RESERVE:
            return frees_reserve()
        case Purpose.EMPTIES_COLUMN:
            return translate("Hint", "That empties a column.")
        case Purpose.STARTS_FOUNDATION:
            return translate("Hint", "That starts a foundation.")
        case Purpose.SAFE:
            #: "It" is the card that goes to its foundation, and so is no loss to the columns.
            return translate("Hint", "Every card that builds on it is already up.")
        case Purpose.NEW_CARDS:
            #: A new card is one that the player has not seen yet.
            return translate("Hint", "That turns up a new card that fits.")
    return ""


def _goal(purpose: Purpose | None, *, on_reserve: bool) -> str:
    match purpose:
        case Purpose.MAKES_PLACE if on_reserve:
            return translate("Hint", "That makes a place for the reserve's {card}.")
        case Purpose.MAKES_PLACE:
            return translate("Hint", "That makes a place for the {card}.")
        case Purpose.BUILDS_DOWN if on_reserve:
            #: More cards will be built on that column, and then {card}.
            return translate("Hint", "That builds down towards the reserve's {card}.")
        case Purpose.BUILDS_DOWN:
            #: {card} heads column {number}, and will move onto the column that is being built.
            return translate("Hint", "That builds towards the {card} in column {number}.")
        case Purpose.LETS_UP if on_reserve:
            return translate("Hint", "That lets the reserve's {card} go up.")
        case Purpose.LETS_UP:
            return translate("Hint", "That lets the {card} go up.")
        case Purpose.UNCOVERS_UP:
            return translate("Hint", "That uncovers the {card}, which can go up.")
        case Purpose.UNCOVERS:
            return translate("Hint", "That uncovers the {card}, which fits a column.")
        case Purpose.SHIFTS_PACKETS:
            #: Draws will bring it to the top of the waste, the next time through the stock.
            return translate("Hint", "That makes the {card} reachable next time round.")
    #: "It" is {card}, which need not be used. Auto-play sends it up as soon as it is drawn.
    return translate("Hint", "It then goes up by itself.", "of {card}")


def _warning(move: Move, hint: Hint) -> str:
    card, column = move
    assert card, "only a card's move is tempting"
    is_same_card = card == hint.moves[-1].card
    if is_same_card and column:
        #: "It" is {card}, which need not be used. The hint gives that card another move.
        text = translate("Hint", "Moving it to column {target} would lose the game.", "of {card}")
    elif is_same_card:
        text = translate("Hint", "Sending it up would lose the game.", "of {card}")
    elif column:
        #: "Lose" is "lose the game".
        text = translate("Hint", "Moving the {card} to column {target} would lose.")
    else:
        text = translate("Hint", "Sending the {card} up would lose the game.")
    return text.format(card=card_name(card), target=column and column.number)
