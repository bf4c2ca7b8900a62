"""A slider for a numeric setting, with its value beside it."""

from enum import Enum, auto

from PySide6.QtCore import QLocale, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QSlider, QWidget

from canfield_qt.window.widgets.labels import Note
from canfield_qt.wording.grammar import number, percent, translate


class Unit(Enum):
    NONE = auto()
    PERCENT = auto()
    TIME = auto()  # It is stored in milliseconds, and shown in seconds.


class Amount(QWidget):
    chosen = Signal(int)

    def __init__(self, values: range, unit: Unit) -> None:
        super().__init__()
        self._values, self._unit = values, unit
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(values[0], values[-1])
        self.slider.setSingleStep(values.step)
        self.slider.setPageStep(values.step * max(2, len(values) // 10))
        # A new text size would move the slider from under the pointer that drags it.
        self.slider.setTracking(False)
        self.slider.sliderMoved.connect(lambda value: self._show(self._nearest(value)))
        self.slider.valueChanged.connect(self._choose)
        self._shown = Note(style="")
        self._shown.setWordWrap(False)
        self._shown.setAlignment(Qt.AlignmentFlag.AlignTrailing | Qt.AlignmentFlag.AlignVCenter)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.slider, stretch=7)
        row.addWidget(self._shown, stretch=1)

    def set_value(self, value: int) -> None:
        with QSignalBlocker(self.slider):
            self.slider.setValue(value)
        self._show(value)

    def set_name(self, name: str) -> None:
        """A screen reader says the bare number, so the name gives the unit."""
        units = {
            #: What a screen reader calls a slider, such as "Card size, percent".
            Unit.PERCENT: translate("Settings", "{name}, percent"),
            Unit.TIME: translate("Settings", "{name}, milliseconds"),
        }
        self.slider.setAccessibleName(units.get(self._unit, "{name}").format(name=name))
        self._show(self.slider.value())

    def _nearest(self, value: int) -> int:
        return min(self._values, key=lambda each: abs(each - value))

    def _choose(self, value: int) -> None:
        self.set_value(self._nearest(value))
        self.chosen.emit(self.slider.value())

    def _show(self, value: int) -> None:
        if self._unit is Unit.TIME:
            #: A time in seconds, as short as can be, such as "1.5 s".
            text = translate("Settings", "{seconds} s")
            self._shown.setText(text.format(seconds=QLocale().toString(value / 1000)))
        else:
            self._shown.setText(
                percent(value / 100) if self._unit is Unit.PERCENT else number(value)
            )
