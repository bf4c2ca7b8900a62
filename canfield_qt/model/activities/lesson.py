"""The lesson: a practice game on the real table, one step of the course at a time."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto

from PySide6.QtCore import Signal

from canfield_qt.engine.family import MODES
from canfield_qt.engine.rules import Move
from canfield_qt.model.activities.activity import Activity, Stage
from canfield_qt.model.activities.course import (
    ASSISTS,
    FINISHED,
    LESSON,
    LessonStep,
    Task,
    draws_left,
    game_at,
)
from canfield_qt.model.coach import Coach
from canfield_qt.model.reports import (
    Change,
    Hinted,
    Illegal,
    Judged,
    NoSpot,
    Played,
    Report,
    Undone,
)
from canfield_qt.model.session import Session


class Phase(Enum):
    AT_WORK = auto()
    LOST = auto()  # The deal has no useful move left.
    WON = auto()


class Lesson(Activity):
    """Until the last step, it lets through only what the step asks for."""

    laid_out = Signal()  # Other cards are on the table.
    changed = Signal()  # There is another step or phase to tell of, or the same one again.
    # It carries the legal move that was held back, or None for an illegal one.
    strayed = Signal(object)
    passed = Signal()  # The player has won, and asks for a real game.

    def __init__(self, session: Session, coach: Coach, first: LessonStep) -> None:
        super().__init__()
        self._session, self._coach = session, coach
        self.step, self.phase = first, Phase.AT_WORK
        self.changed.connect(self.offers_changed)

    @property
    def stage(self) -> Stage:
        is_free = self.step.task is Task.WIN and self.phase is not Phase.WON
        return Stage.PRACTICE if is_free else Stage.GUIDED

    @property
    def can_go_back(self) -> bool:
        """A dead end has no Back, which would be taken for Undo there."""
        return self.step is not LESSON[0] and self.phase is Phase.AT_WORK

    @property
    def awaits_next(self) -> bool:
        """Whether there is nothing to do on the table until the player goes on."""
        return self.step.task is Task.READ or self.phase is not Phase.AT_WORK

    @property
    def wanted_move(self) -> Move | None:
        """The move to point at. That of the step about hints is left for the hint to show."""
        return None if self.step.task is Task.FOLLOW_HINT else self.step.move

    @property
    def leads_to_begun_game(self) -> bool:
        """Whether the player has an unfinished Draw 1 game, which a new deal would end."""
        return self._session.unfinished(MODES[1]) is not None

    def begin(self) -> None:
        self._lay_out(self.step)

    def clean_up(self) -> None:
        self._session.end_practice()

    def go_on(self) -> None:
        if self.phase is Phase.LOST:
            self._lay_out(self.step)
        elif self.phase is Phase.WON:
            self.passed.emit()
        else:
            self._enter(self._neighbour(1))

    def go_back(self) -> None:
        self._lay_out(self._neighbour(-1))

    def own_actions(self) -> Mapping[str, Callable[[], object]]:
        say_again, move = {"hint": self.changed.emit}, self.step.move
        if self.awaits_next:
            return say_again | {"activate": self.go_on, "play_hint": self.go_on}
        match self.step.task:
            case Task.MOVE if move:
                # Sending up all that can go would run ahead of the steps.
                goes_up = move.card and not move.column
                names = ("play_hint", "send_up") if goes_up else ("play_hint",)
                return say_again | dict.fromkeys(names, lambda: self._session.play(move))
            case Task.FOLLOW_HINT if move:
                return {"play_hint": lambda: self._session.play(move)}
            case Task.UNDO:
                return say_again | dict.fromkeys(("undo", "play_hint"), self._session.undo)
            case Task.DRAW_ON:
                return say_again | dict.fromkeys(("draw_on", "play_hint"), self._draw_on)
            case Task.ASK_WINNABLE:
                return {"play_hint": self._coach.judge}
        return {}

    def offers(self) -> Sequence[Move | str]:
        match self.step.task:
            case Task.UNDO:
                return ["undo"]
            case Task.FOLLOW_HINT if not self._coach.hint:
                return ["hint"]
            case Task.DRAW_ON:
                return ["draw_on"]
            case Task.ASK_WINNABLE:
                return ["winnable"]
        return [self.step.move] if self.step.move else []

    def permits(self, move: Move) -> bool:
        # A player who sees a move is not made to ask a question first.
        if move == self.step.move or self.step.task in (Task.ASK_WINNABLE, Task.WIN):
            return True
        self.strayed.emit(move)
        return False

    def follow(self, report: Report) -> None:
        match self.step.task, report:
            case Task.WIN, _:
                if isinstance(report, Change):
                    self._judge()
            case Task.DRAW_ON, Played():
                if not draws_left(self._session.position):
                    self._enter(self._neighbour(1))
            case (_, Played()) | (Task.UNDO, Undone()) | (Task.ASK_WINNABLE, Judged()):
                self._enter(self._neighbour(1))
            case Task.FOLLOW_HINT, Hinted():
                self.offers_changed.emit()
            case _, Illegal() | NoSpot():
                self.strayed.emit(None)

    def _draw_on(self) -> None:
        self._session.play(*draws_left(self._session.position))

    def _neighbour(self, direction: int) -> LessonStep:
        return LESSON[LESSON.index(self.step) + direction]

    def _lay_out(self, step: LessonStep) -> None:
        self.step, self.phase = step, Phase.AT_WORK
        self._session.start_practice(game_at(step), ASSISTS, guided=True)
        self.laid_out.emit()
        self._enter(step)

    def _enter(self, step: LessonStep) -> None:
        self.step = step
        self._session.preferences.change(lesson_step=step.topic.value)
        self.changed.emit()

    def _judge(self) -> None:
        phase = Phase.LOST if self._session.stuck else Phase.AT_WORK
        if self._session.position.is_won:
            phase = Phase.WON
            self._session.preferences.change(lesson_step=FINISHED)
        if phase is not self.phase:
            self.phase = phase
            self.changed.emit()
