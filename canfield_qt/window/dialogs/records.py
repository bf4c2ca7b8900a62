"""The records of each mode, and its recent games."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QWidget

from canfield_qt.engine.position import DRAW_MODES
from canfield_qt.storage.attempt import Ending
from canfield_qt.storage.records import Records, Result
from canfield_qt.storage.store import Store
from canfield_qt.window.dialogs.base import Dialog, Tabs, room_for
from canfield_qt.window.dialogs.confirm import confirm
from canfield_qt.window.dialogs.views import DataTable, headed
from canfield_qt.window.dialogs.voice import unheard
from canfield_qt.window.labels import Note, plain_label
from canfield_qt.wording.grammar import clock, number, percent, translate
from canfield_qt.wording.names import mode_name


class RecordsDialog(Dialog):
    @unheard()
    def __init__(
        self, parent: QWidget, store: Store, draw: int, deal: Callable[[int, int], None]
    ) -> None:
        super().__init__(parent, translate("Records", "Records"), ems=(44, 27))
        self._store, self._deal = store, deal
        self._recent: tuple[Result, ...] = ()

        self.mode = QComboBox()
        for each in DRAW_MODES:
            self.mode.addItem(mode_name(each), each)
        self.mode.setCurrentIndex(self.mode.findData(draw))
        self.mode.currentIndexChanged.connect(self._show)
        label = plain_label(translate("Records", "Mode"), wrap=False)
        label.setBuddy(self.mode)
        self.mode.setAccessibleName(label.text())
        top = QHBoxLayout()
        for widget in (label, self.mode):
            top.addWidget(widget)
        self.outcome = Note(style="")
        top.addWidget(self.outcome, stretch=1)

        self.summary = DataTable(
            translate("Records", "Totals and bests"),
            [translate("Records", "Record"), translate("Records", "Value")],
            choosable=False,
        )
        self.games = DataTable(
            translate("Records", "Recent games"),
            [
                translate("Records", "Date"),
                #: A column heading: the number of the deal.
                translate("Records", "Deal"),
                translate("Records", "Result"),
                translate("Records", "Moves"),
                translate("Records", "Time"),
            ],
        )
        self.games.chosen.connect(self._play_again)
        for each in DRAW_MODES:  # The columns must be wide enough for either mode.
            self._fill(store.records(each))
        self.body.addLayout(top)
        self._add_tables()
        remark = translate("Records", "A win with help, or of a deal played before, sets no best.")
        self.add_statement(remark, style="note")

        self.again = self.add_button(translate("Records", "Play this deal again"), self._play_again)
        self.reset = self.add_button(translate("Records", "Reset…"), self._ask_reset)
        self.add_close().setDefault(True)
        self._show()
        self.mode.setFocus()

    def _add_tables(self) -> None:
        """Side by side or, if the screen is too narrow for that, on a tab each."""
        tables, line = (self.summary, self.games), self.fontMetrics().height()
        if sum(table.sizeHint().width() for table in tables) + 3 * line <= room_for(self).width():
            row = QHBoxLayout()
            row.setSpacing(line)
            row.addLayout(headed(self.summary))
            row.addLayout(headed(self.games), stretch=1)
            self.body.addLayout(row, stretch=1)
        else:
            tabs = Tabs()
            tabs.tabBar().setAccessibleName(translate("Settings", "Pages"))
            for table in tables:
                tabs.addTab(table, table.accessibleName())
            self.body.addWidget(tabs, stretch=1)

    def _fill(self, records: Records) -> None:
        self._recent = records.recent
        self.summary.fill(_summary(records))
        self.games.fill([_row(result) for result in records.recent])

    def _show(self) -> None:
        self._fill(self._store.records(self.mode.currentData()))
        self.again.setEnabled(bool(self._recent))
        self.outcome.clear()

    def _play_again(self) -> None:
        result = self._recent[self.games.currentRow()]
        if result.deal_number is not None:
            self.finish(partial(self._deal, result.deal_number, result.draw))

    def _ask_reset(self) -> None:
        text = translate(
            "Records", "All records and recent games of {mode} will be erased for good."
        )
        confirm(
            self,
            translate("Records", "Reset the records?"),
            text.format(mode=self.mode.currentText()),
            translate("Records", "Erase them"),
            self._reset,
        )

    def _reset(self) -> None:
        if self._store.reset_records(self.mode.currentData()):
            outcome = translate("Records", "The records are reset.")
        else:
            outcome = translate("Records", "The records cannot be reset just now.")
        self._show()
        self.outcome.setText(outcome)
        self.voice.say(outcome, after=True)


def _summary(records: Records) -> list[tuple[str, str]]:
    #: Stands for a record that has not been set.
    none = translate("Records", "None yet")
    rate, seconds, moves = records.win_rate, records.best_seconds, records.fewest_moves
    return [
        (translate("Records", "Games played"), number(records.played)),
        (translate("Records", "Games won"), number(records.won)),
        (translate("Records", "Win rate"), none if rate is None else percent(rate)),
        (translate("Records", "Current streak"), number(records.streak)),
        (translate("Records", "Best streak"), number(records.best_streak)),
        (translate("Records", "Best time"), none if seconds is None else clock(seconds)),
        (translate("Records", "Fewest moves"), none if moves is None else number(moves)),
    ]


def _row(result: Result) -> list[str]:
    when = QDateTime.fromSecsSinceEpoch(int(result.finished_at))
    return [
        QLocale().toString(when, QLocale.FormatType.ShortFormat),
        str(result.deal_number or ""),
        _ending(result),
        number(result.moves),
        clock(result.seconds),
    ]


def _ending(result: Result) -> str:
    if result.ending is Ending.LOST:
        return translate("Records", "Lost")
    if result.ending is Ending.SOLVED:
        return translate("Records", "Lost, solution shown")
    return translate("Records", "Won with help") if result.helped else translate("Records", "Won")
