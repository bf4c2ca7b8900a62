"""The help: the rules, the keys and tips for winning."""

from PySide6.QtWidgets import QAbstractScrollArea, QHBoxLayout, QListWidget, QWidget

from canfield_qt.window.commands import MENUS
from canfield_qt.window.dialogs.base import Dialog
from canfield_qt.window.dialogs.reader import Reader, Section
from canfield_qt.window.keymap import Keymap
from canfield_qt.wording import help_text
from canfield_qt.wording.grammar import translate


class HelpDialog(Dialog):
    def __init__(self, parent: QWidget, keymap: Keymap) -> None:
        super().__init__(parent, translate("Help", "How to play"), ems=(50, 34))
        sections = [Section(*each) for each in help_text.sections()] + _key_sections(keymap)
        self.text = Reader(translate("Help", "Help text"), sections)
        self.text.setAccessibleDescription(
            translate("Help", "Arrows read by line. H and Shift+H move by heading.")
        )
        self.contents = QListWidget()
        self.contents.setAccessibleName(translate("Help", "Contents"))
        self.contents.setSizeAdjustPolicy(QAbstractScrollArea.SizeAdjustPolicy.AdjustToContents)
        self.contents.addItems([section.heading for section in sections])
        self.contents.setCurrentRow(0)
        self.contents.currentRowChanged.connect(self.text.go_to_heading)
        row = QHBoxLayout()
        row.addWidget(self.contents)
        row.addWidget(self.text, stretch=1)
        self.body.addLayout(row)
        self.add_close()
        self.text.setFocus()


def _key_sections(keymap: Keymap) -> list[Section]:
    line = translate("Help", "{action}: {keys}")
    return [
        Section(
            #: {menu} is the name of the menu that these actions are in.
            translate("Help", "Keys: {menu}").format(menu=menu.text),
            [
                line.format(action=command.name, keys=keymap.shown_keys(command))
                for command in menu.commands()
                if keymap.keys(command)
            ],
        )
        for menu in MENUS
    ]
