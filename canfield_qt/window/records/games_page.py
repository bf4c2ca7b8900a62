"""The page that lists every game, to review one or to play it again."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from canfield_qt.storage.store import Store
from canfield_qt.window.records.game_list import GameList
from canfield_qt.window.records.placeholder import Placeholder
from canfield_qt.wording.grammar import translate


class GamesPage(QWidget):
    # Each with the Result.
    play_asked = Signal(object)
    review_asked = Signal(object)
    copy_asked = Signal(object)

    def __init__(self, store: Store) -> None:
        super().__init__()
        self.list = GameList(store)
        self.placeholder = Placeholder(
            translate(
                "Records",
                "Every game that you finish will be listed here, to review or to play again.",
            )
        )
        gap = self.fontMetrics().height() // 2
        column, row = QVBoxLayout(self), QHBoxLayout()
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(gap)
        column.addWidget(self.list, stretch=1)
        column.addWidget(self.placeholder, stretch=1)
        column.addLayout(row)
        self._buttons = []
        for text, asked in (
            (translate("Records", "Play again"), self.play_asked),
            #: A button: to go through a finished game with the coach.
            (translate("Records", "Review"), self.review_asked),
            (translate("Records", "Copy number"), self.copy_asked),
        ):
            button = QPushButton(text, autoDefault=True)
            button.clicked.connect(lambda _=False, asked=asked: asked.emit(self.list.current))
            row.addWidget(button)
            self._buttons.append(button)
        row.addStretch()
        self.list.chosen.connect(self._buttons[0].click)

    def load(self, draw: int) -> None:
        self.list.load(draw)
        has_games = self.list.current is not None
        self.placeholder.setVisible(not has_games)
        for widget in self.list, *self._buttons:
            widget.setVisible(has_games)
