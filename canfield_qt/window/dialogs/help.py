"""The help: the main keys, the rules with their pictures, tips, a glossary and every key."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from canfield_qt.engine.position import COLUMNS
from canfield_qt.input.key_names import names_of
from canfield_qt.input.keymap import Keymap
from canfield_qt.look.look import Look
from canfield_qt.model.pad_buttons import DIRECTIONS, TABLE_ACTIONS
from canfield_qt.table.diagram import table_picture
from canfield_qt.window.dialogs.base import Dialog, room_for
from canfield_qt.window.widgets.card_pictures import foundation_picture
from canfield_qt.window.widgets.labels import Note
from canfield_qt.window.widgets.reader import (
    Definition,
    Figure,
    KeyLine,
    Paragraph,
    Reader,
    Section,
)
from canfield_qt.window.widgets.views import TextList
from canfield_qt.wording import help_text, pad
from canfield_qt.wording.grammar import listed, translate
from canfield_qt.wording.help_text import Picture

_PICTURES = {Picture.TABLE: table_picture, Picture.FOUNDATION: foundation_picture}
_PILE_ACTIONS = (*(f"column_{column.number}" for column in COLUMNS), "reserve", "waste")
_MAIN_ACTIONS = ("play_cursor", "draw", "undo", "hint", "ask_playable", "ask_options")


class HelpDialog(Dialog):
    def __init__(self, parent: QWidget, keymap: Keymap, look: Look) -> None:
        super().__init__(parent, translate("Help", "How to play"), ems=(54, 44))
        sections = [
            _first_section(keymap),
            *_prose(look),
            _pad_section(keymap),
            *_key_sections(keymap),
        ]
        self.text = Reader(translate("Help", "Help text"), sections, self.speech)
        #: For a screen reader: the arrow keys go through the help, and H jumps to the next heading.
        advice = translate(
            "Help",
            "Read with the Up and Down arrow keys. H goes to the next heading, and Shift+H to the "
            "one before.",
        )
        if not keymap.key_of("help"):  # A gamepad and a switch have no such keys.
            advice = ""
        self.text.setAccessibleDescription(advice)
        self.text.jumped.connect(self.say)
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


def _key_line(action: str, keys: str) -> KeyLine:
    #: What stands before an action's keys in the help.
    return KeyLine(translate("Help", "{action}:").format(action=action), keys)


def _first_section(keymap: Keymap) -> Section:
    pile_keys = listed(filter(None, map(keymap.key_of, _PILE_ACTIONS)))
    lines = [
        _key_line(translate("Help", "Play a column, the reserve or the waste"), pile_keys),
        *(_key_line(keymap.actions[id].name, keymap.key_of(id)) for id in _MAIN_ACTIONS),
    ]
    return Section(
        translate("Help", "The game"),
        [*help_text.opening(), *(line for line in lines if line.keys)],
    )


def _prose(look: Look) -> list[Section]:
    def shown(each: str | Picture) -> Paragraph:
        return Figure(partial(_PICTURES[each], look)) if isinstance(each, Picture) else each

    return [
        *(Section(heading, list(map(shown, rest))) for heading, rest in help_text.sections()),
        Section(translate("Help", "Glossary"), list(map(Definition, help_text.glossary()))),
    ]


def _pad_section(keymap: Keymap) -> Section:
    lines = [
        _key_line(keymap.actions[action_id].name, keymap.button_name(button))
        for button, action_id in TABLE_ACTIONS.items()
        if button not in DIRECTIONS
    ]
    first, *rest = pad.how_to_play(keymap.button_name)
    return Section(translate("Help", "Playing with a gamepad"), [first, *lines, *rest])


def _key_sections(keymap: Keymap) -> list[Section]:
    return [
        Section(
            #: {menu} is the name of the menu that these actions are in.
            translate("Help", "Keys: {menu}").format(menu=menu.text),
            [
                _key_line(action.name, keymap.shown_keys(action))
                for action in menu.actions()
                if keymap.keys(action)
            ],
        )
        for menu in keymap.menus
    ]
