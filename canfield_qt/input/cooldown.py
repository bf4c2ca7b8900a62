"""Ignores the bounce of an unsteady hand."""

import time
from collections.abc import Hashable

from canfield_qt.model.preferences import Preferences


class CoolDown:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._last: tuple[Hashable, float] = (None, 0.0)

    def swallows(self, pressed: Hashable) -> bool:
        """Whether this is the same key or place as the last, and too soon after it."""
        now, (last, then) = time.monotonic(), self._last
        if pressed == last and (now - then) * 1000 < self._preferences.settings.cooldown_ms:
            return True
        self._last = (pressed, now)
        return False
