"""The menu bar and the toolbar, built from the table of commands."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QMenu, QMenuBar, QSizePolicy, QToolButton, QWidget

from canfield_qt.input.keymap import Keymap
from canfield_qt.look.icons import icon
from canfield_qt.look.look import Look
from canfield_qt.window.commands import COMMANDS, MENUS, Command, Menu
from canfield_qt.window.mnemonics import with_mnemonics
from canfield_qt.wording.grammar import translate

_TOOLS = (("new", "restart", "undo", "redo", "hint", "winnable"), ("records", "settings", "help"))
_ICON_SIZE = 22
_ROLES = {
    "quit": QAction.MenuRole.QuitRole,
    "settings": QAction.MenuRole.PreferencesRole,
    "about": QAction.MenuRole.AboutRole,
}


class Menus:
    """The keys are shown here but handled by the window, as Qt's shortcuts go by label alone."""

    def __init__(self, window: QMainWindow, keymap: Keymap, run: Callable[[Command], None]) -> None:
        self._keymap, self._run = keymap, run
        self.actions: dict[str, QAction] = {}
        self.buttons: dict[str, QToolButton] = {}
        self.drop_downs: list[QMenu] = []
        self._groups: list[list[tuple[Command | Menu, QAction]]] = []
        self._fill(window.menuBar(), MENUS)

        self.toolbar = window.addToolBar("")
        self.toolbar.setMovable(False)
        window.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)  # It could hide the bar.
        spacer = QWidget()
        spacer.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        for group in _TOOLS:
            for id in group:
                button = self.buttons[id] = QToolButton(autoRaise=True)
                button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
                button.clicked.connect(partial(self._trigger, COMMANDS[id]))
                self.toolbar.addWidget(button)
            if group is _TOOLS[0]:
                self.toolbar.addWidget(spacer)

    def retranslate(self) -> None:
        for group in self._groups:
            texts = with_mnemonics(
                [entry.text for entry, _ in group], [entry.source for entry, _ in group]
            )
            for (entry, action), text in zip(group, texts, strict=True):
                key = self._keymap.first_key(entry) if isinstance(entry, Command) else ""
                action.setText(f"{text}\t{key}" if key else text)
        self.toolbar.setWindowTitle(translate("Window", "Toolbar"))
        for id, button in self.buttons.items():
            name, key = COMMANDS[id].name, self._keymap.first_key(COMMANDS[id])
            button.setText(name.replace("&", "&&"))
            tip = translate("Window", "{action} ({key})").format(action=name, key=key)
            button.setToolTip(tip if key else name)
            button.setAccessibleDescription(key or " ")  # Or the tip says the name a second time.
        self.fit_toolbar()

    def dress(self, look: Look) -> None:
        side = round(_ICON_SIZE * look.text_scale)
        pixels = round(side * self.toolbar.devicePixelRatioF())
        for id, button in self.buttons.items():
            button.setIconSize(QSize(side, side))
            button.setIcon(icon(id, look.theme, [pixels]))
        self.fit_toolbar()

    def fit_toolbar(self) -> None:
        """Words go with the icons as far as there is room for them, from the first button on."""
        styles, buttons = Qt.ToolButtonStyle, list(self.buttons.values())
        room = self.toolbar.window().width() - 12 * len(buttons)
        for worded in (len(buttons), len(_TOOLS[0]), 0):
            for index, button in enumerate(buttons):
                beside = index < worded
                button.setToolButtonStyle(
                    styles.ToolButtonTextBesideIcon if beside else styles.ToolButtonIconOnly
                )
            if sum(button.sizeHint().width() for button in buttons) <= room:
                break

    def enable(self, id: str, enabled: bool) -> None:
        self.actions[id].setEnabled(enabled)

    def _fill(self, parent: QMenu | QMenuBar, entries: Sequence[Command | Menu | None]) -> None:
        group: list[tuple[Command | Menu, QAction]] = []
        for entry in entries:
            if entry is None:
                parent.addSeparator()
            elif isinstance(entry, Menu):
                menu = QMenu(parent)
                self.drop_downs.append(menu)
                group.append((entry, parent.addMenu(menu)))
                self._fill(menu, entry.entries)
            else:
                action = self.actions[entry.id] = parent.addAction("")
                action.setMenuRole(_ROLES.get(entry.id, QAction.MenuRole.NoRole))
                action.triggered.connect(partial(self._trigger, entry))
                group.append((entry, action))
        self._groups.append(group)

    def _trigger(self, command: Command, _checked: bool = False) -> None:
        self._run(command)
