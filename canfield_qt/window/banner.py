"""A message with buttons that lies on the table, so that no dialog cuts the speech off."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QVBoxLayout, QWidget

from canfield_qt.window.labels import plain_label
from canfield_qt.wording.grammar import message

_MOST_BUTTONS = 5
_LEAST_TEXT_WIDTH = 22  # In character heights.


class Button(NamedTuple):
    text: str
    press: Callable[[], object]


class Banner(QFrame):
    changed = Signal()
    losing_focus = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("banner")
        self._title, self._text = plain_label(style="bannerTitle"), plain_label()
        self._words = QWidget(self)
        column = QVBoxLayout(self._words)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addWidget(self._title)
        column.addWidget(self._text)
        # Made once, as readers are upset by widgets that come and go.
        self.buttons = [QPushButton(self, autoDefault=True) for _ in range(_MOST_BUTTONS)]
        self._offers: Sequence[Button] = ()
        for index, button in enumerate(self.buttons):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(lambda _=False, index=index: self._offers[index].press())
        self._grid = QGridLayout(self)
        self._grid.setSizeConstraint(QGridLayout.SizeConstraint.SetNoConstraint)
        self.hide()

    @property
    def text(self) -> str:
        return "" if self.isHidden() else self.accessibleName()

    def present(self, title: str, text: str, offers: Sequence[Button]) -> None:
        self._offers = offers
        self._title.setText(title)
        self._title.setVisible(bool(title))
        self._text.setText(text)
        self.setAccessibleName(message(title, text))
        for button, offer in zip(self.buttons, offers, strict=False):
            button.setText(offer.text.replace("&", "&&"))
            button.show()
        for button in self.buttons[len(offers) :]:
            self._withdraw(button)
        self.show()
        self.changed.emit()

    def dismiss(self) -> None:
        if not self.isHidden():
            for button in self.buttons:
                self._withdraw(button)
            self.hide()
            self.changed.emit()

    def arrange(self, width: int) -> None:
        """Put the buttons beside the words, or in rows under them."""
        grid, buttons = self._grid, self.buttons[: len(self._offers)]
        for widget in (self._words, *self.buttons):
            grid.removeWidget(widget)
            widget.ensurePolished()
        widths = [button.sizeHint().width() + grid.horizontalSpacing() for button in buttons]
        room = width - grid.contentsMargins().left() * 4
        beside = sum(widths) + _LEAST_TEXT_WIDTH * self.fontMetrics().height() <= room
        per_row = len(buttons) if sum(widths) <= room else max(1, room // max(widths))
        grid.addWidget(self._words, 0, 0, 1, 1 if beside else per_row)
        grid.setColumnStretch(0, int(beside))
        for index, button in enumerate(buttons):
            row, column = (0, index + 1) if beside else (1 + index // per_row, index % per_row)
            grid.addWidget(button, row, column)

    def _withdraw(self, button: QPushButton) -> None:
        if button.hasFocus():
            self.losing_focus.emit()
        button.hide()
