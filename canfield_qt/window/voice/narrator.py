"""Has the own voice read the cursor, the menus and the dialogs, as a screen reader would."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QMenu, QWidget

from canfield_qt.input.window_events import WindowEvents
from canfield_qt.output.control_names import (
    introduction,
    name_with_kind,
    sentence,
    value_of,
)
from canfield_qt.output.speech import Speech
from canfield_qt.wording.grammar import message

_Type = QEvent.Type
_INTERRUPTING = (_Type.KeyPress, _Type.MouseButtonPress)
_LOOK_AFTER = (*_INTERRUPTING, _Type.KeyRelease, _Type.MouseButtonRelease)


class Narrator(WindowEvents):
    """After each input it looks at what has the focus, and says what is new about it."""

    def __init__(self, speech: Speech) -> None:
        super().__init__(speech)
        self._speech = speech
        self.reads_focus = True  # Not while switches are offered the controls, one by one.
        self._window: QWidget | None = None
        self._control: QWidget | None = None
        self._value = ""
        self._answers = speech.answers
        self._look_soon = QTimer(self, singleShot=True, interval=0)
        self._look_soon.timeout.connect(self.look)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    def switch(self, on: bool) -> None:
        if on and not self.is_on:
            self._window = self._control = None
            self._look_soon.start()
        super().switch(on)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if self.is_on and (kind := event.type()) in _LOOK_AFTER:
            if kind in _INTERRUPTING:
                self._speech.voice.stop()
                self._answers = self._speech.answers
            self._look_soon.start()
        return False

    def look(self) -> None:
        window, control = QApplication.activeWindow(), _focused()
        if not (self.is_on and window):
            return
        value, sentences = value_of(control) if control else "", []
        if window is not self._window and isinstance(window, QDialog):
            sentences.append(introduction(window))
        # Back on the table, the message of what was chosen says more than the cursor's pile.
        superseded = self._speech.has_waiting and not isinstance(window, QDialog)
        is_read = self.reads_focus or isinstance(control, QMenu)
        if control and is_read and not (superseded and window is not self._window):
            if control is not self._control:
                note = sentence(control.accessibleDescription())
                sentences += [name_with_kind(control), value, note]
            elif value != self._value and self._speech.answers == self._answers:
                sentences.append(value)
        self._window, self._control, self._value = window, control, value
        self._speech.narrate(message(*sentences))

    def _follow_focus(self) -> None:
        if self.is_on:
            self._look_soon.start()


def _focused() -> QWidget | None:
    popup = QApplication.activePopupWidget()
    return popup if isinstance(popup, QMenu) else QApplication.focusWidget()
