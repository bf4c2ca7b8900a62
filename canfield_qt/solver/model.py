"""The game as the search sees it: smaller than the real one, but won and lost alike.

docs/solver.md gives the argument for each thing that is left out.
"""

from functools import cache
from itertools import pairwise

from canfield_qt.engine.cards import RANKS, Suit
from canfield_qt.engine.position import COLUMNS, Position
from canfield_qt.solver.bits import (
    ALL,
    BASES,
    HEIGHT,
    HOLDER,
    NEXT,
    PAIR,
    SUIT,
    bit_of,
    building_on,
    each,
    in_pairs,
)

UP, BUILD, SPACE = range(3)
# A card and where it goes: to its foundation, onto a column or into an empty one.
Action = tuple[int, int]

# laid: the cards in the columns. heads: those at the bottom of one.
# ends: for each pair, in its two bits, how many columns end in it.
# needed: the next card of each foundation. reserve: how many cards it has left.
# talon: the waste and then the stock. drawn: how many of those are the waste.
State = tuple[int, int, int, int, int, tuple[int, ...], int]


@cache
def _safe(needed: int) -> int:
    """The needed cards that have the base rank, or that no card in play builds on."""
    lowest = {False: RANKS, True: RANKS}
    for card in each(needed):
        lowest[SUIT[card].is_red] = min(lowest[SUIT[card].is_red], HEIGHT[card])
    return sum(card for card in each(needed) if HEIGHT[card] <= lowest[not SUIT[card].is_red])


class Model:
    def __init__(self, position: Position, autoplay: bool) -> None:
        self.base, self.draw = position.base, position.draw
        self.reserve = (0, *(bit_of(card, self.base) for card in position.reserve))
        self.forced = ALL if autoplay else ALL ^ BASES
        self.pins = {
            bit_of(under, self.base): bit_of(card, self.base)
            for column in position.columns
            for under, card in pairwise(column)
            if autoplay and under.rank == self.base
        }
        columns = [[bit_of(card, self.base) for card in cards] for cards in position.columns]
        self.start: State = (
            sum(map(sum, columns)),
            sum(column[0] for column in columns if column),
            sum(PAIR[column[-1]] for column in columns if column),
            sum(bit_of(c, self.base) for c in map(position.needed, Suit) if c is not None),
            len(position.reserve),
            tuple(bit_of(card, self.base) for card in position.waste + position.stock),
            len(position.waste),
        )

    def reach(self, state: State) -> int:
        talon, drawn = state[5:]
        if self.draw == 1 or not talon:
            return sum(talon)
        return sum(talon[2::3]) | talon[-1] | (sum(talon[drawn - 1 :: 3]) if drawn else 0)

    def actions(self, state: State, reach: int) -> list[Action]:
        laid, heads, ends, needed, reserve, _, _ = state
        free = in_pairs(ends)
        safe = _safe(needed) & self.forced
        fitting = building_on(free) & ~safe
        top = self.reserve[reserve]
        actions = [(card, UP) for card in each((top | laid & free) & needed & ~safe)]
        actions += [(card, BUILD) for card in each((top | heads) & fitting)]
        actions += [(card, UP) for card in each(reach & needed)]
        actions += [(card, BUILD) for card in each(reach & fitting)]
        if heads.bit_count() < len(COLUMNS):
            actions += [(card, SPACE) for card in each(reach & ~safe)]
            actions += [(card, SPACE) for card in each(laid ^ heads)]
        return actions

    def after(self, state: State, card: int, to: int, log: list[Action] | None = None) -> State:
        laid, heads, ends, needed, reserve, talon, drawn = state
        while True:
            if card:
                if log is not None:
                    log.append((card, to))
                if card & laid:
                    laid ^= card
                    ends -= PAIR[card]
                    if card & heads:
                        heads ^= card
                        if reserve:
                            top = self.reserve[reserve]
                            reserve -= 1
                            laid, heads, ends = laid | top, heads | top, ends + PAIR[top]
                    else:
                        ends += HOLDER[card]
                elif card == self.reserve[reserve]:
                    reserve -= 1
                else:
                    drawn = talon.index(card)
                    talon = talon[:drawn] + talon[drawn + 1 :]
                if to == UP:
                    needed ^= card | NEXT[card]
                else:
                    laid |= card
                    ends += PAIR[card]
                    if to == BUILD:
                        ends -= HOLDER[card]
                    else:
                        heads |= card
            safe = _safe(needed) & self.forced
            ready = safe & (self.reserve[reserve] | laid)
            for under, cover in self.pins.items():
                if cover & laid & ~heads:
                    ready &= ~under
            if not ready and self.draw == 1:
                ready = safe & sum(talon)
            if not ready:
                return laid, heads, ends, needed, reserve, talon, drawn
            card, to = ready & -ready, UP
