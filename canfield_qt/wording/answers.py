"""The answers to the ask keys that take more than one pile's sentence."""

from canfield_qt.engine.cards import Card
from canfield_qt.engine.chances import left_twin, run_moves
from canfield_qt.engine.position import COLUMNS, FOUNDATIONS, Pile, Position
from canfield_qt.model.hand import Hand
from canfield_qt.model.session import Session
from canfield_qt.wording import deals, moves, piles
from canfield_qt.wording.family import game_name, this_pass
from canfield_qt.wording.grammar import listed, message, translate
from canfield_qt.wording.names import card_name
from canfield_qt.wording.narration import moves_and_time
from canfield_qt.wording.style import Style

_MOST_IDLE_MOVES_TOLD = 2  # Where any suit builds, there are often many.


def whereabouts(session: Session, hand: Hand, kept_down: Card | None = None) -> str:
    place = piles.place_name(session.position, hand.cursor, kept_down)
    if session.game.deal_number is None:
        #: The game began from a position in a file, and has no deal number. {mode} is a name
        #: such as "Draw 3" or "Rainbow".
        game = translate("Answer", "{mode}, from a position.")
    else:
        #: {deal} is the deal's number.
        game = translate("Answer", "{mode}, deal {deal}.")
    return message(
        #: {place} is the name of a pile or a card, such as "Stock, 34 cards".
        translate("Answer", "Cursor: {place}.").format(place=place),
        moves.holding(hand.held) if hand.held else "",
        game.format(mode=game_name(session.position.rules), deal=session.game.deal_number),
        this_pass(session.position),
        moves_and_time(session.standing),
        deals.about_deal(session.shown_level, session.attempt.daily_date),
    )


def all_columns(position: Position) -> str:
    return message(*(piles.in_short(position, column) for column in COLUMNS))


def playable(position: Position, style: Style) -> str:
    """The top cards, and the runs that can move."""
    told = [
        move
        for move in run_moves(position)
        if style.tell_fits or move.card not in map(position.top, COLUMNS)
    ]
    gains = [move for move in told if not left_twin(position, move)]
    is_crowded = len(told) - len(gains) > _MOST_IDLE_MOVES_TOLD
    runs = [
        message(piles.run_fits(position, move), moves.twin_note(position, move))
        for move in (gains if is_crowded else told)
    ]
    #: Such moves gain nothing, and are too many to list.
    idle = translate("Answer", "Some runs could only move from one card to another of its rank.")
    going_up = (
        piles.card_fits(position, column, style, foundation_only=True) for column in COLUMNS
    )
    return message(
        piles.top_card(position, Pile.RESERVE, style),
        piles.top_card(position, Pile.WASTE, style),
        piles.column_tops(position),
        *going_up,
        *runs,
        idle if is_crowded else "",
    )


def whole_table(position: Position, style: Style) -> str:
    tops = listed(map(card_name, filter(None, map(position.top, FOUNDATIONS))))
    #: The top card of each foundation that has one.
    foundations = translate("Answer", "Foundations: {cards}.").format(cards=tops)
    return message(
        piles.top_card(position, Pile.RESERVE, style),
        piles.open_reserve(position),
        *(piles.column_in_full(position, column) for column in COLUMNS),
        stock_and_waste(position, style),
        piles.base_rank(position),
        foundations if tops else "",
    )


def stock_and_waste(position: Position, style: Style) -> str:
    count = translate("Answer", "The waste has %Ln card(s).", None, len(position.waste))
    return message(
        piles.stock(position),
        this_pass(position),
        count if position.waste else "",
        piles.drawn(position, style, fan=True),
    )
