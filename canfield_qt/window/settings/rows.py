"""Controls that are bound to settings, and that follow a change of language in place."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLabel,
    QPushButton,
    QRadioButton,
    QWidget,
)

from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.model.preferences import Preferences
from canfield_qt.storage.setting_fields import Settings, range_of
from canfield_qt.window.settings.amount import Amount, Unit
from canfield_qt.window.widgets.form import Form
from canfield_qt.window.widgets.labels import Note, plain_label
from canfield_qt.wording.grammar import translate

Text = str | Callable[[], str]  # A source string of the settings, or a way to get the text.
Options = Sequence[tuple[Any, Text]]
_Control = TypeVar("_Control", bound=QWidget)
#: The game chooses, by the settings of the system.
AUTOMATIC = QT_TRANSLATE_NOOP("Settings", "Automatic")


def _named(control: _Control, name: str) -> _Control:
    control.setObjectName(name)
    return control


def _now(text: Text) -> str:
    return translate("Settings", text) if isinstance(text, str) else text()


class SettingRows(Form):
    """Each control is named after its setting."""

    resized = Signal()  # Rows have come or gone.

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._refreshers: list[Callable[[], None]] = []
        self._conditions: list[tuple[Callable[[Settings], object], range]] = []
        self._shows_value: dict[str, Callable[[], None]] = {}  # A key may change these too.
        preferences.changed.connect(self._show_values)

    @contextmanager
    def only_while(self, applies: Callable[[Settings], object]) -> Iterator[None]:
        """The rows that are added within show only while they apply."""
        first = self.rowCount()
        yield
        self._conditions.append((applies, range(first, self.rowCount())))

    def show_what_applies(self) -> None:
        for applies, rows in self._conditions:
            if self.show_rows(rows, shown=bool(applies(self._preferences.settings))):
                self.resized.emit()

    def retranslate(self) -> None:
        for refresh in self._refreshers:
            refresh()
        self.show_what_applies()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The wheel scrolls the page, and never changes a field that passes under it."""
        if event.type() is QEvent.Type.Wheel:
            event.ignore()
            return True
        return False

    def heading(self, text: Text) -> None:
        label = Note(style="heading")
        self._keep(label.setText, text)
        self.add_row(label)

    def check(self, name: str, text: Text, note: Text = "") -> QCheckBox:
        box = _named(QCheckBox(), name)
        box.toggled.connect(lambda on: self._set(name, on))
        self._follow(box, lambda: box.setChecked(self._value(name)))
        self._keep(box.setText, text)
        self.add_row(box)
        self._note(box, note)
        return box

    def radio(self, name: str, value: str, text: Text, note: Text) -> None:
        button = _named(QRadioButton(), f"{name}_{value}")
        button.setChecked(self._value(name) == value)
        if not button.isChecked():  # Tab stops at the chosen one. Arrows reach the others.
            button.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        button.toggled.connect(lambda on: self._set(name, value) if on else None)
        self._keep(button.setText, text)
        self.add_row(button)
        self._note(button, note)

    def choice(self, name: str, text: Text, options: Options, note: Text = "") -> QComboBox:
        box = _named(QComboBox(), name)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        values = [value for value, _ in options]
        for index, (_, option) in enumerate(options):
            box.addItem("")
            self._keep(partial(box.setItemText, index), option)
        places = {value: index for index, value in enumerate(values)}
        self._follow(box, lambda: box.setCurrentIndex(places.get(self._value(name), 0)))
        box.currentIndexChanged.connect(lambda index: self._set(name, values[index]))
        self._labelled(text, box, note)
        return box

    def changing_choice(
        self, name: str, text: Text, options: Callable[[Settings], Options]
    ) -> None:
        """A choice whose options are asked for anew with each change of language."""
        box = _named(QComboBox(), name)

        def refill() -> None:
            with QSignalBlocker(box):
                box.clear()
                for value, option in options(self._preferences.settings):
                    box.addItem(_now(option), value)
                box.setCurrentIndex(max(0, box.findData(self._value(name))))

        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        box.currentIndexChanged.connect(lambda: self._set(name, box.currentData()))
        self._refreshers.append(refill)
        self._labelled(text, box, "")

    def amount(self, name: str, text: Text, unit: Unit, note: Text = "") -> None:
        amount = Amount(range_of(name), unit)
        amount.chosen.connect(partial(self._set, name))
        self._follow(_named(amount.slider, name), lambda: amount.set_value(self._value(name)))
        label = self._labelled(text, amount.slider, note, amount)
        self._keep(amount.set_name, text)
        # Orca names a control by its label, which would leave the unit out.
        self._keep(label.setAccessibleName, amount.slider.accessibleName)

    def wide(self, name: Text, control: QWidget) -> None:
        """Add a control that needs no label for the eye, and keeps its own setting."""
        self._keep(control.setAccessibleName, name)
        self.add_row(control)

    def opener(self, name: str, text: Text, *, is_open: bool) -> QCheckBox:
        """Add a box that is no setting, but shows more rows."""
        box = _named(QCheckBox(), name)
        box.setChecked(is_open)
        box.toggled.connect(self.show_what_applies)
        self._keep(box.setText, text)
        self.add_row(box)
        return box

    def button(self, name: str, text: Text, press: Callable[[], None]) -> None:
        button = _named(QPushButton(), name)
        button.clicked.connect(lambda: press())
        self._keep(button.setText, text)
        self.add_field(None, button)

    def _labelled(
        self, text: Text, control: QWidget, note: Text, holder: QWidget | None = None
    ) -> QLabel:
        label = plain_label(wrap=False)
        control.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        control.installEventFilter(self)
        self._keep(label.setText, text)
        self._keep(control.setAccessibleName, text)
        self.add_field(label, holder or control)
        label.setBuddy(control)
        self._note(control, note)
        return label

    def _note(self, control: QWidget, note: Text) -> None:
        if note:
            label = Note()
            self._keep(label.setText, note)
            self._keep(control.setAccessibleDescription, note)
            self.add_note(label)

    def _follow(self, control: QWidget, show: Callable[[], None]) -> None:
        def show_quietly() -> None:
            with QSignalBlocker(control):
                show()

        self._shows_value[control.objectName()] = show_quietly
        show_quietly()

    def _show_values(self, names: set[str]) -> None:
        for name in names & self._shows_value.keys():
            self._shows_value[name]()
        self.show_what_applies()

    def _keep(self, show: Callable[[str], None], text: Text) -> None:
        self._refreshers.append(lambda: show(_now(text)))

    def _value(self, name: str) -> Any:
        return getattr(self._preferences.settings, name)

    def _set(self, name: str, value: object) -> None:
        self._preferences.change(**{name: value})
