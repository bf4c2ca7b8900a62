"""Sends each message to the screen, the screen reader and the log."""

import time
from collections import deque

from PySide6.QtCore import QObject, Signal

from canfield_qt.input.keymap import Keymap
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.reports import CursorMoved, JustLost, NotProven, Report, Started
from canfield_qt.table.spots import Channel, SpotLayer
from canfield_qt.window.commands import COMMANDS
from canfield_qt.wording.grammar import message, translate
from canfield_qt.wording.narration import narrate

_LOG_LENGTH = 500
_MS_PER_CHARACTER = 50  # An unhurried speech rate.


class Announcer(QObject):
    shown = Signal(str)

    def __init__(self, model: AppModel, spots: SpotLayer, keymap: Keymap) -> None:
        super().__init__(spots)
        self._model, self._spots, self._keymap = model, spots, keymap
        self.log: deque[str] = deque(maxlen=_LOG_LENGTH)
        self._speech_ends = 0.0  # An estimate, as no reader tells when it has finished.
        spots.spoken.connect(self._hold_scanning)
        model.scanner.offered.connect(self._begin_speech)
        model.preferences.changed.connect(self._choose_channel)
        self._choose_channel()

    def follow(self, report: Report) -> None:
        text = narrate(report, self._model)
        if isinstance(report, CursorMoved):
            self.shown.emit(text)  # The reader says it too, as the name of the focused spot.
        elif isinstance(report, NotProven):
            self.add(text)
        elif isinstance(report, Started) and not self._model.settings.welcomed:
            self.tell(message(text, self._welcome()))
            self._model.preferences.change(welcomed=True)
        else:
            self.tell(text, after=isinstance(report, JustLost))

    def tell(self, text: str, *, after: bool = False) -> None:
        self._begin_speech(after)
        self._spots.say(text, after=after)
        self.log.append(text)
        self.shown.emit(text)
        self._model.demonstration.listening_ms = self._listening_ms(text)

    def add(self, text: str) -> None:
        """Say what a banner shows, without cutting the last message off."""
        self._spots.say(text, after=True)
        self.log.append(text)

    def repeat(self) -> None:
        self._spots.say(self.log[-1])
        self.shown.emit(self.log[-1])

    def _listening_ms(self, text: str) -> int:
        return len(text) * _MS_PER_CHARACTER if self._spots.has_reader() else 0

    def _begin_speech(self, after: bool) -> None:
        if not after:
            self._speech_ends = 0.0

    def _hold_scanning(self, text: str) -> None:
        if listening_ms := self._listening_ms(text):
            now = time.monotonic()
            self._speech_ends = max(now, self._speech_ends) + listening_ms / 1000
            self._model.scanner.wait_for_speech(round((self._speech_ends - now) * 1000))

    def _welcome(self) -> str:
        key = self._keymap.first_key(COMMANDS["help"])
        return translate("Window", "Press {key} for help.").format(key=key) if key else ""

    def _choose_channel(self) -> None:
        wanted = self._model.settings.speech_channel
        self._spots.set_channel(wanted if wanted in list(Channel) else Channel.AUTO)
