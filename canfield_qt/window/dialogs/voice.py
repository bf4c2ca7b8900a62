"""Says in a dialog what a screen reader would otherwise miss."""

from functools import partial

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QComboBox, QDialog, QTabBar

from canfield_qt.table.speech import Speaker
from canfield_qt.table.speech_reader import USES_AT_SPI

# A newer Orca learns of a key alongside the app, and stops speaking when it does.
_KEY_NEWS_MS = 150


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
        if not self.reader.hears_announcements():
            # An older Orca hears of the first tab before the window, and leaves the title out.
            if self._dialog.findChild(QTabBar):
                self.say(self._dialog.windowTitle(), after=True)
        elif USES_AT_SPI:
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
