"""Saves the game after every change, and keeps trying when it cannot."""

from PySide6.QtCore import QObject, QTimer, Signal

from canfield_qt.model.reports import Change, Explained, Hinted, Judged, Report, Started
from canfield_qt.model.session import Session
from canfield_qt.storage.notices import NoticeKind
from canfield_qt.storage.store import Store

_INTERVAL_MS = 5000  # How much of the clock a crash can cost, and how often a save is retried.


class Autosave(QObject):
    failing_changed = Signal(bool)
    noticed = Signal(object)  # A storage Notice.

    def __init__(self, session: Session, store: Store) -> None:
        super().__init__()
        self._session, self._store = session, store
        self._game_unsaved = self._failing = self._file_is_newer = False
        self._timer = QTimer(self, interval=_INTERVAL_MS)
        self._timer.timeout.connect(self.save_all)
        session.clock.switched.connect(self._schedule)
        session.preferences.written.connect(self._schedule)

    def save_all(self) -> bool:
        """Returns whether the game and the records are safe."""
        if self._session.preferences.unsaved:
            self._session.preferences.save()
        self._save()
        return not self._game_unsaved

    def stop(self) -> None:
        self._session.clock.hold("away", True)
        self.save_all()
        self._timer.stop()

    def follow(self, report: Report) -> None:
        for attempt in report.left if isinstance(report, Started) else ():
            self._store.note_game(attempt)
        if isinstance(report, Change | Hinted | Judged | Explained):  # Help is saved too.
            self._save()

    def _save(self) -> None:
        self._session.read_clock()
        game = self._session.game
        if self._session.is_practice and game.deal_number and game.turns:
            self._store.note_played(game.deal_number)
        saved = self._store.save(self._session.in_progress)
        for notice in self._store.take_notices():
            self._file_is_newer |= notice.kind is NoticeKind.DATABASE_NEWER
            self.noticed.emit(notice)
        self._game_unsaved = not (saved or self._file_is_newer)
        self._schedule()

    def _schedule(self) -> None:
        failing = self._game_unsaved or self._session.preferences.unsaved
        if failing or self._session.clock.runs:
            self._timer.start()
        else:
            self._timer.stop()
        if failing != self._failing:
            self._failing = failing
            self.failing_changed.emit(failing)
