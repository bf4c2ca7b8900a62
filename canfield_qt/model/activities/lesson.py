"""The lesson: a practice game on the real table, one step of the course at a time."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto

from PySide6.QtCore import Signal

from canfield_qt.engine.rules import Move
from canfield_qt.model.activities.activity import Activity, Stage
from canfield_qt.model.activities.course import (
    ASSISTS,
    LESSON,
    STEPS,
    Step,
    Task,
    game_at,
    is_on_the_way,
    saved_step,
    series_of,
)
from canfield_qt.model.choices import distinct_moves
from canfield_qt.model.coach import Coach
from canfield_qt.model.reports import Change, Hinted, Illegal, NoSpot, Played, Report, Undone
from canfield_qt.model.session import Session

_FREE_PLAY = (Task.WIN, Task.SOLVE)


class Phase(Enum):
    AT_WORK = auto()
    LOST = auto()  # A puzzle cannot be won from here, or the deal has no useful move left.
    WON = auto()


class Lesson(Activity):
    """Until the last step, it lets through only what the step asks for."""

    laid_out = Signal()  # Other cards are on the table.
    changed = Signal()  # There is another step or phase to tell of, or the same one again.
    strayed = Signal(object)  # With the legal move that was held back; None for an illegal one.

    def __init__(self, session: Session, coach: Coach, first: Step) -> None:
        super().__init__()
        self._session, self._coach = session, coach
        self.step, self.phase = first, Phase.AT_WORK
        self.changed.connect(self.offers_changed)

    @property
    def stage(self) -> Stage:
        is_free = self.step.task in _FREE_PLAY and self.phase is not Phase.WON
        return Stage.PRACTICE if is_free else Stage.GUIDED

    @property
    def can_go_back(self) -> bool:
        """Not at a dead end, where Back would be taken for Undo."""
        return self.step is not series_of(self.step)[0] and self.phase is Phase.AT_WORK

    @property
    def is_last(self) -> bool:
        return self.step is STEPS[-1]

    @property
    def awaits_next(self) -> bool:
        """Whether there is nothing to do on the table until the player goes on."""
        return self.step.task is Task.READ or self.phase is not Phase.AT_WORK

    @property
    def wanted_move(self) -> Move | None:
        return self.step.moves[0] if self.step.task is Task.MOVE else None

    def begin(self) -> None:
        self._lay_out(self.step)

    def clean_up(self) -> None:
        self._session.end_practice()

    def go_on(self) -> None:
        if self.phase is Phase.LOST:
            self._lay_out(self.step)
        elif self.is_last:
            self.end()
        elif self.phase is Phase.WON:
            self._lay_out(self._neighbour(1))
        else:
            self._enter(self._neighbour(1))

    def go_back(self) -> None:
        self._lay_out(self._neighbour(-1))

    def own_actions(self) -> Mapping[str, Callable[[], object]]:
        say_again = {"hint": self.changed.emit}
        if self.awaits_next:
            return say_again | {"activate": self.go_on, "play_hint": self.go_on}
        if move := self.wanted_move:
            return say_again | {"play_hint": lambda: self._session.play(move)}
        if self.step.task is Task.UNDO:
            return say_again | dict.fromkeys(("undo", "play_hint"), self._session.undo)
        return {"play_hint": self._coach.give_hint} if self.step.task is Task.ASK_HINT else {}

    def offers(self) -> Sequence[Move | str]:
        if self.awaits_next:
            return ()
        match self.step.task:
            case Task.UNDO:
                return ["undo"]
            case Task.ASK_HINT:
                return ["hint"]
            case Task.SOLVE:  # Or the button that gives the answer away would come first.
                return distinct_moves(self._session.position)
        return self.step.moves

    def permits(self, move: Move) -> bool:
        # A player who sees a move is not made to ask for a hint first.
        if move == self.wanted_move or self.step.task in (Task.ASK_HINT, *_FREE_PLAY):
            return True
        self.strayed.emit(move)
        return False

    def follow(self, report: Report) -> None:
        match self.step.task, report:
            case (Task.MOVE | Task.ASK_HINT, Played()) | (Task.UNDO, Undone()):
                self._enter(self._neighbour(1))
            case Task.ASK_HINT, Hinted():
                self._enter(self._neighbour(1))
            case task, _ if task in _FREE_PLAY:
                if isinstance(report, Change):
                    self._judge()
            case _, Illegal() | NoSpot():
                self.strayed.emit(None)

    def _neighbour(self, direction: int) -> Step:
        return STEPS[(STEPS.index(self.step) + direction) % len(STEPS)]

    def _lay_out(self, step: Step) -> None:
        self.step, self.phase = step, Phase.AT_WORK
        self._session.start_practice(game_at(step), ASSISTS, guided=True)
        self.laid_out.emit()
        self._enter(step)

    def _enter(self, step: Step) -> None:
        self.step = step
        self._resume_at(step)
        self.changed.emit()

    def _judge(self) -> None:
        position, phase = self._session.position, Phase.AT_WORK
        if position.is_won:
            phase = Phase.WON
            self._resume_at(self._neighbour(1))
        elif self.step.task is Task.SOLVE:
            phase = phase if is_on_the_way(self.step, position) else Phase.LOST
        elif self._session.stuck:
            phase = Phase.LOST
        if phase is not self.phase:
            self.phase = phase
            self.changed.emit()

    def _resume_at(self, step: Step) -> None:
        preferences = self._session.preferences
        # A look at the puzzles must not lose the place in an unfinished lesson.
        if self.step in LESSON or saved_step(preferences.settings.lesson_step) not in LESSON:
            preferences.change(lesson_step=STEPS.index(step))
