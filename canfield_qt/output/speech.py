"""Decides when, and through which channel, a message goes to the screen reader."""

from collections import deque
from enum import StrEnum
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QGuiApplication
from PySide6.QtWidgets import QApplication, QMenuBar, QWidget

from canfield_qt.output.reader_events import announce, describe
from canfield_qt.output.reader_watch import ReaderWatch

# Messages closer together than this are a burst, of which only the first and the last are sent.
# Orca would fall behind on the rest, and the next key would cut each of them off.
GAP_MS = 100
# How long a reader gets to take in a window that has just become active.
SETTLE_MS = 300
# Orca learns of a mouse press up to 100 ms late, and then stops speaking.
MOUSE_PRESS_MS = 150
# How often a waiting message looks whether a menu or a dialog has closed.
RETRY_MS = 50


class Channel(StrEnum):
    AUTO = "auto"
    ANNOUNCEMENT = "announcement"
    DESCRIPTION = "description"


class _Message(NamedTuple):
    text: str
    after: bool


class Speaker(QObject):
    """Speaks for the window that holds `home`, wherever in it the focus is."""

    about_to_send = Signal(bool)
    """Whether the message queues behind an earlier one."""
    sent = Signal(str)

    def __init__(self, home: QWidget, *, like: "Speaker | None" = None) -> None:
        """A speaker that is `like` another shares its channel and its knowledge of the reader."""
        super().__init__(home)
        self._leader: Speaker | None = like and (like._leader or like)
        self.channel = Channel.AUTO
        self._home = home
        self.reader: ReaderWatch = like.reader if like else ReaderWatch(self)
        self._waiting: deque[_Message] = deque()
        self._last_text = ""
        self._pause = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._pause.timeout.connect(self._send_next)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.focusWindowChanged.connect(self._window_changed)

    def say(self, text: str, *, after: bool = False) -> None:
        """Speak `text` once. Unless `after`, it replaces the messages that have not left yet."""
        if not text:
            return
        if not after:
            self._waiting.clear()
            if self._pause.isActive():
                self._wait(GAP_MS)
        self._waiting.append(_Message(text, after))
        if QAccessible.isActive() and QGuiApplication.mouseButtons() != Qt.MouseButton.NoButton:
            self._wait(MOUSE_PRESS_MS)
        if not self._pause.isActive():
            self._send_next()

    def has_waiting(self) -> bool:
        return bool(self._waiting)

    def drop_overtaken(self) -> None:
        """Forget an answer to an earlier key that has not left yet."""
        if self._waiting and not self._waiting[0].after:
            self._waiting.popleft()

    def _window_changed(self) -> None:
        self.reader.start()
        self._wait(SETTLE_MS)

    def _wait(self, milliseconds: int) -> None:
        self._pause.start(max(milliseconds, self._pause.remainingTime()))

    def _send_next(self) -> None:
        window = self._home.window()
        # A message sent to a window in the background would be lost.
        if not self._waiting or QApplication.activeWindow() is not window:
            return
        focused = QApplication.focusWidget() or window
        in_menu = QApplication.activePopupWidget() or isinstance(focused, QMenuBar)
        if in_menu or QApplication.activeModalWidget() not in (None, window):
            self._wait(RETRY_MS)
            return
        message = self._waiting.popleft()
        self._wait(GAP_MS)
        self.about_to_send.emit(message.after)
        if QAccessible.isActive():
            self._send(focused, message)
        self.sent.emit(message.text)

    def _send(self, focused: QWidget, message: _Message) -> None:
        # Readers skip a text that is the same as the last one.
        text = message.text + " " * (message.text == self._last_text)
        self._last_text = text
        if self._announces():
            announce(focused, text, urgent=not message.after)
        else:
            describe(focused, text)

    def _announces(self) -> bool:
        channel = (self._leader or self).channel
        if channel is Channel.AUTO:
            return self.reader.hears_announcements()
        return channel is Channel.ANNOUNCEMENT
