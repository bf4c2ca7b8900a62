"""Puts controls into words, for the own voice and for the offers to a switch."""

import re

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QAccessible, QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QMenu,
    QMenuBar,
    QRadioButton,
    QTabBar,
    QTableView,
    QTextEdit,
    QWidget,
)

from canfield_qt.output.text_reading import sentence_at
from canfield_qt.wording.grammar import as_sentence, listed, message, number, translate

_FULL_STOPS = tuple(".!?。！？؟")


def sentence(text: str) -> str:
    """A label as a sentence, so that the voice falls after it."""
    text = text.strip().removesuffix("…").removesuffix(":")
    if not text or text.endswith(_FULL_STOPS):
        return text
    return as_sentence(text)


def without_access_key(text: str) -> str:
    return re.sub(r"\(&\w\)|&(.)", r"\1", text)


def introduction(dialog: QWidget) -> str:
    """A dialog's title, and the texts in it that label no control."""
    labels = [each for each in dialog.findChildren(QLabel) if each.isVisibleTo(dialog)]
    texts = [dialog.windowTitle(), *(each.text() for each in labels if each.buddy() is None)]
    return message(*map(sentence, dict.fromkeys(texts)))


def name_of(control: QWidget) -> str:
    if isinstance(control, QComboBox):  # Qt would give its choice for its name.
        labels = (each for each in control.window().findChildren(QLabel) if each.buddy() is control)
        return control.accessibleName() or next(
            (without_access_key(each.text()) for each in labels), ""
        )
    if isinstance(control, QTabBar | QMenuBar):
        return control.accessibleName()
    if isinstance(control, QMenu):
        return without_access_key(control.title())
    return QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name)


def name_with_kind(control: QWidget) -> str:
    if isinstance(control, QRadioButton):
        #: The game's own voice names a control and its kind, as a screen reader does. This kind is
        #: a radio button.
        text = translate("Control", "{name}, option.")
    elif isinstance(control, QAbstractButton) and control.isCheckable():
        text = translate("Control", "{name}, check box.")
    elif isinstance(control, QAbstractButton):
        text = translate("Control", "{name}, button.")
    elif isinstance(control, QAbstractItemView) and name_of(control).endswith(_FULL_STOPS):
        return name_of(control)  # It is whole sentences.
    elif isinstance(control, QComboBox | QAbstractItemView):
        text = translate("Control", "{name}, list.")
    elif isinstance(control, QAbstractSpinBox | QAbstractSlider):
        #: A spin box or a slider.
        text = translate("Control", "{name}, number.")
    elif isinstance(control, QLineEdit):
        text = translate("Control", "{name}, text field.")
    elif isinstance(control, QMenu):
        text = translate("Control", "{name}, menu.")
    else:
        return sentence(name_of(control))
    return text.format(name=name.rstrip("…:")) if (name := name_of(control)) else ""


def value_of(control: QWidget) -> str:
    """What a key can change about a control, as a sentence. Empty for a plain button."""
    if isinstance(control, QAbstractButton) and control.isCheckable():
        return _state(control.isChecked())
    if isinstance(control, QComboBox):
        return sentence(control.currentText())
    if isinstance(control, QAbstractSpinBox | QLineEdit):
        #: A text field has no text.
        return sentence(control.text()) or translate("Control", "Empty.")
    if isinstance(control, QTabBar):
        return tab_name(control, control.currentIndex())
    if isinstance(control, QAbstractItemView):
        return _item(control, control.currentIndex())
    if isinstance(control, QTextEdit):
        return sentence_at(control.textCursor())
    if isinstance(control, QMenu | QMenuBar):
        return menu_entry(entry) if (entry := control.activeAction()) else ""
    if isinstance(control, QAbstractSlider):
        return sentence(number(control.value()))
    return sentence(QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Value))


def tab_name(bar: QTabBar, index: int) -> str:
    #: A tab of a dialog, such as "Look, page 2 of 4."
    return translate("Control", "{name}, page {place} of {count}.").format(
        name=without_access_key(bar.tabText(index)),
        place=number(index + 1),
        count=number(bar.count()),
    )


def menu_entry(entry: QAction) -> str:
    name, _, key = without_access_key(entry.text()).partition("\t")
    if entry.menu():
        return translate("Control", "{name}, menu.").format(name=name)
    return message(
        sentence(name),
        _state(entry.isChecked()) if entry.isCheckable() else "",
        #: The keyboard shortcut of a menu entry.
        translate("Control", "Key: {key}").format(key=key) if key else "",
    )


def _state(is_on: bool) -> str:
    #: The state of a check box or of an option.
    return translate("Control", "On.") if is_on else translate("Control", "Off.")


def _item(view: QAbstractItemView, index: QModelIndex) -> str:
    if not index.isValid():
        return ""
    model = view.model()
    if not (text := index.data(Qt.ItemDataRole.AccessibleTextRole)):
        columns = range(model.columnCount()) if isinstance(view, QTableView) else [index.column()]
        text = listed(filter(None, (index.siblingAtColumn(each).data() for each in columns)))
    return sentence(str(text))
