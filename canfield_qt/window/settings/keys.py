"""The dialog in which every key can be changed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from canfield_qt.input.actions import Action
from canfield_qt.input.held_keys import is_repeat
from canfield_qt.input.key_names import names_of, shown
from canfield_qt.input.keymap import Keymap
from canfield_qt.window.dialogs.base import Dialog
from canfield_qt.window.dialogs.confirm import confirm
from canfield_qt.window.widgets.labels import Note
from canfield_qt.window.widgets.views import DataTable
from canfield_qt.wording.grammar import translate


class KeysDialog(Dialog):
    def __init__(self, parent: QWidget, keymap: Keymap) -> None:
        #: Keyboard shortcuts, here and throughout this dialog.
        super().__init__(parent, translate("Keys", "Keys"), ems=(38, 32))
        self._keymap, self._actions = keymap, list(keymap.actions.values())
        self.table = DataTable(
            translate("Keys", "Actions and their keys"),
            [translate("Keys", "Action"), translate("Keys", "Keys")],
        )
        self.table.chosen.connect(lambda: self._capture(replacing=True))
        self.outcome = Note(translate("Keys", "Choose an action, then change its key."), style="")
        self.body.addWidget(self.table, stretch=1)
        self.body.addWidget(self.outcome)
        change = partial(self._capture, replacing=True)
        self.add_button(translate("Keys", "Change…"), change, default=True)
        self.add_button(translate("Keys", "Add…"), partial(self._capture, replacing=False))
        self.add_button(translate("Keys", "Remove"), lambda: self._assign(()))
        self.add_button(translate("Keys", "Reset all…"), self._ask_reset)
        self.add_close()
        self._show()
        self.table.setFocus()

    @property
    def _action(self) -> Action:
        return self._actions[self.table.currentRow()]

    def _show(self) -> None:
        none = translate("Keys", "No key")
        self.table.fill([(c.name, self._keymap.shown_keys(c) or none) for c in self._actions])

    def _tell(self, text: str) -> None:
        self.outcome.setText(text)
        self.say(text, after=True)

    def _capture(self, *, replacing: bool) -> None:
        kept = () if replacing else self._keymap.keys(self._action)
        KeyCapture(self, self._action, partial(self._offer, kept)).open()

    def _offer(self, kept: tuple[str, ...], key: str) -> None:
        keys = tuple(dict.fromkeys((*kept, key)))
        owner = self._keymap.rival(self._action, key)
        if key.startswith("Alt+"):
            self._tell(translate("Keys", "Keys with Alt are kept for the menus."))
        elif owner is None:
            self._assign(keys)
        else:
            text = translate(
                "Keys", "{key} is the key for “{other}”. Use it for “{action}” instead?"
            )
            confirm(
                self,
                translate("Keys", "That key is taken"),
                text.format(key=shown(key), other=owner.name, action=self._action.name),
                #: A button: to take the key from the action that has it.
                translate("Keys", "Move the key"),
                partial(self._assign, keys),
            )

    def _assign(self, keys: tuple[str, ...]) -> None:
        action = self._action
        self._keymap.assign(action, keys)
        self._show()
        if keys:
            #: {keys} is one or more keyboard shortcuts.
            text = translate("Keys", "“{action}” is now on {keys}.")
        else:
            text = translate("Keys", "“{action}” now has no key.")
        self._tell(text.format(action=action.name, keys=self._keymap.shown_keys(action)))

    def _ask_reset(self) -> None:
        confirm(
            self,
            translate("Keys", "Reset all keys?"),
            translate("Keys", "Every action gets its original keys back."),
            translate("Keys", "Reset the keys"),
            self._reset,
        )

    def _reset(self) -> None:
        self._keymap.reset()
        self._show()
        self._tell(translate("Keys", "All keys are reset."))


class KeyCapture(Dialog):
    """Takes the next key, even Tab or Enter."""

    def __init__(self, parent: QWidget, action: Action, then: Callable[[str], None]) -> None:
        super().__init__(parent, translate("Keys", "New key"))
        self._then = then
        text = translate("Keys", "Press the new key for “{action}”, or Escape to cancel.")
        self.add_title()
        self.add_statement(text.format(action=action.name))
        cancel = self.add_cancel()
        cancel.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        cancel.setAutoDefault(False)
        self.setFocus()

    def focusNextPrevChild(self, next: bool) -> bool:
        return False

    def event(self, event: QEvent) -> bool:
        if event.type() is not QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return super().event(event)
        names = [] if is_repeat(event) else names_of(event)
        if "Esc" in names:
            self.reject()
        elif names:
            self.finish(partial(self._then, names[0]))
        return True
