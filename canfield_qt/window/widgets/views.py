"""The tables and lists of the dialogs."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from canfield_qt.input.key_names import names_of
from canfield_qt.window.widgets.labels import plain_label

_FEWEST_ROWS = 7


class DataTable(QTableWidget):
    """A table to read and to choose a row in. It asks for the width that its texts need."""

    chosen = Signal()

    def __init__(self, name: str, headers: Sequence[str], *, choosable: bool = True) -> None:
        super().__init__(0, len(headers))
        self._choosable = choosable
        self._widths = [0] * len(headers)
        self.setAccessibleName(name)
        self.setHorizontalHeaderLabels(list(headers))
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        # Orca takes any selected cell for the focused one, so the row only looks selected.
        self.setItemDelegate(_WholeRow(self))
        self.currentCellChanged.connect(lambda: self.viewport().update())
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setShowGrid(False)
        self.setAlternatingRowColors(True)
        self.ensurePolished()
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() * 7 // 4)
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter)
        header.setStretchLastSection(True)
        header.setSectionsClickable(False)
        self.itemDoubleClicked.connect(self.chosen)

    def fill(self, rows: Sequence[Sequence[str]]) -> None:
        """Columns only grow, so that nothing jumps."""
        current = max(self.currentRow(), 0)
        # New cells, because Orca would read changed ones from its cache.
        self.clearContents()
        self.setRowCount(len(rows))
        for row, texts in enumerate(rows):
            for column, text in enumerate(texts):
                item = QTableWidgetItem(text)
                if column:  # Otherwise Orca 48 says "not selected" after each cell of a row.
                    item.setFlags(Qt.ItemFlag.ItemIsEnabled)
                self.setItem(row, column, item)
        # Another script, or a sign, can come from a taller font.
        lines = [self.fontMetrics().size(0, "".join(texts)).height() for texts in rows]
        tallest = self.sizeHintForRow(lines.index(max(lines))) if rows else 0
        heights = self.verticalHeader()
        heights.setDefaultSectionSize(max(heights.defaultSectionSize(), tallest))
        self.setCurrentCell(min(current, len(rows) - 1), 0)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if rows else Qt.FocusPolicy.NoFocus)
        for column, width in enumerate(self._widths):
            heading = self.horizontalHeader().sectionSizeHint(column)
            self._widths[column] = max(width, heading, self.sizeHintForColumn(column))
            self.setColumnWidth(column, self._widths[column])
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        frame, bar = 2 * self.frameWidth(), self.verticalScrollBar().sizeHint().width()
        rows = _FEWEST_ROWS * self.verticalHeader().defaultSectionSize()
        heading = self.horizontalHeader().sizeHint().height()
        return QSize(sum(self._widths) + frame + bar, heading + rows + frame)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if not self._choosable:  # Orca 48 would read the selected row, and not the table's name.
            self.clearSelection()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._choosable and "Enter" in names_of(event):
            self.chosen.emit()
        else:
            super().keyPressEvent(event)


class _WholeRow(QStyledItemDelegate):
    def initStyleOption(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().initStyleOption(option, index)
        table = self.parent()
        if isinstance(table, DataTable) and index.row() == table.currentRow():
            option.state |= QStyle.StateFlag.State_Selected


class _PaddedRows(QStyledItemDelegate):
    """Qt wraps a row's text inside its padding, but measures it without."""

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        inner = QStyleOptionViewItem(option)
        inner.rect = option.rect.adjusted(0, 0, -option.fontMetrics.height(), 0)
        return super().sizeHint(inner, index)


class TextList(QListWidget):
    """A list whose lines wrap, and are never cut short."""

    def __init__(self, name: str, texts: Iterable[str]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setWordWrap(True)
        self.setItemDelegate(_PaddedRows(self))
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.ensurePolished()  # Otherwise the rows are measured without their padding.
        self.addItems(list(texts))
        self.setCurrentRow(0)


def headed(view: QWidget) -> QVBoxLayout:
    """A view under a heading that shows its accessible name."""
    heading = plain_label(view.accessibleName(), style="heading", wrap=False)
    heading.setBuddy(view)
    column = QVBoxLayout()
    column.setSpacing(view.fontMetrics().height() // 3)
    column.addWidget(heading)
    column.addWidget(view, stretch=1)
    return column
