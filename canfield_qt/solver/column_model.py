"""Any game of the family as the search sees it, with each column spelled out.

It is slower than `Model`, but takes every rule from `Rules`. docs/developers/solver.md gives the
argument for each thing that is left out.
"""

from collections.abc import Hashable, Iterable, Iterator
from functools import cache

from canfield_qt.engine.cards import DECK, RANKS, Cards, Suit
from canfield_qt.engine.family import Rules
from canfield_qt.engine.position import COLUMNS, Position
from canfield_qt.solver.bits import ALL, BASES, BIT, NEXT, bit_of, each
from canfield_qt.solver.model import BUILD, ONTO, SPACE, UP, Transfer
from canfield_qt.solver.talon import PASS, draws_to

# The fields of `model.State`, and then the columns that have cards. Two fields differ:
#   ends     the last card of each column
#   drawn    also counts the passes that are left, as `talon.draws_to` explains
ColumnState = tuple[int, int, int, int, int, bytes, int, tuple[bytes, ...]]

_ALONE = [bytes([place]) for place in range(len(DECK))]


class _Building:
    """Which cards build on which under some rules. Like all bits, these hold for any base rank."""

    def __init__(self, rules: Rules) -> None:
        cards = sorted(DECK, key=lambda card: bit_of(card, 0))
        self.builders = [sum(bit_of(card, 0) for card in rules.builders(under)) for under in cards]
        self.twins = [
            sum(BIT[twin] for twin, same in enumerate(self.builders) if same == builders)
            for builders in self.builders
        ]
        # For each card, what the foundations may need next while it is safe.
        self._awaits = {
            bit_of(card, 0): sum(
                bit_of(low, 0)
                for builder in rules.builders(card)
                for low in DECK[builder.suit * RANKS :][: card.rank]
            )
            for card in cards
        }
        self.safe_among = cache(self._safe_among)

    def _safe_among(self, needed: int) -> int:
        return sum(card for card in each(needed) if not needed & self._awaits[card])


building_of = cache(_Building)


class ColumnModel:
    """The moves of one game. In every state that it makes, the table's safe cards have gone up."""

    def __init__(self, position: Position, autoplay: bool) -> None:
        def places(cards: Cards) -> bytes:
            return bytes(BIT.index(bit_of(card, position.base)) for card in cards)

        rules = self.rules = position.rules
        building = building_of(rules)
        self.draw = rules.draw
        self.builders, self.twins = building.builders, building.twins
        self._safe_among = building.safe_among
        self.reserve_top = (0, *(BIT[card] for card in places(position.reserve)))
        # Without auto-play, a card of the base rank may be worth keeping down to build on.
        self.forced = ALL if autoplay else ALL ^ BASES
        columns = tuple(places(cards) for cards in position.columns if cards)
        passes_left = rules.passes - position.pass_number + 1 if rules.passes else 0
        self.given: ColumnState = (
            sum(BIT[card] for column in columns for card in column),
            sum(BIT[column[0]] for column in columns),
            sum(BIT[column[-1]] for column in columns),
            sum(bit_of(card, position.base) for card in map(position.needed, Suit) if card),
            len(position.reserve),
            places(position.waste + position.stock),
            len(position.waste) + PASS * passes_left,
            columns,
        )
        self.start = self.after(self.given, 0, UP)

    def _has_twins(self, laid: int, needed: int) -> bool:
        """Whether it no longer matters which twin a run lies on.

        That needs runs that can change over, and no column that can wrap round to its own ranks.
        """
        return not (self.rules.whole_columns or needed & BASES & (laid | ~self.forced))

    def key(self, state: ColumnState) -> Hashable:
        """All that tells two states apart, except for how far the talon is drawn."""
        laid, heads, _, needed, reserve, _, _, columns = state
        if self._has_twins(laid, needed):
            return ((laid << 52 | heads) << 52 | needed) << 6 | reserve
        return b"\xff".join(sorted(columns)) + (needed << 6 | reserve).to_bytes(8)

    def safe_place(self, state: ColumnState, places: Iterable[int]) -> int | None:
        """In Draw 1, the place of the waste's top card if that is safe."""
        _, _, _, needed, _, talon, drawn, _ = state
        top = BIT[talon[drawn % PASS - 1]] if self.draw == 1 and drawn % PASS else 0
        return drawn - 1 if top & self._safe_among(needed) & self.forced else None

    def children(
        self, state: ColumnState, places: Iterable[int], splits: int = ALL
    ) -> list[tuple[Transfer, ColumnState]]:
        """Every move on the table, and every move of the talon's cards at these places.

        A column is split into an empty one only at the cards in `splits`.
        """
        laid, heads, ends, needed, reserve, talon, _, columns = state
        after, builders = self.after, self.builders
        safe = self._safe_among(needed) & self.forced
        has_twins, has_space = self._has_twins(laid, needed), len(columns) < len(COLUMNS)
        holders, fitting = [], 0
        for index, column in enumerate(columns):
            wanted = builders[column[-1]]
            if not (has_twins and wanted & fitting):
                holders.append((index, wanted, BUILD if has_twins else ONTO + column[-1]))
                fitting |= wanted
        found = [
            (transfer, after(state, *transfer))
            for transfer in self._on_table(state, holders, fitting, has_twins, splits)
        ]
        playable = ALL if has_space else needed | fitting
        stop = safe if self.draw == 1 else 0  # Nothing is gained by drawing past a safe card.
        for spot in places:
            place = spot % PASS
            number = talon[place]
            card = BIT[number]
            if not card & playable:
                continue
            if card & needed:
                found.append(((card, UP), after(state, card, UP)))
                if card & stop:
                    break
                if card & safe:
                    continue
            rest = talon[:place] + talon[place + 1 :]
            for index, wanted, to in holders:
                if card & wanted:
                    column = columns[index]
                    built = (*columns[:index], column + _ALONE[number], *columns[index + 1 :])
                    moved = ends ^ BIT[column[-1]] | card
                    child = laid | card, heads, moved, needed, reserve, rest, spot, built
                    found.append(((card, to), child))
            if has_space:
                built = (*columns, _ALONE[number])
                child = laid | card, heads | card, ends | card, needed, reserve, rest, spot, built
                found.append(((card, SPACE), child))
        return found

    def _on_table(
        self,
        state: ColumnState,
        holders: list[tuple[int, int, int]],
        fitting: int,
        has_twins: bool,
        splits: int,
    ) -> Iterator[Transfer]:
        laid, heads, ends, needed, reserve, _, _, columns = state
        top = self.reserve_top[reserve]
        runs = heads if has_twins or self.rules.whole_columns else laid
        for card in each((top | runs) & fitting):
            for index, wanted, to in holders:
                if card & wanted and card.bit_length() - 1 not in columns[index]:
                    yield card, to
        for card in each((top | laid) & needed):
            if card & (top | ends) or (has_twins and self.twins[card.bit_length() - 1] & ends):
                yield card, UP
        if len(columns) < len(COLUMNS) and not self.rules.gaps_for_waste:
            parts = 0 if self.rules.whole_columns else (laid ^ heads) & splits
            yield from ((card, SPACE) for card in each(top | parts))

    def after(
        self, state: ColumnState, card: int, to: int, log: list[Transfer] | None = None
    ) -> ColumnState:
        """Make a legal move, or none for card 0, then send up the table's safe cards."""
        laid, heads, ends, needed, reserve, talon, drawn, kept = state
        columns, reserve_top = list(kept), self.reserve_top
        while True:
            if card:
                number = card.bit_length() - 1
                run = _ALONE[number]
                if card & laid:
                    index = 0
                    while number not in columns[index]:
                        index += 1
                    column = columns.pop(index)
                    cut = column.index(number)
                    run = column[cut:]
                    if to == UP and len(run) > 1:  # What covers it changes over to a twin.
                        columns[self._holder(columns, run[1])] += run[1:]
                    if cut:
                        columns.append(column[:cut])
                    heads &= ~card
                elif card & reserve_top[reserve]:
                    reserve -= 1
                else:
                    place = talon.index(number)
                    spot = drawn - drawn % PASS + place
                    drawn = spot if spot in draws_to(self.draw, len(talon), drawn) else spot - PASS
                    talon = talon[:place] + talon[place + 1 :]

                if to == UP:
                    laid, needed = laid & ~card, needed ^ (card | NEXT[card])
                elif to == SPACE:
                    laid, heads = laid | card, heads | card
                    columns.append(run)
                else:
                    laid |= card
                    columns[self._holder(columns, number, to)] += run
                if reserve and len(columns) < len(COLUMNS) and self.rules.refills:
                    top = reserve_top[reserve]
                    laid, heads, reserve = laid | top, heads | top, reserve - 1
                    columns.append(_ALONE[top.bit_length() - 1])
                if log is not None:
                    log.append((card, to))
                ends = 0
                for column in columns:
                    ends |= BIT[column[-1]]
            ready = self._safe_among(needed) & self.forced & (reserve_top[reserve] | ends)
            if not ready:
                return laid, heads, ends, needed, reserve, talon, drawn, tuple(columns)
            card, to = ready & -ready, UP

    def _holder(self, columns: list[bytes], number: int, to: int = BUILD) -> int:
        """The column that a card goes to: the one that `to` names, or else the first that fits."""
        for index, column in enumerate(columns):
            end = column[-1]
            if self.builders[end] >> number & 1 and to in (BUILD, ONTO + end):
                return index
        raise AssertionError("the move is not legal")
