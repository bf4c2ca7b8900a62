"""Where the cards are that the player has seen. Of any other, only that it has not been."""

from collections.abc import Collection, Iterator

from canfield_qt.engine.cards import Card, Cards, card_of
from canfield_qt.engine.chances import run_moves, would_fit
from canfield_qt.engine.family import Building
from canfield_qt.engine.outlook import next_pass, waste_tops
from canfield_qt.engine.position import COLUMNS, Pile, Position
from canfield_qt.engine.rules import run_from
from canfield_qt.wording import fits, piles
from canfield_qt.wording.family import this_pass
from canfield_qt.wording.grammar import listed, message, translate
from canfield_qt.wording.names import card_name, rank_name


def where_is(position: Position, seen: Collection[Card], card: Card) -> str:
    text = translate("Find", "{card} has not been seen yet.")
    pile = position.pile_of(card)
    if card in seen:
        text = _place_of(position, card, pile)
    return message(text.format(card=card_name(card), number=pile.number))


def _place_of(position: Position, card: Card, pile: Pile) -> str:
    if pile.is_foundation:
        return translate("Find", "{card} is on its foundation.")
    on_it = len(run_from(position, card)) - 1
    if pile.is_column and on_it:
        return translate(
            "Find", "{card} is in column {number}, with %Ln card(s) on it.", None, on_it
        )
    if pile.is_column:
        return translate("Find", "{card} is at the end of column {number}.")
    if pile is Pile.RESERVE and on_it:
        return translate("Find", "{card} is in the reserve, with %Ln card(s) on it.", None, on_it)
    if pile is Pile.RESERVE:
        return translate("Find", "{card} is on top of the reserve.")
    if (draws := waste_tops(position).get(card)) == 0:
        return translate("Find", "{card} is on top of the waste.")
    if draws:
        #: After that many more draws.
        return translate(
            "Find", "{card} comes to the top of the waste in %Ln draw(s).", None, draws
        )
    if pile is Pile.WASTE:
        return translate("Find", "{card} is in the waste, with %Ln card(s) on it.", None, on_it)
    return translate("Find", "{card} is in the stock, and drawing alone won't bring it to the top.")


def _next_pass(position: Position, seen: Collection[Card]) -> tuple[list[Card], list[Card], int]:
    """The seen cards that fit somewhere now, the other seen ones, and the count of the rest."""
    cards = _still_to_come(position) if position.is_last_pass else next_pass(position)
    known = [card for card in cards if card in seen]
    playable = [card for card in known if would_fit(position, card)]
    return playable, [card for card in known if card not in playable], len(cards) - len(known)


def _still_to_come(position: Position) -> list[Card]:
    """On the last pass, the cards that draws bring up, and then the waste from its top."""
    drawn = [card for card, draws in waste_tops(position).items() if draws]
    return [*drawn, *reversed(position.waste)]


def _on_last_pass(position: Position, seen: Collection[Card]) -> str:
    known = [card for card in _still_to_come(position) if card in seen and card in position.stock]
    #: The cards that the player saw on an earlier pass, in their order.
    to_come = translate("Answer", "Still to come from the stock: {cards}.")
    #: Every card of the waste.
    waste = translate("Answer", "The waste, from the top: {cards}.")
    return message(
        this_pass(position),
        to_come.format(cards=listed(map(card_name, known))) if known else "",
        waste.format(cards=listed(map(card_name, position.waste[::-1]))) if position.waste else "",
    )


def coming_up(position: Position, seen: Collection[Card]) -> str:
    if position.is_last_pass:
        return _on_last_pass(position, seen)
    playable, others, unseen = _next_pass(position, seen)
    if not (playable or others):
        return translate("Answer", "No card that you have seen comes to the top on the next pass.")
    if playable:
        #: A pass is one time through the stock.
        first = translate("Answer", "Playable on the next pass: {cards}.")
    else:
        first = translate("Answer", "No card that you have seen is playable on the next pass.")
    #: The other cards that come to the top of the waste, in their order.
    rest = translate("Answer", "Not playable: {cards}.")
    return message(
        first.format(cards=listed(map(card_name, playable))),
        rest.format(cards=listed(map(card_name, others))) if others else "",
        #: After the cards just listed, this many come to the top that the player has not seen.
        translate("Answer", "Then %Ln card(s) not yet seen.", None, unseen) if unseen else "",
    )


def coming_up_rows(position: Position, seen: Collection[Card]) -> list[str]:
    """The same cards, one to a row, each with how far off it is."""
    playable, others, _ = _next_pass(position, seen)
    return [
        message(
            where_is(position, seen, card), fits.just_named(position, would_fit(position, card))
        )
        for card in playable + others
    ]


def unblocking(position: Position, seen: Collection[Card]) -> str:
    """What would take the top card off the reserve."""
    if (card := position.top(Pile.RESERVE)) is None:
        return piles.is_empty(Pile.RESERVE)
    if moves := would_fit(position, card):
        places = fits.just_named(position, moves)
        return message(piles.reserve(position), places, piles.open_reserve(position))
    carriers = position.rules.carriers(card)
    known = (where_is(position, seen, each) for each in carriers if each in seen)
    if position.rules.refills:
        #: {card} is that card, which would fill the emptied column.
        frees = translate(
            "Answer", "Moving a whole column onto another frees the reserve card too.", "of {card}"
        )
    else:
        frees = translate("Answer", "An empty column would take the reserve card too.", "of {card}")
    return message(
        _needs(position.rules.building, card, carriers),
        *known,
        frees.format(card=card_name(card)),
        *_column_needs(position),
        piles.open_reserve(position),
    )


def _needs(building: Building, card: Card, carriers: Cards) -> str:
    if building is Building.ANY_SUIT:
        #: The reserve's {card} could be built on that rank, or follow {next} to its foundation.
        text = translate(
            "Answer", "{card} needs any {rank} in a column, or {next} on its foundation."
        )
    elif building is Building.SAME_SUIT:
        #: All three are cards. The reserve's {card} could be built on {one}, or follow {next}.
        text = translate("Answer", "{card} needs {one} in a column, or {next} on its foundation.")
    else:
        #: All four are cards. The reserve's {card} could be built on {one} or {another}, or follow
        #: {next} to its foundation.
        text = translate(
            "Answer", "{card} needs {one} or {another} in a column, or {next} on its foundation."
        )
    return text.format(
        card=card_name(card),
        rank=rank_name(carriers[0].rank),
        one=card_name(carriers[0]),
        another=card_name(carriers[-1]),
        next=card_name(card_of(card.suit, card.rank - 1)),
    )


def _column_needs(position: Position) -> Iterator[str]:
    possible, building = run_moves(position), position.rules.building
    for column in COLUMNS:
        first = position.cards(column)[0]  # None is empty, or the reserve's card would fit there.
        if move := next((move for move in possible if move.card == first), None):
            yield piles.run_fits(position, move)
            continue
        carrier, *others = position.rules.carriers(first)
        if all(position.pile_of(each).is_foundation for each in (carrier, *others)):
            continue
        if building is Building.ANY_SUIT:
            #: The whole column could move onto a card of this rank.
            text = translate("Answer", "Column {number} could go on any {rank}.")
        elif building is Building.SAME_SUIT:
            #: The whole column could move onto this card.
            text = translate("Answer", "Column {number} could go on {card}.")
        elif carrier.is_red:
            #: The whole column could move onto such a card.
            text = translate("Answer", "Column {number} could go on a red {rank}.")
        else:
            #: The whole column could move onto such a card.
            text = translate("Answer", "Column {number} could go on a black {rank}.")
        yield text.format(
            number=column.number, rank=rank_name(carrier.rank), card=card_name(carrier)
        )
