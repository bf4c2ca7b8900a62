"""Lets in a player who can neither see the first welcome nor reach its buttons."""

from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton

from canfield_qt.input.keymap import Keymap
from canfield_qt.input.presses import JOYSTICK_BUTTON, Press
from canfield_qt.input.stream import InputStream
from canfield_qt.model.preferences import Preferences
from canfield_qt.window.welcome.dialog import WelcomeDialog
from canfield_qt.window.welcome.resting_pointer import RestingPointer
from canfield_qt.window.welcome.switch_setup import SwitchSetup
from canfield_qt.wording.voice import how_to_turn_on

# Qt takes the first of these to wake for assistive programs, and the game the second to learn
# whether one of them is a screen reader.
WAKING_MS, ASKING_MS = 150, 600
REMINDER_MS = 10_000
_KEYS_THAT_CHOOSE = {"Enter", "Space", f"{JOYSTICK_BUTTON}1"}


class FirstStart(QObject):
    """It names the voice's key aloud, and asks whether the player's first press was a switch.

    It turns nothing on by itself.
    """

    def __init__(
        self, welcome: WelcomeDialog, preferences: Preferences, keymap: Keymap, stream: InputStream
    ) -> None:
        super().__init__(welcome)
        self._welcome, self._speech = welcome, welcome.speech
        self._preferences, self._keymap, self._stream = preferences, keymap, stream
        self._pointer = RestingPointer(welcome, self._awaits_click)
        self._has_pressed = False
        self._greeting = QTimer(self, singleShot=True)
        self._greeting.timeout.connect(self._greet_unless_read)
        self._greeting.start(WAKING_MS)
        QTimer.singleShot(REMINDER_MS, self, self._remind)
        stream.pressed.connect(self._follow_press)
        welcome.finished.connect(self._greet_if_due)
        welcome.accepted.connect(partial(preferences.change, welcome_waits=False))
        welcome.invite_switch(True)

    def _greet_unless_read(self) -> None:
        self._speech.reader.watch.start()
        if QAccessible.isActive() and self._greeting.interval() == WAKING_MS:
            self._greeting.start(ASKING_MS)
        else:
            self._greet()

    def _greet_if_due(self) -> None:
        if self._greeting.isActive():
            self._greet()

    def _greet(self) -> None:
        self._greeting.stop()
        if key := self._keymap.first_key(self._keymap.actions["voice"]):
            self._say_unasked(how_to_turn_on(key))

    def _remind(self) -> None:
        if self._awaits_click() and self._welcome.isActiveWindow():
            self._say_unasked(self._welcome.switch_note.text())

    def _say_unasked(self, text: str) -> None:
        if not self._speech.has_listener:  # A reader, or a voice that is on, reads the welcome.
            self._speech.voice.say(text, after=False)

    def _awaits_click(self) -> bool:
        is_untouched = not (self._pointer.has_moved or self._has_pressed)
        return is_untouched and self._welcome.invites_switch

    def _follow_press(self, press: Press) -> None:
        self._has_pressed = True
        self._pointer.let_go()
        if press.is_repeat or not (press.names and self._welcome.invites_switch):
            return
        self._welcome.invite_switch(False)
        if press.can_be_switch and "Tab" not in press.names and not self._pointer.is_aimed(press):
            self._stream.capture(self._welcome, self._ask)

    def _ask(self, press: Press) -> None:
        is_unheard = self._greeting.isActive() or self._speech.voice.is_speaking
        self._greeting.stop()
        setup = SwitchSetup(self._welcome, self._preferences, self._keymap, self._stream, press)
        if is_unheard:
            setup.finished.connect(self._greet)
        setup.declined.connect(partial(self._take_as_meant, press))
        setup.timed_out.connect(self._invite_again)
        setup.open()

    def _take_as_meant(self, press: Press) -> None:
        focused = self._welcome.focusWidget()
        if _KEYS_THAT_CHOOSE.intersection(press.names) and isinstance(focused, QAbstractButton):
            focused.click()

    def _invite_again(self) -> None:
        self._has_pressed = False
        self._welcome.invite_switch(True)
