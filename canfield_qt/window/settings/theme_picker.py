"""The themes as a row of small tables, of which the player picks one."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QModelIndex, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from canfield_qt.engine.cards import Suit, card_of
from canfield_qt.look.appearance import Appearance
from canfield_qt.look.art.cards import paint_back, paint_face
from canfield_qt.look.art.drawing import CARD_ASPECT, rounded
from canfield_qt.look.theme import Theme
from canfield_qt.window.dialogs.base import room_for
from canfield_qt.window.settings.look_pickers import icon_of
from canfield_qt.window.settings.rows import AUTOMATIC
from canfield_qt.wording.grammar import translate

_ID = Qt.ItemDataRole.UserRole
_TILE_WIDTH = 6  # This is the least, in heights of a line of text.


class ThemePicker(QListWidget):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self.setObjectName("theme")
        self.setViewMode(self.ViewMode.IconMode)
        self.setMovement(self.Movement.Static)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setWordWrap(True)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for id in ("", *appearance.themes):
            QListWidgetItem(self).setData(_ID, id)
        self.resize(room_for(self))  # Otherwise the dialog would first make room for several rows.
        self._refresh()
        self.currentItemChanged.connect(self._choose)
        appearance.look_changed.connect(self._refresh)
        appearance.language_changed.connect(self._refresh)

    def moveCursor(
        self, action: QListWidget.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        """To the ear it is a plain list, so Up and Down reach every theme too."""
        if step := {action.MoveUp: -1, action.MoveDown: 1}.get(action):
            return self.model().index(min(max(self.currentRow() + step, 0), self.count() - 1), 0)
        return super().moveCursor(action, modifiers)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._lay_out()

    def _choose(self, item: QListWidgetItem) -> None:
        self._appearance.preferences.change(theme=item.data(_ID))

    def _refresh(self) -> None:
        appearance, line = self._appearance, self.fontMetrics().height()
        size = QSize((_TILE_WIDTH - 1) * line, _TILE_WIDTH * line * 3 // 5)
        self.setIconSize(size)
        is_chosen = bool(appearance.preferences.settings.theme)
        for item in map(self.item, range(self.count())):
            named = appearance.themes.get(item.data(_ID))
            theme = named or appearance.system_theme
            item.setText(named.name if named else translate("Settings", AUTOMATIC))
            item.setIcon(icon_of(self, size, partial(self._paint, theme)))
            if not named or (is_chosen and named is appearance.plain_theme):
                current = item
        with QSignalBlocker(self):
            self.setCurrentItem(current)
        self._lay_out()

    def _lay_out(self) -> None:
        """The tiles share the width, and the list is as high as its rows."""
        line, room = self.fontMetrics().height(), self.width() - 2 * self.frameWidth() - 1
        across = min(max(room // (_TILE_WIDTH * line), 1), self.count())
        tile = QSize(room // across, self.iconSize().height() + 3 * line)
        for row in range(self.count()):
            self.item(row).setSizeHint(tile)
        self.setFixedHeight(-(-self.count() // across) * tile.height() + 2 * self.frameWidth())

    def _paint(self, theme: Theme, painter: QPainter, rect: QRectF) -> None:
        deck, height = replace(self._appearance.look.deck, back=""), rect.height()
        outline = rounded(rect, height / 10)
        painter.setClipPath(outline)
        painter.fillRect(rect, QColor(theme.cloth))
        painter.fillRect(QRectF(0, 0, rect.width(), height / 8), QColor(theme.window))
        painter.strokePath(outline, QColor(theme.border))
        card = QRectF(0, height * 0.22, height * 0.68 / CARD_ASPECT, height * 0.68)
        card.moveRight(rect.center().x() - height / 20)
        paint_back(painter, card, theme, deck)
        card.moveLeft(rect.center().x() + height / 20)
        paint_face(painter, card, card_of(Suit.HEARTS, 0), theme, replace(deck, large_print=True))
