"""The one place that knows the date, and says when it changes."""

from datetime import date, datetime

from PySide6.QtCore import QObject, Qt, QTimer, Signal

_MINUTE_MS = 60_000


def today() -> date:
    """The date where the player is."""
    return date.today()


class Calendar(QObject):
    """It looks each minute, as sleep or a new time zone would mislead a longer timer."""

    day_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._day = today()
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.look)
        self.look()

    def look(self) -> None:
        self._timer.start(_MINUTE_MS - datetime.now().second * 1000)
        was, self._day = self._day, today()
        if self._day != was:
            self.day_changed.emit()
