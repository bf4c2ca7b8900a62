"""Takes back a change of the settings that would leave a switch player with no way to act."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from canfield_qt.input.switch_input import SwitchInput, source_of
from canfield_qt.input.window_events import WindowEvents
from canfield_qt.window.parts import Parts
from canfield_qt.window.switches.scan_ring import ScanRing
from canfield_qt.wording.grammar import translate

TRIAL_MS = 15_000
_SETTINGS = ("switches", "pointer_switch", "keys")


class SwitchTrial(WindowEvents):
    """Such as turning switch play off by switch. It stands once the player uses something else."""

    def __init__(self, parts: Parts, switches: SwitchInput) -> None:
        super().__init__(parts.window)
        self._parts, self._preferences, self._switches = parts, parts.model.preferences, switches
        self._before: dict[str, object] = {}
        self._for_this_run: list[str] = []
        self._note: ScanRing | None = None
        self._timer = QTimer(self, singleShot=True, interval=TRIAL_MS)
        self._timer.timeout.connect(self._take_back)
        switches.about_to_press.connect(self._remember)
        switches.pressed.connect(self._judge)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if self.is_on and source_of(event) not in (None, *self._switches.used):
            self._end()
        return False

    def _remember(self) -> None:
        if not self.is_on:
            self._before = {name: getattr(self._preferences.settings, name) for name in _SETTINGS}
            self._for_this_run = list(filter(self._preferences.is_overridden, _SETTINGS))

    def _changed(self) -> dict[str, object]:
        now = self._preferences.settings
        return {name: old for name, old in self._before.items() if getattr(now, name) != old}

    def _judge(self) -> None:
        if self._switches.is_workable:
            self._end()
        elif self._changed() and not self.is_on:
            self.switch(True)
            self._timer.start()
            #: Said when a change to the settings would leave a switch unable to work the game.
            text = translate("Switch", "To keep this change, press any key but your switch.")
            window = QApplication.activeModalWidget() or self._parts.window
            self._parts.speech.say(text, window=window)
            self._note = ScanRing(window)
            self._note.surround(None, None, text)

    def _take_back(self) -> None:
        self._end()
        old = self._changed()
        self._preferences.override(**{n: old.pop(n) for n in self._for_this_run if n in old})
        self._preferences.change(**old)
        text = translate("Switch", "The change is taken back, so that your switch still works.")
        self._parts.speech.say(text, window=QApplication.activeModalWidget())

    def _end(self) -> None:
        self._timer.stop()
        self.switch(False)
        if self._note and isValid(self._note):
            self._note.deleteLater()
        self._note = None
