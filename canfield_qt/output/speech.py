"""The one queue of all that is spoken. It decides when a message leaves, and says when all have."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QGuiApplication
from PySide6.QtWidgets import QApplication, QMenuBar, QWidget
from shiboken6 import isValid

from canfield_qt.look.application import the_application
from canfield_qt.output.own_voice import OwnVoice
from canfield_qt.output.reader_watch import USES_AT_SPI
from canfield_qt.output.screen_reader import Channel, ScreenReader
from canfield_qt.storage.setting_fields import Settings
from canfield_qt.wording.braille import shortened
from canfield_qt.wording.grammar import message as joined
from canfield_qt.wording.pronunciation import spoken

# Messages closer together than this are a burst, of which only the first and the last are sent.
# Orca would fall behind on the rest, and the next key would cut each of them off.
GAP_MS = 100
# A slow Orca is still working through a burst's keys after it, and each would cut the message off.
CATCH_UP_MS_A_KEY, MOST_CATCH_UP_MS = 60, 500
# How long a reader gets to take in a window that has just become active.
SETTLE_MS = 300
# Orca learns of a mouse press up to 100 ms late, and then stops speaking.
MOUSE_PRESS_MS = 150
# How often a waiting message looks whether a menu or a dialog has closed.
RETRY_MS = 50
# Off AT-SPI, a message waits this long for those that follow it, and they leave as one. NVDA would
# queue their speech, but keep only the last on the braille line.
GATHER_MS = 20


class _Message(NamedTuple):
    text: str
    window: QWidget
    after: bool = False
    lasting: bool = False


class Speech(QObject):
    """A message waits until its window is the active one, as it would otherwise be lost."""

    about_to_send = Signal(bool)  # Whether the message queues behind an earlier one.
    sent = Signal(str)
    finished = Signal()  # All has been spoken. With nobody listening, that is as soon as it left.
    listener_changed = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self.reader = ScreenReader(self)
        self.voice = OwnVoice(self)
        for back_end in (self.reader, self.voice):
            back_end.finished.connect(self._tell_if_finished)
        self.reader.watch.changed.connect(self._follow_listener)
        self.voice.changed.connect(self._follow_listener)
        self._settings = Settings()
        self._is_voice_lent = False
        self._listeners = (self.reader.watch.has_reader(), False)
        self._waiting: list[_Message] = []
        self._unfinished = False
        self._catch_up_ms = 0
        self.answers = 0  # Goes up with each message that is the answer to an input.
        self._pause = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._pause.timeout.connect(self._send_next)
        the_application().focusWindowChanged.connect(self._window_changed)

    @property
    def has_listener(self) -> bool:
        """Whether a screen reader or the game's own voice runs."""
        return self.reader.watch.has_reader() or self.uses_voice

    @property
    def wants_voice(self) -> bool:
        """Whether the own voice would speak, if it could."""
        wanted = self._settings.own_voice
        if self.reader.watch.has_reader():
            return wanted == "always"
        return wanted != "off" or self._is_voice_lent

    @property
    def uses_voice(self) -> bool:
        return self.wants_voice and not self.voice.trouble

    @property
    def voice_when_asked(self) -> str:
        """The setting for a player who asks for the voice, and gets it in spite of any reader."""
        return "always" if self.reader.watch.has_reader() else "on"

    @property
    def has_waiting(self) -> bool:
        return self._next() is not None

    @property
    def is_speaking(self) -> bool:
        return self.has_waiting or self.reader.is_speaking or self.voice.is_speaking

    def use(self, settings: Settings, greet: Callable[[], object] | None = None) -> None:
        """Call this when the language changes, too.

        A voice that has just been turned on gets to `greet` before the table makes room for its
        messages, which would hold the first words up.
        """
        wanted_voice = self.wants_voice
        self._settings = settings
        known = settings.speech_channel in list(Channel)
        self.reader.channel = Channel(settings.speech_channel if known else Channel.AUTO)
        self.voice.use(settings, is_on=settings.own_voice != "off" or self._is_voice_lent)
        if greet and self.uses_voice and not wanted_voice:
            greet()
        self._follow_listener()

    def lend_voice(self, is_lent: bool) -> None:
        """Let the voice, though it is off, ask a player who may have no other way to hear."""
        self._is_voice_lent = is_lent
        self.use(self._settings)

    def close(self) -> None:
        """Fall silent with the window."""
        self._waiting.clear()
        self.voice.close()

    def say(self, text: str, *, after: bool = False, window: QWidget | None = None) -> None:
        """Speak `text` once, in a dialog or else in the main window.

        Unless `after`, it replaces that window's messages that have not left yet.
        """
        if not text:
            return
        window = window or self._window
        if not after:
            self.answers += 1
            self._waiting = [m for m in self._waiting if m.lasting or m.window is not window]
            if self._pause.isActive():
                self._wait_out_burst()
        self._waiting.insert(len(self._waiting) if after else 0, _Message(text, window, after))
        if QAccessible.isActive() and QGuiApplication.mouseButtons() != Qt.MouseButton.NoButton:
            self._wait(MOUSE_PRESS_MS)
        if self._joins_messages:
            self._wait(GATHER_MS)
        if not self._pause.isActive():
            self._send_next()

    def say_notice(self, text: str) -> None:
        """Speak `text` behind the message of the action under way. Nothing replaces it."""
        self._waiting.append(_Message(text, self._window, after=True, lasting=True))
        self._wait(GATHER_MS if self._joins_messages else 0)

    def narrate(self, text: str) -> None:
        """Have the own voice say, in its turn, what a screen reader would say by itself."""
        if text and self.uses_voice:
            self.voice.say(text, after=True)
            self.sent.emit(text)
            self._unfinished = True

    def interrupt(self) -> None:
        """The player has pressed something, which stops a reader as well."""
        self.voice.stop()
        self.reader.allow_for("")

    def expect_finished(self) -> None:
        """Have `finished` signalled, even if there is nothing to say."""
        self._unfinished = True
        self._wait(0)

    def drop_overtaken(self) -> None:
        """Forget an answer to an earlier key that has not left yet."""
        if (message := self._next()) and not message.after:
            self._waiting.remove(message)

    @property
    def _joins_messages(self) -> bool:
        return not USES_AT_SPI and self.reader.watch.has_reader() and not self.uses_voice

    def _follow_listener(self) -> None:
        before, self._listeners = self._listeners, (self.reader.watch.has_reader(), self.uses_voice)
        if self._listeners != before:
            if not self.wants_voice:
                self.voice.stop()
            self.listener_changed.emit()

    def _window_changed(self) -> None:
        self.reader.watch.start()
        self._wait(min(SETTLE_MS, GAP_MS) if self.uses_voice else SETTLE_MS)

    def _wait_out_burst(self) -> None:
        self._wait(GAP_MS + self._catch_up_ms)
        if self.reader.watch.has_reader():
            self._catch_up_ms = min(self._catch_up_ms + CATCH_UP_MS_A_KEY, MOST_CATCH_UP_MS)

    def _wait(self, milliseconds: int) -> None:
        self._pause.start(max(milliseconds, self._pause.remainingTime()))

    def _next(self) -> _Message | None:
        self._waiting = [message for message in self._waiting if isValid(message.window)]
        active = QApplication.activeWindow()
        return next((message for message in self._waiting if message.window is active), None)

    def _send_next(self) -> None:
        self._catch_up_ms = 0
        if message := self._next():
            focused = QApplication.focusWidget() or message.window
            in_menu = QApplication.activePopupWidget() or isinstance(focused, QMenuBar)
            if in_menu or QApplication.activeModalWidget() not in (None, message.window):
                self._wait(RETRY_MS)
                return
            self._waiting.remove(message)
            while self._joins_messages and (later := self._next()) and later.after:
                self._waiting.remove(later)
                message = message._replace(text=joined(message.text, later.text))
            self._wait(GAP_MS)
            self._unfinished = True
            self.about_to_send.emit(message.after)
            self._send(focused, message)
            self.sent.emit(message.text)
        else:
            self._tell_if_finished()

    def _send(self, focused: QWidget, message: _Message) -> None:
        if self.uses_voice:
            self.voice.say(message.text, after=message.after)
        elif QAccessible.isActive():
            is_read = self._settings.verbosity == "braille"
            text = shortened(message.text) if is_read else spoken(message.text)
            self.reader.say(focused, text, after=message.after)

    def _tell_if_finished(self) -> None:
        if self._unfinished and not (self.is_speaking or self._pause.isActive()):
            self._unfinished = False
            self.finished.emit()
