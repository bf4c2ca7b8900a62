"""Says in a dialog what a screen reader would otherwise miss."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QApplication, QComboBox, QDialog, QWidget
from shiboken6 import isValid

from canfield_qt.output.reader_watch import USES_AT_SPI
from canfield_qt.output.speech import Speech
from canfield_qt.wording.grammar import translate

# A newer Orca learns of a key alongside the app, and stops speaking when it does.
_KEY_NEWS_MS = 150


def speech_of(parent: QWidget) -> Speech:
    """The main window hands its speech down to its dialogs, and they to theirs."""
    speech: Speech = parent.window().speech  # type: ignore[attr-defined]
    return speech


def introduce(dialog: QDialog, speech: Speech, show: Callable[[], object]) -> None:
    """Make a finished dialog fit for the player's reader, and `show` it when that is ready."""
    watch = speech.reader.watch
    if not USES_AT_SPI and watch.has_reader():
        # NVDA reads every loose label of a dialog that has no description.
        #: "It" is the dialog that has just opened. This names no key, as a player may have none.
        way_out = translate("Dialog", "Close it to go back.")
        dialog.setAccessibleDescription(dialog.accessibleDescription() or way_out)
    choices = _ChoiceTeller(dialog, speech)
    for box in dialog.findChildren(QComboBox):
        box.installEventFilter(choices)
    if USES_AT_SPI and watch.hears_announcements():
        _LateOpening(dialog, show)
    else:
        show()


class _ChoiceTeller(QObject):
    """An older Orca is silent when a key changes a closed list."""

    def __init__(self, dialog: QDialog, speech: Speech) -> None:
        super().__init__(dialog)
        self._speech = speech

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (event.type() is QEvent.Type.KeyPress and isinstance(watched, QComboBox)):
            return False
        before, watch = watched.currentIndex(), self._speech.reader.watch
        if watch.hears_announcements() or self._speech.uses_voice:
            return False
        watched.event(event)
        if watched.currentIndex() != before:
            self._speech.say(watched.currentText(), window=watched.window())
        return True


class _LateOpening(QObject):
    """Keeps the key that opened a dialog from cutting its title off. Later keys wait for it."""

    def __init__(self, dialog: QDialog, show: Callable[[], object]) -> None:
        super().__init__(dialog)
        self._dialog, self._show = dialog, show
        self._keys: list[QKeyEvent] = []
        self._window = QGuiApplication.focusWindow()
        if self._window:
            self._window.installEventFilter(self)
        QTimer.singleShot(_KEY_NEWS_MS, self, self._open)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.KeyPress:
            for kind in () if event.isAutoRepeat() else (event.type(), QEvent.Type.KeyRelease):
                self._keys.append(QKeyEvent(kind, event.key(), event.modifiers(), event.text()))
        return event.type() in (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress)

    def _open(self) -> None:
        self.deleteLater()
        if self._window and isValid(self._window):
            self._window.removeEventFilter(self)
        self._show()
        for key in self._keys:
            if self._dialog.isVisible():
                QApplication.sendEvent(self._dialog.focusWidget() or self._dialog, key)
