"""The menu bar, built from the table of actions."""

import sys
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar

from canfield_qt.input.actions import Action, Menu
from canfield_qt.input.dispatcher import Dispatcher
from canfield_qt.input.key_names import shown
from canfield_qt.input.keymap import Keymap
from canfield_qt.window.frame.menu_keys import MenuKeys
from canfield_qt.window.frame.mnemonics import with_mnemonics

_ROLES = {
    "quit": QAction.MenuRole.QuitRole,
    "settings": QAction.MenuRole.PreferencesRole,
    "about": QAction.MenuRole.AboutRole,
}


class Menus(QObject):
    """The keys are shown here but handled by the window, as Qt's shortcuts go by label alone."""

    opening = Signal()

    def __init__(self, bar: QMenuBar, keymap: Keymap, dispatcher: Dispatcher) -> None:
        super().__init__(bar)
        self._keymap, self._dispatcher = keymap, dispatcher
        self.actions: dict[str, QAction] = {}
        self.drop_downs: list[QMenu] = []
        self._groups: list[list[tuple[Action | Menu, QAction]]] = []
        self._fill(bar, dispatcher.menus)
        MenuKeys(bar, keymap.action_for)
        dispatcher.changed.connect(self._grey_out)

    def retranslate(self) -> None:
        for group in self._groups:
            texts = with_mnemonics(
                [entry.text for entry, _ in group], [entry.source for entry, _ in group]
            )
            for (entry, item), text in zip(group, texts, strict=True):
                key = self._keymap.first_key(entry) if isinstance(entry, Action) else ""
                item.setText(f"{text}\t{key}" if key else text)
                if sys.platform == "darwin" and isinstance(entry, Action):
                    _show_key_natively(item, text, self._keymap.keys(entry))

    def _grey_out(self) -> None:
        for id, item in self.actions.items():
            item.setEnabled(self._dispatcher.is_enabled(id))

    def _tick(self) -> None:
        for id, item in self.actions.items():
            if is_on := self._dispatcher.handlers[id].is_on:
                item.setCheckable(True)
                item.setChecked(is_on())

    def _fill(self, parent: QMenu | QMenuBar, entries: Sequence[Action | Menu | None]) -> None:
        group: list[tuple[Action | Menu, QAction]] = []
        for entry in entries:
            if entry is None:
                parent.addSeparator()
            elif isinstance(entry, Menu):
                menu = QMenu(parent)
                menu.aboutToShow.connect(self.opening)
                menu.aboutToShow.connect(self._tick)
                self.drop_downs.append(menu)
                group.append((entry, parent.addMenu(menu)))
                self._fill(menu, entry.shown_entries)
            else:
                item = self.actions[entry.id] = parent.addAction("")
                item.setMenuRole(_ROLES.get(entry.id, QAction.MenuRole.NoRole))
                item.setAutoRepeat(entry.repeats)
                item.triggered.connect(partial(self._trigger, entry.id))
                group.append((entry, item))
        self._groups.append(group)

    def _trigger(self, action_id: str, _checked: bool = False) -> None:
        self._dispatcher.run(action_id)


def _show_key_natively(item: QAction, text: str, keys: Sequence[str]) -> None:
    """The menus of macOS show only real shortcuts, which work wherever the focus is."""
    chord = next((key for key in keys if key.startswith("Ctrl+")), "")
    item.setShortcut(chord)
    item.setText(text if chord or not keys else f"{text} ({shown(keys[0])})")
