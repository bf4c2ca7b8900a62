"""What a switch is offered of the real controls of a dialog, a banner or a panel."""

import string
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QComboBox,
    QDialog,
    QLabel,
    QLineEdit,
    QListView,
    QListWidget,
    QPushButton,
    QTabBar,
    QTextEdit,
    QWidget,
)

from canfield_qt.input.controls import controls_of, send_key, type_into
from canfield_qt.input.scanner import Choice
from canfield_qt.output.control_names import name_of, sentence, tab_name, value_of
from canfield_qt.output.speech import Speech
from canfield_qt.wording.grammar import message, translate

_Key = Qt.Key
_CHARACTERS = (string.digits, string.ascii_lowercase[:13], string.ascii_lowercase[13:])


def back(control: QWidget | None = None) -> Choice:
    #: A switch is a large button for a player who cannot use keys or a mouse. Choices are offered
    #: one by one, and a press takes one. This one returns to the choices before.
    return Choice(translate("Switch", "Go back."), control=control, labelled=True)


def dialog_choices(dialog: QWidget, speech: Speech) -> list[Choice]:
    """The default button, then the rest in the order of Tab, and always a way out."""
    controls = controls_of(dialog)
    first = [each for each in controls if isinstance(each, QPushButton) and each.isDefault()]
    choices = control_choices(dict.fromkeys([*first, *controls]), speech)
    if isinstance(dialog, QDialog) and not any(isinstance(each, QPushButton) for each in controls):
        choices.append(Choice(translate("Switch", "Close this window."), dialog.reject))
    return choices


def control_choices(controls: Iterable[QWidget], speech: Speech) -> list[Choice]:
    choices: list[Choice] = []
    for control in controls:
        if isinstance(control, QTabBar):
            choices += _tabs(control)
            continue
        text = message(sentence(name_of(control)), value_of(control))
        if isinstance(control, QAbstractButton):
            choices.append(Choice(text, control.click, control=control))
        elif isinstance(control, QLabel):
            choices.append(Choice(text, control.setFocus, control=control))
        else:
            choices.append(Choice(text, opens=partial(_inside, control, speech), control=control))
    return choices


def _tabs(bar: QTabBar) -> Iterator[Choice]:
    for index in range(bar.count()):
        show = partial(bar.setCurrentIndex, index)
        yield Choice(tab_name(bar, index), show, control=bar, part=bar.tabRect(index))


def _inside(control: QWidget, speech: Speech) -> list[Choice]:
    if isinstance(control, QComboBox):
        choices = [
            Choice(sentence(control.itemText(n)), partial(_pick, control, n), leaves=True)
            for n in range(control.count())
        ]
    elif isinstance(control, QListWidget) and control.viewMode() is control.ViewMode.IconMode:
        choices = [  # A few pictures are offered by name, as a drop-down list's entries are.
            Choice(sentence(control.item(n).text()), partial(control.setCurrentRow, n), leaves=True)
            for n in range(control.count())
        ]
    elif isinstance(control, QLineEdit):
        choices = _typing(control, speech)
    elif isinstance(control, QTextEdit):
        choices = _reading(control, speech)
    else:
        choices = [
            Choice(text, partial(_press, control, key, speech)) for text, key in _keys(control)
        ]
    return [back(control), *(each._replace(control=control, labelled=True) for each in choices)]


def _keys(control: QWidget) -> Sequence[tuple[str, Qt.Key]]:
    if isinstance(control, QAbstractSpinBox | QAbstractSlider):
        return [
            #: "It" is a number in the settings, such as the volume.
            (translate("Switch", "Raise it."), _Key.Key_Up),
            (translate("Switch", "Lower it."), _Key.Key_Down),
            (translate("Switch", "Raise it a lot."), _Key.Key_PageUp),
            (translate("Switch", "Lower it a lot."), _Key.Key_PageDown),
        ]
    is_grid = isinstance(control, QListView) and control.isWrapping()
    enter = translate("Switch", "Choose this one."), _Key.Key_Enter
    sideways = [
        #: Within a list, a table or a calendar.
        (translate("Switch", "Go right."), _Key.Key_Right),
        (translate("Switch", "Go left."), _Key.Key_Left),
    ]
    return [
        (translate("Switch", "Go down."), _Key.Key_Down),
        (translate("Switch", "Go up."), _Key.Key_Up),
        *([enter] if isinstance(control, QAbstractItemView) else []),
        *(sideways if is_grid else []),
        #: Scrolls a list by one screenful.
        (translate("Switch", "Next page."), _Key.Key_PageDown),
        (translate("Switch", "Previous page."), _Key.Key_PageUp),
    ]


def _typing(field: QLineEdit, speech: Speech) -> list[Choice]:
    def characters(group: str) -> list[Choice]:
        keys = [Choice(sentence(each), partial(_edit, field, each, speech)) for each in group]
        return [back(field), *(each._replace(control=field, labelled=True) for each in keys)]

    #: Such as "from a to m", or "from 0 to 9".
    span = translate("Switch", "Type a character from {start} to {end}.")
    return [
        *(
            Choice(span.format(start=group[0], end=group[-1]), opens=partial(characters, group))
            for group in _CHARACTERS
        ),
        Choice(
            translate("Switch", "Delete the last character."),
            partial(_edit, field, "", speech),
        ),
    ]


def _reading(view: QTextEdit, speech: Speech) -> list[Choice]:
    def read(step: QTextCursor.MoveOperation) -> None:
        view.moveCursor(QTextCursor.MoveOperation.StartOfBlock)
        view.moveCursor(step)
        block = view.textCursor().block()
        top = view.document().documentLayout().blockBoundingRect(block).top()
        view.verticalScrollBar().setValue(round(top))
        speech.say(block.text(), window=view.window())

    steps = QTextCursor.MoveOperation
    return [
        Choice(translate("Switch", "Next paragraph."), partial(read, steps.NextBlock)),
        Choice(translate("Switch", "Previous paragraph."), partial(read, steps.PreviousBlock)),
    ]


def _pick(box: QComboBox, index: int) -> None:
    box.setCurrentIndex(index)
    # Qt's file dialog goes by these.
    box.activated.emit(index)
    box.textActivated.emit(box.itemText(index))


def _edit(field: QLineEdit, typed: str, speech: Speech) -> None:
    type_into(field, typed)
    speech.say(value_of(field), window=field.window())


def _press(control: QWidget, key: Qt.Key, speech: Speech) -> None:
    """Say the new value, unless the control answers by itself."""
    answers, window = speech.answers, control.window()
    control.setFocus()
    send_key(control, key)
    if key is not _Key.Key_Enter and speech.answers == answers:
        speech.say(value_of(control), window=window)
