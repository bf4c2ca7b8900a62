"""The few figures that matter, large: tiles to the eye, and a list to the ear."""

from collections.abc import Iterator, Sequence
from math import ceil

from PySide6.QtCore import QModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPalette, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QSizePolicy

from canfield_qt.look.art.drawing import pen, smooth
from canfield_qt.window.records.tiles import TileList
from canfield_qt.wording.grammar import translate
from canfield_qt.wording.records import Statistic

_Role = QPalette.ColorRole
_Step = QAbstractItemView.CursorAction
_LEAST_EMS = 8
_FLAGS = Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap


class Figures(TileList):
    def __init__(self) -> None:
        #: The main numbers of the records, such as the win rate.
        super().__init__(translate("Records", "Figures"))
        self.figures: Sequence[Statistic] = ()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_figures(self, figures: Sequence[Statistic]) -> None:
        self.figures = figures
        self.clear()
        for figure in figures:
            self.add_tile(figure.spoken)
        self.setCurrentRow(0)
        self._lay_out()

    def sizeHint(self) -> QSize:
        rows = ceil(len(self.figures) / self._columns())
        return QSize(_LEAST_EMS * self.em, rows * self.gridSize().height() + 2 * self.frameWidth())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._lay_out()

    def moveCursor(self, action: _Step, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        """Down and Up go through all of them, as in any list."""
        if step := {_Step.MoveDown: 1, _Step.MoveUp: -1}.get(action):
            return self.model().index(self.currentRow() + step, 0)
        return super().moveCursor(action, modifiers)

    def paint_tile(self, painter: QPainter, rect: QRect, row: int) -> None:
        palette, gap, pad = self.colours, self.em // 5, self._padding
        with smooth(painter):
            # The outer tiles reach the edges, as the pages below them do.
            left = gap * (rect.left() > self.em)
            right = gap * (rect.right() < self.width() - self.em)
            tile = QRectF(rect).adjusted(left + 0.5, 1.5, -right - 0.5, -gap - 0.5)
            painter.setPen(pen(palette.color(_Role.Midlight), 1))
            painter.setBrush(palette.base())
            painter.drawRoundedRect(tile, self.em / 2, self.em / 2)
            self.paint_focus(painter, tile, row)
            place = rect.adjusted(pad, pad // 2, -pad, 0)
            for (text, font, role), height in zip(
                self._parts(self.figures[row]), self._heights(place.width()), strict=True
            ):
                painter.setFont(font)
                painter.setPen(palette.color(role))
                painter.drawText(place, _FLAGS, text)
                place.setTop(place.top() + height)

    @property
    def _padding(self) -> int:
        return self.em * 3 // 4

    def _parts(self, figure: Statistic) -> Iterator[tuple[str, QFont, QPalette.ColorRole]]:
        bold = self.font()
        bold.setBold(True)
        large = QFont(bold)
        large.setPixelSize(self.em * 7 // 4)
        yield figure.label, bold, _Role.Text
        yield figure.value, large, _Role.Accent
        yield figure.detail, self.font(), _Role.PlaceholderText

    def _heights(self, width: int) -> list[int]:
        """The height of each part where it is tallest, so that the figures stand in line."""
        room = QRect(0, 0, width, 0)
        return [
            max(
                QFontMetrics(font).boundingRect(room, _FLAGS, text).height()
                for text, font, _ in part
            )
            for part in zip(*map(self._parts, self.figures), strict=True)
        ]

    def _columns(self) -> int:
        words = [
            QFontMetrics(font).boundingRect(QRect(0, 0, 1, 0), _FLAGS, text).width()
            for figure in self.figures
            for text, font, _ in self._parts(figure)
        ]
        least = max([_LEAST_EMS * self.em, *(word + 2 * self._padding for word in words)])
        tiles = max(len(self.figures), 1)
        rows = ceil(tiles / max(self.viewport().width() // least, 1))
        return ceil(tiles / rows)

    def _lay_out(self) -> None:
        width = self.tile_width(self._columns())
        text = sum(self._heights(width - 2 * self._padding))
        self.setGridSize(QSize(width, text + self._padding * 3 // 2))
        self.updateGeometry()
