"""The time that the player spends on a game."""

from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

_BEAT_MS = 1000
_LONGEST_BEAT = 2.5  # This is in seconds. A longer gap is a stopped process or a sleeping machine.


class Clock(QObject):
    """Runs while nothing holds it."""

    switched = Signal()
    advanced = Signal(float)  # It carries the seconds that have passed.

    def __init__(self, parent: QObject, *holds: str) -> None:
        super().__init__(parent)
        self._holds = set(holds)
        self._last_read = monotonic()
        self._beat = QTimer(self, interval=_BEAT_MS)
        self._beat.timeout.connect(self.read)

    @property
    def runs(self) -> bool:
        return not self._holds

    def hold(self, reason: str, held: bool) -> None:
        if held == (reason in self._holds):
            return
        self.read()
        ran = self.runs
        self._holds ^= {reason}
        if self.runs != ran:
            (self._beat.start if self.runs else self._beat.stop)()
            self.switched.emit()

    def read(self) -> None:
        last, self._last_read = self._last_read, monotonic()
        if self.runs and self._last_read - last <= _LONGEST_BEAT:
            self.advanced.emit(self._last_read - last)
