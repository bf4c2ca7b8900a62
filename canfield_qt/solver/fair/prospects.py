"""How promising a table is at the moment before the next reserve card turns up."""

from functools import lru_cache
from math import exp
from operator import mul

from canfield_qt.engine.cards import RANKS
from canfield_qt.engine.position import COLUMNS
from canfield_qt.solver.bits import BIT, FIRST_TWINS, NEXT, building_on, each, in_pairs
from canfield_qt.solver.model import HEADS, RESERVE, State
from canfield_qt.solver.talon import draws_to

# What each trait adds to the log-odds of a win, in Draw 3 and in Draw 1. docs/solver.md tells how
# these were fitted. A card is "n away" when n cards of the talon must be built before it.
_WEIGHTS = {
    "any table": (0.491, -0.850),
    "a reserve card that no gap will take": (-0.318, -0.470),
    "a gap": (1.220, 1.393),
    "a card in the talon": (-0.003, 0.081),
    "a card in the columns": (-0.145, -0.131),
    "share of hidden cards that would fit a column": (1.015, 1.612),
    "share that would fit a foundation": (1.650, 2.316),
    "share that could go up after three others or more": (-0.706, -0.712),
    "share that could be played at all": (0.299, 1.650),
    "a column that can move now": (0.786, 1.180),
    "a column that is 1 away from moving": (0.192, 0.835),
    "a column that is 2 away": (0.295, 0.908),
    "a column that is further away": (0.088, 0.587),
    "a column whose bottom card fits a foundation": (0.263, 0.453),
    "some column can be emptied at all": (0.158, 0.484),
    "share of hidden cards with both holders still to come": (0.425, 0.921),
    "a column with both holders still to come": (0.077, 0.070),
    "a column end that is no twin of another": (0.409, 0.218),
    "a card in reach that fits a foundation": (0.189, 0.321),
    "share of the talon before its first playable card": (-1.416, -0.021),
    "a card in the talon that could go up": (-0.008, -0.009),
    "a card in the columns that fits a foundation": (0.275, 0.298),
    "a card on the lowest foundation": (0.220, 0.287),
    "a pair with a card still to come": (0.022, 0.022),
    "a column that can move after one card in reach": (0.329, 0.232),
    "chance of having no move": (-1.572, -0.143),
}
_WEIGHTS_FOR = dict(zip((3, 1), zip(*_WEIGHTS.values(), strict=True), strict=True))


def is_through(state: State) -> bool:
    """Whether a column stays empty. Nearly every such game is won."""
    return state[RESERVE] + state[HEADS].bit_count() < len(COLUMNS)


def prospects(draw: int, state: State, hidden: int) -> float:
    """The estimated chance of a win, when the whole reserve is these cards in an unknown order."""
    if is_through(state):
        return 1.0
    return 1 / (1 + exp(-sum(map(mul, _WEIGHTS_FOR[draw], _traits(draw, state, hidden)))))


def _traits(draw: int, state: State, hidden: int) -> tuple[float, ...]:
    """In the order of the weights."""
    laid, heads, ends, needed, reserve, talon, drawn = state
    down, can_go_up, far_from_up, lowest = _ways_up(needed, hidden)
    unlaid = down ^ laid
    in_talon = unlaid ^ hidden
    gaps = len(COLUMNS) - heads.bit_count()
    share = 1 / (hidden.bit_count() or 1)

    uncovered = in_pairs(ends)
    fitting = building_on(uncovered)
    one_away = building_on(in_pairs(fitting & in_talon)) & ~fitting
    two_away = building_on(in_pairs(one_away & in_talon)) & ~fitting
    can_build = near = fitting | one_away | two_away
    grown = two_away
    while grown := building_on(in_pairs(grown & in_talon)) & ~can_build:
        can_build |= grown
    has_two_holders = building_on((unlaid & unlaid >> 1 & FIRST_TWINS) * 3)

    playable, in_reach, first_playable = fitting | needed, 0, len(talon)
    for place in draws_to(draw, len(talon), drawn):
        if (card := BIT[talon[place]]) & playable:
            in_reach |= card
            if place < first_playable:
                first_playable = place
    has_move = in_reach or gaps or heads & playable or laid & needed & uncovered
    return (
        1,
        reserve - gaps,
        gaps,
        len(talon),
        laid.bit_count(),
        (hidden & fitting).bit_count() * share,
        (hidden & needed).bit_count() * share,
        (hidden & far_from_up).bit_count() * share,
        (hidden & (can_build | can_go_up)).bit_count() * share,
        (heads & fitting).bit_count(),
        (heads & one_away).bit_count(),
        (heads & two_away).bit_count(),
        (heads & can_build & ~near).bit_count(),
        (heads & needed).bit_count(),
        bool(heads & (can_build | can_go_up)),
        (hidden & has_two_holders).bit_count() * share,
        (heads & has_two_holders).bit_count(),
        uncovered.bit_count() / 2,
        (in_reach & needed).bit_count(),
        first_playable / len(talon) if talon else 1,
        (in_talon & can_go_up).bit_count(),
        (laid & needed).bit_count(),
        lowest,
        in_pairs(unlaid).bit_count() / 2,
        (heads & building_on(in_pairs(in_reach & fitting))).bit_count(),
        0 if has_move else 1 - (hidden & playable).bit_count() * share,
    )


@lru_cache(maxsize=1024)
def _ways_up(needed: int, hidden: int) -> tuple[int, int, int, int]:
    """The cards that are not up; those that wait for no hidden card; those of them that wait
    for three others or more; and the height of the lowest foundation."""
    down = can_go_up = far = most_left = 0
    for card in each(needed):
        left = suit = 0
        while card:
            if not suit & hidden:
                can_go_up |= card
                far |= card if left >= 3 else 0
            suit, card, left = suit | card, NEXT[card], left + 1
        down, most_left = down | suit, max(most_left, left)
    return down, can_go_up, far, RANKS - most_left
