"""One month of daily deals. Each state has a shape of its own."""

import calendar
from datetime import date, timedelta
from math import ceil

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPalette, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QStyle

from canfield_qt.input.key_names import names_of
from canfield_qt.look.art.drawing import faded, pen, smooth
from canfield_qt.model.calendar import today
from canfield_qt.solver.daily import FIRST_DAY
from canfield_qt.storage.daily_results import DailyResults, DayState
from canfield_qt.window.dialogs.quiet import without_reader_events
from canfield_qt.window.records.tiles import TileList
from canfield_qt.wording import deals, region
from canfield_qt.wording.grammar import number, translate

WEEK = 7
_Role = QPalette.ColorRole
_Key = Qt.Key


def weekdays() -> list[int]:
    """The days in the order of the player's week, numbered from 1 for Monday."""
    first = region.first_weekday()
    return [(first - 1 + place) % WEEK + 1 for place in range(WEEK)]


def months_on(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, calendar.monthrange(year, month + 1)[1]))


def paint_mark(painter: QPainter, palette: QPalette, box: QRectF, state: DayState) -> None:
    """A tick for a win, half a disc for a begun game, a cross for a loss, a dash for a miss."""

    def stroke(role: QPalette.ColorRole, *points: tuple[float, float]) -> None:
        painter.setPen(pen(palette.color(role), size / 9))
        painter.drawPolyline(QPolygonF([box.center() + QPointF(*each) * size for each in points]))

    size = min(box.width(), box.height())
    with smooth(painter):
        if state in (DayState.WON, DayState.WON_WITH_HELP):
            is_full = state is DayState.WON
            painter.setPen(pen(palette.color(_Role.Accent), size / 14))
            painter.setBrush(palette.accent() if is_full else palette.base())
            painter.drawEllipse(box.center(), size * 0.46, size * 0.46)
            ink = _Role.HighlightedText if is_full else _Role.Accent
            stroke(ink, (-0.21, 0.02), (-0.06, 0.17), (0.22, -0.15))
        elif state is DayState.UNFINISHED:
            disc = QRectF(0, 0, size * 0.7, size * 0.7)
            disc.moveCenter(box.center())
            painter.setPen(pen(palette.color(_Role.Text), size / 14))
            painter.drawEllipse(disc)
            painter.setBrush(palette.text())
            painter.drawChord(disc, 90 * 16, 180 * 16)
        elif state is DayState.LOST:
            stroke(_Role.Text, (-0.2, -0.2), (0.2, 0.2))
            stroke(_Role.Text, (-0.2, 0.2), (0.2, -0.2))
        elif state is DayState.MISSED:
            stroke(_Role.Mid, (-0.14, 0), (0.14, 0))


def paint_streak(painter: QPainter, palette: QPalette, tile: QRectF, em: float) -> None:
    """The bar along the foot of a day that counts for a streak."""
    with smooth(painter):
        painter.setBrush(palette.accent())
        foot = tile.adjusted(em / 3, tile.height() - em / 3, -em / 3, -em / 7)
        painter.drawRoundedRect(foot, em / 10, em / 10)


class Month(TileList):
    """Arrows go by days and weeks, the page keys by months, Home and End to the first and last."""

    moved = Signal()
    chosen = Signal()

    def __init__(self) -> None:
        super().__init__(translate("Records", "Calendar."))
        self.results = DailyResults()
        self.today = self.day = self.first = self.last = today()
        self._shown: date | None = None  # The first of the month.
        self._blanks = 0
        self.currentRowChanged.connect(self._follow_row)
        self.itemDoubleClicked.connect(self.chosen)

    def show_results(self, results: DailyResults, today: date) -> None:
        """Every day that was played can be reached, whatever the clock says now."""
        if self.day == self.today:  # The choice follows today past midnight.
            self.day = today
        self.results, self.today, self._shown = results, today, None
        self.first = min(FIRST_DAY, today, *results.played)
        self.last = max([today, *results.played])
        self.go_to(self.day)

    def go_to(self, day: date) -> None:
        day = max(self.first, min(day, self.last))
        if day.replace(day=1) != self._shown:
            self._shown = None
            self.clear()  # This sends an event, or Qt would go on giving a reader the old days.
            with without_reader_events():
                self._fill(day.replace(day=1))
        self.setCurrentRow(self._blanks + day.day - 1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        onward = timedelta(-1 if self.isRightToLeft() else 1)
        targets: dict[int, date] = {
            _Key.Key_Left: self.day - onward,
            _Key.Key_Right: self.day + onward,
            _Key.Key_Up: self.day - timedelta(WEEK),
            _Key.Key_Down: self.day + timedelta(WEEK),
            _Key.Key_PageUp: months_on(self.day, -1),
            _Key.Key_PageDown: months_on(self.day, 1),
            _Key.Key_Home: self.first,
            _Key.Key_End: self.today,
        }
        if "Enter" in names_of(event):
            self.chosen.emit()
        elif (
            event.key() in targets and Qt.KeyboardModifier.ControlModifier not in event.modifiers()
        ):
            self.go_to(targets[event.key()])
        else:
            event.ignore()

    def minimumSizeHint(self) -> QSize:
        return QSize(WEEK * self.em * 5 // 2, 6 * self.em * 5 // 4)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._lay_out()

    def paint_tile(self, painter: QPainter, rect: QRect, row: int) -> None:
        if not (day := self._day_at(row)):
            return
        palette, em, gap = self.colours, self.em, self.em / 8
        tile = QRectF(rect).adjusted(gap, gap, -gap, -gap)
        is_open = self.first <= day <= self.last
        with smooth(painter):
            is_chosen = day == self.day
            edge = palette.color(_Role.Accent if is_chosen else _Role.Midlight)
            painter.setPen(pen(edge, em / 8 if is_chosen else 1))
            painter.setBrush(palette.base() if is_open else Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(tile, em / 2.4, em / 2.4)
            if day == self.today:
                painter.setBrush(faded(palette.color(_Role.Accent).name(), 0.14))
                painter.drawRoundedRect(tile, em / 2.4, em / 2.4)
            self.paint_focus(painter, tile, row)
        font = self.font()
        font.setBold(day == self.today)
        font.setUnderline(day == self.today)
        painter.setFont(font)
        painter.setPen(palette.color(_Role.Text if is_open else _Role.PlaceholderText))
        flags = Qt.AlignmentFlag
        height = flags.AlignTop if tile.height() > 2 * em else flags.AlignVCenter
        inside = tile.adjusted(em / 3, em / 8, -em / 3, -em / 8)
        painter.drawText(inside, flags.AlignLeading | height, number(day.day))
        if is_open:
            size = round(min(tile.height() * 0.6, tile.width() * 0.38, 1.7 * em))
            box = QRect(0, 0, size, size)
            box.moveCenter(rect.center())
            box.moveRight(round(tile.right() - min(em / 2, size / 4)))
            place = QRectF(QStyle.visualRect(self.layoutDirection(), rect, box))
            paint_mark(painter, palette, place, self.results.state(day, self.today))
        if self.results.extends_streak(day):
            paint_streak(painter, palette, tile, em)

    def _day_at(self, row: int) -> date | None:
        if self._shown is None or row < self._blanks:
            return None
        return self._shown + timedelta(row - self._blanks)

    def _fill(self, first: date) -> None:
        self._shown, self._blanks = first, weekdays().index(first.isoweekday())
        for row in range(self._blanks + calendar.monthrange(first.year, first.month)[1]):
            day = self._day_at(row)
            item = self.add_tile(deals.day_sentence(self.results, day, self.today) if day else "")
            if not (day and self.first <= day <= self.last):
                item.setFlags(Qt.ItemFlag.NoItemFlags)
        self._lay_out()

    def _lay_out(self) -> None:
        weeks = max(ceil(self.count() / WEEK), 5)
        self.setGridSize(QSize(self.tile_width(WEEK), self.viewport().height() // weeks))

    def _follow_row(self, row: int) -> None:
        if day := self._day_at(row):
            self.day = day
            self.moved.emit()
