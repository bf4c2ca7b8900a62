"""Says in a dialog what a screen reader would otherwise miss."""

from functools import partial

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QComboBox, QDialog, QWidget

from canfield_qt.output.reader_watch import USES_AT_SPI
from canfield_qt.output.speech import Speech
from canfield_qt.wording.grammar import translate

# A newer Orca learns of a key alongside the app, and stops speaking when it does.
_KEY_NEWS_MS = 150


def speech_of(parent: QWidget) -> Speech:
    """The main window hands its speech down to its dialogs, and they to theirs."""
    speech: Speech = parent.window().speech  # type: ignore[attr-defined]
    return speech


class DialogSpeech(QObject):
    def __init__(self, dialog: QDialog, speech: Speech) -> None:
        super().__init__(dialog)
        self._dialog, self._speech, self._watch = dialog, speech, speech.reader.watch

    def say(self, text: str, *, after: bool = False) -> None:
        self._speech.say(text, after=after, window=self._dialog)

    def introduce(self) -> None:
        """Call this once the dialog is built, just before it is shown."""
        for box in self._dialog.findChildren(QComboBox):
            box.installEventFilter(self)
        if not USES_AT_SPI and self._watch.has_reader():
            # NVDA reads every loose label of a dialog that has no description.
            #: "It" is the dialog that has just opened, and Escape the key.
            way_out = translate("Dialog", "Escape closes it.")
            self._dialog.setAccessibleDescription(self._dialog.accessibleDescription() or way_out)
        if USES_AT_SPI and self._watch.hears_announcements():
            # Or the key that opened the dialog would cut its title off. Later keys wait.
            pause = QEventLoop()
            QTimer.singleShot(_KEY_NEWS_MS, pause.quit)
            pause.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.KeyPress and isinstance(watched, QComboBox):
            QTimer.singleShot(0, self, partial(self._say_choice, watched, watched.currentIndex()))
        return False

    def _say_choice(self, box: QComboBox, before: int) -> None:
        # An older Orca is silent when a key changes a closed box.
        if box.currentIndex() != before and not self._watch.hears_announcements():
            self.say(box.currentText())
