"""Which skill an error calls for. The review and the puzzles share these kinds."""

from collections.abc import Sequence
from enum import StrEnum, auto
from itertools import takewhile

from canfield_qt.engine.outlook import waste_tops
from canfield_qt.engine.position import Pile, Position
from canfield_qt.engine.rules import Move, play
from canfield_qt.solver.coach.why import CardPlay, card_plays_of


class Kind(StrEnum):
    KEEP_DOWN = auto()  # A card went up that is of more use in a column.
    CHOOSE_TWIN = auto()  # A card took the place that the other of its rank and colour should have.
    SPLIT_COLUMN = auto()  # Part of a column should have moved first.
    LEAVE_WASTE = auto()  # A card was taken that should have stayed in the waste.
    SHIFT_PACKETS = auto()  # Another card should have been taken first, to bring others into reach.
    TAKE_NOW = auto()  # A draw passed a card that should have been played.
    PREPARE = auto()  # A reserve card was turned before the moves that make room for it.
    LOOK_FIRST = auto()  # A move was made that could have waited until the stock had been seen.
    OTHER_MOVE = auto()


def kind_of(position: Position, played: Move, better: Sequence[Move]) -> Kind:
    """`better` is the better move and what follows it, auto-play included, of any length."""
    card, card_plays = played.card, list(card_plays_of(position, better))
    if card is None:
        return Kind.TAKE_NOW
    from_waste = position.pile_of(card) is Pile.WASTE
    if not card_plays:
        return Kind.LEAVE_WASTE if from_waste else Kind.LOOK_FIRST
    earlier = list(takewhile(lambda card_play: card_play.card != card, card_plays))
    own = card_plays[len(earlier)] if len(earlier) < len(card_plays) else None
    first = card_plays[0]
    is_built_on = any(card_play.column and card_play.onto == card for card_play in card_plays)
    if played.column is None and (is_built_on or (own and own.column)):
        return Kind.KEEP_DOWN
    if played.column and not (own and own.column) and _twin_matters(position, played, earlier):
        return Kind.CHOOSE_TWIN
    if (
        first.column
        and first.source.is_column
        and first.before.cards(first.source)[0] != first.card
    ):
        return Kind.SPLIT_COLUMN
    if from_waste and own is None:
        return Kind.LEAVE_WASTE
    if _shifts_packets(card_plays, len(earlier)) and (
        from_waste or _shifts_packets(card_plays[:2], 1)
    ):
        return Kind.SHIFT_PACKETS
    if play(position, played).position.reserve != position.reserve:
        turns_another = any(card_play.after.reserve != position.reserve for card_play in earlier)
        return Kind.PREPARE if earlier and not turns_another else Kind.OTHER_MOVE
    return Kind.KEEP_DOWN if played.column is None and not from_waste else Kind.OTHER_MOVE


def _twin_matters(position: Position, played: Move, card_plays: Sequence[CardPlay]) -> bool:
    """Whether the card's twin is built instead. In Draw 3's waste, the packets tell two apart."""
    card = played.card
    assert card, "only a card has a twin"
    return any(
        card_play.column
        and position.rules.builders(card_play.card) == position.rules.builders(card)
        and not (position.draw == 3 and card_play.source is position.pile_of(card) is Pile.WASTE)
        for card_play in card_plays
    )


def _shifts_packets(card_plays: Sequence[CardPlay], count: int) -> bool:
    """Whether the first few moves take a waste card, and a card that was out of reach follows."""
    in_reach = waste_tops(card_plays[0].undrawn)
    taken = [index for index, card_play in enumerate(card_plays) if card_play.source is Pile.WASTE]
    return (
        bool(taken) and taken[0] < count and any(card_plays[n].card not in in_reach for n in taken)
    )
