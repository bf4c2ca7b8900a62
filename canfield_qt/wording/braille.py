"""The braille style: the facts of a message in as few cells as will hold them."""

from collections.abc import Iterable, Iterator

from canfield_qt.engine.cards import DECK, Card
from canfield_qt.engine.chances import left_twin
from canfield_qt.engine.events import Refilled
from canfield_qt.engine.outcome import Outcome
from canfield_qt.engine.position import COLUMNS, Pile, Position
from canfield_qt.engine.rules import Move
from canfield_qt.wording import facts
from canfield_qt.wording.grammar import as_sentence, listed, replacing, translate
from canfield_qt.wording.names import card_name, short_name
from canfield_qt.wording.style import Style

_NO_CARD = "-"


def resting_line(position: Position) -> str:
    """The top cards of the reserve, the waste and the columns: `QC 4D: 6H JH TC 9S`."""
    loose = _cards(map(position.top, (Pile.RESERVE, Pile.WASTE)))
    return f"{loose}: {_cards(map(position.top, COLUMNS))}"


def shortened(text: str) -> str:
    """Any message, with the cards that it names under their short names."""
    names = {name: short_name(card) for card in DECK for name in card_name(card).spellings}
    return replacing(names)(text)


def turn(outcome: Outcome, style: Style) -> str:
    own = facts.own_move(outcome)
    parts = [_move(outcome.before, own)] if own else list(_draws(outcome, style))
    if outcome.after.is_won:
        #: Braille: the remaining cards went to the foundations.
        parts += [translate("Braille", "all up")] if facts.risen(outcome) else []
    else:
        parts += _consequences(outcome, style)
        parts += [_top(outcome.after, pile, style) for pile in facts.changed_piles(outcome, style)]
        parts += map(_fits, facts.table_moves(outcome, style))
    return as_sentence(listed(parts))


def undone(outcome: Outcome) -> str:
    """The message only names the action, as the resting line then shows the table."""
    card, draws = outcome.steps[0].move.card, len(facts.draws(outcome))
    if card is None:
        #: Braille: at most 20 characters.
        return translate("Braille", "%Ln draw(s) undone.", None, draws)
    #: Braille: the move of this card is undone. At most 20 characters.
    text = translate("Braille", "{card} back to {pile}.")
    return text.format(card=short_name(card), pile=_pile(outcome.before.pile_of(card)))


def _cards(cards: Iterable[Card | None]) -> str:
    return " ".join(short_name(card) if card else _NO_CARD for card in cards)


def _pile(pile: Pile | None) -> str:
    if pile is Pile.RESERVE:
        #: Braille: one letter for the reserve.
        return translate("Braille", "R")
    if pile is Pile.WASTE:
        #: Braille: one letter for the waste.
        return translate("Braille", "W")
    #: Braille: one letter for a foundation.
    return translate("Braille", "F") if pile is None else str(pile.number)


def _move(position: Position, move: Move) -> str:
    if left_twin(position, move):
        #: Braille: the card moved to column {pile}, but only from one king to another, say.
        text = translate("Braille", "{card} to {pile}, no gain")
    else:
        #: Braille: a move, such as "TC to 2". A sign such as ">" will do. In this context, {card}
        #: is a short name that has no forms, and {pile} is a column's number or a pile's letter.
        text = translate("Braille", "{card} to {pile}")
    return text.format(card=_cards([move.card]), pile=_pile(move.column))


def _draws(outcome: Outcome, style: Style) -> Iterator[str]:
    if not (steps := facts.draws(outcome)):
        return
    position = steps[-1].position
    top = position.top(Pile.WASTE)
    if len(steps) > 1 and (not facts.drew_in_vain(outcome) or facts.left_waiting(outcome, style)):
        #: Braille: the player has drawn this many times. Keep it short.
        yield translate("Braille", "%Ln draw(s)", None, len(steps))
    elif len(steps) > 1:
        #: Braille: no card of the stock can be played. Keep it short.
        yield translate("Braille", "%Ln draw(s), no fit", None, len(steps))
    elif top is None:
        #: Braille: the waste is the stock again, with this many cards. Keep it short.
        yield translate("Braille", "turned over, %Ln card(s)", None, len(position.stock))
    if top and facts.ends_on_drawn_card(outcome):
        yield _with_fits(short_name(top), position, Pile.WASTE, style)
        if under := position.showing(Pile.WASTE)[-2::-1]:
            #: Braille: the card just drawn lies on these.
            yield translate("Braille", "on {cards}").format(cards=_cards(under))
    if not position.stock:
        #: Braille: that was the last draw, and the stock is empty. Keep it short.
        yield translate("Braille", "last")
    if facts.pass_changed(outcome):
        #: Braille: which pass through the stock this is. Keep it short.
        text = translate("Braille", "pass {number}/{count}")
        yield text.format(number=position.pass_number, count=position.rules.passes)


def _consequences(outcome: Outcome, style: Style) -> Iterator[str]:
    if risen := facts.risen(outcome):
        #: Braille: these cards went to the foundations by themselves.
        yield translate("Braille", "{cards} up").format(cards=_cards(risen))
    for fact in facts.consequences(outcome):
        if isinstance(fact, Refilled):
            yield _top(outcome.after, fact.column, style)


def _top(position: Position, pile: Pile, style: Style) -> str:
    return _with_fits(f"{_pile(pile)}:{_cards([position.top(pile)])}", position, pile, style)


def _with_fits(card: str, position: Position, pile: Pile, style: Style) -> str:
    moves = facts.fits(position, pile, style)
    return _fits(moves, card) if moves else card


def _fits(moves: list[Move], name: str = "") -> str:
    #: Braille: where a card can go, such as "9D fits 2".
    text = translate("Braille", "{card} fits {piles}")
    return text.format(
        card=name or _cards([moves[0].card]), piles=" ".join(_pile(move.column) for move in moves)
    )
