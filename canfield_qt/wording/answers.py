"""The answers to the ask keys that take more than one pile's sentence."""

from canfield_qt.engine.game import Game
from canfield_qt.engine.outlook import next_pass
from canfield_qt.engine.position import COLUMNS, Position
from canfield_qt.model.hand import Hand
from canfield_qt.model.session import Session
from canfield_qt.wording import moves, piles
from canfield_qt.wording.grammar import listed, message, translate
from canfield_qt.wording.names import card_name, mode_name
from canfield_qt.wording.narration import moves_and_time


def whereabouts(session: Session, hand: Hand) -> str:
    place = piles.place_name(session.position, hand.cursor)
    if session.game.deal_number is None:
        game = translate("Answer", "{mode}, from a position.")
    else:
        game = translate("Answer", "{mode}, deal {deal}.")
    return message(
        translate("Answer", "Cursor: {place}.").format(place=place),
        moves.holding(hand.held) if hand.held else "",
        game.format(mode=mode_name(session.position.draw), deal=session.game.deal_number),
        moves_and_time(session.standing),
    )


def all_columns(position: Position) -> str:
    return message(*(piles.column_in_short(position, column) for column in COLUMNS))


def stock_and_waste(position: Position) -> str:
    count = translate("Answer", "The waste has %Ln card(s).", None, len(position.waste))
    return message(
        piles.stock(position),
        count if position.waste else "",
        piles.waste(position, fan=True, drawn=True),
    )


def coming_up(game: Game) -> str:
    cards = next_pass(game.position)
    seen = [card for card in cards if card in game.seen]
    if not seen:
        return translate("Answer", "No card that you have seen comes to the top on the next pass.")
    unseen = len(cards) - len(seen)
    return message(
        translate("Answer", "Next pass: {cards}.").format(cards=listed(map(card_name, seen))),
        translate("Answer", "Then %Ln card(s) not yet seen.", None, unseen) if unseen else "",
    )
