"""The records of each game of the family: figures, charts, every result, and the daily deals."""

import sqlite3
from collections.abc import Callable
from datetime import date
from functools import cache, cached_property, partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QHBoxLayout,
    QListWidget,
    QSpinBox,
    QTableWidget,
    QVBoxLayout,
    QWidget,
)

from canfield_qt.engine.family import BY_KEY, FAMILY, MODES, Rules
from canfield_qt.engine.game import Game
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.calendar import today
from canfield_qt.solver.review.kinds import Kind
from canfield_qt.storage import history
from canfield_qt.storage.daily_results import daily_results
from canfield_qt.storage.database import T
from canfield_qt.storage.files import write_atomically
from canfield_qt.storage.practice import improvement
from canfield_qt.storage.records import Result
from canfield_qt.window.dialogs.base import Dialog, Page, Tabs, room_for
from canfield_qt.window.dialogs.confirm import confirm
from canfield_qt.window.dialogs.quiet import without_reader_events
from canfield_qt.window.files.game_files import GameFiles
from canfield_qt.window.game_starter import GameStarter
from canfield_qt.window.records.calendar_page import CalendarPage
from canfield_qt.window.records.chart_pages import CardsUpPage, LevelsPage, WinRatePage
from canfield_qt.window.records.errors_page import ErrorsPage
from canfield_qt.window.records.figures import Figures
from canfield_qt.window.records.games_page import GamesPage
from canfield_qt.window.records.placeholder import Placeholder
from canfield_qt.window.widgets.labels import Note, plain_label
from canfield_qt.wording import backups, deals, records
from canfield_qt.wording.family import game_name
from canfield_qt.wording.grammar import translate
from canfield_qt.wording.spreadsheet import results_csv

_EMS = (56, 41)
_EMS_FOR_FIGURES_ON_TOP = 34  # On a lower screen they get a page, and the mode joins the buttons.


class RecordsDialog(Dialog):
    """A page is built when it is first shown, so that opening costs little."""

    @without_reader_events()
    def __init__(
        self,
        parent: QWidget,
        model: AppModel,
        starter: GameStarter,
        files: GameFiles,
        review: Callable[[Game], None],
        practise: Callable[[Kind], None],
        *,
        at_calendar: bool = False,
    ) -> None:
        #: The player's statistics and past games.
        super().__init__(parent, translate("Records", "Records"), ems=_EMS)
        self._store, self._starter, self._files = model.store, starter, files
        self._open_review, self._practise = review, practise
        self.mode, self.outcome = QComboBox(), Note(style="")
        self.figures, self.tabs = Figures(), Tabs()
        self._pages: list[Callable[[], QWidget]] = []
        self._filled: set[int] = set()
        rules = model.session.in_progress.rules
        mode_row = self._mode_row(
            MODES[model.settings.draw] if at_calendar and not rules.is_canfield else rules
        )
        if room_for(self).height() >= _EMS_FOR_FIGURES_ON_TOP * self.fontMetrics().height():
            mode_row.addWidget(self.outcome, stretch=1)
            mode_row.addStretch()
            self.body.addLayout(mode_row)
            self.body.addWidget(self.figures)
            self._add_pages()
        else:
            self._add_pages((self.figures.accessibleName(), lambda: self.figures))
            self.body.addWidget(self.outcome)
            self.body.addLayout(mode_row)
            mode_row.addWidget(self.buttons, stretch=1)
        self.export = self.add_button(translate("Records", "Export…"), self._ask_export)
        self.reset = self.add_button(translate("Records", "Reset…"), self._ask_reset)
        self.add_close().setDefault(True)

        self._calendar_tab = self.tabs.count() - 1
        if at_calendar:
            self.tabs.setCurrentIndex(self._calendar_tab)
        self._show_mode()
        self.mode.currentIndexChanged.connect(self._show_mode)
        model.calendar.day_changed.connect(self._follow_day)
        self.tabs.currentChanged.connect(lambda: self._fill_page())
        (self.calendar.month if at_calendar else self.mode).setFocus()

    @cached_property
    def win_rate(self) -> WinRatePage:
        return WinRatePage()

    @cached_property
    def cards_up(self) -> CardsUpPage:
        return CardsUpPage()

    @cached_property
    def levels(self) -> LevelsPage:
        return LevelsPage()

    @cached_property
    def errors(self) -> ErrorsPage:
        page = ErrorsPage()
        page.practice_asked.connect(lambda kind: self.finish(partial(self._practise, kind)))
        return page

    @cached_property
    def games(self) -> GamesPage:
        page = GamesPage(self._store)
        page.play_asked.connect(self._play_again)
        page.review_asked.connect(self._review)
        page.copy_asked.connect(self._copy_number)
        return page

    @cached_property
    def calendar(self) -> CalendarPage:
        page = CalendarPage()
        page.play_asked.connect(self._play_day)
        page.copy_asked.connect(self._copy_result)
        page.said.connect(self.say)
        return page

    @property
    def _rules(self) -> Rules:
        return BY_KEY[self.mode.currentData()]

    def _mode_row(self, shown: Rules) -> QHBoxLayout:
        """A relative is listed only once the player has met it."""
        listed = {*MODES.values(), shown, *self._store.query(history.rules_played)}
        for rules in filter(listed.__contains__, FAMILY):
            self.mode.addItem(game_name(rules), rules.key)
        self.mode.setCurrentIndex(self.mode.findData(shown.key))
        #: Before a list of the games, such as "Draw 3" and "Rainbow".
        label = plain_label(translate("Records", "Game"), wrap=False)
        label.setBuddy(self.mode)
        self.mode.setAccessibleName(label.text())
        top = QHBoxLayout()
        for widget in (label, self.mode):
            top.addWidget(widget)
        return top

    def _add_pages(self, *first: tuple[str, Callable[[], QWidget]]) -> None:
        self.tabs.tabBar().setAccessibleName(translate("Settings", "Pages"))
        self.body.addWidget(self.tabs, stretch=1)
        for name, page in (
            *first,
            (translate("Records", "Win rate"), lambda: self.win_rate),
            (translate("Records", "Cards up"), lambda: self.cards_up),
            (translate("Records", "Levels"), lambda: self.levels),
            (translate("Records", "Games"), lambda: self.games),
            #: A page: what the player's mistakes cost, over time.
            (translate("Records", "Mistakes"), lambda: self.errors),
            #: A page: the calendar of the daily deals.
            (translate("Records", "Daily deals"), lambda: self.calendar),
        ):
            self._pages.append(page)
            self.tabs.addTab(QWidget(), name)

    def _show_mode(self) -> None:
        self._tallies = self._ask(history.by_level)
        self._stretches = cache(partial(self._ask, history.progress))
        whole = sum(self._tallies.values(), history.Tally())
        self.figures.show_figures(records.figures(self._store.records(self._rules), whole))
        self._filled.clear()
        only_canfield = (self._calendar_tab - 1, self._calendar_tab)  # The errors, too.
        if not self._rules.is_canfield and self.tabs.currentIndex() in only_canfield:
            self.tabs.setCurrentIndex(only_canfield[0] - 1)
        for tab in only_canfield:
            self.tabs.setTabVisible(tab, self._rules.is_canfield)
        self._fill_page()
        self.outcome.hide()

    def _follow_day(self) -> None:
        if self._calendar_tab in self._filled:
            self._fill(self.calendar)

    def _ask(self, question: Callable[[sqlite3.Connection, Rules], T]) -> T:
        return self._store.query(lambda db: question(db, self._rules))

    def _fill_page(self) -> None:
        if (index := self.tabs.currentIndex()) in self._filled:
            return
        self._filled.add(index)
        holder = self.tabs.currentWidget()
        if holder.layout():  # A reader must learn that the rows which it has seen are gone.
            self._fill(self._pages[index]())
            return
        with without_reader_events():
            self._put_in(holder, page := self._pages[index]())
            self._fill(page)

    def _fill(self, page: QWidget) -> None:
        match page:
            case WinRatePage() | CardsUpPage():
                page.show_stretches(self._stretches())
            case LevelsPage():
                page.show_levels(self._tallies)
            case ErrorsPage():
                page.show_improvement(self._ask(improvement))
            case GamesPage():
                page.load(self._rules)
            case CalendarPage():
                page.show_results(self._ask(daily_results))

    def _put_in(self, holder: QWidget, page: QWidget) -> None:
        column, around = QVBoxLayout(), QVBoxLayout(holder)
        column.setContentsMargins(0, self.fontMetrics().height() // 2, 0, 0)
        around.setContentsMargins(0, 0, 0, 0)
        around.addWidget(Page(column))
        column.addWidget(page)
        column.setAlignment(self.figures, Qt.AlignmentFlag.AlignTop)
        if holder.hasFocus():  # Qt found nothing in it to focus.
            self.tabs.tabBar().setFocus()
        # What is added late would come after the dialog's buttons.
        kinds = QAbstractButton | QListWidget | QTableWidget | QSpinBox | Placeholder
        controls = [each for each in (page, *page.findChildren(QWidget)) if isinstance(each, kinds)]
        stops = [each for each in controls if each.focusPolicy() & Qt.FocusPolicy.TabFocus]
        for before, after in pairwise([self.tabs.tabBar(), *stops]):
            self.setTabOrder(before, after)

    def _tell(self, text: str, *, after: bool = False) -> None:
        self.outcome.setText(text)
        self.outcome.show()
        self.say(text, after=after)

    def _play_again(self, result: Result) -> None:
        self.finish(partial(self._starter.deal_again, result))

    def _play_day(self, day: date) -> None:
        self.finish(partial(self._starter.deal_daily, self._rules, day))

    def _review(self, result: Result) -> None:
        game = self._store.finished_game(result.attempt)
        if game is None:
            self._tell(translate("Records", "An earlier Canfield did not keep this game's moves."))
        elif not game.done:
            self._tell(translate("Records", "This game has no moves to review."))
        else:
            self.finish(partial(self._open_review, game))

    def _copy_number(self, result: Result) -> None:
        if result.deal_number:
            QGuiApplication.clipboard().setText(str(result.deal_number))
            self._tell(deals.number_copied(result.deal_number))
        else:
            self._tell(deals.no_number())

    def _copy_result(self, win: Result) -> None:
        QGuiApplication.clipboard().setText(deals.result_line(win))
        self._tell(deals.result_copied())

    def _ask_export(self) -> None:
        self._files.ask_to_save(
            self,
            translate("Records", "Export all your games"),
            translate("Records", "CSV files (*.csv)"),
            f"canfield-results-{today()}.csv",
            self._export,
        )

    def _export(self, path: Path) -> None:
        results = self._store.query(history.all_games)
        try:
            write_atomically(path, results_csv(results, QLocale.system()))
        except OSError as error:
            self._tell(backups.cannot_export(path, error), after=True)
        else:
            self._tell(backups.exported(len(results), path), after=True)

    def _ask_reset(self) -> None:
        text = translate(
            "Records",
            "The figures, the games and the calendar of {mode} will be erased. Only a backup"
            " that you have made can bring them back. A deal that you have played before"
            " will still not count for your best time or fewest moves.",
        )
        confirm(
            self,
            translate("Records", "Reset the records?"),
            text.format(mode=self.mode.currentText()),
            translate("Records", "Erase them"),
            self._reset,
        )

    def _reset(self) -> None:
        if self._store.reset_records(self._rules):
            outcome = translate("Records", "The records are reset.")
        else:
            outcome = translate("Records", "The records cannot be reset just now.")
        self._show_mode()
        self._tell(outcome, after=True)
