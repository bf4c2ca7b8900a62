"""What the fair player notices about a table just before the next reserve card turns up.

After any change here, change benchmarks/compiled_plans.cpp alike and fit the weights again.
"""

from functools import lru_cache

from canfield_qt.engine.cards import RANKS
from canfield_qt.engine.position import COLUMNS
from canfield_qt.solver.bits import ALL, BASES, BIT, FIRST_TWINS, building_on, in_pairs
from canfield_qt.solver.model import State
from canfield_qt.solver.talon import draws_to

_SHARES = 12  # A share of the hidden cards is counted in twelfths.


def _following(cards: int) -> int:
    """The cards that follow these on their foundations, which lie 14 pairs on in the ring."""
    return (cards << 28 | cards >> 24) & ALL & ~BASES


def _heights(first: int, last: int) -> int:
    """The cards from `first` to `last` ranks above the base rank."""
    cards, found = BASES, 0
    for height in range(last + 1):
        found |= cards if height >= first else 0
        cards = _following(cards)
    return found


_LOW, _HIGH, _LAST = _heights(1, 3), _heights(9, 11), _heights(12, 12)


def traits(draw: int, state: State, hidden: int, forced: int) -> tuple[int, ...]:
    """Small counts, when the whole reserve is the `hidden` cards in an unknown order.

    A card's *holders* are the two that it builds on. `forced` is as in the model.
    """
    laid, heads, ends, needed, reserve, talon, drawn = state
    down, can_go_up, soon_up, lowest = _ways_up(needed, hidden)
    can_hold = ALL ^ BASES & forced
    in_talon = down ^ laid ^ hidden
    gaps, size = len(COLUMNS) - heads.bit_count(), hidden.bit_count() or 1
    uncovered = in_pairs(ends)
    fits = building_on(uncovered)
    playable = fits | needed

    # A rough look at what could be played after one, two and three rounds of the talon's cards.
    in_reach = beneath = shifted = later = 0
    first = len(talon)
    for place in draws_to(draw, len(talon), drawn):
        in_reach |= (card := BIT[talon[place]])
        if card & playable:
            beneath |= BIT[talon[place - 1]] if place else 0
            if place < first:
                first = place
    if draw == 3:
        shifted, later = _after_taking(talon[first + 1 :])
    taken_1 = in_reach & playable
    fits_1 = fits | building_on(in_pairs(taken_1 & fits & can_hold))
    up_1 = needed | _following((taken_1 | laid & uncovered) & needed)
    taken_2 = (in_reach | beneath | shifted) & (fits_1 | up_1)
    fits_2 = fits_1 | building_on(in_pairs(taken_2 & fits_1 & can_hold))
    up_2 = up_1 | _following((taken_2 | laid) & up_1)
    taken_3 = in_reach | beneath | (later if taken_2 & taken_2 - 1 else shifted)
    taken_3 &= fits_2 | up_2
    fits_3 = fits_2 | building_on(in_pairs(taken_3 & fits_2 & can_hold))
    up_3 = up_2 | _following((taken_3 | laid) & up_2)
    playable_1, playable_2, playable_3 = fits_1 | up_1, fits_2 | up_2, fits_3 | up_3

    # What could be played if every card of the talon were in reach.
    spare = in_talon & can_hold
    can_build = grown = fits
    while grown := building_on(in_pairs(grown & spare)) & ~can_build:
        can_build |= grown
    blocked = ~(can_build | can_go_up)

    to_come = (in_talon | hidden) & can_hold
    no_holder = ~building_on(in_pairs(down & can_hold))
    holder_in_talon = building_on(in_pairs(spare))
    holder_hidden = building_on(in_pairs(hidden & can_hold))
    both_to_come = building_on((to_come & to_come >> 1 & FIRST_TWINS) * 3)
    waiting = hidden | heads
    has_move = taken_1 or gaps or heads & playable or laid & needed & uncovered
    return (
        reserve,
        gaps,
        forced == ALL,
        lowest,
        down.bit_count() // 4,
        (hidden & fits).bit_count() * _SHARES // size,
        (hidden & needed).bit_count() * _SHARES // size,
        (hidden & playable_1).bit_count() * _SHARES // size,
        (hidden & playable_2).bit_count() * _SHARES // size,
        (hidden & playable_3).bit_count() * _SHARES // size,
        0 if has_move else 1 + (hidden & ~playable).bit_count() * _SHARES // size,
        (hidden & can_build).bit_count(),
        (hidden & can_go_up).bit_count(),
        (hidden & soon_up).bit_count(),
        (hidden & blocked).bit_count(),
        (hidden & no_holder).bit_count(),
        (hidden & holder_in_talon).bit_count(),
        (hidden & holder_hidden).bit_count(),
        (hidden & both_to_come).bit_count(),
        (hidden & BASES).bit_count(),
        (hidden & _LOW).bit_count(),
        (hidden & _HIGH).bit_count(),
        (waiting & waiting >> 1 & FIRST_TWINS).bit_count(),
        (waiting & no_holder & ~can_go_up).bit_count(),
        (heads & fits).bit_count(),
        (heads & needed).bit_count(),
        (heads & playable_1).bit_count(),
        (heads & playable_2).bit_count(),
        (heads & playable_3).bit_count(),
        (heads & can_build).bit_count(),
        (heads & can_go_up).bit_count(),
        (heads & soon_up).bit_count(),
        (heads & blocked).bit_count(),
        (heads & no_holder).bit_count(),
        (heads & holder_in_talon).bit_count(),
        (heads & holder_hidden).bit_count(),
        (heads & both_to_come).bit_count(),
        (heads & _LOW).bit_count(),
        (heads & _HIGH).bit_count(),
        (heads & _LAST).bit_count(),
        laid.bit_count() // 2,
        (laid & needed).bit_count(),
        (laid & soon_up).bit_count(),
        uncovered.bit_count() // 2,
        (uncovered & _LOW).bit_count() // 2,
        (fits & to_come).bit_count(),
        (can_build & spare).bit_count() // 2,
        in_pairs(to_come).bit_count() // 4,
        len(talon) // 3,
        len(talon) % 3,
        in_reach.bit_count() // 2,
        first * _SHARES // len(talon) if talon else _SHARES,
        (taken_1 & fits).bit_count(),
        (taken_1 & needed).bit_count(),
        (taken_2 ^ taken_1).bit_count(),
        (taken_3 & ~taken_2).bit_count(),
        (up_3 & ~needed).bit_count(),
        (in_talon & can_go_up).bit_count() // 2,
        (in_talon & BASES).bit_count(),
        (in_talon & needed & ~taken_3).bit_count(),
    )


@lru_cache(maxsize=1024)
def _after_taking(rest: bytes) -> tuple[int, int]:
    """The cards that come to the top once the card before this `rest` is gone, and all of it."""
    cards = list(map(BIT.__getitem__, rest))
    return sum(cards[2::3]), sum(cards)


@lru_cache(maxsize=1024)
def _ways_up(needed: int, hidden: int) -> tuple[int, int, int, int]:
    """Which cards are not up, which wait for no hidden card, and which for two others at most.

    The last number is the height of the lowest foundation.
    """
    down = can_go_up = soon = 0
    cards, free, lowest = needed, needed, RANKS
    while cards:
        down, can_go_up, lowest = down | cards, can_go_up | free, lowest - 1
        soon = down if lowest >= RANKS - 3 else soon
        cards, free = _following(cards), free and _following(free & ~hidden)
    return down, can_go_up, soon, lowest
