"""The page of the daily deals: a month, the streak, and what can be done with a day."""

from functools import partial

from PySide6.QtCore import QLocale, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSizePolicy, QStyle, QVBoxLayout, QWidget

from canfield_qt.model import calendar
from canfield_qt.storage.attempt import Ending
from canfield_qt.storage.daily_results import DailyResults, DayState
from canfield_qt.window.dialogs.base import Page
from canfield_qt.window.records.month import (
    Month,
    months_on,
    paint_mark,
    paint_streak,
    weekdays,
)
from canfield_qt.window.widgets.labels import Note
from canfield_qt.wording import deals
from canfield_qt.wording.grammar import message, translate
from canfield_qt.wording.region import long_date

_Flag = Qt.AlignmentFlag


class CalendarPage(QWidget):
    play_asked = Signal(object)  # It carries the date.
    copy_asked = Signal(object)  # It carries the Result.
    said = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.month = Month()
        self._name = self.month.accessibleName()
        self.title, self.summary = Note(style="heading"), Note(style="")
        self.streak = Note(style="heading")
        self.title.setAlignment(_Flag.AlignCenter)
        self.day_name, self.day_state = Note(style="heading"), Note(style="")
        self.play = QPushButton(translate("Records", "Play this deal"))
        self.copy = QPushButton(translate("Records", "Copy result"))
        #: A button: to the month before.
        self.earlier = QPushButton(translate("Records", "Earlier"))
        #: A button: to the month after.
        self.later = QPushButton(translate("Records", "Later"))
        self.earlier.setAccessibleName(translate("Records", "Earlier month"))
        self.later.setAccessibleName(translate("Records", "Later month"))
        self._lay_out()
        self.month.moved.connect(self._follow_day)
        self.month.chosen.connect(self.play.click)
        self.play.clicked.connect(lambda: self.play_asked.emit(self.month.day))
        self.copy.clicked.connect(
            lambda: self.copy_asked.emit(self.month.results.best[self.month.day])
        )
        self.earlier.clicked.connect(partial(self._turn, -1))
        self.later.clicked.connect(partial(self._turn, 1))

    def show_results(self, results: DailyResults) -> None:
        today = calendar.today()
        streak = deals.daily_streak(results.streak(today)) if results.best else ""
        self.streak.setText(streak)
        self.streak.setVisible(bool(streak))
        self.summary.setText(deals.daily_summary(results))
        # This goes in its name, as Orca does not speak a list's description.
        self.month.setAccessibleName(message(self._name, streak, self.summary.text()))
        self.month.show_results(results, today)

    def _lay_out(self) -> None:
        gap = self.fontMetrics().height() // 2
        top, left, right = QHBoxLayout(), QVBoxLayout(), QVBoxLayout()
        top.addWidget(self.earlier)
        top.addWidget(self.title, stretch=1)
        top.addWidget(self.later)
        left.setSpacing(gap // 3)
        left.addLayout(top)
        left.addWidget(_Weekdays(self.month))
        left.addWidget(self.month, stretch=1)
        right.setSpacing(gap)
        right.setContentsMargins(0, 0, 0, 0)
        for widget in self.day_name, self.day_state, self.play, self.copy:
            right.addWidget(widget)
        right.addStretch()
        right.addWidget(self.streak)
        right.addWidget(self.summary)
        right.addStretch()
        right.addWidget(legend := _Legend())
        widest = self.play, self.copy, legend
        side = Page(right)  # With large text it scrolls, and the month stays whole.
        side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        side.setMinimumWidth(max(each.sizeHint().width() for each in widest) + 2 * gap)
        whole = QHBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(2 * gap)
        whole.addLayout(left, stretch=2)
        whole.addWidget(side, stretch=1)

    def _turn(self, months: int) -> None:
        self.month.go_to(months_on(self.month.day, months))
        self.said.emit(deals.day_sentence(self.month.results, self.month.day, self.month.today))

    def _follow_day(self) -> None:
        month = self.month
        result = month.results.best.get(month.day)
        self.title.setText(deals.month_name(month.day))
        self.day_name.setText(long_date(month.day))
        self.day_state.setText(deals.day_outcome(month.results, month.day, month.today))
        for button, is_useful in (
            (self.play, month.day <= month.today or month.day in month.results.played),
            (self.copy, result is not None and result.ending is Ending.WON),
            (self.earlier, month.first < month.day.replace(day=1)),
            (self.later, month.last >= months_on(month.day.replace(day=1), 1)),
        ):
            if button.hasFocus() and not is_useful:
                month.setFocus()
            button.setEnabled(is_useful)


class _Weekdays(QWidget):
    """These names are for the eye alone, as each day speaks its own."""

    def __init__(self, month: Month) -> None:
        super().__init__()
        self._month = month
        self.setFixedHeight(self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        width = self._month.gridSize().width()
        with QPainter(self) as painter:
            painter.setPen(self.palette().placeholderText().color())
            for place, weekday in enumerate(weekdays()):
                cell = QRect(self._month.frameWidth() + place * width, 0, width, self.height())
                name = QLocale().standaloneDayName(weekday, QLocale.FormatType.ShortFormat)
                if self.fontMetrics().horizontalAdvance(name) > width:
                    name = QLocale().standaloneDayName(weekday, QLocale.FormatType.NarrowFormat)
                cell = QStyle.visualRect(self.layoutDirection(), self.rect(), cell)
                painter.drawText(cell, _Flag.AlignCenter, name)


class _Legend(QWidget):
    """The legend is for the eye alone, as each day speaks its own state."""

    def __init__(self) -> None:
        super().__init__()
        self._rows = {
            DayState.WON: translate("Records", "Won"),
            DayState.WON_WITH_HELP: translate("Records", "Won with help"),
            #: Of a daily deal that was begun on its own date, and won.
            None: translate("Records", "Counts for a streak"),
            #: Of a daily deal that waits where the player left it.
            DayState.UNFINISHED: translate("Records", "Unfinished"),
            DayState.LOST: translate("Records", "Lost"),
            #: Of a past day whose deal was not played.
            DayState.MISSED: translate("Records", "Missed"),
        }
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        width = max(map(metrics.horizontalAdvance, self._rows.values())) + 2 * metrics.height()
        return QSize(width, len(self._rows) * (metrics.height() * 6 // 5))

    def paintEvent(self, event: QPaintEvent) -> None:
        em, palette = self.fontMetrics().height(), self.palette()
        mirrored = partial(QStyle.visualRect, self.layoutDirection(), self.rect())
        with QPainter(self) as painter:
            painter.setPen(palette.placeholderText().color())
            for row, (state, text) in enumerate(self._rows.items()):
                top = row * (em * 6 // 5)
                box = QRectF(mirrored(QRect(0, top, em, em)))
                if state:
                    paint_mark(painter, palette, box, state)
                else:
                    paint_streak(painter, palette, box.adjusted(-em / 3, 0, em / 3, -em / 4), em)
                place = mirrored(QRect(em * 3 // 2, top, self.width() - em * 3 // 2, em))
                painter.drawText(place, _Flag.AlignLeading | _Flag.AlignVCenter, text)
