"""The page that lists every game, to review one or to play it again."""

from functools import partial
from math import ceil

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSpinBox, QVBoxLayout, QWidget

from canfield_qt.engine.family import DRAW_3, Rules
from canfield_qt.storage import history
from canfield_qt.storage.records import newest
from canfield_qt.storage.store import Store
from canfield_qt.window.records.game_list import GameList
from canfield_qt.window.records.placeholder import Placeholder
from canfield_qt.window.widgets.labels import plain_label
from canfield_qt.wording.grammar import number, translate

_GAMES_A_PAGE = 50  # Orca looks at every row of a list, and takes seconds over thousands.


class GamesPage(QWidget):
    # Each carries the Result.
    play_asked = Signal(object)
    review_asked = Signal(object)
    copy_asked = Signal(object)

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store, self._rules, self._count = store, DRAW_3, 0
        self.list, self.page = GameList(), QSpinBox(minimum=1)
        self.page.setKeyboardTracking(False)
        #: Before the number of a page of the list of games.
        self._label = plain_label(translate("Records", "Page"), wrap=False)
        self._label.setBuddy(self.page)
        self.page.setAccessibleName(self._label.text())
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
            #: A button: copies the deal's number.
            (translate("Records", "Copy number"), self.copy_asked),
        ):
            button = QPushButton(text, autoDefault=True)
            button.clicked.connect(lambda _=False, asked=asked: asked.emit(self.list.current))
            row.addWidget(button)
            self._buttons.append(button)
        row.addStretch()
        row.addWidget(self._label)
        row.addWidget(self.page)
        self.page.valueChanged.connect(lambda page: self._go_to((page - 1) * _GAMES_A_PAGE))
        self.list.installEventFilter(self)
        self.list.chosen.connect(self._buttons[0].click)

    def load(self, rules: Rules) -> None:
        self._rules = rules
        self._count = self._store.query(partial(history.count_listed, rules=rules))
        pages = max(ceil(self._count / _GAMES_A_PAGE), 1)
        with QSignalBlocker(self.page):
            self.page.setMaximum(pages)
        #: After the number of a page, with its space: "3 of 40".
        self.page.setSuffix(translate("Records", " of {pages}").format(pages=number(pages)))
        self._go_to(0)
        self.placeholder.setVisible(not self._count)
        for widget in self.list, *self._buttons:
            widget.setVisible(bool(self._count))
        for part in self._label, self.page:
            part.setVisible(pages > 1)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The list's keys go on across the pages."""
        if not (isinstance(event, QKeyEvent) and event.type() is QEvent.Type.KeyPress):
            return False
        page, row, keys = self.page.value() - 1, self.list.currentRow(), Qt.Key
        first = page * _GAMES_A_PAGE
        targets: dict[int, int] = {keys.Key_Home: 0, keys.Key_End: self._count - 1}
        if row == 0:
            targets |= dict.fromkeys([keys.Key_Up, keys.Key_PageUp], first - 1)
        if row == _GAMES_A_PAGE - 1:
            targets |= dict.fromkeys([keys.Key_Down, keys.Key_PageDown], first + row + 1)
        target = targets.get(event.key(), first)
        turns = target in range(self._count) and target // _GAMES_A_PAGE != page
        if turns and Qt.KeyboardModifier.ControlModifier not in event.modifiers():
            self._go_to(target)
            return True
        return False

    def _go_to(self, game: int) -> None:
        """0 is the newest."""
        page, row = divmod(game, _GAMES_A_PAGE)
        with QSignalBlocker(self.page):
            self.page.setValue(page + 1)
        read = partial(newest, rules=self._rules, skip=game - row, most=_GAMES_A_PAGE)
        self.list.show_games(self._store.query(read))
        self.list.setCurrentRow(row)
