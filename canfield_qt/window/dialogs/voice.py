"""Says in a dialog what a screen reader would otherwise miss."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QComboBox, QDialog

from canfield_qt.output.reader_watch import USES_AT_SPI
from canfield_qt.output.speech import Speaker

# A newer Orca learns of a key alongside the app, and stops speaking when it does.
_KEY_NEWS_MS = 150


@contextmanager
def unheard() -> Iterator[None]:
    """Build widgets without an event for each text that they are given.

    Orca 43 takes seconds over those of the settings, and then leaves the title out.
    """
    is_listening = USES_AT_SPI and QAccessible.isActive()
    if is_listening:
        QAccessible.setActive(False)
    try:
        yield
    finally:
        if is_listening:
            QAccessible.setActive(True)


class Voice(Speaker):
    """Speaks in the way that the table does."""

    def __init__(self, dialog: QDialog) -> None:
        parent = dialog.parentWidget()
        super().__init__(dialog, like=parent.findChild(Speaker) if parent else None)
        self._dialog = dialog

    def introduce(self) -> None:
        """Call this once the dialog is built, just before it is shown."""
        for box in self._dialog.findChildren(QComboBox):
            box.installEventFilter(self)
        if USES_AT_SPI and self.reader.hears_announcements():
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
        if box.currentIndex() != before and not self.reader.hears_announcements():
            self.say(box.currentText())
