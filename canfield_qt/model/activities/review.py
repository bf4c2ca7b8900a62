"""The review: a copy of a game on the table, to step through or to play on as practice."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Signal

from canfield_qt.engine.assists import Assists, safe_moves
from canfield_qt.engine.game import Game
from canfield_qt.engine.rules import Move
from canfield_qt.model.activities.activity import Activity, Interruption, Stage
from canfield_qt.model.coach import Coach
from canfield_qt.model.reports import Declined
from canfield_qt.model.session import Session
from canfield_qt.model.solver_client import SolverClient
from canfield_qt.model.timeline import Kind, Moment, Timeline


class Review(Activity):
    stepped = Signal(int)  # With how many moves were on the table before.
    reached = Signal(object)  # With the moment that was asked for; None if there is no other.
    shown = Signal()  # The table shows another move, or practice has begun or ended.
    practice_began = Signal(bool)  # With whether a move is about to be made in it.
    controls_wanted = Signal()

    def __init__(
        self, session: Session, solver: SolverClient, coach: Coach, game: Game | None = None
    ) -> None:
        """Without a finished `game`, it is of the game on the table."""
        super().__init__()
        self._session, self._coach = session, coach
        self.game = _move_by_move(game or session.game)
        autoplay = _had_autoplay(self.game) if game else session.assists.autoplay
        self._assists = Assists(autoplay, session.assists.autofinish)
        self.timeline = Timeline(self.game, autoplay, solver)
        self.timeline.setParent(self)
        self.timeline.judged.connect(self._show_slip)
        self.at = self.game.done  # How many of its moves are on the table.
        self.moment: Moment | None = None  # The one that was asked for, until the next step.
        self.takes_moves = False

    @property
    def is_practising(self) -> bool:
        return self.takes_moves

    @property
    def stage(self) -> Stage:
        return Stage.PRACTICE if self.is_practising else Stage.LOOKING

    @property
    def whole_game(self) -> Game | None:
        if self.is_practising:
            return None
        whole = self.game.copy()
        whole.go_to(self.timeline.length)
        return whole

    def begin(self) -> None:
        self._session.note_help(self.game)
        self._session.start_practice(self.game, self._assists, guided=True)
        self.timeline.start()

    def clean_up(self) -> None:
        self.timeline.stop()
        self._session.end_practice()

    def go_to(self, at: int, moment: Moment | None = None) -> None:
        """Show the table after this many moves, which ends any practice."""
        if self.is_practising:
            self.takes_moves = False
            self._session.start_practice(self.game, self._assists, guided=True)
        self.at, self.moment = min(max(at, 0), self.timeline.length), moment
        self._session.jump_to(self.at)
        self._show()

    def step_to(self, at: int) -> None:
        before = self.at
        self.go_to(at)
        self.stepped.emit(before)

    def step(self, moves: int) -> None:
        self.step_to(self.at + moves)

    def next_moment(self, direction: int) -> None:
        moments = self.timeline.moments[::direction]
        if self.moment in moments:
            ahead = moments[moments.index(self.moment) + 1 :]
        else:
            ahead = [moment for moment in moments if (moment.at - self.at) * direction > 0]
        if ahead:
            self.go_to(ahead[0].at, ahead[0])
        self.reached.emit(ahead[0] if ahead else None)

    def toggle_practice(self) -> None:
        """Play on from the move that is shown, or come back to it."""
        if self.is_practising:
            self.step_to(self.at)
        elif self.game.position.is_won:
            self._session.report(Declined.ALREADY_WON)
        else:
            self._start_practice(by_move=False)

    def own_actions(self) -> Mapping[str, Callable[[], object]]:
        if self.is_practising:
            return {"review": self.toggle_practice}
        return {
            **dict.fromkeys(("left", "undo"), lambda: self.step(-1)),
            **dict.fromkeys(("right", "redo", "draw"), lambda: self.step(1)),
            "up": lambda: self.next_moment(-1),
            "down": lambda: self.next_moment(1),
            "activate": self.toggle_practice,
            "next_group": self.controls_wanted.emit,
            "review": self.end,
        }

    def permits(self, move: Move) -> bool:
        """Trying a move is the shortest way into practice."""
        if not self.is_practising:
            self._start_practice(by_move=True)
        return True

    def interrupt(self, cause: Interruption) -> bool:
        if cause is Interruption.ESCAPE and self.is_practising:
            self.toggle_practice()
        elif cause is Interruption.ESCAPE:
            self.end()
        return cause is Interruption.ESCAPE

    def _start_practice(self, *, by_move: bool) -> None:
        self.takes_moves = True
        self._session.start_practice(_move_by_move(self.game), self._assists)
        self._show()
        self.practice_began.emit(by_move)

    def _show(self) -> None:
        for moment in self.timeline.moments:
            if moment.at == self.at and moment.caution:
                self._coach.heed(moment.caution.move)
        self.shown.emit()

    def _show_slip(self) -> None:
        """Unless the player has gone somewhere already."""
        slips = [moment for moment in self.timeline.moments if moment.kind is Kind.SLIP]
        if slips and self.at == self.timeline.length and not self.is_practising:
            self.go_to(slips[0].at, slips[0])


def _move_by_move(game: Game) -> Game:
    """The current line, with a turn for each move, and no card seen but those on the line."""
    line = Game(game.start, game.deal_number)
    for move in game.opening:
        line.append(move, new_turn=False)
    for turn in range(game.done):
        for action in game.actions_of(turn):
            for index, move in enumerate(action):
                line.append(move, new_turn=index == 0)
    return line


def _had_autoplay(game: Game) -> bool:
    return not any(safe_moves(game.position_after(turns)) for turns in range(game.done + 1))
