"""The toolbar, with the commonest actions."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QSizePolicy, QToolBar, QToolButton, QWidget

from canfield_qt.input.dispatcher import Dispatcher
from canfield_qt.input.keymap import Keymap
from canfield_qt.look.icons import icon
from canfield_qt.look.look import Look
from canfield_qt.wording.grammar import translate

_TOOLS = (("new", "restart", "undo", "redo", "hint", "winnable"), ("records", "settings", "help"))
_ICON_SIZE = 22


class Toolbar(QToolBar):
    def __init__(self, keymap: Keymap, dispatcher: Dispatcher) -> None:
        super().__init__(movable=False)
        self._keymap, self._dispatcher = keymap, dispatcher
        self.buttons: dict[str, QToolButton] = {}
        spacer = QWidget()
        spacer.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        for group in _TOOLS:
            for id in group:
                button = self.buttons[id] = QToolButton(autoRaise=True)
                button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
                button.clicked.connect(partial(self._trigger, id))
                self.addWidget(button)
            if group is _TOOLS[0]:
                self.addWidget(spacer)
        dispatcher.changed.connect(self._grey_out)

    def retranslate(self) -> None:
        self.setWindowTitle(translate("Window", "Toolbar"))
        for id, button in self.buttons.items():
            name, key = self._dispatcher.actions[id].name, self._keymap.key_of(id)
            button.setText(name.replace("&", "&&"))
            tip = translate("Window", "{action} ({key})").format(action=name, key=key)
            button.setToolTip(tip if key else name)
            button.setAccessibleDescription(key or " ")  # Or the tip says the name a second time.
        self.fit()

    def set_look(self, look: Look) -> None:
        side = round(_ICON_SIZE * look.text_scale)
        pixels = round(side * self.devicePixelRatioF())
        for id, button in self.buttons.items():
            button.setIconSize(QSize(side, side))
            button.setIcon(icon(id, look.theme, [pixels]))
        self.fit()

    def fit(self) -> None:
        """Words go with the icons as far as there is room for them, from the first button on."""
        styles, buttons = Qt.ToolButtonStyle, list(self.buttons.values())
        room = self.window().width() - 12 * len(buttons)
        for worded in (len(buttons), len(_TOOLS[0]), 0):
            for index, button in enumerate(buttons):
                beside = index < worded
                button.setToolButtonStyle(
                    styles.ToolButtonTextBesideIcon if beside else styles.ToolButtonIconOnly
                )
            if sum(button.sizeHint().width() for button in buttons) <= room:
                break

    def _grey_out(self) -> None:
        for id, button in self.buttons.items():
            button.setEnabled(self._dispatcher.is_enabled(id))

    def _trigger(self, action_id: str, _checked: bool = False) -> None:
        self._dispatcher.press(action_id)
