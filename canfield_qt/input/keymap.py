"""Which keys run which actions."""

import re
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from canfield_qt.input.actions import Action, Menu, by_id
from canfield_qt.input.key_names import in_a_sentence, shown
from canfield_qt.input.presses import JOYSTICK_BUTTON
from canfield_qt.model.input_in_use import Device, InputInUse
from canfield_qt.model.pad_buttons import Button, button_of
from canfield_qt.model.preferences import Preferences
from canfield_qt.wording.grammar import listed
from canfield_qt.wording.pad import button_name

_Keys = dict[str, tuple[str, ...]]


def _spelling(typed: str) -> str:
    """A key as `names_of` spells it, however it was typed. Empty if it is no key."""
    if re.fullmatch(f"{JOYSTICK_BUTTON}[0-9]{{1,3}}", typed):
        return typed
    sequence = QKeySequence(typed.replace(" + ", "+").strip().lower().replace("control+", "ctrl+"))
    if sequence.count() != 1 or sequence[0].key() is Qt.Key.Key_unknown:  # type: ignore[index]
        return ""
    return sequence.toString().replace("Return", "Enter")


def _clash(action: Action, other: Action) -> bool:
    """A switch's key keeps its use in ordinary play, which switch play replaces."""
    return other is not action and action.is_switch == other.is_switch


class Keymap:
    """The default keys, under the player's own changes."""

    def __init__(
        self, menus: tuple[Menu, ...], preferences: Preferences, in_use: InputInUse
    ) -> None:
        self.menus, self.actions = menus, by_id(menus)
        self._preferences, self._in_use = preferences, in_use
        self._heirs = {id: a.id for a in self.actions.values() for id in (a.id, *a.was)}
        self._worked_out: tuple[object, _Keys] = (None, {})

    def keys(self, action: Action) -> tuple[str, ...]:
        changes = self._preferences.settings.keys
        if self._worked_out[0] is not changes:
            self._worked_out = changes, self._all_keys()
        return self._worked_out[1][action.id]

    def shown_keys(self, action: Action) -> str:
        return listed(map(shown, self.keys(action)))

    def first_key(self, action: Action) -> str:
        return next(map(shown, self.keys(action)), "")

    def key_of(self, action_id: str) -> str:
        """What to press for the action on the device in use, for a sentence. It may be nothing."""
        action, device = self.actions[action_id], self._in_use.device
        if action.is_switch or device not in (Device.PAD, Device.SWITCH):
            keys = self.keys(action)
            # In switch play, a switch's key does nothing else.
            own = (key for key in keys if action.is_switch or self.action_for([key]) is action)
            return next(map(in_a_sentence, own), "")
        button = button_of(action_id)
        return self.button_name(button) if button and device is Device.PAD else ""

    def button_name(self, button: Button) -> str:
        return button_name(button, self._in_use.pad_labels)

    def action_for(self, names: Sequence[str]) -> Action | None:
        """The action of a key press that goes by any of these names."""
        scopes = (True, False) if self._preferences.settings.switches else (False,)
        owners = (self._owner(name, is_switch=scope) for scope in scopes for name in names)
        return next(filter(None, owners), None)

    def rival(self, action: Action, key: str) -> Action | None:
        """The action that would have to give this key up."""
        holders = (other for other in self.actions.values() if key in self.keys(other))
        return next((other for other in holders if _clash(action, other)), None)

    def not_understood(self) -> list[str]:
        """What the settings give as an action or a key, and is none."""
        changes = self._preferences.settings.keys
        texts = [text for texts in changes.values() for text in texts if not _spelling(text)]
        return [id for id in changes if id not in self._heirs] + texts

    def assign(self, action: Action, keys: Sequence[str]) -> None:
        """Give an action exactly these keys, taking them from any action that has them."""
        wanted = {
            other.id: tuple(
                key for key in self.keys(other) if not (key in keys and _clash(action, other))
            )
            for other in self.actions.values()
        } | {action.id: tuple(keys)}
        changes = {id: keys for id, keys in wanted.items() if keys != self.actions[id].keys}
        self._preferences.change(keys=changes)

    def reset(self) -> None:
        self._preferences.change(keys={})

    def _all_keys(self) -> _Keys:
        own: _Keys = {}
        for id, texts in self._preferences.settings.keys.items():
            keys = tuple(filter(None, map(_spelling, texts)))
            if id in self.actions and (keys or not texts):
                own[id] = keys
        for id, texts in self._preferences.settings.keys.items():
            if (heir := self._heirs.get(id, id)) != id:
                inherited = filter(None, map(_spelling, texts))
                others = {key for keys in own.values() for key in keys}
                defaults = [key for key in self.actions[heir].keys if key not in others]
                own[heir] = tuple(dict.fromkeys([*own.get(heir, defaults), *inherited]))
        taken = [(self.actions[id], key) for id, keys in own.items() for key in keys]
        # A default key gives way to the player's use of it.
        return {
            id: tuple(
                key
                for key in action.keys
                if not any(key == used and _clash(action, user) for user, used in taken)
            )
            for id, action in self.actions.items()
        } | own

    def _owner(self, key: str, *, is_switch: bool) -> Action | None:
        actions = (action for action in self.actions.values() if action.is_switch == is_switch)
        return next((action for action in actions if key in self.keys(action)), None)
