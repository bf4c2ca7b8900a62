"""Hints, "can this still be won?" and the way back."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from canfield_qt.engine.cards import Card
from canfield_qt.engine.outlook import useful_line
from canfield_qt.engine.position import SOURCES, Position
from canfield_qt.engine.rules import DRAW, Move
from canfield_qt.model.knowledge import Knowledge
from canfield_qt.model.lookout import Lookout
from canfield_qt.model.prover import Prover
from canfield_qt.model.reports import (
    Advised,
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
    Started,
    WentBack,
)
from canfield_qt.model.session import Session
from canfield_qt.model.solver_client import SolverClient, Urgency
from canfield_qt.solver.coach.advice import Caution, Harm, Hint
from canfield_qt.solver.coach.cautions import why_it_loses
from canfield_qt.solver.verdict import Verdict

_QUICK_SECONDS = 3.0  # For a hint, and for each probe of the way back.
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
        self._asked = ""  # The open question.
        self._hints_to_play = 0
        self._cautions: tuple[Caution, ...] = ()  # They stand while the hints are followed.
        self._warned_at: Position | None = None
        self._warned = self._warned_before = frozenset[Move]()  # There, and at the hint before.
        self._offered_at: dict[type, Position] = {}  # Where H and K offered to save this game.
        self._acknowledge = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._acknowledge.timeout.connect(self._say_thinking)

    @property
    def knowledge(self) -> Knowledge:
        return self._prover.knowledge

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
        """A card on top of a pile that fits its foundation, and that the coach has warned of."""
        tops = filter(None, map(self._session.position.top, reversed(SOURCES)))
        return next(filter(self.advises_against, tops), None)

    def advises_against(self, card: Card) -> bool:
        """Whether its advice is not to send this card up."""
        return any(caution.move == Move(card) for caution in self._cautions)

    def heed(self, caution: Caution) -> None:
        """Stand by a review's warning about the table, as by one of its own."""
        self._cautions = (caution,)

    def offers(self, report: Report) -> tuple[str, ...]:
        """The ids of the actions that follow from one of its answers."""
        if isinstance(report, Hinted | WentBack) and self.hint:
            return ("play_hint",)
        if not isinstance(report, Hinted | Judged | JustLost):
            return ()
        way_back, autoplay_off = report.rescue
        offered = {"autoplay_off": autoplay_off, "way_back": way_back, "review": way_back}
        return tuple(action for action, is_offered in offered.items() if is_offered)

    def give_hint(self) -> None:
        if self._begin("hint"):
            self._advise(self._show_hint)

    def play_hint(self) -> None:
        """Play a winning step. A merely useful one, or the way back, only once it is shown."""
        session = self._session
        if self.hint:
            session.play(*self.hint.first_step)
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
                position = self._session.position
                self._session.report(Explained(position, hint, self._told_before(hint)))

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
        game = self._session.game

        def search(verdict: Verdict) -> None:
            if verdict is Verdict.WINNABLE:
                self._session.report(Judged(verdict, instead_of_going_back=True))
                return
            recent = range(game.done - 1, max(-1, game.done - _RECENT_TURNS), -1)
            proven = (n for n in recent if self._known(n) is Verdict.WINNABLE)
            self._bisect(next(proven, -1), game.done)

        if self._begin("way back"):
            self._probe(game.position, search)

    def check_start(self) -> None:
        """Tell the player if the game just put on the table is not proven winnable."""
        self._lookout.check_start()

    def drop_question(self) -> None:
        self._solver.cancel(_QUESTION)
        self._acknowledge.stop()

    def withdraw(self) -> None:
        """Drop the open question, and take the hint off the table."""
        self._start_afresh(self._cautions)

    def stop(self) -> None:
        self.drop_question()
        self._session.report(Progress.STOPPED)

    def follow(self, report: Report) -> None:
        if isinstance(report, Started) and report.origin in (Origin.DEALT, Origin.OPENED):
            self._prover.forget()
        if isinstance(report, Played) and not report.redone:
            # A redone turn may have been played under the other auto-play setting.
            self._prover.note_turn(report.outcome)
            action = report.outcome.action
            keeps_to_advice = action and action.move in (DRAW, self.hint and self.hint.move)
            self._start_afresh(self._cautions if keeps_to_advice else ())
        elif isinstance(report, Change):
            self._start_afresh()
            self._offered_at.clear()
            self._warned_at, self._warned = None, frozenset()
            if isinstance(report, WentBack) and report.lesson:
                caution, self.hint = report.lesson
                self._cautions = (caution, *self.hint.cautions)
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
            return False  # Or a player who keeps asking would never get an answer.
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
            self._cautions = (*hint.cautions, *hint.on_the_way) if hint else ()
            if self.knowledge.verdict(position) is Verdict.UNWINNABLE:
                self._lookout.judge(_QUESTION, Urgency.AWAITED, 0, lambda _: then(None))
            else:
                then(hint)

        self._prover.advise(_QUESTION, position, _QUICK_SECONDS, take)

    def _play_or_show(self, hint: Hint | None) -> None:
        if hint is None:
            self._show_hint(None)
            return
        self.hint, still_to_play = hint, self._hints_to_play - 1
        if self._session.play(*hint.first_step) and not self._session.position.is_won:
            for _ in range(still_to_play):
                self.play_hint()

    def _show_hint(self, hint: Hint | None) -> None:
        session, position = self._session, self._session.position
        verdict = self.knowledge.verdict(position)
        repeated = self._repeats_offer(Hinted, verdict)
        told = self._told_before(hint) if hint else frozenset()
        if verdict is Verdict.UNKNOWN and not session.stuck:
            hint = Hint(tuple(useful_line(position)[:1]) or (DRAW,))
        self.hint = hint
        session.report(Hinted(position, verdict, hint, self._lookout.rescue, repeated, told))

    def _told_before(self, hint: Hint) -> frozenset[Move]:
        """The moves that the last hint at another position warned of."""
        if self._warned_at != self._session.position:
            self._warned_at, self._warned_before = self._session.position, self._warned
        self._warned = frozenset(caution.move for caution in hint.cautions)
        return self._warned_before

    def _repeats_offer(self, answer: type, verdict: Verdict) -> bool:
        position = self._session.position
        is_lost = verdict is Verdict.UNWINNABLE
        return is_lost and self._offered_at.setdefault(answer, position) != position

    def _probe(self, position: Position, then: Callable[[Verdict], None]) -> None:
        self._prover.solve(_QUESTION, Urgency.AWAITED, position, _QUICK_SECONDS, then)

    def _known(self, turns: int) -> Verdict:
        return self.knowledge.verdict(self._session.game.position_after(turns))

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
            arrive = partial(self._arrive, good, self._known(bad) is Verdict.UNWINNABLE)
            self._prover.advise(_QUESTION, game.position_after(good), _QUICK_SECONDS, arrive)

    def _arrive(self, done: int, move_lost: bool, better: Hint | None) -> None:
        game = self._session.game
        turn, move = game.outcome_at(done), game.turns[done][0]
        caution = Caution(move, Harm.UNPROVEN)
        if move_lost:
            line = self.knowledge.line(turn.before)
            caution = why_it_loses(turn.before, move, turn.after, line, game.seen)
        lesson = Advised(caution, better) if better else None
        self._session.go_back(done, move_lost=move_lost, lesson=lesson)

    def _start_afresh(self, cautions: tuple[Caution, ...] = ()) -> None:
        self.drop_question()
        self.hint, self._cautions = None, cautions
