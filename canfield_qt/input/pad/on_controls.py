"""What a pad's buttons do off the table: in a menu, a dialog, a panel or a banner."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSlider,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QListView,
    QTabBar,
    QTextEdit,
    QWidget,
)

from canfield_qt.input.controls import send_key
from canfield_qt.model.pad_buttons import DIRECTIONS, Button
from canfield_qt.output.control_names import value_of

_Key = Qt.Key
KEYS = {
    Button.UP: _Key.Key_Up,
    Button.DOWN: _Key.Key_Down,
    Button.LEFT: _Key.Key_Left,
    Button.RIGHT: _Key.Key_Right,
    Button.SOUTH: _Key.Key_Return,
    Button.EAST: _Key.Key_Escape,
    Button.LEFT_SHOULDER: _Key.Key_PageUp,
    Button.RIGHT_SHOULDER: _Key.Key_PageDown,
}
_PAGES = {Button.LEFT_SHOULDER: -1, Button.RIGHT_SHOULDER: 1}
_TRIGGERS = {Button.LEFT_TRIGGER: -1, Button.RIGHT_TRIGGER: 1}


def work(control: QWidget, button: Button, all_controls: Sequence[QWidget]) -> int:
    """Give the button to the focused control. Returns 1 or -1 to move the focus on or back."""
    if button in DIRECTIONS:
        return 0 if _steer(control, button) else _way_of(button, control)
    bar = next((each for each in all_controls if isinstance(each, QTabBar)), None)
    if button in _PAGES and bar:
        bar.setFocus(Qt.FocusReason.TabFocusReason)
        bar.setCurrentIndex((bar.currentIndex() + _PAGES[button]) % bar.count())
    elif button is Button.SOUTH and isinstance(control, QAbstractButton):
        send_key(control, _Key.Key_Space)
    elif button is Button.SOUTH and isinstance(control, QComboBox):
        control.showPopup()
    elif button is Button.SOUTH and _has_one_value(control):
        return 1  # Enter would press the dialog's default button.
    elif button in KEYS:
        send_key(control, KEYS[button])
    return _TRIGGERS.get(button, 0)


def _steer(control: QWidget, button: Button) -> bool:
    """Whether the control has a use for this direction. Up and down never change a value."""
    if isinstance(control, QAbstractButton | QLineEdit):
        return False
    if _has_one_value(control):
        if is_sideways := button in (Button.LEFT, Button.RIGHT):
            _change_value(control, button)
        return is_sideways
    before = _state_of(control)
    send_key(control, KEYS[button])
    return _state_of(control) != before or not control.hasFocus()


def _has_one_value(control: QWidget) -> bool:
    if isinstance(control, QListView):  # It may be a choice among pictures, as of the theme.
        return control.viewMode() is QListView.ViewMode.IconMode
    return isinstance(control, QAbstractSlider | QAbstractSpinBox | QComboBox | QTabBar)


def _change_value(control: QWidget, direction: Button) -> None:
    way = _way_of(direction, control)
    if isinstance(control, QListView):
        current = control.currentIndex()
        if (other := current.siblingAtRow(current.row() + way)).isValid():
            control.setCurrentIndex(other)
    elif isinstance(control, QComboBox):
        send_key(control, _Key.Key_Down if way > 0 else _Key.Key_Up)
    elif isinstance(control, QAbstractSpinBox):
        control.stepBy(way)
    else:
        send_key(control, KEYS[direction])


def _way_of(direction: Button, control: QWidget) -> int:
    onward = Button.LEFT if control.isRightToLeft() else Button.RIGHT
    return 1 if direction in (Button.DOWN, onward) else -1


def _state_of(control: QWidget) -> tuple[object, ...]:
    """If an arrow changes none of this, the control has come to its end."""
    row = control.currentIndex().row() if isinstance(control, QAbstractItemView) else 0
    scrolled = (
        control.verticalScrollBar().value() if isinstance(control, QAbstractScrollArea) else 0
    )
    line = control.cursorRect().top() if isinstance(control, QTextEdit) else 0
    return value_of(control), row, scrolled, line
