"""Lets in a player who can neither see the welcome nor reach its buttons."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QCursor, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from canfield_qt.input.key_names import names_of
from canfield_qt.input.window_events import WindowEvents
from canfield_qt.window.actions.parts import Parts
from canfield_qt.window.welcome.dialog import WelcomeDialog

IDLE_MS = 10_000
_NUDGE = 20  # In pixels. A pointer that moves further is a mouse in a hand, not a switch.
_VOICE = {"own_voice": "on"}
_SCANNING = {"switches": 1, "pointer_switch": True}


class IdleGuide(WindowEvents):
    """Left alone, the welcome reads itself aloud and steps through its choices.

    A player who then leaves it by a switch keeps both, and one who leaves it by other keys keeps
    the voice. In this run, another key still ends the stepping, and the mouse or a finger both.
    """

    def __init__(self, welcome: WelcomeDialog, parts: Parts) -> None:
        super().__init__(parts.window)
        self._parts, self._preferences = parts, parts.model.preferences
        self._on_trial: dict[str, object] = {}  # The player's own values of what was turned on.
        self._welcome, self._is_open = welcome, True
        self._pointer, self._focused = QCursor.pos(), welcome.focusWidget()
        self._idle = QTimer(self, singleShot=True, interval=IDLE_MS)
        self._idle.timeout.connect(self._step_in)
        self._idle.start()
        welcome.finished.connect(self._keep)
        self.switch(True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not self.is_on:
            return False
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.KeyPress:
            action = self._parts.keymap.action_for(names_of(event))
            if not (action and action.is_switch):
                self._give_back(*_SCANNING)
        elif event.type() is QEvent.Type.TouchBegin:
            self._give_back(*_SCANNING, *_VOICE)
        elif isinstance(event, QMouseEvent):
            point = event.globalPosition().toPoint()
            if (point - self._pointer).manhattanLength() > _NUDGE:
                self._pointer = point
                self._give_back(*_SCANNING, *_VOICE)
        return False

    def _step_in(self) -> None:
        settings = self._preferences.settings
        self._idle.start()  # In case a switch player clears the box of switch play.
        # The player is in another program, or is reading the list of languages.
        is_busy = not self._welcome.isActiveWindow() or QApplication.activePopupWidget()
        if is_busy or settings.switches or self._parts.speech.reader.watch.has_reader():
            return
        has_voice = self._parts.speech.voice.is_available and settings.own_voice == "off"
        wanted = _SCANNING | (_VOICE if has_voice else {})
        self._on_trial |= {name: getattr(settings, name) for name in wanted}
        self._pointer = QCursor.pos()
        self._preferences.override(**wanted)
        # The focus ring would look like a second offer.
        self._focused = self._welcome.focusWidget() or self._focused
        self._focused.clearFocus()
        if not has_voice:  # A voice that has just come on reads the whole welcome.
            self._parts.speech.narrate(self._welcome.how_to_choose.text())

    def _give_back(self, *names: str) -> None:
        if self._is_open:
            self._idle.start()
        own = {name: self._on_trial.pop(name) for name in names if name in self._on_trial}
        if own and self._is_open:
            self._preferences.end_override(*own)
            self._welcome.releaseMouse()  # At once, or a tap would miss its button.
            if not self._welcome.focusWidget():
                self._focused.setFocus()
        elif own:
            self._preferences.change(**own)
            self._on_trial.clear()  # The player has shown what they use.
        self.switch(self._is_open or bool(self._on_trial))

    def _keep(self) -> None:
        self._is_open = False
        self._idle.stop()
        # What the player ticked is theirs already.
        self._on_trial = {
            name: value
            for name, value in self._on_trial.items()
            if self._preferences.is_overridden(name)
        }
        settings = self._preferences.settings
        self._preferences.change(**{name: getattr(settings, name) for name in self._on_trial})
        self.switch(bool(self._on_trial))
