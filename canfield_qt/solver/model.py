"""The game as the search sees it: smaller than the real one, but won and lost alike.

docs/developers/solver.md gives the argument for each thing that is left out.
"""

from collections.abc import Hashable, Iterable
from itertools import pairwise
from typing import Any, Final, Protocol

from canfield_qt.engine.cards import Cards, Suit
from canfield_qt.engine.family import Rules
from canfield_qt.engine.position import COLUMNS, Position
from canfield_qt.solver.bits import (
    ALL,
    BASES,
    BIT,
    HOLDER,
    NEXT,
    PAIR,
    bit_of,
    building_on,
    each,
    in_pairs,
    safe_among,
)

UP, BUILD, SPACE, ONTO = range(4)
# A card and where it goes: to its foundation, onto either twin, into an empty column, or ONTO plus
# the place in BIT of the very card that it is built on.
Transfer = tuple[int, int]
# The last transfer, and the trail before it. States that share a past share its trail.
Trail = tuple[int, int, "Trail"] | None

# A plain tuple, for speed:
#   laid     the cards in the columns
#   heads    those of them that are at the bottom of a column
#   ends     for each pair, in its two bits, how many columns end in it
#   needed   the next card of each foundation; none when the game is won
#   reserve  how many cards the reserve has
#   talon    the waste and then the stock, each card as its place in BIT
#   drawn    how many of those are the waste
State = tuple[int, int, int, int, int, bytes, int]
LAID: Final = 0
HEADS: Final = 1
NEEDED: Final = 3
RESERVE: Final = 4
TALON: Final = 5
DRAWN: Final = 6


def unwound(trail: Trail) -> list[Transfer]:
    transfers = []
    while trail:
        card, to, trail = trail
        transfers.append((card, to))
    return transfers[::-1]


def key_of(state: State) -> int:
    """All that tells two states of one game apart, except for how far the talon is drawn."""
    return ((state[LAID] << 52 | state[HEADS]) << 52 | state[NEEDED]) << 6 | state[RESERVE]


# A state of either model. Its first fields are those of State.
AnyState = tuple[Any, ...]


class AnyModel(Protocol):
    """What the searches need: `Model` where that is exact, and else `ColumnModel`."""

    draw: int
    rules: Rules

    @property
    def given(self) -> AnyState:
        """The position itself, where safe cards may still wait."""

    @property
    def start(self) -> AnyState: ...

    def key(self, state: AnyState, /) -> Hashable: ...

    def children(
        self, state: AnyState, places: Iterable[int], splits: int = ALL
    ) -> list[tuple[Transfer, AnyState]]: ...

    def safe_place(self, state: AnyState, places: Iterable[int]) -> int | None: ...

    def after(
        self, state: AnyState, card: int, to: int, log: list[Transfer] | None = None
    ) -> AnyState: ...


def spelled_out(model: AnyModel, transfers: Iterable[Transfer]) -> list[Transfer]:
    """These transfers from the start, with the safe cards that go up between them."""
    log: list[Transfer] = []
    state = model.given
    for card, to in ((0, UP), *transfers):
        state = model.after(state, card, to, log)
    return log


class Model:
    """The moves of one game. In every state that it makes, the safe cards have gone up.

    It knows Canfield, with or without the refill. For other rules it is a more generous game.
    """

    key = staticmethod(key_of)

    def __init__(self, position: Position, autoplay: bool) -> None:
        def bits(cards: Cards) -> list[int]:
            return [bit_of(card, position.base) for card in cards]

        self.rules, self.draw = position.rules, position.draw
        self.reserve_top = (0, *bits(position.reserve))  # By the size of the reserve.
        self._refills = self.rules.refills
        # Without auto-play, a card of the base rank may be worth keeping down to build on.
        self.forced = ALL if autoplay else ALL ^ BASES
        columns = [bits(cards) for cards in position.columns if cards]
        # Cards built on the base rank before auto-play was on. They cannot change to its twin.
        self._pins = {
            under: card
            for column in columns
            for under, card in pairwise(column)
            if under & BASES & self.forced
        }
        self.given: State = (
            sum(map(sum, columns)),
            sum(column[0] for column in columns),
            sum(PAIR[column[-1]] for column in columns),
            sum(bits(tuple(filter(None, map(position.needed, Suit))))),
            len(position.reserve),
            bytes(map(BIT.index, bits(position.waste + position.stock))),
            len(position.waste),
        )
        self.start = self.after(self.given, 0, UP)

    def children(
        self, state: State, places: Iterable[int], splits: int = ALL
    ) -> list[tuple[Transfer, State]]:
        """Every move on the table, and every move of the talon's cards at these places.

        A column is split into an empty one only at the cards in `splits`.
        """
        laid, heads, ends, needed, reserve, talon, _ = state
        uncovered = in_pairs(ends)
        unsafe = ~(safe_among(needed) & self.forced)
        fitting = building_on(uncovered) & unsafe
        top = self.reserve_top[reserve]
        has_space = heads.bit_count() < len(COLUMNS)
        after = self.after
        found = []
        if cards := (top | heads) & building_on(uncovered):  # A covered safe card moves too.
            found += [((card, BUILD), after(state, card, BUILD)) for card in each(cards)]
        if cards := (top | laid & uncovered) & needed & unsafe:
            found += [((card, UP), after(state, card, UP)) for card in each(cards)]
        playable = ALL if has_space else needed | fitting
        for place in places:
            card = BIT[talon[place]]
            if not card & playable:
                continue
            if card & needed:
                found.append(((card, UP), after(state, card, UP)))
            if card & fitting:  # The commonest move by far, and it sends nothing up.
                rest = talon[:place] + talon[place + 1 :]
                built = ends + PAIR[card] - HOLDER[card]
                found.append(
                    ((card, BUILD), (laid | card, heads, built, needed, reserve, rest, place))
                )
            if has_space and card & unsafe:
                rest = talon[:place] + talon[place + 1 :]
                child = laid | card, heads | card, ends + PAIR[card], needed, reserve, rest, place
                found.append(((card, SPACE), child))
        if has_space:
            cards = top | (laid ^ heads) & splits
            found += [((card, SPACE), after(state, card, SPACE)) for card in each(cards)]
        return found

    def safe_place(self, state: State, places: Iterable[int]) -> int | None:
        """In Draw 1, the first of these places in the talon that holds a safe card."""
        if self.draw != 1:
            return None  # Taking a card shifts the later packets, so it is never an obvious move.
        safe, talon = safe_among(state[NEEDED]) & self.forced, state[TALON]
        for place in places:
            if BIT[talon[place]] & safe:
                return place
        return None

    def after(self, state: State, card: int, to: int, log: list[Transfer] | None = None) -> State:
        """Make a legal move, or none for card 0, then send up the table's safe cards."""
        laid, heads, ends, needed, reserve, talon, drawn = state
        reserve_top = self.reserve_top
        while True:
            if card & laid:
                laid ^= card
                ends -= PAIR[card]
                if not card & heads:
                    ends += HOLDER[card]
                elif (top := reserve_top[reserve]) and self._refills:
                    laid, heads, ends = laid | top, heads ^ card | top, ends + PAIR[top]
                    reserve -= 1
                else:
                    heads ^= card
            elif card & reserve_top[reserve]:
                reserve -= 1
            elif card:
                drawn = talon.index(card.bit_length() - 1)
                talon = talon[:drawn] + talon[drawn + 1 :]

            if to == BUILD:
                laid, ends = laid | card, ends + PAIR[card] - HOLDER[card]
            elif to == SPACE:
                laid, heads, ends = laid | card, heads | card, ends + PAIR[card]
            elif card:
                needed ^= card | NEXT[card]
            if log is not None and card:
                log.append((card, to))

            ready = safe_among(needed) & self.forced & (reserve_top[reserve] | laid)
            if ready and self._pins:
                ready &= ~sum(pin for pin, cover in self._pins.items() if cover & laid & ~heads)
            if not ready:
                return laid, heads, ends, needed, reserve, talon, drawn
            card, to = ready & -ready, UP
