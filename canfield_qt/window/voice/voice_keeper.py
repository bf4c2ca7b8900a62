"""Turns the own voice on and off, and tells the player when it cannot speak."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QLineEdit

from canfield_qt.input.dispatcher import Dispatcher
from canfield_qt.input.keymap import Keymap
from canfield_qt.input.presses import Press
from canfield_qt.input.stream import InputStream
from canfield_qt.model.preferences import Preferences
from canfield_qt.output.speech import Speech
from canfield_qt.window.messages.announcer import Announcer
from canfield_qt.window.messages.notices import Notices
from canfield_qt.wording import voice as words
from canfield_qt.wording.voice import VoiceTrouble

if TYPE_CHECKING:
    from canfield_qt.window.voice.narrator import Narrator

_COMPLAINTS = {trouble: partial(words.what_is_missing, trouble) for trouble in VoiceTrouble}


class VoiceKeeper(QObject):
    def __init__(
        self,
        speech: Speech,
        preferences: Preferences,
        stream: InputStream,
        keymap: Keymap,
        dispatcher: Dispatcher,
        announcer: Announcer,
        notices: Notices,
        load_narrator: Callable[[Speech], "Narrator"],
    ) -> None:
        super().__init__(speech)
        self._speech, self._preferences, self._keymap = speech, preferences, keymap
        self._announcer, self._notices, self._load_narrator = announcer, notices, load_narrator
        self._dispatcher = dispatcher
        self._narrator: Narrator | None = None
        self._trouble: VoiceTrouble | None = None
        preferences.changed.connect(self._follow_settings)
        speech.listener_changed.connect(self._follow_listener)
        speech.voice.changed.connect(self._follow_trouble)
        stream.pressed.connect(self._follow_press)
        stream.released.connect(self._look_again)
        self.refresh()

    def refresh(self, greet: Callable[[], object] | None = None) -> None:
        """Take up the present settings and language."""
        self._speech.use(self._preferences.settings, greet)
        self._follow_listener()
        self._follow_trouble()

    def _follow_press(self, press: Press) -> None:
        if self._narrator:
            self._narrator.follow_press()
        if self._is_voice_key_in_dialog(press):  # In the main window it is an action like any.
            self._dispatcher.press("voice")

    def _is_voice_key_in_dialog(self, press: Press) -> bool:
        dialog, focused = QApplication.activeModalWidget(), QApplication.focusWidget()
        # A dialog that keeps the focus to itself is waiting for a key, whichever it is.
        if dialog in (None, focused) or press.is_repeat:
            return False
        if not ((action := self._keymap.action_for(press.names)) and action.id == "voice"):
            return False
        is_typed = len(press.names[0].removeprefix("Shift+")) == 1
        return not (is_typed and isinstance(focused, QLineEdit))

    def _look_again(self) -> None:
        if self._narrator:
            self._narrator.look_again()

    def _follow_settings(self) -> None:
        speech = self._speech
        wanted, spoke = speech.wants_voice, speech.uses_voice
        self.refresh(lambda: self._tell(words.is_on()))
        if wanted and not speech.wants_voice:
            if spoke:
                speech.voice.say(words.is_off(), after=False)  # These are its last words.
            self._tell(words.is_off())

    def _follow_listener(self) -> None:
        if self._speech.uses_voice and not self._narrator:
            self._narrator = self._load_narrator(self._speech)
        if self._narrator:
            self._narrator.reads_focus = not self._preferences.settings.switches

    def _follow_trouble(self) -> None:
        """Nobody is troubled with a voice that they have not asked for."""
        is_asked_for = self._preferences.settings.own_voice != "off"
        trouble = self._speech.voice.trouble if is_asked_for else None
        old, self._trouble = self._trouble, trouble
        if trouble is old:
            return
        if old:
            self._notices.withdraw(_COMPLAINTS[old])
        if trouble:
            self._notices.show(_COMPLAINTS[trouble])
        elif self._speech.uses_voice:
            self._tell(words.is_back())

    def _tell(self, text: str) -> None:
        if not (dialog := QApplication.activeModalWidget()):
            self._announcer.tell(text)
        elif self._speech.uses_voice:
            self._speech.narrate(text)  # The dialog is read after it.
        else:
            self._speech.say(text, after=True, window=dialog)
