"""What the coach finds out unasked: if the start and the table can be won, and the way back."""

from PySide6.QtCore import QObject, QTimer, Signal

from canfield_qt.engine.position import Position
from canfield_qt.model.prover import Prover, Then
from canfield_qt.model.reports import (
    Change,
    JustLost,
    NotProven,
    Origin,
    Played,
    Report,
    Rescue,
    Started,
)
from canfield_qt.model.session import Session, retreats_in_file
from canfield_qt.model.solver_client import SolverClient, Urgency
from canfield_qt.solver.verdict import Verdict
from canfield_qt.storage.attempt import Attempt

_SECONDS_FOR_THE_WAY_BACK = 3.0


class Lookout(QObject):
    watched_changed = Signal()
    start_proven = Signal()
    way_back_changed = Signal()

    def __init__(
        self,
        parent: QObject,
        session: Session,
        solver: SolverClient,
        prover: Prover,
        seconds: float,
    ) -> None:
        super().__init__(parent)
        self._session, self._solver, self._prover, self._seconds = session, solver, prover, seconds
        self.watched: Verdict | None = None
        self._warned = False
        self._checks_start = False  # The game did not come from the dealer, with a proof.
        self._checked: Attempt | None = None
        self._first_proven: int | None = None  # The earliest turn known to be winnable.
        self._first_turn_tried = False
        # It is deferred, so that a move's own message comes before any warning about it.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._look)

    @property
    def has_way_back(self) -> bool:
        return self._first_proven is not None and self._first_proven < self._session.game.done

    @property
    def rescue(self) -> Rescue:
        """Nothing, unless the table is proven lost."""
        position = self._session.position
        if self._prover.knowledge.verdict(position) is not Verdict.UNWINNABLE:
            return Rescue()
        return Rescue(self.has_way_back, self._blames_autoplay(position))

    def judge(self, name: str, urgency: Urgency, seconds: float, then: Then) -> None:
        """Solve the table and, if it is lost, find out all that `rescue` tells."""

        def find_way_back(verdict: Verdict) -> None:
            if verdict is Verdict.UNWINNABLE:
                self._try_first_turn(name, urgency, lambda _: then(verdict))
            else:
                then(verdict)

        self._prover.judge(name, urgency, seconds, find_way_back)

    def check_start(self) -> None:
        from_file, position = not self._session.attempt.in_records, self._session.position

        def tell(verdict: Verdict) -> None:
            self._checked = self._session.attempt
            if verdict is Verdict.WINNABLE:
                self.start_proven.emit()
            else:
                self._warned = True
                # The player may have moved on, and the answer is still about the start.
                blame = self._blames_autoplay(position)
                self._session.report(NotProven(verdict, from_file, blame))

        self._warned = True  # The check says it, so the watch need not.
        self._checks_start = True
        self._prover.judge("start", Urgency.CHECK, self._seconds, tell)

    def follow(self, report: Report) -> None:
        if isinstance(report, Started):
            self._forget()
            first = self._session.game.position_after(0)
            is_proven = self._session.attempt.is_proven
            if is_proven or self._prover.knowledge.verdict(first) is Verdict.WINNABLE:
                self._first_proven = 0
            # The app may have closed, or practice begun, before the check was done.
            self._checks_start = report.origin is Origin.RESUMED and not is_proven
            if self._checked is not self._session.attempt:
                self._check_start_again()
        elif isinstance(report, Change):
            self._start_afresh()
            if retreats_in_file(report):
                self._solver.cancel("start")
            done = self._session.game.done
            if self._first_proven is not None and self._first_proven > done:
                self._first_proven = None
            if isinstance(report, Played) and report.outcome.action and self._first_proven is None:
                before = self._prover.knowledge.verdict(report.outcome.before)
                self._first_proven = done - 1 if before is Verdict.WINNABLE else None

    def follow_settings(self, names: set[str]) -> None:
        if "autoplay" in names:
            self._forget()
            self._check_start_again()
        elif "watch_winnable" in names:
            self._start_afresh()

    def _blames_autoplay(self, position: Position) -> bool:
        """Practice has assists of its own, which the setting would not change."""
        return not self._session.is_practice and self._prover.blames_autoplay(position)

    def _check_start_again(self) -> None:
        """Check only if the table is still the deal or the file, as this setting opens it."""
        session = self._session
        as_opened = session.assists.autoplay or session.position == session.game.start
        untouched = not session.attempt.begun and not session.game.can_redo
        if self._checks_start and as_opened and untouched:
            self.check_start()

    def _try_first_turn(self, name: str, urgency: Urgency, then: Then = lambda _: None) -> None:
        """If any position of a game can be won, its first can."""
        game = self._session.game

        def note(verdict: Verdict) -> None:
            self._first_turn_tried = True
            if verdict is Verdict.WINNABLE:
                self._first_proven = 0
                self.way_back_changed.emit()
            then(verdict)

        if self._first_turn_tried or self.has_way_back or not game.done:
            then(Verdict.UNKNOWN)
        else:
            first = game.position_after(0)
            self._prover.solve(name, urgency, first, _SECONDS_FOR_THE_WAY_BACK, note)

    def _look(self) -> None:
        session = self._session
        if session.guided:
            return
        if not (session.position.is_won or self._solver.is_asked("first turn")):
            self._try_first_turn("first turn", Urgency.CHECK)
        if session.preferences.settings.watch_winnable:
            session.note_help()
            self.judge("watch", Urgency.CHECK, self._seconds, self._show)

    def _show(self, verdict: Verdict) -> None:
        self.watched = verdict
        self.watched_changed.emit()
        lost, game = verdict is Verdict.UNWINNABLE, self._session.game
        if lost and not self._warned:
            before = self._prover.knowledge.verdict(game.position_after(max(game.done - 1, 0)))
            self._session.report(JustLost(before is Verdict.WINNABLE, self.rescue))
        self._warned = lost

    def _forget(self) -> None:
        self._warned = self._first_turn_tried = False
        self._first_proven = None
        self._solver.cancel("start")
        self._solver.cancel("first turn")
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._solver.cancel("watch")
        self.watched = None
        self.watched_changed.emit()
        self._soon.start()
