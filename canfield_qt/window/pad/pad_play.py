"""Gives each button of a pad its meaning, by what is in front and what has the focus."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication, QLineEdit, QMainWindow, QMenu, QWidget

from canfield_qt.input.controls import controls_of, leave_menus, send_key, usable
from canfield_qt.input.pad.on_controls import KEYS, work
from canfield_qt.input.pad.reader import PadReader
from canfield_qt.input.table_input import TableInput
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.pad_buttons import DIRECTIONS, SECOND_ACTIONS, TABLE_ACTIONS, Button
from canfield_qt.table.access import TableAccess
from canfield_qt.window.table_area import TableArea

# A banner's or a panel's controls take these. The other buttons keep their meaning on the table.
_FOR_CONTROLS = {*DIRECTIONS, Button.SOUTH, Button.LEFT_TRIGGER, Button.RIGHT_TRIGGER}
_MENU_WIDTH = 10  # This is in heights of a line of text.


class PadPlay(QObject):
    def __init__(
        self,
        window: QMainWindow,
        model: AppModel,
        reader: PadReader,
        table: TableInput,
        area: TableArea,
        access: TableAccess,
        type_into: Callable[[QLineEdit], None],
    ) -> None:
        super().__init__(window)
        self._window, self._model, self._table = window, model, table
        self._area, self._access, self._type_into = area, access, type_into
        # The system's own menu bar takes no orders, so the pad has the same menus in a list.
        self._menus = QMenu(window)
        self._menus.addActions(window.menuBar().actions())
        reader.pressed.connect(self._press)

    def _press(self, button: Button, is_repeat: bool) -> None:
        front = QApplication.activeModalWidget() or QApplication.activeWindow()
        if button is Button.START:
            if not leave_menus() and front is self._window:
                self._open_menus()
        elif popup := QApplication.activePopupWidget():
            if button in KEYS:
                send_key(popup.focusWidget() or popup, KEYS[button])
        elif front is self._window:
            self._in_main_window(button, is_repeat)
        elif front:
            self._in_dialog(front, button)

    def _open_menus(self) -> None:
        self._menus.setMinimumWidth(_MENU_WIDTH * self._menus.fontMetrics().height())
        self._menus.popup(self._area.mapToGlobal(self._area.rect().topLeft()))
        send_key(self._menus, Qt.Key.Key_Down)

    def _in_dialog(self, dialog: QWidget, button: Button) -> None:
        focused, controls = dialog.focusWidget() or dialog, controls_of(dialog)
        holders = (each for each in controls if each is focused or each.isAncestorOf(focused))
        control = next(holders, None)
        if button is Button.EAST:
            send_key(focused, KEYS[button])
        elif button is Button.SOUTH and isinstance(control, QLineEdit):
            self._type_into(control)
        elif control is None and controls:
            _focus(controls[0])
        elif control and (way := work(control, button, controls)):
            _focus(controls[(controls.index(control) + way) % len(controls)])

    def _in_main_window(self, button: Button, is_repeat: bool) -> None:
        focused, controls = self._window.focusWidget(), usable(self._area.controls)
        if focused not in controls:
            self._access.focus()
            self._on_table(button, is_repeat, controls)
        elif button is Button.EAST:
            self._access.focus()
        elif button not in _FOR_CONTROLS:
            self._on_table(button, is_repeat, controls)
        elif way := work(focused, button, controls):
            if 0 <= (index := controls.index(focused) + way) < len(controls):
                _focus(controls[index])
            else:
                self._access.focus()

    def _on_table(self, button: Button, is_repeat: bool, controls: list[QWidget]) -> None:
        model = self._model
        if controls and not is_repeat and self._leaves_the_cards(button):
            _focus(controls[0])
            return
        action_id = self._action_of(button)
        # While the player only looks on there is nothing to undo, and this button goes back.
        is_escape = button is Button.EAST and not model.activities.current.takes_moves
        self._area.view.notice_key()
        self._table.press(action_id, is_repeat=is_repeat, is_escape=is_escape)

    def _leaves_the_cards(self, button: Button) -> bool:
        """Whether the button has no use on the cards now, and leads to the controls beside them."""
        model, hand = self._model, self._model.hand
        if not model.activities.current.takes_moves:
            return button is Button.WEST
        if button is Button.DOWN:
            return not hand.held and hand.cursor.depth is None
        is_own = TABLE_ACTIONS[button] in model.activities.current.own_actions()
        return button is Button.SOUTH and model.session.position.is_won and not is_own

    def _action_of(self, button: Button) -> str:
        activity = self._model.activities.current
        applies = {
            "put_back": self._model.hand.held,
            "play_hint": self._model.coach.hint or activity.shown_move,
            "pause": "pause" in activity.own_actions(),
        }
        second = SECOND_ACTIONS.get(button)
        return second if second and applies[second] else TABLE_ACTIONS[button]


def _focus(control: QWidget) -> None:
    # Qt rings the focus only in a window in which it has seen the keyboard move it.
    control.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
    control.setFocus(Qt.FocusReason.TabFocusReason)
