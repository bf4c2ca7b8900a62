"""The list of legal moves, and the lists that are only for reading."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtWidgets import QWidget

from canfield_qt.engine.rules import Move
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.choices import distinct_moves
from canfield_qt.model.reports import Change, Report
from canfield_qt.window.dialogs.base import Dialog
from canfield_qt.window.widgets.views import TextList, headed
from canfield_qt.wording.grammar import translate
from canfield_qt.wording.moves import choice


class MovesDialog(Dialog):
    def __init__(self, parent: QWidget, model: AppModel, play_move: Callable[[Move], None]) -> None:
        super().__init__(parent, translate("Dialog", "Legal moves"), ems=(28, 18))
        self._play_move = play_move
        position = model.session.position
        self._moves = distinct_moves(position)
        self.list = TextList(
            translate("Dialog", "%Ln move(s)", None, len(self._moves)),
            (choice(position, move, onto=True) for move in self._moves),
        )
        self.list.itemDoubleClicked.connect(self._play)
        self.list.setAlternatingRowColors(True)
        self.body.addLayout(headed(self.list))
        play = self.add_button(translate("Dialog", "Play this move"), self._play, default=True)
        play.setEnabled(bool(self._moves))
        self.add_close()
        self.list.setFocus()
        model.reported.connect(self._follow)

    def _follow(self, report: Report) -> None:
        if isinstance(report, Change) and self.isVisible():  # A deal that was slow to come.
            self.reject()

    def _play(self) -> None:
        self.finish(partial(self._play_move, self._moves[self.list.currentRow()]))


class _ListDialog(Dialog):
    def __init__(
        self, parent: QWidget, title: str, name: str, rows: Iterable[str], ems: tuple[int, int]
    ) -> None:
        super().__init__(parent, title, ems=ems)
        self.list = TextList(name, rows)
        self.list.setAlternatingRowColors(True)
        self.body.addLayout(headed(self.list))
        self.add_close().setDefault(True)
        self.list.setFocus()


class LogDialog(_ListDialog):
    def __init__(self, parent: QWidget, messages: Iterable[str]) -> None:
        title = translate("Dialog", "Message log")
        name = translate("Dialog", "Messages, newest first")
        super().__init__(parent, title, name, reversed(list(messages)), ems=(38, 26))


class NextPassDialog(_ListDialog):
    def __init__(self, parent: QWidget, rows: Iterable[str]) -> None:
        #: A pass is one time through the stock.
        title = translate("Dialog", "The next pass")
        name = translate("Dialog", "Seen cards, playable ones first")
        super().__init__(parent, title, name, rows, ems=(36, 22))
