"""Which presses are the player's switches, and which are only a switch bouncing."""

from time import monotonic

from canfield_qt.input.keymap import Keymap
from canfield_qt.input.presses import JOYSTICK_BUTTON, MAIN_CLICK, Press
from canfield_qt.model.preferences import Preferences
from canfield_qt.storage.setting_fields import Settings

STEP, CHOOSE = "switch_next", "switch_choose"  # The ids of the two switches' actions.
AFTER_PRESS_MS, AFTER_RELEASE_MS = 250, 60


def switch_action(press: Press, keymap: Keymap, settings: Settings) -> str | None:
    """STEP or CHOOSE if the press is a switch. A lone switch chooses, whichever it is."""
    if not settings.switches:
        return None
    if press.is_click:
        if not settings.pointer_switch:
            return None
        return STEP if MAIN_CLICK in press.names else CHOOSE
    if action := keymap.action_for(press.names):
        return action.id if action.is_switch else None
    if not press.is_joystick_button:
        return None
    # Every joystick button is a switch. Until the player names one that steps, the odd ones do.
    has_own = any(key.startswith(JOYSTICK_BUTTON) for key in keymap.keys(keymap.actions[STEP]))
    is_odd = int(press.names[0].removeprefix(JOYSTICK_BUTTON)) % 2
    return STEP if is_odd and not has_own else CHOOSE


def keep_switch(press: Press, keymap: Keymap, preferences: Preferences) -> None:
    """Save a captured press as the player's switch."""
    if press.is_click:
        preferences.change(pointer_switch=True)
    else:
        keymap.assign(keymap.actions[STEP], press.names[:1])


class Bounces:
    """A contact, or an unsteady hand, bounces as the switch goes down and as it comes up."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._deaf_until: dict[tuple[str, ...], float] = {}

    def swallows(self, press: Press) -> bool:
        return monotonic() < self._deaf_until.get(press.names, 0)

    def note_press(self, press: Press) -> None:
        self._be_deaf(press, max(AFTER_PRESS_MS, self._preferences.settings.cooldown_ms))

    def note_release(self, press: Press) -> None:
        self._be_deaf(press, AFTER_RELEASE_MS)

    def _be_deaf(self, press: Press, ms: int) -> None:
        until = monotonic() + ms / 1000
        self._deaf_until[press.names] = max(until, self._deaf_until.get(press.names, 0))
