"""The help: the rules, the keys and tips for winning."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from canfield_qt.input.key_names import names_of
from canfield_qt.input.keymap import Keymap
from canfield_qt.window.dialogs.base import Dialog, room_for
from canfield_qt.window.dialogs.reader import Reader, Section
from canfield_qt.window.dialogs.views import TextList
from canfield_qt.window.labels import Note
from canfield_qt.wording import help_text
from canfield_qt.wording.grammar import translate


class HelpDialog(Dialog):
    def __init__(self, parent: QWidget, keymap: Keymap) -> None:
        super().__init__(parent, translate("Help", "How to play"), ems=(54, 36))
        sections = [Section(*each) for each in help_text.sections()] + _key_sections(keymap)
        self.text = Reader(translate("Help", "Help text"), sections)
        advice = translate("Help", "Arrows read by line. H and Shift+H move by heading.")
        self.text.setAccessibleDescription(advice)
        self.text.jumped.connect(self.voice.say)
        self.text.cursorPositionChanged.connect(self._follow_caret)
        self.contents = TextList(translate("Help", "Contents"), (s.heading for s in sections))
        self.contents.currentRowChanged.connect(self.text.go_to_heading)
        self.contents.itemClicked.connect(self._show_section)
        metrics = self.fontMetrics()
        longest = max(metrics.horizontalAdvance(section.heading) for section in sections)
        self.contents.setFixedWidth(
            min(longest + 3 * metrics.height(), room_for(self).width() // 3)
        )
        row = QHBoxLayout()
        row.addWidget(self.contents)
        row.addWidget(self.text, stretch=1)
        self.body.addLayout(row, stretch=1)
        self.body.addWidget(Note(advice))
        self.add_close().setDefault(True)
        self.text.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.contents.hasFocus() and "Enter" in names_of(event):
            self.text.setFocus()
        else:
            super().keyPressEvent(event)

    def _show_section(self) -> None:
        self.text.go_to_heading(self.contents.currentRow())

    def _follow_caret(self) -> None:
        with QSignalBlocker(self.contents):
            self.contents.setCurrentRow(self.text.section())


def _key_sections(keymap: Keymap) -> list[Section]:
    line = translate("Help", "{action}: {keys}")
    return [
        Section(
            #: {menu} is the name of the menu that these actions are in.
            translate("Help", "Keys: {menu}").format(menu=menu.text),
            [
                line.format(action=command.name, keys=keymap.shown_keys(command))
                for command in menu.actions()
                if keymap.keys(command)
            ],
        )
        for menu in keymap.menus
    ]
