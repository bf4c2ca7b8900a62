"""The banner about the game, which after a win becomes a card in the middle of the table."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPropertyAnimation, QRect, Qt
from PySide6.QtWidgets import QGraphicsOpacityEffect, QGridLayout, QLabel, QWidget

from canfield_qt.table.choreography import WIN_CARD_FADE_MS
from canfield_qt.window.messages.banner import Banner, BannerButton
from canfield_qt.window.widgets.labels import plain_label
from canfield_qt.wording.grammar import message

_MOST_TALLIES = 4
_CARD_WIDTH = 24  # This is in heights of a line of text.


class Score(NamedTuple):
    value: str
    caption: str
    news: str = ""  # That it is a new best.


class GameBanner(Banner):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.is_card = False
        self._title.setObjectName("cardTitle")
        self._tallies = QWidget()
        self._cells: list[list[QLabel]] = []
        self._tally_grid = QGridLayout(self._tallies)
        self._tally_grid.setVerticalSpacing(0)
        self._column.addWidget(self._tallies)
        self._tallies.hide()
        self._note = plain_label(style="prose")
        self._note.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._column.addWidget(self._note)
        self._note.hide()

    def present(self, title: str, text: str, offers: Sequence[BannerButton]) -> None:
        """With a title it tells how the game ended, and its first button is the main one."""
        self._become_card(False)
        self.buttons[0].setDefault(bool(title))
        super().present(title, text, offers)

    def present_card(
        self,
        title: str,
        text: str,
        offers: Sequence[BannerButton],
        tallies: Sequence[Score] = (),
        note: str = "",
    ) -> None:
        """The tallies show what `text` says, in its place. The note stands under them."""
        self._become_card(True)
        self.buttons[0].setDefault(True)
        self._fill(title, "" if tallies else text, offers)
        self.setAccessibleName(message(title, text, note))
        self._note.setText(note)
        self._note.setVisible(bool(note))
        while tallies and len(self._cells) < _MOST_TALLIES:
            self._add_cell()
        for index, cell in enumerate(self._cells):
            shown = tallies[index] if index < len(tallies) else Score("", "")
            for label, words in zip(cell, shown, strict=True):
                label.setText(words)
                label.setVisible(bool(words))
            self._tally_grid.setColumnStretch(index, int(index < len(tallies)))
        self._tallies.setVisible(bool(tallies))
        self.show()
        self.changed.emit()

    def place_card(self, room: QRect, clear_of: int) -> None:
        """Lie in the middle of the room, but below the line `clear_of` if there is space."""
        line = self.fontMetrics().height()
        for margin in (line, 4):  # Where room is short, the margins go first.
            self._grid.setContentsMargins(margin, margin, margin, margin)
            self._tally_grid.setContentsMargins(0, margin // 2, 0, margin // 2)
            self._note.setContentsMargins(0, 0, 0, margin // 2)
            wanted = max(_CARD_WIDTH * line, self.natural_width()) if margin == line else 9999
            rect = QRect(0, 0, min(wanted, room.width()), 0)
            rect.setHeight(self.arrange(rect.width(), beside=False))
            if rect.height() <= room.height():
                break
        rect.moveCenter(room.center())
        rect.moveTop(max(rect.top(), min(clear_of, room.bottom() - rect.height())))
        self.setGeometry(rect)

    def veil(self) -> None:
        """Hide from the eye and the pointer, though a reader has its buttons already."""
        self.setGraphicsEffect(QGraphicsOpacityEffect(self, opacity=0.0))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def unveil(self) -> None:
        effect = self.graphicsEffect()
        if effect and self.testAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents):
            self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, False)
            fade = QPropertyAnimation(effect, b"opacity", effect)
            fade.setDuration(WIN_CARD_FADE_MS)
            fade.setEndValue(1.0)
            fade.finished.connect(effect.deleteLater)
            fade.start()

    def _become_card(self, is_card: bool) -> None:
        if not is_card:
            self.unveil()
            self._tallies.hide()
            self._note.hide()
            self._grid.setContentsMargins(9, 9, 9, 9)
        if is_card != self.is_card:
            self.is_card = is_card
            flags = Qt.AlignmentFlag
            for label in (self._title, self._text):
                label.setAlignment(flags.AlignCenter if is_card else flags.AlignVCenter)

    def _add_cell(self) -> None:
        cell = [plain_label(style=style) for style in ("cardFigure", "", "cardNews")]
        for row, label in enumerate(cell):
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
            self._tally_grid.addWidget(label, row, len(self._cells))
        self._cells.append(cell)
