"""Which marks the table shows, and where."""

from itertools import groupby

from PySide6.QtCore import QRectF

from canfield_qt.engine.cards import Card, Cards
from canfield_qt.engine.chances import would_fit
from canfield_qt.engine.position import Pile
from canfield_qt.engine.rules import Move, run_from, target_of
from canfield_qt.look.art.marks import Mark
from canfield_qt.model.place import Place
from canfield_qt.table.arrangement import Arrangement
from canfield_qt.table.arrows import Arrow, arrow_between
from canfield_qt.table.state import TableState
from canfield_qt.table.strip import Strip, lay_strip
from canfield_qt.wording.grammar import translate


class Marking:
    """The marks, the arrows and the strip for one state of the table."""

    def __init__(
        self, state: TableState, table: Arrangement, dragging: bool, aim: Pile | None
    ) -> None:
        """`aim` is the pile on which the dragged cards would land."""
        self._state, self._table = state, table
        self.marks: list[tuple[Mark, QRectF]] = []
        self.arrows: list[Arrow] = []
        self.strip = strip = self._strip() if table.layout.has_strip else None
        self._opened = strip.places if strip and strip.pile else {}
        for pile, _ in state.targets:
            self._mark(Mark.SELECTION if pile is aim else Mark.TARGET, table.top_rect(pile))
        self._mark_playable_on_next_pass()
        if dragging:
            return
        if state.held:
            self._mark_held()
        elif state.offer:
            self._mark_move(state.offer, Mark.SCAN)
        elif state.retraced:
            source, target = state.retraced
            self._arrow(table.top_rect(source), table.top_rect(target), Mark.LAST)
        if state.hint and self._has_room_for(state.hint):
            self._mark_move(state.hint, Mark.HINT)
        for pile in state.pointed_at:
            self._mark(Mark.HINT, table.rect(Place(pile)))
        self._mark_quietly()
        if state.shows_cursor and state.cursor and not table.position.is_won:
            self._mark_cursor(state.cursor)

    def _mark_cursor(self, cursor: Place) -> None:
        """In a column it goes round the run that Enter would lift."""
        table, (pile, depth) = self._table, cursor
        if depth is None:
            self._mark(Mark.FOCUS, table.top_rect(pile))
            return
        card = table.position.cards(pile)[depth]
        self._mark(Mark.FOCUS, table.run_rect(card) if pile.is_column else table.exposed_rect(card))
        self._mark_in_strip(Mark.FOCUS, (card,))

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
        self._mark_in_strip(mark, run_from(self._table.position, card))

    def _mark_in_strip(self, mark: Mark, cards: Cards) -> None:
        rects = [self._opened[card] for card in cards if card in self._opened]
        for _, (first, *others) in groupby(rects, QRectF.top):
            self._mark(mark, first | others[-1] if others else first)

    def _mark_move(self, move: Move, mark: Mark) -> None:
        table, card = self._table, move.card
        if card is None:
            stock, waste = table.top_rect(Pile.STOCK), table.top_rect(Pile.WASTE)
            self._mark(mark, stock)
            self._arrow(*((stock, waste) if table.position.stock else (waste, stock)), mark)
            return
        if card not in self._state.held:
            self._mark_run(mark, card)
        self._arrow_from(card, target_of(table.position, card, move.column), mark)

    def _arrow_from(self, card: Card, target: Pile, mark: Mark) -> None:
        """A card that is folded away is taken from the opened pile."""
        source = self._table.exposed_rect(card)
        if source.height() < self._table.layout.card.height() / 2:
            source = self._opened.get(card, source)
        self._arrow(source, self._table.top_rect(target), mark)

    def _mark_held(self) -> None:
        """A column that was picked up whole gives each target the run that builds on it."""
        state = self._state
        aimed = [each for each in state.targets if state.cursor and each[0] is state.cursor.pile]
        runs = {card for _, card in aimed or state.targets} or {state.held[0]}
        for card in sorted(runs):
            self._mark_run(Mark.SELECTION, card)
        if len(runs) > 1:
            for pile, card in state.targets:
                self._arrow_from(card, pile, Mark.TARGET)

    def _mark_playable_on_next_pass(self) -> None:
        if self.strip and self.strip.pile is None:
            for card, rect in self.strip.places.items():
                if would_fit(self._table.position, card):
                    self._mark(Mark.TARGET, rect)

    def _mark_quietly(self) -> None:
        """These give way to any other mark on the same card."""
        table, state = self._table, self._state
        quiet = [(Mark.FITS, Pile.WASTE)] * state.waste_fits
        if not (table.layout.look.motion or self.arrows):  # Nobody saw the cards travel.
            quiet += [(Mark.LAST, pile) for pile in state.landed_on]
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
        names = {
            Pile.WASTE: translate("Table", "Waste"),
            Pile.RESERVE: translate("Table", "Reserve"),
        }
        title = names.get(pile) or translate("Table", "Column {number}").format(number=pile.number)
        return lay_strip(layout, title, cards, pile)

    def _pile_in_hand(self) -> Pile:
        """The pile that the player is dealing with."""
        state, showing = self._state, self._state.position.showing
        move = state.offer or state.hint
        card = state.held[0] if state.held else move and move.card
        if card is not None:
            return state.position.pile_of(card)
        pile = state.cursor.pile if state.cursor else Pile.STOCK
        if pile is Pile.STOCK and state.next_pass:
            return pile
        # Whoever plays by the piles' keys leaves the cursor on a pile with nothing to open.
        others = (*state.landed_on, Pile.RESERVE)
        return next((each for each in (pile, *others) if len(showing(each)) > 1), pile)
