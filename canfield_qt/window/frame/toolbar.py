"""The toolbar, with the commonest actions."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QToolBar, QToolButton, QWidget

from canfield_qt.input.dispatcher import Dispatcher
from canfield_qt.input.key_names import names_of
from canfield_qt.input.keymap import Keymap
from canfield_qt.look.icons import icon
from canfield_qt.look.look import Look
from canfield_qt.wording.grammar import translate

_TOOLS = (
    ("new", "daily", "restart", "undo", "redo", "hint", "winnable"),
    ("records", "settings", "help"),
)
_FIRST_TO_GO = (
    "help",
    "settings",
    "records",
    "winnable",
    "restart",
    "redo",
    "daily",
    "new",
    "undo",
)
_ICON_SIZE = 22
_LINES_FOR_TWO_ROWS = 36  # In a lower window the cards need the height more than the icons do.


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
                button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
                self.addWidget(button)
            if group is _TOOLS[0]:
                self.addWidget(spacer)
        dispatcher.changed.connect(self._grey_out)

    def retranslate(self) -> None:
        self.setWindowTitle(translate("Window", "Toolbar"))
        for id, button in self.buttons.items():
            action = self._keymap.actions[id]
            name, key = action.name, self._keymap.first_key(action)
            button.setText(name.replace("&", "&&"))
            #: A button's tool tip, such as "Undo (U)".
            tip = translate("Window", "{action} ({key})").format(action=name, key=key)
            button.setToolTip(tip if key else name)
            # Otherwise the tip says the name a second time.
            button.setAccessibleDescription(key or " ")
        self.fit()

    def set_look(self, look: Look) -> None:
        side = round(_ICON_SIZE * look.text_scale**0.6)  # This keeps it as tall as its label.
        pixels = round(side * self.devicePixelRatioF())
        self.setIconSize(QSize(side, side))
        for id, button in self.buttons.items():
            button.setIcon(icon(id, look.theme, [pixels]))
        self.fit()

    def fit(self) -> None:
        """Labels go beside the icons, under them, or in their place. Then the rarer ones go."""
        styles, room = Qt.ToolButtonStyle, self.window().width() - 16
        is_tall = self.window().height() >= _LINES_FOR_TWO_ROWS * self.fontMetrics().height()
        compact = styles.ToolButtonTextUnderIcon if is_tall else styles.ToolButtonTextOnly
        last = compact if is_tall else styles.ToolButtonTextBesideIcon
        tries = [(styles.ToolButtonTextBesideIcon, 0), (compact, 0)]
        tries += [(last, count + 1) for count in range(len(self.buttons))]
        for style, dropped in tries:
            for id, button in self.buttons.items():
                bare = id in _FIRST_TO_GO[:dropped]
                button.setToolButtonStyle(styles.ToolButtonIconOnly if bare else style)
            if sum(button.sizeHint().width() + 3 for button in self.buttons.values()) <= room:
                break

    def keyPressEvent(self, event: QKeyEvent) -> None:
        button = self.focusWidget()
        if "Enter" in names_of(event) and isinstance(button, QToolButton):
            button.click()
        else:
            super().keyPressEvent(event)

    def _grey_out(self) -> None:
        for id, button in self.buttons.items():
            button.setEnabled(self._dispatcher.is_enabled(id))

    def _trigger(self, action_id: str, _checked: bool = False) -> None:
        self._dispatcher.press(action_id)
