"""A list whose items are painted as tiles in a grid."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QGuiApplication, QPainter, QPalette
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListView,
    QListWidget,
    QListWidgetItem,
    QScrollArea,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from canfield_qt.look.art.drawing import pen

Index = QModelIndex | QPersistentModelIndex


def spoken_item(text: str) -> QListWidgetItem:
    item = QListWidgetItem()
    item.setData(Qt.ItemDataRole.AccessibleTextRole, text)
    return item


class Painted(QStyledItemDelegate):
    """Leaves an item's look and size to its view."""

    def __init__(
        self,
        view: QAbstractItemView,
        paint: Callable[[QPainter, QRect, int], None],
        size: Callable[[], QSize],
    ) -> None:
        super().__init__(view)
        self._paint, self._size = paint, size

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        self._paint(painter, option.rect, index.row())
        painter.restore()

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._size()


class TileList(QListWidget):
    """A reader and a switch meet an ordinary list, with a sentence for each tile."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setObjectName("tiles")
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setAutoScroll(False)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(Painted(self, self.paint_tile, self.gridSize))
        self.currentRowChanged.connect(self._reveal)

    @property
    def em(self) -> int:
        return self.fontMetrics().height()

    @property
    def colours(self) -> QPalette:
        """The theme's. The style sheet changes a list's own palette."""
        return QGuiApplication.palette()

    def add_tile(self, spoken: str) -> QListWidgetItem:
        self.addItem(item := spoken_item(spoken))
        return item

    def tile_width(self, columns: int) -> int:
        return (self.viewport().width() - 1) // columns  # Qt wraps a row that fits exactly.

    def paint_tile(self, painter: QPainter, rect: QRect, row: int) -> None:
        raise NotImplementedError

    def paint_focus(self, painter: QPainter, tile: QRectF, row: int) -> None:
        if self.hasFocus() and row == self.currentRow():
            width = self.em / 6
            painter.setPen(pen(self.colours.color(QPalette.ColorRole.Text), width))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            ring = tile.adjusted(width / 2, width / 2, -width / 2, -width / 2)
            painter.drawRoundedRect(ring, self.em / 2.4, self.em / 2.4)

    def _reveal(self) -> None:
        """It does not scroll itself, but with large text the page around it may."""
        page = self.parentWidget()
        while page and not isinstance(page, QScrollArea):
            page = page.parentWidget()
        if isinstance(page, QScrollArea) and (content := page.widget()) and self.hasFocus():
            tile = self.visualRect(self.currentIndex())
            centre = self.viewport().mapTo(content, tile.center())
            page.ensureVisible(centre.x(), centre.y(), 0, tile.height() // 2)
