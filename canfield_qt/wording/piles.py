"""Sentences and names for what lies on the piles. None of them tells of a face-down card."""

from canfield_qt.engine.assists import waste_card_waits
from canfield_qt.engine.cards import Card, Suit
from canfield_qt.engine.position import COLUMNS, Pile, Position
from canfield_qt.engine.rules import DRAW, Move, is_legal, run_from
from canfield_qt.model.place import Place
from canfield_qt.wording import facts, fits
from canfield_qt.wording.family import pass_name
from canfield_qt.wording.grammar import as_sentence, capitalized, listed, message, translate
from canfield_qt.wording.names import card_name, rank_name
from canfield_qt.wording.style import Style


def place_name(position: Position, place: Place, kept_down: Card | None = None) -> str:
    """The accessible name of a pile, or of a card that is spread out. No two are the same."""
    pile, depth = place
    cards = position.cards(pile)
    if depth is not None:
        return capitalized(_spread_card(cards[depth], pile, len(cards) - depth - 1))
    if not cards:
        return _empty_pile_name(position, pile).format(
            number=pile.number, rank=rank_name(position.base)
        )
    count = len(cards)
    if pile is Pile.STOCK and (label := pass_name(position)):
        #: {which} is such as "Pass 2 of 3".
        return translate("Pile", "Stock, %Ln card(s), {which}", None, count).format(which=label)
    if pile is Pile.STOCK:
        #: What a screen reader calls a pile. Like all of this context, it has no full stop.
        return translate("Pile", "Stock, %Ln card(s)", None, count)
    if pile is Pile.WASTE and waste_card_waits(position) and cards[-1] != kept_down:
        name = translate("Pile", "Waste, {card}, fits its foundation, %Ln card(s)", None, count)
    elif pile is Pile.WASTE:
        name = translate("Pile", "Waste, {card}, %Ln card(s)", None, count)
    elif pile is Pile.RESERVE:
        #: The count is of the cards in the reserve, this one included.
        name = translate("Pile", "Reserve, {card}, %Ln left", None, count)
    elif pile.is_foundation:
        name = translate("Pile", "Foundation {number}, {card}, %Ln card(s)", None, count)
    elif count == 1:
        name = translate("Pile", "Column {number}: {card}")
    else:
        #: The column's cards run in falling order from {first} to {card}.
        name = translate("Pile", "Column {number}: {first} down to {card}")
    return name.format(number=pile.number, card=card_name(cards[-1]), first=card_name(cards[0]))


def _spread_card(card: Card, pile: Pile, covered_by: int) -> str:
    if pile is Pile.RESERVE:
        #: A card of a reserve that lies face up. Its top card is number 1.
        name = translate("Pile", "{card}, card {number} of the reserve")
        return name.format(card=card_name(card), number=covered_by + 1)
    if covered_by:
        #: A card inside a column, and how many lie on it and would move with it.
        name = translate("Pile", "{card} and %Ln more card(s), column {number}", None, covered_by)
    else:
        #: The card of a column that nothing covers.
        name = translate("Pile", "{card}, end of column {number}")
    return name.format(card=card_name(card), number=pile.number)


def _empty_pile_name(position: Position, pile: Pile) -> str:
    if pile.is_column:
        return translate("Pile", "Column {number}: empty")
    if pile.is_foundation:
        #: {rank} is such as "7" or "queen".
        return translate("Pile", "Foundation {number}, empty, starts with {rank}")
    if pile is Pile.RESERVE:
        return translate("Pile", "Reserve, empty")
    if pile is Pile.WASTE:
        return translate("Pile", "Waste, empty")
    if position.is_last_pass:
        return translate("Pile", "Stock, empty, no more draws")
    if is_legal(position, DRAW):
        #: Pressing the empty stock makes the waste the stock again.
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
        #: The reserve's top card, and how many cards it has, that one included.
        text = translate("Table", "Reserve: {card}, %Ln left.", None, len(position.reserve))
    else:
        text = translate("Table", "Reserve: {card}.")
    return text.format(card=card_name(position.reserve[-1]))


def open_reserve(position: Position) -> str:
    """The cards that show under the reserve's top card, if any do."""
    if not (cards := position.showing(Pile.RESERVE)[-2::-1]):
        return ""
    #: The other cards of a reserve that lies face up, in the order in which they come free.
    text = translate("Table", "Next in the reserve: {cards}.")
    return text.format(cards=listed(map(card_name, cards)))


def stock(position: Position) -> str:
    if not position.stock:
        return is_empty(Pile.STOCK)
    return translate("Table", "Stock: %Ln card(s).", None, len(position.stock))


def waste(position: Position, *, fan: bool = False, places: str = "") -> str:
    if (top := position.top(Pile.WASTE)) is None:
        return is_empty(Pile.WASTE)
    first = translate("Table", "Waste: {card}.").format(card=card_name(top))
    return message(first, places, _it_covers(position) if fan else "")


def drawn(position: Position, style: Style, *, fan: bool) -> str:
    """The waste's top card, with no word before it, as it is heard most often."""
    if (top := position.top(Pile.WASTE)) is None:
        return is_empty(Pile.WASTE)
    card = card_name(top)
    if first := card_fits(position, Pile.WASTE, style):
        return message(first, _it_covers(position) if fan else "")
    if fan and (covered := _covered(position)):
        #: A card just drawn, and the others that show under it.
        text = translate("Table", "{card}, covering {cards}.")
        return message(text.format(card=card, cards=covered))
    return message(as_sentence(card))


def _covered(position: Position) -> str:
    return listed(map(card_name, position.showing(Pile.WASTE)[-2::-1]))


def _it_covers(position: Position) -> str:
    if not (covered := _covered(position)):
        return ""
    #: The waste's top card lies on these. {card} is there for its gender, and need not be used.
    text = translate("Table", "It covers {cards}.", "of {card}")
    return text.format(card=card_name(position.waste[-1]), cards=covered)


def top_card(position: Position, pile: Pile, style: Style) -> str:
    """What lies on top of a pile that the player takes from, and where that can go."""
    places = it_fits(position, pile, style)
    if pile is Pile.RESERVE:
        return message(reserve(position, count=not style.brief), places)
    if pile is Pile.WASTE:
        return waste(position, fan=style.detailed, places=places)
    if (top := position.top(pile)) is None:
        return is_empty(pile)
    #: This card is now at the end of the column, where nothing covers it.
    text = translate("Table", "Column {number} shows {card}.")
    return message(text.format(number=pile.number, card=card_name(top)), places)


def card_fits(
    position: Position, pile: Pile, style: Style, *, foundation_only: bool = False
) -> str:
    """The top card of a pile and where it can go, if it can and the style tells that."""
    moves = facts.fits(position, pile, style)
    moves = [move for move in moves if move.column is None or not foundation_only]
    return fits.by_name(position, moves)


def it_fits(position: Position, pile: Pile, style: Style) -> str:
    """Where the top card of a pile can go, if the style tells that."""
    return fits.just_named(position, facts.fits(position, pile, style))


def run_fits(position: Position, move: Move) -> str:
    """That a column, or a part of it, can go onto another."""
    card, column = move
    assert card is not None and column is not None
    source, count = position.pile_of(card), len(run_from(position, card))
    if count == len(position.cards(source)):
        #: The whole column could move there. Both placeholders are numbers of columns.
        text = translate("Table", "All of column {source} fits column {number}.")
    else:
        #: The cards of column {source} from {card} to its end can move together.
        text = translate("Table", "Column {source}, from {card} on, fits column {number}.")
    return text.format(source=source.number, card=card_name(card), number=column.number)


def column_tops(position: Position) -> str:
    #: Stands for an empty column in the list of the columns' top cards.
    empty = translate("Table", "empty")
    tops = (card_name(top) if top else empty for top in map(position.top, COLUMNS))
    #: The card at the end of each of the four columns.
    return translate("Table", "Columns: {cards}.").format(cards=listed(tops))


def in_short(position: Position, pile: Pile) -> str:
    return as_sentence(place_name(position, Place(pile)))


def column_in_full(position: Position, column: Pile) -> str:
    if not (cards := position.cards(column)):
        return is_empty(column)
    #: Every card of the column.
    return translate("Table", "Column {number}: {cards}.").format(
        number=column.number, cards=listed(map(card_name, cards))
    )


def foundations(position: Position) -> str:
    """The card that each foundation needs, which also tells the card that it has."""
    unstarted = (suit for suit in Suit if suit not in position.suit_order)
    needed = list(filter(None, map(position.needed, (*position.suit_order, *unstarted))))
    #: The next card for each foundation that is not complete.
    needs = translate("Table", "Foundations need {cards}.")
    return message(
        needs.format(cards=listed(map(card_name, needed))) if needed else "",
        #: So many cards lie on the foundations.
        translate("Table", "%Ln card(s) up.", None, sum(position.up)),
    )


def base_rank(position: Position) -> str:
    text = translate("Table", "Foundations start at {rank}, the base rank.")
    return text.format(rank=rank_name(position.base))


def foundations_and_base(position: Position) -> str:
    text = translate("Table", "The base rank is {rank}.").format(rank=rank_name(position.base))
    return message(text, foundations(position))


def base_card(start: Position, style: Style) -> str:
    """What the deal put on the foundations."""
    if all(start.up):
        #: {rank} is such as "2".
        text = translate("Game", "Each foundation already has its {rank}.")
        return text.format(rank=rank_name(start.base))
    card = start.cards(Pile.FOUNDATION_1)[0]
    if style.brief or style.braille:
        #: The card that the deal put on the first foundation.
        return translate("Game", "Base card: {card}.").format(card=card_name(card))
    #: The card that the deal put on the first foundation, and what follows from it.
    text = translate("Game", "Base card: {card}, so foundations start at {rank}.")
    return text.format(card=card_name(card), rank=rank_name(card.rank))


def playable(position: Position) -> str:
    return message(reserve(position), waste(position), column_tops(position))
