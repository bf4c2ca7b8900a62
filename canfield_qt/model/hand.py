"""The cursor and the held cards: the state of play that undo does not restore."""

from typing import NamedTuple

from PySide6.QtCore import QObject

from canfield_qt.engine.cards import Card, Cards
from canfield_qt.engine.chances import all_up, barred_move, draws_to_playable
from canfield_qt.engine.position import Pile
from canfield_qt.engine.rules import DRAW, Move, is_legal, movable, run_from
from canfield_qt.model.place import Place
from canfield_qt.model.reports import (
    Change,
    CursorMoved,
    Declined,
    EmptyPile,
    PickedUp,
    PutBack,
    Report,
)
from canfield_qt.model.session import Session

_GROUPS = (Pile.STOCK, Pile.WASTE, Pile.FOUNDATION_1, Pile.RESERVE, Pile.COLUMN_1)


class _Grip(NamedTuple):
    pile: Pile
    cards: Cards
    any_run: bool  # The column gives whichever of its runs builds on the target.


class Hand(QObject):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.cursor = Place(Pile.STOCK)
        self._grip: _Grip | None = None

    @property
    def held(self) -> Cards:
        return self._grip.cards if self._grip else ()

    def card_at(self, place: Place) -> Card | None:
        return place.card_in(self._session.position)

    def move_to(self, pile: Pile) -> Move | None:
        """The move that putting the held cards on a pile means, whether legal or not."""
        if self._grip is None or not (pile.is_column or pile.is_foundation):
            return None
        position = self._session.position
        cards = [self._grip.cards[0]]
        if self._grip.any_run and pile.is_column:
            cards += movable(position, self._grip.pile)
        moves = [Move(card, pile if pile.is_column else None) for card in cards]
        legal = next((move for move in moves if is_legal(position, move)), None)
        # Where only whole columns move, a refusal is about the whole, unless the top card builds.
        is_whole = position.rules.whole_columns and len(moves) > 1
        return legal or moves[is_whole and moves[0] != barred_move(position, cards[0])]

    def targets(self) -> list[Pile]:
        """The piles that take the held cards."""
        if self._grip is None:
            return []
        position = self._session.position
        home = position.foundation_of(self._grip.cards[0].suit)
        piles = [pile for pile in Pile if pile.is_column or pile is home]
        return [pile for pile in piles if (m := self.move_to(pile)) and is_legal(position, m)]

    def step(self, direction: int) -> None:
        """Move the cursor to the next or the previous pile."""
        index = self.cursor.pile + direction
        self._go(Place(Pile(index)) if 0 <= index < len(Pile) else None)

    def step_group(self, direction: int) -> bool:
        """Move the cursor to the next or the previous group. False when there is none."""
        index = sum(first <= self.cursor.pile for first in _GROUPS) - 1 + direction
        if 0 <= index < len(_GROUPS):
            self._go(Place(_GROUPS[index]))
            return True
        return False

    def follow_focus(self, place: Place) -> None:
        self.cursor = place
        self._session.report(CursorMoved(self._session.position, place, by_focus=True))

    def climb(self, direction: int) -> None:
        """Go up (1) or down (-1) a column or an open reserve, or hold more or fewer cards."""
        position = self._session.position
        if grip := self._grip:
            cards, count = movable(position, grip.pile), len(grip.cards) + direction
            if possible := 1 <= count <= len(cards):
                self._grip = grip._replace(cards=cards[-count:])
            self._session.report(PickedUp(self.held, grip.pile, at_limit=not possible))
            return
        pile, depth = self.cursor
        top = len(position.showing(pile) if pile is Pile.RESERVE else movable(position, pile)) - 1
        depth = (top if depth is None else depth) - direction
        self._go(Place(pile, depth if depth < top else None) if 0 <= depth <= top else None)

    def pick_up(self, place: Place) -> None:
        """Hold a card and all on it. A whole pile gives its top card, or any run that builds."""
        self.let_go()
        card = self.card_at(place)
        if card is None:
            self._session.report(EmptyPile(place.pile))
        elif self._session.can_lift(card):
            cards = run_from(self._session.position, card)
            self._grip = _Grip(place.pile, cards, any_run=place.depth is None)
            self._session.report(PickedUp(cards, place.pile))

    def put_on(self, pile: Pile, *, keep_if_refused: bool = True) -> None:
        move = self.move_to(pile)
        if move is None or (self._grip and self._grip.pile is pile):
            self.put_back()
            return
        if not keep_if_refused:
            self.let_go()
        self._session.play(move)

    def put_back(self) -> None:
        grip = self._grip
        self.let_go()
        self._session.report(PutBack(grip.cards, grip.pile) if grip else Declined.NOTHING_HELD)

    def let_go(self) -> None:
        """Put the held cards back without a report, as a part of some other action."""
        self._grip = None

    def activate(self, place: Place, *, keep_if_refused: bool = True) -> None:
        """Draw, pick up or put down, as suits the place."""
        if place.pile is Pile.STOCK:
            self.draw()
        elif self._grip and (self._grip.pile is place.pile or self.move_to(place.pile)):
            self.put_on(place.pile, keep_if_refused=keep_if_refused)
        else:
            self.pick_up(place)

    def draw(self) -> None:
        self.let_go()
        self._session.play(DRAW)

    def draw_on(self) -> None:
        """Draw until the waste's card can be played, as one step of undo."""
        self.let_go()
        self._session.play(*(draws_to_playable(self._session.position) or [DRAW]))

    def send_up(self) -> bool:
        """Send up every card that can go, as one step of undo. False if there is none."""
        self.let_go()
        if moves := all_up(self._session.position):
            self._session.play(*moves)
        return bool(moves)

    def play_pile(self, pile: Pile) -> None:
        """What a pile's key does: a column takes the held cards; otherwise the pile plays."""
        if self._grip and pile.is_column:
            self.put_on(pile)
        else:
            self.let_go()
            self._session.play_pile(pile)

    def play_place(self, place: Place) -> None:
        """Send the card at a place to its best spot."""
        self.let_go()
        if place.pile is Pile.STOCK:
            self.draw()
        elif card := self.card_at(place):
            self._session.play_card(card)
        else:
            self._session.report(EmptyPile(place.pile))

    def _go(self, place: Place | None) -> None:
        self.cursor = place or self.cursor
        self._session.report(
            CursorMoved(self._session.position, self.cursor, at_edge=place is None)
        )

    def follow(self, report: Report) -> None:
        if isinstance(report, Change):
            self.let_go()
            pile, depth = self.cursor
            if depth is not None and depth >= len(self._session.position.showing(pile)) - 1:
                self.cursor = Place(pile)
