"""Which marks the table shows, and where."""

from PySide6.QtCore import QRectF

from canfield_qt.engine.cards import Card
from canfield_qt.engine.chances import would_fit
from canfield_qt.engine.position import Pile
from canfield_qt.engine.rules import Move, target_of
from canfield_qt.look.art.marks import Mark
from canfield_qt.model.place import Place
from canfield_qt.table.arrangement import Arrangement
from canfield_qt.table.arrows import Arrow, arrow_between
from canfield_qt.table.furniture import Marks
from canfield_qt.table.state import TableState
from canfield_qt.table.strip import Strip, lay_strip
from canfield_qt.wording.grammar import translate


def cursor_rect(table: Arrangement, cursor: Place) -> QRectF:
    """What Enter would pick up."""
    if cursor.depth is None:
        return table.top_rect(cursor.pile)
    return table.run_rect(table.position.cards(cursor.pile)[cursor.depth])


def move_ends(table: Arrangement, move: Move) -> tuple[QRectF, QRectF]:
    """What moves, and what it goes on."""
    position = table.position
    if move.card is not None:
        target = target_of(position, move.card, move.column)
        return table.run_rect(move.card), table.top_rect(target)
    stock, waste = table.top_rect(Pile.STOCK), table.top_rect(Pile.WASTE)
    return (stock, waste) if position.stock else (waste, stock)


class Marking:
    """The marks, the arrows and the strip for one state of the table."""

    def __init__(
        self,
        state: TableState,
        table: Arrangement,
        *,
        focused: bool,
        dragging: bool,
        aimed: Pile | None,
    ) -> None:
        """`aimed` is the pile on which the dragged cards would land."""
        self._state, self._table = state, table
        self.marks: Marks = []
        self.arrows: list[Arrow] = []
        self.strip = self._strip()
        for pile, _ in state.targets:
            self._mark(Mark.SELECTION if pile is aimed else Mark.TARGET, table.top_rect(pile))
        self._mark_playable_on_next_pass()
        if dragging:
            return
        if state.held:
            self._mark_held()
        elif state.offer:
            self._mark_move(state.offer, Mark.SCAN)
        elif state.retraced:
            source, target = state.retraced.source, state.retraced.target
            self._arrow(table.top_rect(source), table.top_rect(target), Mark.LAST)
        if state.hint and self._has_room_for(state.hint):
            self._mark_move(state.hint, Mark.HINT)
        for pile in state.pointed_at:
            self._mark(Mark.HINT, table.rect(Place(pile)))
        self._mark_quietly()
        if focused and state.cursor and not table.position.is_won:
            self._mark(Mark.FOCUS, cursor_rect(table, state.cursor))
            if state.cursor.depth is not None:
                card = table.position.cards(state.cursor.pile)[state.cursor.depth]
                self._mark_in_strip(Mark.FOCUS, card, card)

    def _has_room_for(self, hint: Move) -> bool:
        """One move is marked at a time, unless the player has picked up the hint's own pile."""
        state = self._state
        if state.held:
            return hint.card in state.position.cards(state.position.pile_of(state.held[0]))
        return hint != state.offer and not state.retraced

    def _mark(self, mark: Mark, rect: QRectF) -> None:
        self.marks.append((mark, rect))

    def _arrow(self, source: QRectF, target: QRectF, mark: Mark) -> None:
        self.arrows.append(arrow_between(self._table.layout, source, target, mark))

    def _mark_run(self, mark: Mark, card: Card) -> None:
        self._mark(mark, self._table.run_rect(card))
        if self.strip and self.strip.pile:
            self._mark_in_strip(mark, card, self.strip.cards[-1])

    def _mark_in_strip(self, mark: Mark, first: Card, last: Card) -> None:
        strip = self.strip
        if strip and strip.pile and first in strip.cards:
            rects = strip.rects[strip.cards.index(first) : strip.cards.index(last) + 1]
            for row in sorted({rect.top() for rect in rects}):
                in_row = [rect for rect in rects if rect.top() == row]
                self._mark(mark, in_row[0] | in_row[-1])

    def _mark_move(self, move: Move, mark: Mark) -> None:
        if move.card is None:
            self._mark(mark, self._table.top_rect(Pile.STOCK))
        elif move.card not in self._state.held:
            self._mark_run(mark, move.card)
        self._arrow(*move_ends(self._table, move), mark)

    def _mark_held(self) -> None:
        """A column that was picked up whole gives each target the run that builds on it."""
        state = self._state
        aimed = [each for each in state.targets if state.cursor and each.pile is state.cursor.pile]
        runs = {card for _, card in aimed or state.targets} or {state.held[0]}
        for card in sorted(runs):
            self._mark_run(Mark.SELECTION, card)
        if len(runs) > 1:
            for pile, card in state.targets:
                self._arrow(self._table.exposed_rect(card), self._table.top_rect(pile), Mark.TARGET)

    def _mark_playable_on_next_pass(self) -> None:
        if self.strip and self.strip.pile is None:
            for card, rect in zip(self.strip.cards, self.strip.rects, strict=True):
                if would_fit(self._table.position, card):
                    self._mark(Mark.TARGET, rect)

    def _mark_quietly(self) -> None:
        """These give way to any other mark on the same card."""
        table, state = self._table, self._state
        quiet = [(Mark.FITS, Pile.WASTE)] * state.waste_fits
        quiet += [(Mark.LAST, pile) for pile in state.landed_on if not self.arrows]
        for mark, pile in quiet:
            rect = table.top_rect(pile)
            if not any(other.contains(rect) for _, other in self.marks):
                self._mark(mark, rect)

    def _strip(self) -> Strip | None:
        state, layout, position = self._state, self._table.layout, self._table.position
        pile = self._pile_in_hand() if layout.low_vision else Pile.STOCK
        if pile is Pile.STOCK and state.next_pass:
            #: Above the cards that will come to the top when the stock is next gone through.
            return lay_strip(layout, translate("Table", "Next pass"), state.next_pass)
        pile = Pile.WASTE if pile is Pile.STOCK else pile
        if not layout.low_vision or len(cards := position.showing(pile)) < 2:
            return None
        if pile is Pile.WASTE:
            return lay_strip(layout, translate("Table", "Waste"), cards, pile)
        title = translate("Table", "Column {number}").format(number=pile.number)
        return lay_strip(layout, title, cards, pile)

    def _pile_in_hand(self) -> Pile:
        """The pile that the player is dealing with."""
        state = self._state
        move = state.offer or state.hint
        card = state.held[0] if state.held else move and move.card
        if card is not None:
            return state.position.pile_of(card)
        pile = state.cursor.pile if state.cursor else Pile.STOCK
        # Whoever plays by the piles' keys leaves the cursor on a pile with nothing to open.
        landed = [each for each in state.landed_on if each.is_column]
        is_wanted = pile.is_column or pile is Pile.WASTE or (pile is Pile.STOCK and state.next_pass)
        return landed[0] if landed and not is_wanted else pile
