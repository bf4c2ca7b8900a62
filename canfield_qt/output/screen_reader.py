"""Speaks through the player's screen reader."""

import unicodedata
from enum import StrEnum

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from canfield_qt.output.reader_events import announce, describe
from canfield_qt.output.reader_watch import ReaderWatch

# No reader tells when it has finished, so these allow for an unhurried rate.
_MS_PER_LETTER = 50
_MS_PER_SYLLABLE = 150  # A kana or a Korean block.
_MS_PER_IDEOGRAPH = 230
_MS_PER_ARABIC_LETTER = 75  # Its short vowels are spoken, but not written.
_RETRY_MS = 300


class Channel(StrEnum):
    AUTO = "auto"
    ANNOUNCEMENT = "announcement"
    DESCRIPTION = "description"


def speaking_ms(text: str) -> int:
    """About how long a reader takes to say this, in any script."""
    return sum(map(_character_ms, text))


def _character_ms(character: str) -> int:
    if unicodedata.bidirectional(character) == "AL":
        return _MS_PER_ARABIC_LETTER
    if unicodedata.east_asian_width(character) != "W":
        return _MS_PER_LETTER
    return _MS_PER_IDEOGRAPH if "\u4e00" <= character <= "\u9fff" else _MS_PER_SYLLABLE


class ScreenReader(QObject):
    """A back end of `Speech`."""

    finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.channel = Channel.AUTO
        self.watch = ReaderWatch(self)
        self._last_text = ""
        self._estimate = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._estimate.timeout.connect(self.finished)
        # Off AT-SPI, Qt drops every event until the reader has first asked about the window.
        self._early: list[tuple[QWidget, str]] = []
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self._say_early)

    @property
    def is_speaking(self) -> bool:
        return self._estimate.isActive()

    def say(self, focused: QWidget, text: str, *, after: bool) -> None:
        if not QAccessible.isActive():
            if self.watch.has_reader():
                self._early = [*(self._early if after else ()), (focused, text)]
                self._retry.start()
            return
        if not after:
            self._early = []
        self._say_early()
        # Readers skip a text that is the same as the last one.
        self._last_text = text = text + " " * (text == self._last_text)
        if self._announces():
            announce(focused, text, urgent=not after)
        else:
            describe(focused, text, old_orca=not self.watch.hears_announcements())
        self.allow_for(text, after=after)

    def allow_for(self, text: str, *, after: bool = False) -> None:
        """Count the reader as speaking for as long as this text takes."""
        if self.watch.has_reader():
            before = max(0, self._estimate.remainingTime()) if after else 0
            self._estimate.start(before + speaking_ms(text))

    def _say_early(self) -> None:
        early, self._early = self._early, []
        for focused, text in early:
            if isValid(focused):
                self.say(focused, text, after=True)

    def _announces(self) -> bool:
        if self.channel is Channel.AUTO:
            return self.watch.hears_announcements()
        return self.channel is Channel.ANNOUNCEMENT
