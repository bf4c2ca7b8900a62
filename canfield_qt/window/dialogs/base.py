"""What all dialogs share: they fit the screen, and a screen reader can read them."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QDialog,
    QDialogButtonBox,
    QFrame,
    QHeaderView,
    QLayout,
    QPushButton,
    QScrollArea,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

_MOST_OF_SCREEN = 0.92


class Dialog(QDialog):
    """Shown with `open()`, and deleted when it closes."""

    def __init__(self, parent: QWidget, title: str, *, ems: tuple[int, int] = (24, 0)) -> None:
        """`ems` is the least comfortable size, in heights of a line of text."""
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self._ems = ems
        self.body = QVBoxLayout()
        self.buttons = QDialogButtonBox()
        self.buttons.rejected.connect(self.reject)
        whole = QVBoxLayout(self)
        gap = self.fontMetrics().height()
        whole.setContentsMargins(gap, gap, gap, gap)
        whole.setSpacing(gap * 2 // 3)
        whole.addLayout(self.body, stretch=1)
        whole.addWidget(self.buttons)

    def add_button(
        self, text: str, press: Callable[[], object], *, default: bool = False
    ) -> QPushButton:
        roles = QDialogButtonBox.ButtonRole
        button = self.buttons.addButton(text, roles.AcceptRole if default else roles.ActionRole)
        button.setDefault(default)
        button.clicked.connect(lambda: press())
        return button

    def add_close(self) -> QPushButton:
        return self.buttons.addButton(QDialogButtonBox.StandardButton.Close)

    def add_cancel(self) -> QPushButton:
        return self.buttons.addButton(QDialogButtonBox.StandardButton.Cancel)

    def finish(self, then: Callable[[], object]) -> None:
        """Close first, so that the message of what follows is not lost with the dialog."""
        self.accept()
        then()

    def open(self) -> None:
        self.fit()
        super().open()

    def fit(self) -> None:
        room = self.screen().availableSize() * _MOST_OF_SCREEN
        self.ensurePolished()
        if self.minimumSizeHint().width() > room.width():
            self.buttons.setOrientation(Qt.Orientation.Vertical)
        line = self.fontMetrics().height()
        width = min(max(self.sizeHint().width(), self._ems[0] * line), room.width())
        height = (
            self.heightForWidth(width) if self.hasHeightForWidth() else self.sizeHint().height()
        )
        self.resize(width, min(max(height, self._ems[1] * line), room.height()))


class Page(QScrollArea):
    """Content that scrolls when large text makes it taller than the screen."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__(widgetResizable=True)
        self._content = QWidget()
        self._content.setLayout(layout)
        self.setWidget(self._content)
        self._content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def sizeHint(self) -> QSize:
        return self._content.sizeHint() + QSize(self.verticalScrollBar().sizeHint().width(), 0)


def data_table(name: str, headers: Sequence[str]) -> QTableWidget:
    """A table to read and to choose a row in. Tab leaves it."""
    table = QTableWidget(0, len(headers))
    table.setAccessibleName(name)
    table.setHorizontalHeaderLabels(list(headers))
    table.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
    table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    table.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
    table.setTabKeyNavigation(False)
    table.setWordWrap(False)
    table.setShowGrid(False)
    table.setAlternatingRowColors(True)
    table.verticalHeader().hide()
    table.verticalHeader().setDefaultSectionSize(table.fontMetrics().height() * 7 // 4)
    header = table.horizontalHeader()
    header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter)
    header.setStretchLastSection(True)
    header.setHighlightSections(False)
    return table


def fill(table: QTableWidget, rows: Sequence[Sequence[str]]) -> None:
    table.setRowCount(len(rows))
    for row, texts in enumerate(rows):
        for column, text in enumerate(texts):
            if item := table.item(row, column):
                item.setText(text)
            else:
                table.setItem(row, column, QTableWidgetItem(text))
    if rows and table.currentRow() < 0:
        table.setCurrentCell(0, 0)
