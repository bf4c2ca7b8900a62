"""What a move does, and what a turn did, at each verbosity."""

from collections.abc import Iterator

from canfield_qt.engine.cards import Cards
from canfield_qt.engine.chances import left_twin
from canfield_qt.engine.events import Drew, Refilled, TurnedOver
from canfield_qt.engine.outcome import Outcome
from canfield_qt.engine.position import SOURCES, Pile, Position
from canfield_qt.engine.rules import Move, run_from
from canfield_qt.wording import braille, facts, fits, piles, undoing
from canfield_qt.wording.family import this_pass
from canfield_qt.wording.grammar import listed, message, translate
from canfield_qt.wording.names import card_name, rank_name
from canfield_qt.wording.style import Style


def move_sentence(position: Position, move: Move, *, onto: bool = False) -> str:
    """A legal move, in the position before it."""
    card, column = move
    if card is None:
        if position.stock:
            #: A move in a list of moves: to turn cards from the stock.
            return translate("Move", "Draw.")
        #: A move in a list of moves: to make the waste the stock again.
        return translate("Move", "Turn the waste over.")
    if column is None:
        #: Tells a move that was just made, and also offers one in a list. So it has no verb, or one
        #: that suits both. The same holds for "{card} to column {number}." and the like.
        return message(translate("Move", "{card} to its foundation.").format(card=card_name(card)))
    count, under = len(run_from(position, card)), position.top(column)
    if onto and under and count > 1:
        #: {card} is the first of the cards that move together, and the count includes it.
        text = translate(
            "Move", "{card} onto {under} in column {number}, %Ln card(s).", None, count
        )
    elif onto and under:
        text = translate("Move", "{card} onto {under} in column {number}.")
    elif count > 1:
        #: {card} is the first of the cards that move together.
        text = translate("Move", "{card} to column {number}, %Ln card(s).", None, count)
    else:
        text = translate("Move", "{card} to column {number}.")
    return message(
        text.format(card=card_name(card), under=card_name(under or card), number=column.number)
    )


def choice(position: Position, move: Move, *, onto: bool = False) -> str:
    """A legal move, with a word of warning if it gains nothing."""
    return message(move_sentence(position, move, onto=onto), twin_note(position, move))


def twin_note(position: Position, move: Move) -> str:
    if (left := left_twin(position, move)) is None:
        return ""
    #: Said after a move that gains nothing: the cards lay on one king, and now lie on another.
    text = translate("Move", "That only moves it from one {rank} to another.")
    return text.format(rank=rank_name(left.rank))


def turn(outcome: Outcome, style: Style) -> str:
    """The action and all its consequences, in order."""
    if style.braille:
        return braille.turn(outcome, style)
    action = _draws(outcome, style)
    if own := facts.own_part(outcome):
        action = message(action, choice(own.before, own.steps[0].move, onto=style.detailed))
    if outcome.after.is_won:
        left = len(facts.risen(outcome))
        #: To the foundations, which wins the game.
        rest = translate("Move", "The remaining %Ln card(s) went up.", None, left) if left else ""
        return message(action, rest)
    return message(action, *_consequences(outcome, style), *_news(outcome, style))


def undone(outcome: Outcome, style: Style) -> str:
    return braille.undone(outcome) if style.braille else undoing.undone(outcome, style)


def _draws(outcome: Outcome, style: Style) -> str:
    steps = facts.draws(outcome)
    if not steps:
        return ""
    position, events = steps[-1].position, [step.events[0] for step in steps]
    if len(steps) == 1 and isinstance(events[0], TurnedOver):
        if style.brief:
            return translate("Move", "Waste turned over.")
        return translate("Move", "Waste turned over, %Ln card(s).", None, events[0].count)
    # A card that goes straight up is named as it does so.
    stays = facts.ends_on_drawn_card(outcome)
    card = piles.drawn(position, style, fan=not style.brief) if stays else ""
    if len(steps) == 1:
        return card
    if facts.drew_in_vain(outcome):
        count = _in_vain(len(steps), bool(facts.left_waiting(outcome, style)))
        card = card and piles.waste(position, fan=not style.brief)
    elif any(isinstance(event, TurnedOver) for event in events):
        #: The waste was turned over on the way. A pass is one time through the stock.
        count = translate("Move", "%Ln draw(s), into the next pass.", None, len(steps))
    else:
        #: The player has drawn this many times, with one key.
        count = translate("Move", "%Ln draw(s).", None, len(steps))
    passed = [card_name(event.cards[-1]) for event in events[:-1] if isinstance(event, Drew)]
    #: The cards that came to the top of the waste on the way, and could not be played.
    on_the_way = translate("Move", "Passed over: {cards}.").format(cards=listed(passed))
    return message(count, on_the_way if passed and style.detailed else "", card)


def _in_vain(draws: int, has_waiting_move: bool) -> str:
    if has_waiting_move:
        #: The player has drawn round the stock, and found no card to play there.
        return translate(
            "Move", "%Ln draw(s) found nothing, but there is a move on the table.", None, draws
        )
    #: The player has drawn round the stock, or to its end, looking for a card to play.
    return translate("Move", "%Ln draw(s), and no card fits.", None, draws)


def _consequences(outcome: Outcome, style: Style) -> Iterator[str]:
    for fact in facts.consequences(outcome):
        if isinstance(fact, Refilled):
            #: The reserve's top card has filled an emptied column.
            text = translate("Move", "Column {number} takes {card}.")
            yield text.format(number=fact.column.number, card=card_name(fact.card))
            yield piles.it_fits(outcome.after, fact.column, style)
        else:
            yield _went_up(*fact)


def went_up_together(outcome: Outcome) -> str:
    """What went up before the player was told where it lay."""
    if not (cards := facts.risen(outcome)):
        return ""
    #: "To go up" is to go to a foundation, here and everywhere.
    text = translate("Move", "%Ln card(s) went up: {cards}.", None, len(cards))
    return text.format(cards=listed(map(card_name, cards)))


def _went_up(cards: Cards, source: Pile) -> str:
    several = len(cards) > 1
    if source is Pile.RESERVE and several:
        #: Two or more cards went to the foundations.
        text = translate("Move", "{cards} went up from the reserve.")
    elif source is Pile.RESERVE:
        text = translate("Move", "{card} went up from the reserve.")
    elif source is Pile.WASTE and several:
        #: Two or more cards went to the foundations.
        text = translate("Move", "{cards} went up from the waste.")
    elif source is Pile.WASTE:
        text = translate("Move", "{card} went up from the waste.")
    elif several:
        #: Two or more cards went to the foundations.
        text = translate("Move", "{cards} went up from column {number}.")
    else:
        text = translate("Move", "{card} went up from column {number}.")
    names = [card_name(card) for card in cards]
    return text.format(card=names[0], cards=listed(names, with_and=True), number=source.number)


def _news(outcome: Outcome, style: Style) -> Iterator[str]:
    after = outcome.after
    for pile in facts.changed_piles(outcome, style):
        yield piles.top_card(after, pile, style)
    for moves in facts.table_moves(outcome, style):
        yield from _where_it_fits(after, moves)
    drawn = facts.draws(outcome)
    if drawn and drawn[-1].position.waste and (style.detailed or not after.stock):
        yield piles.stock(after)
    if drawn and facts.pass_changed(outcome):
        yield this_pass(after)


def _where_it_fits(position: Position, moves: list[Move]) -> list[str]:
    """One card's moves. A card that has others on it is named by its column."""
    card = moves[0].card
    if card in map(position.top, SOURCES):
        return [fits.by_name(position, moves)]
    return [piles.run_fits(position, move) for move in moves]


def holding(cards: Cards) -> str:
    if len(cards) > 1:
        #: {card} is the first of the cards that the player has picked up.
        text = translate("Move", "Holding {card}, %Ln card(s).", None, len(cards))
    else:
        #: The player has picked this card up, and will choose where it goes.
        text = translate("Move", "Holding {card}.")
    return message(text.format(card=card_name(cards[0])))


def put_back(cards: Cards) -> str:
    #: The player has let go of the held card, which is where it was.
    return message(translate("Move", "{card} put back.").format(card=card_name(cards[0])))
