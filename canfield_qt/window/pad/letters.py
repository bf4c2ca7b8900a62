"""The keyboard on the screen, with which a pad types into a text field."""

import string

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QLineEdit, QTableWidget, QTableWidgetItem

from canfield_qt.input.controls import type_into
from canfield_qt.input.key_names import names_of
from canfield_qt.output.control_names import name_of, value_of
from canfield_qt.window.dialogs.base import Dialog
from canfield_qt.window.widgets.labels import plain_label
from canfield_qt.wording.grammar import translate

_SPACE, _DELETE = "␣", "⌫"
_CHARACTERS = f"1234567890{string.ascii_lowercase}-.{_SPACE}{_DELETE}"
_ACROSS = 10


class LettersDialog(Dialog):
    """What is typed goes straight into the field, so closing this loses nothing."""

    def __init__(self, field: QLineEdit) -> None:
        super().__init__(field.window(), name_of(field).rstrip(":"), ems=(28, 0))
        self._field = field
        self._typed = plain_label(field.text() or " ", style="title")
        self._typed.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.keys = _grid()
        self.add_title()
        self.body.addWidget(self._typed)
        self.body.addWidget(self.keys)
        #: A button: the player has finished typing with a gamepad.
        self.add_button(translate("Pad", "Done"), self.accept, default=True)
        self.keys.itemClicked.connect(self._type)
        self.keys.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.keys.hasFocus() and "Enter" in names_of(event):
            self._type(self.keys.currentItem())
        else:
            super().keyPressEvent(event)

    def _type(self, key: QTableWidgetItem) -> None:
        type_into(self._field, {_SPACE: " ", _DELETE: ""}.get(key.text(), key.text()))
        self._typed.setText(self._field.text() or " ")
        self.say(value_of(self._field))


def _grid() -> QTableWidget:
    grid = QTableWidget(len(_CHARACTERS) // _ACROSS, _ACROSS)
    #: The keys of a keyboard on the screen.
    grid.setAccessibleName(translate("Pad", "Characters"))
    spoken = {
        #: The character between two words.
        _SPACE: translate("Pad", "Space"),
        _DELETE: translate("Switch", "Delete the last character."),
    }
    font = grid.font()
    font.setPointSizeF(1.4 * grid.fontInfo().pointSizeF())
    for index, character in enumerate(_CHARACTERS):
        key = QTableWidgetItem(character)
        key.setFont(font)
        key.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        key.setData(Qt.ItemDataRole.AccessibleTextRole, spoken.get(character, character))
        grid.setItem(*divmod(index, _ACROSS), key)
    for header in grid.horizontalHeader(), grid.verticalHeader():
        header.hide()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    grid.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
    grid.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
    grid.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    grid.setMinimumHeight(3 * grid.rowCount() * grid.fontMetrics().height())
    grid.setTabKeyNavigation(False)
    grid.setCurrentCell(0, 0)
    return grid
