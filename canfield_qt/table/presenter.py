"""Tells the view what to show of the model."""

from PySide6.QtCore import QObject

from canfield_qt.engine.rules import Move, is_legal
from canfield_qt.look.look import Look
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.reports import Report
from canfield_qt.table.pointer import Pointer
from canfield_qt.table.state import TableState
from canfield_qt.table.view import TableView


class TablePresenter(QObject):
    def __init__(self, model: AppModel, look: Look) -> None:
        super().__init__()
        self._model = model
        self._offer: Move | None = None
        self.view = TableView(self._state(), look, Pointer(model))
        self.setParent(self.view)
        model.preferences.changed.connect(self.refresh)

    def follow(self, report: Report) -> None:
        self.view.follow(report, self._state())

    def refresh(self) -> None:
        self.view.present(self._state())

    def show_offer(self, move: Move | None) -> None:
        """Mark the move that a switch would choose now."""
        self._offer = move
        self.refresh()

    def _state(self) -> TableState:
        model, hand = self._model, self._model.hand
        position, offer = model.session.position, self._offer
        return TableState(
            position,
            cursor=None if model.settings.switches else hand.cursor,
            held=hand.held,
            targets=tuple(hand.targets()),
            hint=model.coach.hint.move if model.coach.hint else None,
            offer=offer if offer and is_legal(position, offer) else None,
        )
