"""Hints, "can this still be won?" and the way back."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from canfield_qt.engine.cards import Card
from canfield_qt.engine.outcome import outcome_of
from canfield_qt.engine.position import SOURCES, Position
from canfield_qt.engine.rules import DRAW, Move
from canfield_qt.model.knowledge import Knowledge
from canfield_qt.model.lookout import Lookout
from canfield_qt.model.prover import Prover
from canfield_qt.model.reports import (
    Change,
    Declined,
    Explained,
    Hinted,
    Judged,
    JustLost,
    Origin,
    Played,
    Progress,
    Report,
    Rescue,
    Started,
    ToldWhy,
    WentBack,
)
from canfield_qt.model.session import Session
from canfield_qt.model.solver_client import SolverClient, Urgency
from canfield_qt.solver.coach.advice import Hint
from canfield_qt.solver.verdict import Verdict

_QUICK_SECONDS = 3.0  # This is for a hint, and for each probe of the way back.
_THOROUGH_SECONDS = 10.0
_PATIENCE_MS = 500  # A question not answered by then is acknowledged first.
_RECENT_TURNS = 100  # How far back to look for a proof that is already known.
_QUESTION = "question"


class Coach(QObject):
    """Any change of the game cancels the open question, so no answer is ever out of date."""

    watched_changed = Signal()
    start_proven = Signal()
    way_back_changed = Signal()

    def __init__(self, session: Session, solver: SolverClient) -> None:
        super().__init__()
        self._session, self._solver = session, solver
        self._prover = Prover(session, solver)
        self._lookout = Lookout(self, session, solver, self._prover, _THOROUGH_SECONDS)
        self._lookout.watched_changed.connect(self.watched_changed)
        self._lookout.start_proven.connect(self.start_proven)
        self._lookout.way_back_changed.connect(self.way_back_changed)
        self.hint: Hint | None = None  # The hint on display.
        self._moves_left: tuple[Move, ...] = ()  # These are left of a hint followed by hand.
        self._asked = ""  # The open question.
        self._hints_to_play = 0
        self._why_is_next = False  # The hint itself was the last thing told.
        # While the hints are followed: the moves that they pass over, and those said to lose.
        self._passed_over = self._warned = frozenset[Move]()
        self._offered_at: dict[type, Position] = {}  # Where H and K offered to save this game.
        self._acknowledge = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._acknowledge.timeout.connect(self._say_thinking)

    @property
    def knowledge(self) -> Knowledge:
        return self._prover.knowledge

    @property
    def next_move(self) -> Move | None:
        """The move to mark: the hint's first, or its next while it is followed by hand."""
        return next(iter(self.hint.moves if self.hint else self._moves_left), None)

    @property
    def is_thinking(self) -> bool:
        return self._solver.is_asked(_QUESTION)

    @property
    def watched(self) -> Verdict | None:
        """The verdict for the status line; None while it is being worked out."""
        return self._lookout.watched

    @property
    def has_way_back(self) -> bool:
        """Whether an earlier position of this game is proven winnable."""
        return self._lookout.has_way_back

    @property
    def blames_autoplay(self) -> bool:
        """Whether the table is proven lost, and proven winnable with auto-play off."""
        return self._lookout.rescue.autoplay_off

    @property
    def kept_down(self) -> Card | None:
        """A card on top of a pile that fits its foundation, and that the hints leave there."""
        tops = filter(None, map(self._session.position.top, reversed(SOURCES)))
        return next((card for card in tops if Move(card) in self._passed_over), None)

    def heed(self, move: Move) -> None:
        """Stand by a review's warning against this move, as by one of its own."""
        self._passed_over = frozenset([move])

    def offers(self, report: Report) -> tuple[str, ...]:
        """The ids of the actions that follow from one of its answers."""
        if isinstance(report, Hinted | WentBack | ToldWhy) and self.hint:
            return ("play_hint",) if isinstance(report, ToldWhy) else ("play_hint", "why")
        if not isinstance(report, Hinted | Judged | JustLost):
            return ()
        way_back, autoplay_off = report.rescue
        offered = {"autoplay_off": autoplay_off, "way_back": way_back, "review": way_back}
        return tuple(action for action, is_offered in offered.items() if is_offered)

    def give_hint(self, *, or_why: bool = False) -> None:
        """With `or_why`, asking again straight after a hint asks why."""
        if or_why and self._why_is_next:
            self.tell_why()
        elif self.hint:
            self._show_hint(self.hint)
        elif self._begin("hint"):
            self._advise(self._show_hint)

    def tell_why(self) -> None:
        if self.hint:
            self._session.report(ToldWhy(self.hint.why))
        else:
            self.give_hint()

    def play_hint(self) -> None:
        """Play the whole hint. In a lost game, take the way back once that has been offered."""
        session = self._session
        if self.hint:
            session.play(*self.hint.moves)
        elif self._offered_at.get(Hinted) == session.position and self.has_way_back:
            self.go_back()
        elif self._begin("play"):
            self._hints_to_play = 1
            self._advise(self._play_or_show)
        else:
            self._hints_to_play += 1

    def explain(self, then: Callable[[Hint | None], None], *, report: bool = True) -> None:
        """Find the next hint for Show me, and report it unless it only draws on."""

        def tell(hint: Hint | None) -> None:
            self.hint = hint
            then(hint)
            if report and hint and not hint.only_draws_on:
                self._session.report(Explained(self._session.position, hint))

        self.drop_question()
        if self._begin("explain"):
            self._advise(tell)

    def judge(self) -> None:
        def tell(verdict: Verdict) -> None:
            repeated = self._repeats_offer(Judged, verdict)
            self._session.report(Judged(verdict, self._lookout.rescue, repeated))

        if self._begin("judge"):
            self._lookout.judge(_QUESTION, Urgency.AWAITED, _THOROUGH_SECONDS, tell)

    def go_back(self) -> None:
        """Undo to the last position proven winnable."""
        if self._begin("way back"):
            self._probe(self._session.position, self._search_back)

    def check_start(self) -> None:
        """Tell the player if the game just put on the table is not proven winnable."""
        self._lookout.check_start()

    def drop_question(self) -> None:
        self._solver.cancel(_QUESTION)
        self._acknowledge.stop()

    def withdraw(self) -> None:
        """Drop the open question, and take the hint off the table."""
        self.drop_question()
        self.hint, self._moves_left, self._why_is_next = None, (), False

    def stop(self) -> None:
        self.drop_question()
        self._session.report(Progress.STOPPED)

    def follow(self, report: Report) -> None:
        if isinstance(report, Started) and report.origin in (Origin.DEALT, Origin.OPENED):
            self._prover.forget()
        if isinstance(report, Played) and not report.redone:
            # A redone turn may have been played under the other auto-play setting.
            self._prover.note_turn(report.outcome)
            self._follow_moves(tuple(p.action.move for p in report.outcome.parts if p.action))
        elif isinstance(report, Change):
            self._start_afresh()
            self._offered_at.clear()
            if isinstance(report, WentBack) and report.better:
                self.hint = report.better
                self._passed_over = self.hint.passed_over | set(filter(None, [report.next_move]))
        self._why_is_next = isinstance(report, Hinted | WentBack) and self.hint is not None
        self._lookout.follow(report)

    def follow_settings(self, names: set[str]) -> None:
        if "autoplay" in names:
            self._start_afresh()
            self._offered_at.clear()
        self._lookout.follow_settings(names)

    def _begin(self, question: str) -> bool:
        """Take a question of the player's, which counts as help. False if there is no need."""
        if self._session.position.is_won:
            self._session.report(Declined.ALREADY_WON)
            return False
        if self.is_thinking and self._asked == question:
            return False  # Otherwise a player who keeps asking would never get an answer.
        self._asked = question
        self._session.note_help()
        self._acknowledge.start()
        return True

    def _say_thinking(self) -> None:
        if self.is_thinking:
            self._session.report(Progress.THINKING)

    def _advise(self, then: Callable[[Hint | None], None]) -> None:
        position = self._session.position

        def take(hint: Hint | None) -> None:
            self._passed_over = hint.passed_over if hint else frozenset()
            if self.knowledge.verdict(position) is Verdict.UNWINNABLE:
                self._lookout.judge(_QUESTION, Urgency.AWAITED, 0, lambda _: then(None))
            else:
                then(hint)

        self._prover.advise(_QUESTION, position, _QUICK_SECONDS, take, warned=self._warned)

    def _play_or_show(self, hint: Hint | None) -> None:
        if hint is None:
            self._show_hint(None)
            return
        self.hint, still_to_play = hint, self._hints_to_play - 1
        if self._session.play(*hint.moves) and not self._session.position.is_won:
            for _ in range(still_to_play):
                self.play_hint()

    def _show_hint(self, hint: Hint | None) -> None:
        position = self._session.position
        verdict = self.knowledge.verdict(position)
        repeated = self._repeats_offer(Hinted, verdict)
        rescue = Rescue(self.has_way_back) if verdict is Verdict.UNKNOWN else self._lookout.rescue
        self.hint = hint
        self._session.report(Hinted(position, verdict, hint, rescue, repeated))

    def _follow_moves(self, made: tuple[Move, ...]) -> None:
        """The advice stands while the player makes the hint's moves, or only draws."""
        hint = self.hint
        hinted = hint.moves if hint else self._moves_left
        is_followed = bool(made) and made == hinted[: len(made)]
        if not is_followed and set(made) != {DRAW}:
            self._start_afresh()
            return
        self.withdraw()
        self._warned = hint.still_warned(self._warned) if hint else self._warned
        self._moves_left = hinted[len(made) :] if is_followed else ()

    def _repeats_offer(self, answer: type, verdict: Verdict) -> bool:
        position = self._session.position
        is_lost = verdict is Verdict.UNWINNABLE
        return is_lost and self._offered_at.setdefault(answer, position) != position

    def _probe(self, position: Position, then: Callable[[Verdict], None]) -> None:
        self._prover.solve(_QUESTION, Urgency.AWAITED, position, _QUICK_SECONDS, then)

    def _known(self, turns: int) -> Verdict:
        return self.knowledge.verdict(self._session.game.position_after(turns))

    def _search_back(self, verdict_now: Verdict) -> None:
        if verdict_now is Verdict.WINNABLE:
            self._session.report(Judged(verdict_now, instead_of_going_back=True))
            return
        done = self._session.game.done
        recent = range(done - 1, max(-1, done - _RECENT_TURNS), -1)
        self._bisect(next((n for n in recent if self._known(n) is Verdict.WINNABLE), -1), done)

    def _bisect(self, good: int, bad: int) -> None:
        """Narrow the gap between a turn proven winnable (-1 for none) and a later one not."""
        game = self._session.game
        if bad - good > 1:
            middle = (good + bad) // 2

            def narrow(verdict: Verdict) -> None:
                self._bisect(*((middle, bad) if verdict is Verdict.WINNABLE else (good, middle)))

            self._probe(game.position_after(middle), narrow)
        elif good < 0:
            self._session.report(Declined.NO_WAY_BACK)
        else:
            self._go_back_to(good)

    def _go_back_to(self, done: int) -> None:
        """Undo to a winnable position, with a hint that is compared with the move made there."""
        session, turn = self._session, self._session.game.outcome_at(done)
        move = turn.steps[0].move
        # The verdict is on the whole turn, which may have been several moves with one key.
        played = (
            move if outcome_of(turn.before, move, session.assists).after == turn.after else None
        )

        def arrive(hint: Hint | None) -> None:
            verdict = self._known(done + 1)
            if verdict is Verdict.WINNABLE:  # The hint's win goes through that very move.
                self._search_back(self.knowledge.verdict(session.position))
                return
            if hint and played:
                hint = hint._replace(why=hint.why._replace(verdict=verdict))
            session.go_back(done, next_move=played, next_verdict=verdict, better=hint)

        self._prover.advise(_QUESTION, turn.before, _QUICK_SECONDS, arrive, instead_of=played)

    def _start_afresh(self) -> None:
        self.withdraw()
        self._passed_over = self._warned = frozenset()
