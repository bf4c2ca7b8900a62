"""The layout of controls with their labels and notes."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QLabel, QRadioButton, QWidget

from canfield_qt.window.widgets.labels import Note

_FIELDS = 1  # The column beside the labels.


class _ClicksTo(QObject):
    """Passes a click on the widget that it watches to a button."""

    def __init__(self, button: QAbstractButton) -> None:
        super().__init__(button)
        self._button = button

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if is_click := event.type() == QEvent.Type.MouseButtonPress:
            self._button.setFocus()
            self._button.click()
        return is_click


class Form(QGridLayout):
    """Unlike a QFormLayout, it centres a label on its field and keeps a note close to it."""

    def __init__(self) -> None:
        super().__init__()
        self.setVerticalSpacing(0)
        self.setColumnStretch(_FIELDS, 1)
        self._last: QWidget | None = None
        self._gaps: dict[int, int] = {}  # The height of each empty row that parts two controls.

    def add_row(self, widget: QWidget) -> None:
        self.addWidget(widget, self._row_for(widget), 0, 1, 2)

    def add_choice(self, button: QAbstractButton, note: Note) -> None:
        """A button, and beside it a note that can be clicked in its place."""
        row = self._row_for(button)
        self.addWidget(button, row, 0)
        self.addWidget(note, row, _FIELDS)
        note.installEventFilter(_ClicksTo(button))

    def add_field(self, label: QLabel | None, field: QWidget) -> None:
        row = self._row_for(field)
        if label:
            label.setObjectName("fieldLabel")
            label.setBuddy(field)
            self.addWidget(label, row, 0)
        self.addWidget(field, row, _FIELDS)

    def add_note(self, note: Note) -> None:
        """Put a note under the text of the last control."""
        if isinstance(self._last, QAbstractButton):
            note.setObjectName("boxNote")
            self.addWidget(note, self.rowCount(), 0, 1, 2)
        else:
            note.setObjectName("fieldNote")
            self.addWidget(note, self.rowCount(), _FIELDS)

    def add_stretch(self) -> None:
        self.setRowStretch(self.rowCount(), 1)

    def show_rows(self, rows: range, *, shown: bool) -> bool:
        """Hidden rows leave no gap. Returns whether anything has changed."""
        cells = (self.itemAtPosition(row, column) for row in rows for column in (0, _FIELDS))
        widgets = [widget for cell in cells if cell and (widget := cell.widget())]
        changed = any(widget.isHidden() == shown for widget in widgets)
        for widget in widgets:
            widget.setVisible(shown)
        for row in self._gaps.keys() & rows:
            self.setRowMinimumHeight(row, self._gaps[row] * shown)
        return changed

    def _row_for(self, widget: QWidget) -> int:
        if self._last:
            row, gap = self.rowCount(), widget.fontMetrics().height() // 2
            if isinstance(self._last, QRadioButton) and not isinstance(widget, QRadioButton):
                gap *= 2  # A list of choices ends here.
            self._gaps[row] = gap
            self.setRowMinimumHeight(row, gap)
        self._last = widget
        return self.rowCount()
