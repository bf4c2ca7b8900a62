"""Finds and works the real controls of a window, for the devices that Qt does not know."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QApplication,
    QCalendarWidget,
    QComboBox,
    QDialogButtonBox,
    QLineEdit,
    QMenuBar,
    QTabBar,
    QTabWidget,
    QWidget,
)
from shiboken6 import isValid

from canfield_qt.output.control_names import name_of

_HAVE_PARTS = QTabBar | QAbstractSpinBox | QComboBox | QLineEdit | QAbstractScrollArea
_PASS_FOCUS_ON = QTabWidget | QDialogButtonBox | QCalendarWidget


def usable(widgets: Iterable[QWidget]) -> list[QWidget]:
    return [each for each in widgets if each.isVisible() and each.isEnabled() and _is_control(each)]


def controls_of(window: QWidget) -> list[QWidget]:
    """A window's controls in the order of Tab, with the buttons that Tab passes over."""
    return usable(each for each in _tab_order(window) if each.window() is window)


def send_key(control: QWidget, key: Qt.Key) -> None:
    if isinstance(control, QAbstractItemView) and not control.selectionModel().hasSelection():
        control.setCurrentIndex(control.currentIndex())  # No arrow would select a lone file.
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
        if isValid(control):
            QApplication.sendEvent(control, QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier))


def type_into(field: QLineEdit, typed: str) -> None:
    """With nothing typed, this deletes. Real typing would open a list of completions."""
    kept = field.text()[: field.selectionStart()] if field.hasSelectedText() else field.text()
    field.setText(kept + typed if typed or field.hasSelectedText() else kept[:-1])


def leave_menus() -> bool:
    """Close every menu and list that has popped up. Returns whether there was any."""
    had_popup = QApplication.activePopupWidget() is not None
    while (popup := QApplication.activePopupWidget()) and popup.close():
        pass
    if isinstance(bar := QApplication.focusWidget(), QMenuBar):
        send_key(bar, Qt.Key.Key_Escape)
        return True
    return had_popup


def _tab_order(window: QWidget) -> Iterator[QWidget]:
    widget = window.nextInFocusChain()
    while widget and widget is not window:
        yield widget
        widget = widget.nextInFocusChain()


def _is_control(widget: QWidget) -> bool:
    # It goes by type, as asking for a focus proxy makes PySide lose track of who owns it.
    if isinstance(widget.parentWidget(), _HAVE_PARTS) or isinstance(widget, _PASS_FOCUS_ON):
        return False
    takes_tab = bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)
    return takes_tab or (isinstance(widget, QAbstractButton) and bool(name_of(widget)))
