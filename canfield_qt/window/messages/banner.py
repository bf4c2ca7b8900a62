"""A message with buttons that lies on the table, so that no dialog cuts the speech off."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QVBoxLayout, QWidget

from canfield_qt.window.widgets.labels import plain_label
from canfield_qt.wording.grammar import message

_MOST_BUTTONS = 3
_LEAST_TEXT_WIDTH = 22  # This is in character heights.


class BannerButton(NamedTuple):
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
        self._column = QVBoxLayout(self._words)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(2)
        self._column.addWidget(self._title)
        self._column.addWidget(self._text)
        # They are made once, as readers are upset by widgets that come and go.
        self.buttons = [QPushButton(self, autoDefault=True) for _ in range(_MOST_BUTTONS)]
        self.offers: Sequence[BannerButton] = ()
        for index, button in enumerate(self.buttons):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(lambda _=False, index=index: self.offers[index].press())
        self._grid = QGridLayout(self)
        self._grid.setSizeConstraint(QGridLayout.SizeConstraint.SetNoConstraint)
        self._grid.setContentsMargins(9, 9, 9, 9)
        self._grid.setSpacing(8)
        self.hide()

    @property
    def text(self) -> str:
        return "" if self.isHidden() else self.accessibleName()

    def present(self, title: str, text: str, offers: Sequence[BannerButton]) -> None:
        self._fill(title, text, offers)
        self.show()
        self.changed.emit()

    def dismiss(self) -> None:
        if not self.isHidden():
            for button in self.buttons:
                self._withdraw(button)
            self.hide()
            self.changed.emit()

    def buttons_width(self) -> int:
        """The width at which the buttons make one row."""
        return sum(self._button_widths()) + self._sides()

    def natural_width(self) -> int:
        """The width at which nothing wraps."""
        labels = (self._title, self._text)
        words = max(label.fontMetrics().size(0, label.text()).width() for label in labels)
        return max(words + self._sides() + 4, self.buttons_width())

    def arrange(self, width: int, *, beside: bool | None = None) -> int:
        """Put the buttons beside the words, or in rows under them. Returns the height needed."""
        grid, buttons = self._grid, self.buttons[: len(self.offers)]
        for widget in (self._words, *self.buttons):
            grid.removeWidget(widget)
        widths, room = self._button_widths(), width - self._sides()
        if beside is None:
            beside = sum(widths) + _LEAST_TEXT_WIDTH * self.fontMetrics().height() <= room
        per_row = max(1, len(buttons) if sum(widths) <= room else room // max(widths, default=1))
        grid.addWidget(self._words, 0, 0, 1, 1 if beside else per_row)
        grid.setColumnStretch(0, int(beside))
        for index, button in enumerate(buttons):
            row, column = (0, index + 1) if beside else (1 + index // per_row, index % per_row)
            grid.addWidget(button, row, column)
        self._column.invalidate()
        return self.heightForWidth(width) if grid.hasHeightForWidth() else self.sizeHint().height()

    def _fill(self, title: str, text: str, offers: Sequence[BannerButton]) -> None:
        self.offers = offers
        self._title.setText(title)
        self._title.setVisible(bool(title))
        self._text.setText(text)
        self._text.setVisible(bool(text))
        self.setAccessibleName(message(title, text))
        for button, offer in zip(self.buttons, offers, strict=False):
            button.setText(offer.text.replace("&", "&&"))
            button.show()
        for button in self.buttons[len(offers) :]:
            self._withdraw(button)

    def _button_widths(self) -> list[int]:
        self.ensurePolished()
        spacing = self._grid.horizontalSpacing()
        return [button.sizeHint().width() + spacing for button in self.buttons[: len(self.offers)]]

    def _sides(self) -> int:
        outer, inner = self.contentsMargins(), self._grid.contentsMargins()
        return outer.left() + outer.right() + inner.left() + inner.right()

    def _withdraw(self, button: QPushButton) -> None:
        if button.hasFocus():
            self.losing_focus.emit()
        button.hide()
