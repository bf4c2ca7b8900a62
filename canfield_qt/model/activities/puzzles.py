"""Puzzles, one after another, as practice on the real table."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto

from PySide6.QtCore import Signal

from canfield_qt.engine.assists import Assists
from canfield_qt.engine.game import Game
from canfield_qt.engine.outcome import Outcome
from canfield_qt.engine.rules import DRAW, Move
from canfield_qt.model.activities.activity import Activity, Interruption, Stage
from canfield_qt.model.choices import distinct_moves
from canfield_qt.model.puzzle_book import Puzzle, PuzzleBook
from canfield_qt.model.reports import Played, Report, Retreat, ToldWhy
from canfield_qt.model.session import Session
from canfield_qt.model.solver_client import SolverClient, Urgency
from canfield_qt.solver.coach.why import Why, why_better
from canfield_qt.solver.protocol import JudgeJob
from canfield_qt.solver.puzzles.goal import Way, way_to_free
from canfield_qt.solver.review.findings import Judgement
from canfield_qt.solver.review.kinds import Kind
from canfield_qt.solver.review.play import readings_of
from canfield_qt.solver.verdict import Verdict

_JOB = "puzzle"


class Headway(Enum):
    BEGUN = auto()
    TIPPED = auto()  # The player has been told the theme.
    SHOWN = auto()  # The player has been shown the next move.
    RIGHT_IDEA = auto()
    WRONG = auto()
    SOLVED = auto()


class Puzzles(Activity):
    """Any move is accepted that still leads to the goal, or that the review would not fault."""

    laid_out = Signal()
    changed = Signal()
    packets_wanted = Signal()

    def __init__(
        self,
        session: Session,
        solver: SolverClient,
        book: PuzzleBook,
        first: Puzzle,
        theme: Kind | None = None,
        leads_to: Callable[[], object] | None = None,
    ) -> None:
        """With `leads_to`, that follows the first puzzle in place of another."""
        super().__init__()
        self._session, self._solver, self.book = session, solver, book
        self.puzzle, self._theme, self.leads_to = first, theme, leads_to
        self.headway = Headway.BEGUN
        self._way: Way = ()  # The best way on from the table.
        self._is_noted = False  # A try counts once, by how it first went.
        self.changed.connect(self.offers_changed)

    @property
    def stage(self) -> Stage:
        return Stage.GUIDED

    @property
    def is_decided(self) -> bool:
        return self.headway in (Headway.WRONG, Headway.SOLVED)

    @property
    def awaits_move(self) -> bool:
        return not self.is_decided

    @property
    def shown_move(self) -> Move | None:
        return self._way[0] if self.headway is Headway.SHOWN and self._way else None

    def begin(self) -> None:
        self._lay_out()

    def clean_up(self) -> None:
        self._solver.cancel(_JOB)
        self._session.end_practice()

    def go_on(self) -> None:
        """Try a puzzle again that went wrong. Otherwise go on to the next."""
        if self.headway is Headway.WRONG:
            self._lay_out()
        else:
            self.skip()

    def skip(self) -> None:
        self._note(solved=False)
        if self.leads_to:
            self.end()
            self.leads_to()
        else:
            self.puzzle, self._is_noted = self.book.next_puzzle(self._theme), False
            self._lay_out()

    def own_actions(self) -> Mapping[str, Callable[[], object]]:
        always = {"restart": self._lay_out, "ask_next_pass": self.packets_wanted.emit}
        if self.headway is not Headway.SOLVED:
            always["undo"] = self._session.undo
        if self.is_decided:
            again = dict.fromkeys(("hint", "why", "winnable", "ask_options"), self.changed.emit)
            return always | again | dict.fromkeys(("activate", "play_hint"), self.go_on)
        help = dict.fromkeys(("hint", "why", "winnable"), self._give_hint)
        return always | help | {"play_hint": self._play_hint}

    def offers(self) -> Sequence[Move | str]:
        """The moves come first, or a switch would meet the hint before them."""
        return () if self.is_decided else distinct_moves(self._session.position)

    def permits(self, move: Move) -> bool:
        if self.is_decided:
            self.changed.emit()
        return not self.is_decided

    def interrupt(self, cause: Interruption) -> bool:
        if cause is Interruption.ESCAPE:
            self.end()
        return cause is Interruption.ESCAPE

    def follow(self, report: Report) -> None:
        if isinstance(report, Retreat):
            self._solver.cancel(_JOB)
            self._way = self._best_way() or ()
            self._reach(Headway.BEGUN)
        elif isinstance(report, Played) and self.puzzle.own:
            self._way = self._best_way() or ()
            play = readings_of(self._session.game)[0]._replace(seen=self.puzzle.seen)
            self._solver.submit(_JOB, JudgeJob((play,)), Urgency.AWAITED, self._take_judgement)
        elif isinstance(report, Played):
            self._judge_by_goal(report.outcome)

    def _lay_out(self) -> None:
        self._solver.cancel(_JOB)
        puzzle, game = self.puzzle, Game(self.puzzle.position)
        game.seen |= puzzle.seen
        if puzzle.own:
            self._session.note_help(puzzle.own.game)
        self._session.start_practice(game, Assists(puzzle.autoplay, autofinish=False), guided=True)
        self._way, self.headway = self._best_way() or (), Headway.BEGUN
        self.laid_out.emit()

    def _best_way(self) -> Way | None:
        if not (own := self.puzzle.own):
            return way_to_free(self._session.position)
        made = tuple(self._session.game.moves())
        return own.better[len(made) :] if own.better[: len(made)] == made else None

    def _judge_by_goal(self, outcome: Outcome) -> None:
        if outcome.after.reserve != self.puzzle.position.reserve:
            self._succeed()
        elif (way := self._best_way()) is None:
            worse, seen, lost = outcome.steps[0].move, self.puzzle.seen, Verdict.UNWINNABLE
            why = why_better(outcome.before, seen, self._way, worse, autoplay=True, verdict=lost)
            self._fail(why)
        else:
            is_nearer = _card_moves(way) < _card_moves(self._way)
            self._way = way
            if is_nearer and self.headway is not Headway.RIGHT_IDEA:
                self._reach(Headway.RIGHT_IDEA)
            elif self.headway is Headway.SHOWN:
                self.changed.emit()

    def _take_judgement(self, judgement: Judgement) -> None:
        if judgement.mistakes:
            self._fail(judgement.mistakes[0].why)
        elif _card_moves(tuple(self._session.game.moves())) or (
            not self._way and self._drew_right()
        ):
            self._succeed()
        elif self.headway is Headway.SHOWN:
            self.changed.emit()

    def _drew_right(self) -> bool:
        """Whether the better move was a draw, and has been made."""
        return self.puzzle.own is not None and not _card_moves(self.puzzle.own.better)

    def _give_hint(self) -> None:
        self._note(solved=False)
        is_first = self.headway is Headway.BEGUN or not self._way
        self._reach(Headway.TIPPED if is_first else Headway.SHOWN)

    def _play_hint(self) -> None:
        self._note(solved=False)
        if self._way:
            self._session.play(self._way[0])
        else:
            self._lay_out()

    def _succeed(self) -> None:
        self._note(solved=True)
        self._reach(Headway.SOLVED)

    def _fail(self, why: Why) -> None:
        self._note(solved=False)
        self._session.report(ToldWhy(why))
        self._reach(Headway.WRONG)

    def _reach(self, headway: Headway) -> None:
        self.headway = headway
        self.changed.emit()

    def _note(self, *, solved: bool) -> None:
        if not self._is_noted:
            self._is_noted = True
            self.book.note_try(self.puzzle, solved=solved)


def _card_moves(way: Way) -> int:
    return len(way) - way.count(DRAW)
