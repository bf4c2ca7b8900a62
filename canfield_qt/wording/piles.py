"""Sentences and names for what lies on the piles. None of them tells of a face-down card."""

from canfield_qt.engine.assists import waste_card_waits
from canfield_qt.engine.cards import Card, Suit
from canfield_qt.engine.position import COLUMNS, Pile, Position
from canfield_qt.model.hand import Place
from canfield_qt.wording.grammar import capitalized, listed, message, translate
from canfield_qt.wording.names import card_name, rank_name


def place_name(position: Position, place: Place) -> str:
    """The accessible name of a pile, or of a card in a column. No two are the same."""
    pile, depth = place
    cards = position.cards(pile)
    if depth is not None:
        return capitalized(_card_in_column(cards[depth], pile, len(cards) - depth - 1))
    if not cards:
        return _empty_pile_name(position, pile).format(
            number=pile.number, rank=rank_name(position.base)
        )
    count = len(cards)
    if pile is Pile.STOCK:
        return translate("Pile", "Stock, %Ln card(s)", None, count)
    if pile is Pile.WASTE and waste_card_waits(position):
        name = translate("Pile", "Waste, {card}, fits its foundation, %Ln card(s)", None, count)
    elif pile is Pile.WASTE:
        name = translate("Pile", "Waste, {card}, %Ln card(s)", None, count)
    elif pile is Pile.RESERVE:
        name = translate("Pile", "Reserve, {card}, %Ln left", None, count)
    elif pile.is_foundation:
        name = translate("Pile", "Foundation {number}, {card}, %Ln card(s)", None, count)
    elif count == 1:
        name = translate("Pile", "Column {number}, {card}")
    else:
        #: {card} is the column's top card, and {first} the one that it starts from.
        name = translate("Pile", "Column {number}, {card}, %Ln card(s), from {first}", None, count)
    return name.format(number=pile.number, card=card_name(cards[-1]), first=card_name(cards[0]))


def _card_in_column(card: Card, column: Pile, covered_by: int) -> str:
    if covered_by:
        name = translate("Pile", "{card}, under %Ln card(s), column {number}", None, covered_by)
    else:
        name = translate("Pile", "{card}, top of column {number}")
    return name.format(card=card_name(card), number=column.number)


def _empty_pile_name(position: Position, pile: Pile) -> str:
    if pile.is_column:
        return translate("Pile", "Column {number}, empty")
    if pile.is_foundation:
        return translate("Pile", "Foundation {number}, empty, starts with {rank}")
    if pile is Pile.RESERVE:
        return translate("Pile", "Reserve, empty")
    if pile is Pile.WASTE:
        return translate("Pile", "Waste, empty")
    if position.waste:
        return translate("Pile", "Stock, empty, turns the waste over")
    return translate("Pile", "Stock, empty")


def is_empty(pile: Pile) -> str:
    if pile.is_column:
        return translate("Table", "Column {number} is empty.").format(number=pile.number)
    if pile.is_foundation:
        return translate("Table", "Foundation {number} is empty.").format(number=pile.number)
    if pile is Pile.RESERVE:
        return translate("Table", "The reserve is empty.")
    if pile is Pile.WASTE:
        return translate("Table", "The waste is empty.")
    return translate("Table", "The stock is empty.")


def reserve(position: Position, *, count: bool = True) -> str:
    if not position.reserve:
        return is_empty(Pile.RESERVE)
    if count:
        text = translate("Table", "Reserve: {card}, %Ln left.", None, len(position.reserve))
    else:
        text = translate("Table", "Reserve: {card}.")
    return text.format(card=card_name(position.reserve[-1]))


def stock(position: Position) -> str:
    if not position.stock:
        return is_empty(Pile.STOCK)
    return translate("Table", "Stock: %Ln card(s).", None, len(position.stock))


def waste(position: Position, *, fan: bool = False, drawn: bool = False) -> str:
    """The waste's top card. One just `drawn` is named alone, as it is heard most often."""
    if not position.waste:
        return is_empty(Pile.WASTE)
    *under, top = map(card_name, position.showing(Pile.WASTE))
    #: A card just drawn, as a sentence of its own.
    first = translate("Table", "{card}.") if drawn else translate("Table", "Waste: {card}.")
    #: {card} is there for its gender, and need not be used.
    fits = translate("Table", "It fits its foundation.", "of {card}")
    #: {card} is there for its gender, and need not be used.
    rest = translate("Table", "Under it {cards}.", "of {card}")
    return message(
        first.format(card=top),
        fits.format(card=top) if waste_card_waits(position) else "",
        rest.format(card=top, cards=listed(reversed(under))) if fan and under else "",
    )


def column_tops(position: Position) -> str:
    #: Stands for an empty column in the list of the columns' top cards.
    empty = translate("Table", "empty")
    tops = (card_name(top) if top else empty for top in map(position.top, COLUMNS))
    return translate("Table", "Columns: {cards}.").format(cards=listed(tops))


def column_in_short(position: Position, column: Pile) -> str:
    #: Makes a sentence of a pile's name, such as "Column 2, 9 of diamonds".
    return translate("Table", "{pile}.").format(pile=place_name(position, Place(column)))


def column_in_full(position: Position, column: Pile) -> str:
    if not (cards := position.cards(column)):
        return is_empty(column)
    return translate("Table", "Column {number}: {cards}.").format(
        number=column.number, cards=listed(map(card_name, cards))
    )


def foundations(position: Position) -> str:
    sentences = []
    for suit in position.suit_order:
        top, needed = position.cards(position.foundation_of(suit))[-1], position.needed(suit)
        if needed:
            text = translate("Table", "Foundation {number}: {card}, needs {next}.")
        else:
            text = translate("Table", "Foundation {number}: {card}, complete.")
        number = position.foundation_of(suit).number
        sentences.append(
            text.format(number=number, card=card_name(top), next=card_name(needed or top))
        )
    unstarted = filter(None, (position.needed(suit) for suit in Suit if not position.up[suit]))
    if cards := listed(map(card_name, unstarted)):
        sentences.append(translate("Table", "Still to start: {cards}.").format(cards=cards))
    return message(*sentences)


def base_rank(position: Position) -> str:
    return translate("Table", "Base rank: {rank}.").format(rank=rank_name(position.base))


def playable(position: Position) -> str:
    return message(reserve(position), waste(position), column_tops(position))
