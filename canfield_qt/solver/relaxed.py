"""Proves a loss by losing an easier game, which has far fewer states.

Only the front of the talon has to be drawn. The rest is *loose*: always in reach, and played only
when another card needs it. An empty column wins, once the reserve is gone.
docs/developers/solver.md shows why this is a proof.
"""

from collections.abc import Generator, Iterator

from canfield_qt.engine.position import COLUMNS
from canfield_qt.solver.bits import (
    BIT,
    HOLDER,
    NEXT,
    PAIR,
    building_on,
    each,
    in_pairs,
    safe_among,
)
from canfield_qt.solver.model import BUILD, LAID, NEEDED, SPACE, UP, Model, State, key_of
from canfield_qt.solver.talon import draws_to, reach

# The model's state, with the front as its talon and no loose card in `laid`. Then, for each pair,
# how many loose cards are spare, and how many are used in the columns. Which twin is which is
# left open until a foundation needs one.
_State = tuple[State, int, int]


class EasierGame:
    def __init__(self, model: Model, front: int) -> None:
        laid, heads, ends, needed, reserve, talon, drawn = model.start
        self._model = model
        self._loose = sum(BIT[card] for card in talon[front:])
        table = laid, heads, ends, needed, reserve, talon[:front], drawn if drawn <= front else 0
        self._start = self._settled((table, sum(map(PAIR.__getitem__, each(self._loose))), 0))

    def search(self) -> Generator[None, None, bool]:
        """Whether a column can be emptied for good. Yields after each step."""
        seen: dict[tuple[int, int], int] = {}
        stack = [self._start]
        while stack:
            table, _, used = state = stack.pop()
            _, heads, _, _, reserve, talon, drawn = table
            if not reserve and heads.bit_count() < len(COLUMNS):
                return True
            key = key_of(table), used
            places = reach(self._model.draw, len(talon), drawn)
            tried = seen.get(key)
            if tried is None or (places := places & ~tried):
                seen[key] = places | (tried or 0)
                stack += map(self._settled, self._children(state, places))
                yield None
        return False

    def _children(self, state: _State, places: int) -> Iterator[_State]:
        """The likeliest moves come last."""
        (_, heads, ends, needed, reserve, talon, drawn), spare, _ = state
        model = self._model
        in_reach = draws_to(model.draw, len(talon), drawn)
        offered = sum(BIT[talon[place]] for place in in_reach if places >> place & 1)
        top = model.reserve_top[reserve]
        holding = grown = in_pairs(ends)
        while grown := building_on(grown) & in_pairs(spare) & ~holding:
            holding |= grown
        fitting = building_on(holding) & ~(safe_among(needed) & model.forced)
        for card in each(offered & fitting):
            yield from self._played(state, card, BUILD)
        for card in each(needed):
            yield from self._sent_up(state, card, offered | top)
        for card in each((top | heads) & building_on(holding)):
            yield from self._played(state, card, BUILD)

    def _sent_up(self, state: _State, card: int, offered: int) -> Iterator[_State]:
        """Send up this suit as far as the first card that leaves a column or is not loose."""
        while card & self._loose:
            lifted = _loose_card_up(state, card)
            if lifted is None:
                return
            if lifted[2] != state[2]:
                yield lifted
                return
            state, card = lifted, NEXT[card]
        if card & (offered | state[0][LAID]):
            yield from self._played(state, card, UP)

    def _played(self, state: _State, card: int, to: int) -> Iterator[_State]:
        """The move, after the loose cards that lead from the nearest column's end to its place."""
        (laid, heads, ends, needed, reserve, talon, drawn), spare, used = state
        if to == BUILD or card & laid:
            end = wanted = HOLDER[card] if to == BUILD else PAIR[card]
            while not ends & end * 3:
                if not spare & end * 3:
                    return
                spare, used, end = spare - end, used + end, HOLDER[end]
            ends += wanted - end
        table = laid, heads, ends, needed, reserve, talon, drawn
        yield self._model.after(table, card, to), spare, used

    def _settled(self, state: _State) -> _State:
        """The state once the safe cards have gone up, loose ones included."""
        while True:
            table, spare, used = state
            state = self._model.after(table, 0, UP), spare, used
            safe = safe_among(state[0][NEEDED]) & self._model.forced & self._loose
            if not (lifted := safe and _loose_card_up(state, safe & -safe)):
                return state
            state = lifted


class _EasierGameWithGaps(EasierGame):
    """Where a gap waits. A loose card lies only between two others, and is else spare again."""

    def _children(self, state: _State, places: int) -> Iterator[_State]:
        table, spare, used = state
        laid, heads, _, _, reserve, talon, _ = table
        has_gap, after = heads.bit_count() < len(COLUMNS), self._model.after
        if has_gap:
            offered = sum(BIT[card] for place, card in enumerate(talon) if places >> place & 1)
            for card in each(offered | laid ^ heads):
                yield after(table, card, SPACE), spare, used
        yield from super()._children(state, places)
        if has_gap:
            yield after(table, self._model.reserve_top[reserve], SPACE), spare, used

    def _settled(self, state: _State) -> _State:
        while True:
            state = super()._settled(state)
            (laid, heads, ends, needed, reserve, talon, drawn), spare, used = state
            if not (uncovered := in_pairs(used) & in_pairs(ends)):
                return state
            pair = uncovered & -uncovered
            table = laid, heads, ends - pair + HOLDER[pair], needed, reserve, talon, drawn
            state = table, spare + pair, used - pair


def easier_game(model: Model, front: int) -> EasierGame:
    """The game in which only the first `front` cards of the talon have to be drawn."""
    return (EasierGame if model.rules.refills else _EasierGameWithGaps)(model, front)


def _loose_card_up(state: _State, card: int) -> _State | None:
    """Send it up from a column if possible, since its spare twin can take its place there."""
    (laid, heads, ends, needed, reserve, talon, drawn), spare, used = state
    pair = PAIR[card]
    if used & pair * 3 and ends & pair * 3:
        used, ends = used - pair, ends - pair + HOLDER[card]
    elif spare & pair * 3:
        spare -= pair
    else:
        return None
    return (laid, heads, ends, needed ^ (card | NEXT[card]), reserve, talon, drawn), spare, used
