"""Tells the view what to show of the model."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from canfield_qt.engine.assists import waste_card_waits
from canfield_qt.engine.events import Drew, Moved, TurnedOver
from canfield_qt.engine.outcome import Outcome
from canfield_qt.engine.outlook import next_pass
from canfield_qt.engine.position import Pile
from canfield_qt.engine.rules import Move, is_legal
from canfield_qt.look.look import Look
from canfield_qt.model.activities.pause import Pause
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.input_in_use import Device
from canfield_qt.model.place import Place
from canfield_qt.model.reports import Change, CursorMoved, Played, Report, Started, Undone
from canfield_qt.table.pointer import Pointer
from canfield_qt.table.state import TableState
from canfield_qt.table.view import TableView


class TablePresenter(QObject):
    """The table, as the rest of the window deals with it."""

    landed = Signal()  # The last card in flight is where the game has it.
    action_asked = Signal(str)  # A gesture has asked for the action with this id.

    def __init__(self, model: AppModel, look: Look) -> None:
        super().__init__()
        self._model = model
        self._has_listener = False
        self._marked = TableState(model.session.position)  # This keeps what is not the model's.
        self.view = TableView(self._state(), look, Pointer(model))
        self.setParent(self.view)
        model.preferences.changed.connect(lambda: self._mark())
        model.activities.changed.connect(lambda: self.point_at(()))
        model.in_use.changed.connect(self._follow_input)
        self.view.touched.connect(
            partial(self._mark, shows_cursor=False, magnified=False, retraced=None)
        )
        self.view.table_scene.animator.landed.connect(self.landed)
        self.view.action_asked.connect(self.action_asked)

    @property
    def is_landing(self) -> bool:
        """Whether a card has yet to reach the place where the game has it."""
        return self.view.table_scene.animator.is_landing

    @property
    def magnified(self) -> bool:
        return self._marked.magnified

    @property
    def has_tiles(self) -> bool:
        """Whether the layout is the one for low vision."""
        return self.view.table.layout.low_vision

    def looks_different_at(self, zoom: float) -> bool:
        layout = self.view.table.layout
        return replace(layout, look=replace(layout.look, zoom=zoom)).card != layout.card

    def across(self, pile: Pile) -> float:
        """How far across the window a pile lies, from 0 at the left to 1."""
        return self.view.table.rect(Place(pile)).center().x() / self.view.width()

    def follow(self, report: Report) -> None:
        is_cursor, marked = isinstance(report, CursorMoved), self._marked
        self._marked = marked._replace(
            retraced=None,
            magnified=marked.magnified and is_cursor,
            shows_cursor=marked.shows_cursor or is_cursor,
            landed_on=_landings(report) if isinstance(report, Change) else marked.landed_on,
        )
        self.view.follow(report, self._state())

    def set_has_listener(self, has_listener: bool) -> None:
        self._has_listener = has_listener
        self._mark()

    def show_offer(self, move: Move | None) -> None:
        """Mark the move that a switch would choose now."""
        self._mark(offer=move)

    def point_at(self, piles: Sequence[Pile], move: Move | None = None) -> None:
        """Outline piles and draw a move's arrow, until the next call or the next activity."""
        self._mark(pointed_at=tuple(piles), hint=move)

    def magnify(self, magnified: bool) -> None:
        """The magnifier follows the cursor and the pointer, until anything else happens."""
        self._mark(magnified=magnified, retraced=None)

    def retrace(self, outcome: Outcome) -> None:
        """Draw the arrow of a turn that has been played, until anything else happens."""
        match (outcome.action or outcome.steps[0]).events[0]:
            case Moved(source=source, target=target):
                self._mark(retraced=(source, target))
            case Drew():
                self._mark(retraced=(Pile.STOCK, Pile.WASTE))
            case TurnedOver():
                self._mark(retraced=(Pile.WASTE, Pile.STOCK))

    def put_aids_away(self) -> bool:
        """Close the magnifier and the last move's arrow. Returns whether either was there."""
        had_one = self.magnified or self._marked.retraced is not None
        self.magnify(False)
        return had_one

    def _follow_input(self) -> None:
        device = self._model.in_use.device
        self._mark(
            shows_cursor=device in (Device.KEYBOARD, Device.PAD),
            shows_keys=self._marked.shows_keys or device is Device.KEYBOARD,
        )

    def _mark(self, **marks: Any) -> None:
        self._marked = self._marked._replace(**marks)
        # A game that has changed already is left to be shown with its report.
        if self._model.session.position is self.view.state.position:
            self.view.present(self._state())

    def _state(self) -> TableState:
        model, hand, marked = self._model, self._model.hand, self._marked
        position, seen = model.session.position, model.session.game.seen
        hint = model.coach.next_move or marked.hint
        moves = {pile: hand.move_to(pile) for pile in hand.targets()}
        coming = next_pass(position) if model.settings.show_next_pass else ()
        return marked._replace(
            position=position,
            cursor=None if model.settings.switches else hand.cursor,
            held=hand.held,
            targets=tuple((pile, m.card) for pile, m in moves.items() if m and m.card),
            hint=hint if hint and is_legal(position, hint) else None,
            offer=marked.offer if marked.offer and is_legal(position, marked.offer) else None,
            waste_fits=waste_card_waits(position)
            and position.top(Pile.WASTE) != model.coach.kept_down,
            next_pass=tuple(card for card in coming if card in seen),
            shows_cursor=marked.shows_cursor or self._has_listener,
            shows_result=position.is_won and not model.session.guided,
            paused=isinstance(model.activities.current, Pause),
        )


def _landings(change: Change) -> tuple[Pile, ...]:
    if isinstance(change, Started):
        steps = change.opening.steps
    else:
        steps = change.outcome.steps if isinstance(change, Played | Undone) else ()
    moves = [step.events[0] for step in steps if isinstance(step.events[0], Moved)]
    if isinstance(change, Undone):
        return tuple(moved.source for moved in moves[:1])
    return () if change.standing.position.is_won else tuple({m.target: 0 for m in moves})
