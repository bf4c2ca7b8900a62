"""The review: a copy of a game on the table, to step through or to play on as practice."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtCore import Signal

from canfield_qt.engine.assists import Assists
from canfield_qt.engine.game import Game
from canfield_qt.engine.rules import Move
from canfield_qt.model.activities.activity import Activity, Interruption, Stage
from canfield_qt.model.coach import Coach
from canfield_qt.model.reports import Declined, ToldWhy
from canfield_qt.model.session import Session
from canfield_qt.model.solver_client import SolverClient
from canfield_qt.model.timeline import Moment, Timeline


class Practice(NamedTuple):
    """Another try from a position of the game under review."""

    turn: int
    game: Game
    assists: Assists

    @property
    def is_under_way(self) -> bool:
        return self.game.done != self.turn and not self.game.position.is_won


class Review(Activity):
    stepped = Signal(int)  # It carries how many moves were on the table before.
    # It carries the moment that was asked for, or None if there is no other.
    reached = Signal(object)
    shown = Signal()  # The table shows another move, or practice has begun or ended.
    practice_began = Signal(bool)  # It carries whether a move is about to be made in it.
    no_plan_to_show = Signal(object)  # It carries the error here, if there is one.
    practice_at_stake = Signal()  # The player asked to close, and should be asked to confirm.
    controls_wanted = Signal()

    def __init__(
        self, session: Session, solver: SolverClient, coach: Coach, game: Game | None = None
    ) -> None:
        """Without a finished `game`, it is of the game on the table."""
        super().__init__()
        self._session, self._coach = session, coach
        # A file never says how auto-play was set, and is judged as the coach would judge it now.
        is_file = game is None and not session.attempt.in_records
        autoplay = session.assists.autoplay if is_file else None
        self.timeline = Timeline(game or session.game, autoplay, solver)
        self.timeline.setParent(self)
        self.timeline.judged.connect(self._show_the_worst)
        self.timeline.proven.connect(self._show_the_worst)
        self.game = self.timeline.game
        self.at = self.game.done  # How many of its moves are on the table.
        self.moment: Moment | None = None  # The one that was asked for, until the next step.
        self.practice: Practice | None = None  # The one on the table.
        self.set_aside: Practice | None = None  # The last that was left while under way.
        self.takes_moves = False
        self._has_moved = False

    @property
    def stage(self) -> Stage:
        return Stage.PRACTICE if self.practice else Stage.LOOKING

    @property
    def whole_game(self) -> Game | None:
        return None if self.practice else self.timeline.game_until(self.timeline.length)

    def begin(self) -> None:
        self._session.note_help(self.game)
        self._lay_out_the_game()
        self.timeline.start()

    def clean_up(self) -> None:
        self.timeline.stop()
        self._session.end_practice()

    def close(self) -> None:
        """End the review, unless that would throw practice away."""
        if self.set_aside:
            self.practice_at_stake.emit()
        else:
            self.end()

    def go_to(self, at: int, moment: Moment | None = None) -> None:
        """Show the table after this many moves. Any practice is set aside."""
        if practice := self.practice:
            self.set_aside = practice if practice.is_under_way else self.set_aside
            self.practice, self.takes_moves = None, False
            self._lay_out_the_game()
        self.at, self.moment = min(max(at, 0), self.timeline.length), moment
        self._has_moved = True
        self._session.jump_to(self.at)
        self._show()

    def step_to(self, at: int) -> None:
        before = self.at
        self.go_to(at)
        self.stepped.emit(before)

    def step(self, moves: int) -> None:
        self.step_to(self.at + moves)

    def visit(self, moment: Moment) -> None:
        self.go_to(moment.turn, moment)
        self.reached.emit(moment)

    def next_moment(self, direction: int) -> None:
        moments = self.timeline.moments[::direction]
        if self.moment in moments:
            ahead = moments[moments.index(self.moment) + 1 :]
        else:
            ahead = [moment for moment in moments if (moment.turn - self.at) * direction > 0]
        if ahead:
            self.visit(ahead[0])
        else:
            self.reached.emit(None)

    def explain(self, error: Moment | None) -> None:
        """Go to an error, and answer "Why?"."""
        if error:
            self.go_to(error.turn, error)
        if (mistake := error and error.mistake) and mistake.why.plan:
            self._session.report(ToldWhy(mistake.why))
        else:
            self.no_plan_to_show.emit(mistake)

    def practise(self, *, by_move: bool = False) -> None:
        """Play on from the move that is shown."""
        if self.game.position.is_won:
            self._session.report(Declined.ALREADY_WON)
        else:
            self._play(
                Practice(self.at, self.timeline.game_until(self.at), self._assists()), by_move
            )

    def resume_practice(self) -> None:
        if practice := self.set_aside:
            self.set_aside, self.at = None, practice.turn
            self._play(practice, by_move=False)

    def leave_practice(self) -> None:
        self.step_to(self.at)

    def own_actions(self) -> Mapping[str, Callable[[], object]]:
        if self.practice:
            return {"review": self.leave_practice}
        resumes = self.set_aside and self.set_aside.turn == self.at
        return {
            **dict.fromkeys(("left", "undo"), lambda: self.step(-1)),
            **dict.fromkeys(("right", "redo", "draw"), lambda: self.step(1)),
            "up": lambda: self.next_moment(-1),
            "down": lambda: self.next_moment(1),
            "hint": lambda: self.explain(self.timeline.error_at(self.at)),
            "activate": self.resume_practice if resumes else self.practise,
            "next_group": self.controls_wanted.emit,
            "review": self.close,
        }

    def permits(self, move: Move) -> bool:
        """Trying a move is the shortest way into practice."""
        if not self.practice:
            self.practise(by_move=True)
        return True

    def interrupt(self, cause: Interruption) -> bool:
        if cause is Interruption.ESCAPE:
            (self.leave_practice if self.practice else self.close)()
        return cause is Interruption.ESCAPE

    def _assists(self) -> Assists:
        """Auto-play is as it was at this move or, where that is not known, as it is set now."""
        settings, timeline = self._session.preferences.settings, self.timeline
        is_on = timeline.autoplay_at(self.at) and (settings.autoplay or not timeline.is_either_way)
        return Assists(is_on, settings.autofinish)

    def _lay_out_the_game(self) -> None:
        self._session.start_practice(self.game, self._assists(), guided=True)

    def _play(self, practice: Practice, by_move: bool) -> None:
        self.practice, self.takes_moves, self._has_moved = practice, True, True
        self._session.start_practice(practice.game, practice.assists)
        self._show()
        self.practice_began.emit(by_move)

    def _show(self) -> None:
        if (
            (error := self.timeline.error_at(self.at))
            and error.mistake
            and self._session.game.done == self.at
        ):
            self._coach.heed(error.mistake.played)
        self.shown.emit()

    def _show_the_worst(self) -> None:
        """Go to the costliest error or the last winnable position, unless the player has moved."""
        worst = next(iter(self.timeline.errors), self.timeline.last_winnable)
        if worst and not self._has_moved:
            self.go_to(worst.turn, worst)
