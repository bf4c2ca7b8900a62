"""Has the own voice read the cursor, the menus and the dialogs, as a screen reader would."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit, QMenu, QWidget

from canfield_qt.look.application import the_application
from canfield_qt.output.control_names import introduction, name_with_kind, sentence, value_of
from canfield_qt.output.speech import Speech
from canfield_qt.output.text_reading import FieldState, edit_in_words
from canfield_qt.wording.grammar import message, translate


@dataclass(frozen=True)
class _Sight:
    """What has the focus at one moment."""

    window: QWidget | None = None
    control: QWidget | None = None
    value: str = ""
    field: FieldState | None = None
    folder: str = ""  # The one that a file dialog shows.


class Narrator(QObject):
    """After each input it looks at what has the focus, and says what is new about it."""

    def __init__(self, speech: Speech) -> None:
        super().__init__(speech)
        self._speech = speech
        self.reads_focus = True  # It does not while switches are offered the controls in turn.
        self._last = _Sight()
        self._answers = speech.answers
        # A press is known before it acts, and one press can move the focus several times.
        self._once_settled = QTimer(self, singleShot=True)
        self._once_settled.timeout.connect(self._look)
        speech.listener_changed.connect(self.look_again)
        the_application().focusChanged.connect(self.look_again)
        self.look_again()

    def follow_press(self) -> None:
        if self._speech.uses_voice:
            self._speech.voice.stop()
            self._answers = self._speech.answers
            self.look_again()

    def look_again(self) -> None:
        if self._speech.uses_voice:
            self._once_settled.start()
        else:
            self._last = _Sight()  # Everything will be news when the voice comes back.

    def _look(self) -> None:
        if not (self._speech.uses_voice and (window := QApplication.activeWindow())):
            return
        last, now = self._last, _sight(window)
        self._last = now
        is_new_window, is_dialog = window is not last.window, isinstance(window, QDialog)
        sentences = [introduction(window)] if is_new_window and is_dialog else []
        if now.folder and now.folder != last.folder:
            #: The game's own voice names the folder that a file dialog shows.
            text = translate("Control", "Folder: {name}.")
            sentences.append(text.format(name=now.folder.rpartition("/")[2] or now.folder))
        # Back on the table, the message of what was chosen says more than the cursor's pile.
        is_superseded = is_new_window and not is_dialog and self._speech.has_waiting
        if (self.reads_focus or isinstance(now.control, QMenu)) and not is_superseded:
            sentences += self._news_of_focus(last, now)
        self._speech.narrate(message(*sentences) if sentences[1:] else "".join(sentences))

    def _news_of_focus(self, last: _Sight, now: _Sight) -> list[str]:
        if not (control := now.control):
            return []
        if control is not last.control:
            return [name_with_kind(control), now.value, sentence(control.accessibleDescription())]
        if self._speech.answers != self._answers:  # The press has had its own message.
            return []
        if last.field and now.field and now.folder == last.folder:
            return [edit_in_words(last.field, now.field)]
        return [now.value] if now.value != last.value else []


def _sight(window: QWidget) -> _Sight:
    popup = QApplication.activePopupWidget()
    control = popup if isinstance(popup, QMenu) else QApplication.focusWidget()
    return _Sight(
        window,
        control,
        value_of(control) if control else "",
        FieldState.of(control) if isinstance(control, QLineEdit) else None,
        window.directory().absolutePath() if isinstance(window, QFileDialog) else "",
    )
