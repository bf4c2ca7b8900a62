"""Controls that are bound to settings, and that follow a change of language in place."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QFormLayout,
    QPushButton,
    QRadioButton,
    QWidget,
)

from canfield_qt.model.preferences import Preferences
from canfield_qt.window.labels import plain_label
from canfield_qt.wording.grammar import translate

Text = str | Callable[[], str]  # A source string of the settings, or a way to get the text.
Options = Sequence[tuple[Any, Text]]
_Control = TypeVar("_Control", bound=QWidget)


def _named(control: _Control, name: str) -> _Control:
    control.setObjectName(name)
    return control


def _now(text: Text) -> str:
    return translate("Settings", text) if isinstance(text, str) else text()


class SettingRows(QFormLayout):
    """Each control is named after its setting."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._refreshers: list[Callable[[], None]] = []
        self.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        self.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)

    def retranslate(self) -> None:
        for refresh in self._refreshers:
            refresh()

    def heading(self, text: Text) -> None:
        label = plain_label(style="heading")
        self._keep(label.setText, text)
        self.addRow(label)

    def check(self, name: str, text: Text, note: Text = "") -> None:
        box = _named(QCheckBox(), name)
        box.setChecked(self._value(name))
        box.toggled.connect(lambda on: self._set(name, on))
        self._keep(box.setText, text)
        self.addRow(box)
        self._note(box, note)

    def radio(self, name: str, value: str, text: Text, note: Text) -> None:
        button = _named(QRadioButton(), f"{name}_{value}")
        button.setChecked(self._value(name) == value)
        button.toggled.connect(lambda on: self._set(name, value) if on else None)
        self._keep(button.setText, text)
        self.addRow(button)
        self._note(button, note)

    def choice(self, name: str, text: Text, options: Options, note: Text = "") -> None:
        box = _named(QComboBox(), name)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        values = [value for value, _ in options]
        for index, (_, option) in enumerate(options):
            box.addItem("")
            self._keep(partial(box.setItemText, index), option)
        box.setCurrentIndex(values.index(self._value(name)) if self._value(name) in values else 0)
        box.currentIndexChanged.connect(lambda index: self._set(name, values[index]))
        self._labelled(text, box, note)

    def amount(self, name: str, text: Text, span: range, note: Text = "", *, unit: int = 1) -> None:
        """A number, shown in multiples of `unit`: 1000 shows milliseconds as seconds."""
        box = _named(QDoubleSpinBox(decimals=int(unit > 1)), name)
        box.setKeyboardTracking(False)
        box.setRange(span[0] / unit, span[-1] / unit)
        box.setSingleStep(span.step / unit)
        box.setValue(self._value(name) / unit)
        box.valueChanged.connect(lambda value: self._set(name, round(value * unit)))
        self._labelled(text, box, note)

    def button(self, name: str, text: Text, press: Callable[[], None]) -> None:
        button = _named(QPushButton(), name)
        button.clicked.connect(lambda: press())
        self._keep(button.setText, text)
        self.addRow(button)

    def _labelled(self, text: Text, control: QWidget, note: Text) -> None:
        label = plain_label(wrap=False)
        label.setBuddy(control)
        self._keep(label.setText, text)
        self._keep(control.setAccessibleName, text)
        self.addRow(label, control)
        self._note(control, note)

    def _note(self, control: QWidget, note: Text) -> None:
        if note:
            label = plain_label(style="note")
            self._keep(label.setText, note)
            self._keep(control.setAccessibleDescription, note)
            self.addRow(label)

    def _keep(self, show: Callable[[str], None], text: Text) -> None:
        self._refreshers.append(lambda: show(_now(text)))

    def _value(self, name: str) -> Any:
        return getattr(self._preferences.settings, name)

    def _set(self, name: str, value: object) -> None:
        self._preferences.change(**{name: value})
