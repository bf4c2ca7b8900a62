"""The game being played. Nothing else changes it."""

import time

from PySide6.QtCore import QObject, Signal

from canfield_qt.engine.assists import Assists, best_spot, pile_move
from canfield_qt.engine.cards import Card
from canfield_qt.engine.game import Game, Outcome
from canfield_qt.engine.outlook import useful_line
from canfield_qt.engine.position import Pile, Position
from canfield_qt.engine.rules import IllegalMoveError, Move, Reason, movable
from canfield_qt.model.preferences import Preferences
from canfield_qt.model.reports import (
    Change,
    Declined,
    EmptyPile,
    Illegal,
    NoSpot,
    Origin,
    Played,
    Report,
    Restarted,
    Retreat,
    Started,
    Undone,
    WentBack,
)
from canfield_qt.storage.attempt import Attempt, Ending


class Session(QObject):
    """Every request is answered by exactly one report."""

    reported = Signal(object)
    clock_switched = Signal()

    def __init__(self, preferences: Preferences, attempt: Attempt) -> None:
        super().__init__()
        self.preferences, self.attempt = preferences, attempt
        self.stuck = False  # There is no useful move, and the player may be told.
        self.newly_stuck = False
        self.solver_moved_last = False
        self._attended = False
        self._running_since: float | None = None
        preferences.changed.connect(self._follow_settings)

    @property
    def game(self) -> Game:
        return self.attempt.game

    @property
    def position(self) -> Position:
        return self.attempt.game.position

    @property
    def would_abandon(self) -> bool:
        """Whether starting another game leaves this one begun and unfinished."""
        return self.attempt.begun and not self.position.is_won

    @property
    def clock_runs(self) -> bool:
        return self._running_since is not None

    def retreats_in_file(self, change: Change) -> bool:
        """Whether a file's game went back, so that the verdict on the file may no longer hold."""
        return isinstance(change, Retreat) and not self.attempt.counts

    def report(self, report: Report) -> None:
        self.reported.emit(report)

    def start(self, attempt: Attempt, origin: Origin) -> None:
        """Put a game on the table. The one that it replaces is lost if it was begun."""
        left = None if attempt is self.attempt else self.attempt
        self.read_clock()
        if left and left.begun and left.ending is None:
            left.ending = Ending.LOST
        self.attempt, self.stuck = attempt, False
        self.solver_moved_last = attempt.ending is Ending.SOLVED
        # A resumed game may rest on a position that undo reached, with its redo history.
        resumed = origin is Origin.RESUMED
        opening = Outcome(self.position) if resumed else self.game.settle(self._assists)
        self._changed(Started(origin, opening, left))

    def play(self, move: Move, *, by_solver: bool = False) -> bool:
        """Make a move, or report why not. Returns whether it was made."""
        if self.position.is_won:
            self.report(Declined.ALREADY_WON)
            return False
        try:
            outcome = self.game.play(move, self._assists)
        except IllegalMoveError as error:
            self.report(Illegal(move, error.reason))
            return False
        self.attempt.begun, self.solver_moved_last = True, by_solver
        self._changed(Played(outcome))
        return True

    def play_pile(self, pile: Pile) -> None:
        """Play a pile as its key does."""
        if move := pile_move(self.position, pile):
            self.play(move)
        else:
            top = self.position.top(pile)
            self.report(NoSpot(top) if top else EmptyPile(pile))

    def play_card(self, card: Card) -> None:
        """Send a card, with all that lies on it, to its best spot."""
        if self.can_lift(card):
            if move := best_spot(self.position, card):
                self.play(move)
            else:
                self.report(NoSpot(card))

    def can_lift(self, card: Card) -> bool:
        """Whether the card is free to move. If not, the reason is reported."""
        pile = self.position.pile_of(card)
        if card in movable(self.position, pile):
            return True
        reason = Reason.ON_FOUNDATION if pile.is_foundation else Reason.COVERED
        self.report(Illegal(Move(card), reason))
        return False

    def undo(self) -> None:
        if self.game.can_undo:
            self._changed(Undone(self.game.undo()))
        else:
            self.report(Declined.NOTHING_TO_UNDO)

    def redo(self) -> None:
        if self.game.can_redo:
            self._changed(Played(self.game.redo(), redone=True))
        else:
            self.report(Declined.NOTHING_TO_REDO)

    def restart(self) -> None:
        self.game.go_to(0)
        self._changed(Restarted())

    def go_back(self, done: int, *, move_lost: bool) -> None:
        report = WentBack(self.game.done - done, self.game.turns[done][0], move_lost)
        self.game.go_to(done)
        self._changed(report)

    def note_help(self) -> None:
        if self.attempt.ending is None:  # A recorded result stands.
            self.attempt.helped = True

    def set_attended(self, attended: bool) -> None:
        """The clock runs only while the player is at the table."""
        self._attended = attended
        self.read_clock()

    def read_clock(self) -> float:
        """Bring the game's time up to date, and return it in seconds."""
        now, was_running = time.monotonic(), self.clock_runs
        if self._running_since is not None:
            self.attempt.seconds += now - self._running_since
        runs = self._attended and self.attempt.begun and not self.position.is_won
        self._running_since = now if runs else None
        if runs != was_running:
            self.clock_switched.emit()
        return self.attempt.seconds

    @property
    def _assists(self) -> Assists:
        settings = self.preferences.settings
        return Assists(settings.autoplay, settings.autofinish)

    def _follow_settings(self, names: set[str]) -> None:
        settings = self.preferences.settings
        if any(getattr(settings, name) for name in names & {"autoplay", "autofinish"}):
            outcome = self.game.settle(self._assists)
            if outcome.steps:
                self._changed(Played(outcome))

    def _changed(self, change: Change) -> None:
        self.read_clock()
        position = self.position
        if position.is_won and self.attempt.ending is None:
            self.attempt.ending = Ending.SOLVED if self.solver_moved_last else Ending.WON
        # Before the stock has been gone through, "no useful move" would tell of unseen cards.
        may_tell = not position.is_won and self.game.seen.issuperset(position.stock)
        stuck = may_tell and not useful_line(position)
        self.stuck, self.newly_stuck = stuck, stuck and not self.stuck
        self.report(change)
