"""Hints, "can this still be won?" and the way back."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from canfield_qt.engine.outlook import useful_line
from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import DRAW
from canfield_qt.model.hints import Hint, first_step
from canfield_qt.model.knowledge import Knowledge
from canfield_qt.model.reports import (
    Change,
    Declined,
    Hinted,
    Judged,
    JustLost,
    NotProven,
    Origin,
    Played,
    Progress,
    Report,
    Started,
)
from canfield_qt.model.session import Session, retreats_in_file
from canfield_qt.model.solver_client import SolverClient, Urgency
from canfield_qt.solver.protocol import SolveJob
from canfield_qt.solver.verdict import Solution, Verdict

_QUICK_SECONDS = 3.0  # For a hint, and for each probe of the way back.
_THOROUGH_SECONDS = 10.0
_PATIENCE_MS = 500  # A question not answered by then is acknowledged first.
_RECENT_TURNS = 100  # How far back to look for a proof that is already known.

Then = Callable[[Verdict], None]


class Coach(QObject):
    """Any change of the game cancels the open question, so no answer is ever out of date."""

    watched_changed = Signal()
    start_proven = Signal()

    def __init__(self, session: Session, solver: SolverClient) -> None:
        super().__init__()
        self._session, self._solver = session, solver
        self.knowledge = Knowledge()
        self.hint: Hint | None = None  # The hint on display.
        self.watched: Verdict | None = None  # None while it is being worked out.
        self._warned = False
        self._question: tuple[Position, float] | None = None  # With its time limit.
        self._answer: Then = lambda _: None
        self._checks_start = False  # The game did not come from the dealer, with a proof.
        self._acknowledge = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._acknowledge.timeout.connect(self._say_thinking)
        # Deferred, so that a move's own message comes before any warning about it.
        self._watch_soon = QTimer(self, singleShot=True, interval=0)
        self._watch_soon.timeout.connect(self._watch)

    @property
    def is_thinking(self) -> bool:
        return self._solver.is_asked("question")

    def give_hint(self) -> None:
        self.ask(self._show_hint, _QUICK_SECONDS)

    def play_hint(self) -> None:
        """Play a winning step. A merely useful one is played only once it has been shown."""

        def play_or_show(verdict: Verdict) -> None:
            if verdict is Verdict.WINNABLE:
                self._session.play(next(self.knowledge.line(self._session.position)))
            else:
                self._show_hint(verdict)

        if self.hint:
            self._session.play(self.hint.move)
        else:
            self.ask(play_or_show, _QUICK_SECONDS)

    def judge(self) -> None:
        self.ask(lambda verdict: self._session.report(Judged(verdict)))

    def go_back(self) -> None:
        """Undo to the last position proven winnable."""
        game = self._session.game

        def search(verdict: Verdict) -> None:
            if verdict is Verdict.WINNABLE:
                self._session.report(Judged(verdict))
                return
            recent = range(game.done - 1, max(-1, game.done - _RECENT_TURNS), -1)
            proven = (n for n in recent if self._known(n) is Verdict.WINNABLE)
            self._bisect(next(proven, -1), game.done)

        self.ask(search, _QUICK_SECONDS)

    def ask(self, then: Then, seconds: float = _THOROUGH_SECONDS) -> None:
        """Find the verdict on the current position for the player, which counts as help."""
        if self._session.position.is_won:
            self._session.report(Declined.ALREADY_WON)
            return
        self._session.note_help()
        self._acknowledge.start()
        self._probe(self._session.position, seconds, then)

    def drop_question(self) -> None:
        self._solver.cancel("question")
        self._acknowledge.stop()

    def stop(self) -> None:
        self.drop_question()
        self._session.report(Progress.STOPPED)

    def check_start(self) -> None:
        """Tell the player if the game just put on the table is not proven winnable."""
        from_file = not self._session.attempt.in_records
        autoplay = self._session.assists.autoplay

        def tell(verdict: Verdict) -> None:
            if verdict is Verdict.WINNABLE:
                self.start_proven.emit()
            else:
                self._warned = True
                self._session.report(NotProven(verdict, from_file, autoplay))

        self._warned = True  # The check says it, so the watch need not.
        self._checks_start = True
        self._solve("start", Urgency.CHECK, self._session.position, _THOROUGH_SECONDS, tell)

    def _check_start_again(self) -> None:
        """Only while the table is still the deal or the file, as this setting would open it."""
        session = self._session
        as_opened = session.assists.autoplay or session.position == session.game.start
        untouched = not session.attempt.begun and not session.game.can_redo
        if self._checks_start and as_opened and untouched:
            self.check_start()

    def _probe(self, position: Position, seconds: float, then: Then) -> None:
        self._answer = then
        if self.is_thinking and self._question == (position, seconds):
            return  # Or a player who keeps asking would never get an answer.
        self._question = position, seconds
        self._solver.cancel("question")
        self._solve(
            "question", Urgency.AWAITED, position, seconds, lambda verdict: self._answer(verdict)
        )

    def _solve(
        self, name: str, urgency: Urgency, position: Position, seconds: float, then: Then
    ) -> None:
        def learn(solution: Solution) -> None:
            self.knowledge.learn(position, solution)
            then(self.knowledge.verdict(position))

        if (verdict := self.knowledge.verdict(position)) is not Verdict.UNKNOWN:
            then(verdict)
        else:
            job = SolveJob(position, self._session.assists.autoplay, seconds)
            self._solver.submit(name, job, urgency, learn)

    def _known(self, turns: int) -> Verdict:
        return self.knowledge.verdict(self._session.game.position_after(turns))

    def _bisect(self, good: int, bad: int) -> None:
        """Narrow the gap between a turn proven winnable (-1 for none) and a later one not."""
        if bad - good > 1:
            middle = (good + bad) // 2

            def narrow(verdict: Verdict) -> None:
                self._bisect(*((middle, bad) if verdict is Verdict.WINNABLE else (good, middle)))

            self._probe(self._session.game.position_after(middle), _QUICK_SECONDS, narrow)
        elif good < 0:
            self._session.report(Declined.NO_WAY_BACK)
        else:
            self._session.go_back(good, move_lost=self._known(bad) is Verdict.UNWINNABLE)

    def _show_hint(self, verdict: Verdict) -> None:
        session = self._session
        if verdict is Verdict.WINNABLE:
            line = list(self.knowledge.line(session.position))
        else:
            line = [] if session.stuck else useful_line(session.position) or [DRAW]
        self.hint = first_step(session.position, line, session.game.seen)
        session.report(Hinted(session.position, verdict, self.hint))

    def _watch(self) -> None:
        def show(verdict: Verdict) -> None:
            self.watched = verdict
            self.watched_changed.emit()
            lost, game = verdict is Verdict.UNWINNABLE, self._session.game
            if lost and not self._warned:
                was_winnable = game.done > 0 and self._known(game.done - 1) is Verdict.WINNABLE
                self._session.report(JustLost(by_last_move=was_winnable))
            self._warned = lost

        if self._session.preferences.settings.watch_winnable and not self._session.guided:
            self._session.note_help()
            self._solve("watch", Urgency.CHECK, self._session.position, _THOROUGH_SECONDS, show)

    def _say_thinking(self) -> None:
        self._session.report(Progress.THINKING)

    def follow(self, report: Report) -> None:
        if isinstance(report, Hinted | Judged | Declined) or report is Progress.SHOWING:
            self._acknowledge.stop()
        if isinstance(report, Started):
            self._forget()
            # The app may have closed before the check was done.
            self._checks_start = report.origin is Origin.RESUMED
            self._check_start_again()
        elif isinstance(report, Change):
            self._start_afresh()
            if retreats_in_file(report):
                self._solver.cancel("start")
        # A redone turn may have been played under the other auto-play setting.
        if (
            isinstance(report, Played)
            and not report.redone
            and self.knowledge.verdict(report.outcome.before) is Verdict.UNWINNABLE
        ):
            self.knowledge.learn(report.outcome.after, Solution(Verdict.UNWINNABLE))

    def follow_settings(self, names: set[str]) -> None:
        if "autoplay" in names:
            self._forget()
            self._check_start_again()
        elif "watch_winnable" in names:
            self._start_afresh()

    def _forget(self) -> None:
        self.knowledge, self._warned = Knowledge(), False
        self._solver.cancel("start")
        self._start_afresh()

    def _start_afresh(self) -> None:
        self.drop_question()
        self._solver.cancel("watch")
        self.hint = self.watched = None
        self.watched_changed.emit()
        self._watch_soon.start()
