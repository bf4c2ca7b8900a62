"""Takes back a change of the settings that would leave a switch player with no way to act."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from canfield_qt.input.presses import Press
from canfield_qt.input.stream import InputStream
from canfield_qt.model.preferences import Preferences
from canfield_qt.output.speech import Speech
from canfield_qt.window.switches.scan_ring import ScanRing
from canfield_qt.wording.grammar import translate

TRIAL_MS = 15_000
_SETTINGS = ("switches", "pointer_switch", "keys")


class SwitchTrial(QObject):
    """The change stands once the player shows that they have some other key or button."""

    def __init__(
        self, window: QWidget, preferences: Preferences, stream: InputStream, speech: Speech
    ) -> None:
        super().__init__(window)
        self._window, self._preferences = window, preferences
        self._stream, self._speech = stream, speech
        self._used: dict[tuple[str, ...], Press] = {}  # Each switch of this run, by its names.
        self._before: dict[str, object] = {}
        self._for_this_run: list[str] = []
        self._note: ScanRing | None = None
        self._timer = QTimer(self, singleShot=True, interval=TRIAL_MS)
        self._timer.timeout.connect(self._take_back)
        stream.pressed.connect(self._follow_press)

    @contextmanager
    def watching(self, switch: Press) -> Iterator[None]:
        """Judge whatever this press of a switch changes."""
        self._used[switch.names] = switch
        if not self._timer.isActive():
            self._before = {name: getattr(self._preferences.settings, name) for name in _SETTINGS}
            self._for_this_run = list(filter(self._preferences.is_overridden, _SETTINGS))
        yield
        actions = set(filter(None, map(self._stream.switch_action, self._used.values())))
        if 0 < self._preferences.settings.switches <= len(actions):
            self._end()
        elif self._changed() and not self._timer.isActive():
            self._begin()

    def _changed(self) -> dict[str, object]:
        now = self._preferences.settings
        return {name: old for name, old in self._before.items() if getattr(now, name) != old}

    def _begin(self) -> None:
        self._timer.start()
        #: Said when a change to the settings would leave a switch unable to work the game.
        text = translate(
            "Switch", "To keep this change, press a key or button that is not your switch."
        )
        window = QApplication.activeModalWidget() or self._window
        self._speech.say(text, window=window)
        self._note = ScanRing(window)
        self._note.surround(None, None, text)

    def _follow_press(self, press: Press) -> None:
        if press.names and press.names not in self._used and not press.is_repeat:
            self._end()

    def _take_back(self) -> None:
        self._end()
        old = self._changed()
        self._preferences.override(**{n: old.pop(n) for n in self._for_this_run if n in old})
        self._preferences.change(**old)
        text = translate("Switch", "The change is taken back, so that your switch still works.")
        self._speech.say(text, window=QApplication.activeModalWidget())

    def _end(self) -> None:
        self._timer.stop()
        if self._note and isValid(self._note):
            self._note.deleteLater()
        self._note = None
