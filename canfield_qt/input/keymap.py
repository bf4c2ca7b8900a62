"""Which keys run which commands."""

import time
from collections.abc import Sequence

from canfield_qt.input.key_names import shown
from canfield_qt.model.preferences import Preferences
from canfield_qt.window.commands import COMMANDS, Command
from canfield_qt.wording.grammar import listed

_SWITCH_KEYS = {key for command in COMMANDS.values() if command.is_switch for key in command.keys}


def _clash(command: Command, other: Command, key: str) -> bool:
    """The switches' own keys also serve ordinary play, which switch play replaces."""
    shared = command.is_switch != other.is_switch and key in _SWITCH_KEYS
    return other is not command and not shared


class Keymap:
    """The default keys, under the player's own changes."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._last: tuple[Command | None, float] = (None, 0.0)

    def keys(self, command: Command) -> tuple[str, ...]:
        return tuple(self._preferences.settings.keys.get(command.id, command.keys))

    def shown_keys(self, command: Command) -> str:
        return listed(map(shown, self.keys(command)))

    def first_key(self, command: Command) -> str:
        return next(map(shown, self.keys(command)), "")

    def command_for(self, names: Sequence[str]) -> Command | None:
        """The command of a key press that goes by any of these names."""
        scopes = (True, False) if self._preferences.settings.switches else (False,)
        owners = (self._owner(name, is_switch=scope) for scope in scopes for name in names)
        return next(filter(None, owners), None)

    def rival(self, command: Command, key: str) -> Command | None:
        """The command that would have to give this key up."""
        holders = (other for other in COMMANDS.values() if key in self.keys(other))
        return next((other for other in holders if _clash(command, other, key)), None)

    def _owner(self, key: str, *, is_switch: bool) -> Command | None:
        commands = (command for command in COMMANDS.values() if command.is_switch == is_switch)
        return next((command for command in commands if key in self.keys(command)), None)

    def is_too_soon(self, command: Command) -> bool:
        """Whether the cool-down swallows this press, as a bounce of the one before."""
        now, (last, then) = time.monotonic(), self._last
        if command is last and (now - then) * 1000 < self._preferences.settings.cooldown_ms:
            return True
        self._last = (command, now)
        return False

    def assign(self, command: Command, keys: Sequence[str]) -> None:
        """Give a command exactly these keys, taking them from any command that has them."""
        wanted = {
            other.id: tuple(
                key for key in self.keys(other) if not (key in keys and _clash(command, other, key))
            )
            for other in COMMANDS.values()
        } | {command.id: tuple(keys)}
        changes = {id: keys for id, keys in wanted.items() if keys != COMMANDS[id].keys}
        self._preferences.change(keys=changes)

    def reset(self) -> None:
        self._preferences.change(keys={})
