"""Finished games: a table to the eye, and to the ear a list of whole sentences.

A reader may speak only one cell of a real table's row.
"""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QListWidget, QStyle, QWidget

from canfield_qt.engine.cards import DECK
from canfield_qt.input.key_names import names_of
from canfield_qt.look.art.drawing import faded, smooth
from canfield_qt.storage.attempt import Ending
from canfield_qt.storage.records import Result
from canfield_qt.window.dialogs.quiet import without_reader_events
from canfield_qt.window.records.tiles import Painted, spoken_item
from canfield_qt.wording import records
from canfield_qt.wording.grammar import listed, translate

_RESULT, _CARDS_UP = 3, 4  # Columns. Numbers stand from the second of these on.
_GAUGE_EMS = 3
_Flag = Qt.AlignmentFlag


class GameList(QListWidget):
    chosen = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(translate("Records", "Your games, newest first"))
        self._games: Sequence[Result] = ()
        self._heading = _Heading(self)
        self._widths: list[int] = []
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(Painted(self, self._paint_row, self._row_size))
        self.doubleClicked.connect(self.chosen)

    @property
    def current(self) -> Result:
        return self._games[self.currentRow()]

    def show_games(self, games: Sequence[Result]) -> None:
        self.clear()  # This sends an event, or Qt would go on giving a reader the old rows.
        with without_reader_events():
            self._games = games
            for game in games:
                self.addItem(spoken_item(records.game_sentence(game)))
        metrics = QFontMetrics(self._bold)
        rows = [records.game_headings(), *map(records.game_cells, records.widest_games())]
        self._widths = [
            max(map(metrics.horizontalAdvance, column)) + self._em
            for column in zip(*rows, strict=True)
        ]
        self._arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if "Enter" in names_of(event):
            self.chosen.emit()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def paint_heading(self, painter: QPainter, rect: QRect) -> None:
        painter.fillRect(rect, self.palette().window())
        painter.fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), self.palette().midlight())
        painter.setFont(self._bold)
        painter.setPen(self.palette().text().color())
        for column, text in enumerate(records.game_headings()):
            self._write(painter, rect, column, text)

    @property
    def _em(self) -> int:
        return self.fontMetrics().height()

    @property
    def _bold(self) -> QFont:
        font = self.font()
        font.setBold(True)
        return font

    @property
    def _has_columns(self) -> bool:
        """Large text can leave no room for them. A game then takes two lines."""
        bar = self.verticalScrollBar().sizeHint().width()
        return sum(self._widths) <= self.contentsRect().width() - bar

    def _row_size(self) -> QSize:
        return QSize(1, self._em * (7 if self._has_columns else 10) // 4)

    def _arrange(self) -> None:
        height = self._row_size().height() if self._has_columns else 0
        if height != self.viewportMargins().top():
            self.setViewportMargins(0, height, 0, 0)
            self.scheduleDelayedItemsLayout()
        inside = self.viewport().geometry()
        self._heading.setGeometry(inside.left(), inside.top() - height, inside.width(), height)

    def _cell(self, row: QRect, column: int) -> QRect:
        spare = (row.width() - sum(self._widths)) // len(self._widths)
        left = row.left() + sum(self._widths[:column]) + spare * column + self._em // 2
        cell = QRect(left, row.top(), self._widths[column] + spare - self._em, row.height())
        return QStyle.visualRect(self.layoutDirection(), row, cell)

    def _write(self, painter: QPainter, row: QRect, column: int, text: str) -> None:
        side = _Flag.AlignTrailing if column >= _CARDS_UP else _Flag.AlignLeading
        flags = side | _Flag.AlignVCenter | Qt.TextFlag.TextDontClip
        painter.drawText(self._cell(row, column), flags, text)

    def _paint_row(self, painter: QPainter, rect: QRect, row: int) -> None:
        game, palette, is_current = self._games[row], self.palette(), row == self.currentRow()
        ground = palette.alternateBase() if row % 2 else palette.base()
        painter.fillRect(rect, palette.highlight() if is_current else ground)
        ink = (palette.highlightedText() if is_current else palette.text()).color()
        painter.setPen(ink)
        if not self._has_columns:
            inside = rect.adjusted(self._em // 2, 0, -self._em // 2, 0)
            painter.drawText(inside, _Flag.AlignLeading | _Flag.AlignVCenter, _two_lines(game))
            return
        for column, text in enumerate(records.game_cells(game)):
            is_win = column == _RESULT and game.ending is Ending.WON
            painter.setFont(self._bold if is_win else self.font())
            self._write(painter, rect, column, text)
        if (cards := records.cards_up(game)) is not None:
            gauge = ink if is_current else palette.accent().color()
            self._paint_gauge(painter, self._cell(rect, _CARDS_UP), cards / len(DECK), gauge.name())

    def _paint_gauge(self, painter: QPainter, cell: QRect, share: float, colour: str) -> None:
        em = self._em
        length = min(_GAUGE_EMS * em, cell.width() - em * 3 // 2)
        left = cell.right() - em * 3 // 2 - length
        with smooth(painter):
            for part, opacity in (1, 0.2), (share, 1):
                bar = QRect(left, cell.center().y() - em // 8, round(length * part), em // 3)
                painter.setBrush(faded(colour, opacity))
                place = QStyle.visualRect(self.layoutDirection(), cell, bar)
                painter.drawRoundedRect(QRectF(place), em / 6, em / 6)


def _two_lines(game: Result) -> str:
    date, deal, level, *_ = records.game_cells(game)
    known = [each for each in (date, deal, level) if each != records.UNKNOWN]
    return f"{listed(known)}\n{records.game_outcome(game)}"


class _Heading(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        if isinstance(games := self.parentWidget(), GameList):
            with QPainter(self) as painter:
                games.paint_heading(painter, self.rect())
