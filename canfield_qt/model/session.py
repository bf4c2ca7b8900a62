"""The game on the table. Nothing else changes it."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QObject, Signal

from canfield_qt.engine.assists import Assists, best_spot, pile_move
from canfield_qt.engine.cards import Card
from canfield_qt.engine.chances import barred_move
from canfield_qt.engine.family import Rules
from canfield_qt.engine.game import Game
from canfield_qt.engine.outcome import Outcome
from canfield_qt.engine.outlook import useful_line
from canfield_qt.engine.position import Pile, Position
from canfield_qt.engine.rules import Move, Objection, movable, objection
from canfield_qt.model.calendar import today
from canfield_qt.model.clock import Clock
from canfield_qt.model.preferences import Preferences
from canfield_qt.model.reports import (
    Change,
    Declined,
    EmptyPile,
    Illegal,
    Jumped,
    NoSpot,
    Origin,
    Played,
    Report,
    Restarted,
    Retreat,
    Standing,
    Started,
    Undone,
    WentBack,
)
from canfield_qt.solver.coach.advice import Hint
from canfield_qt.solver.verdict import Verdict
from canfield_qt.storage.attempt import Attempt, DealKind, Ending, Slot
from canfield_qt.storage.store import Store


class Session(QObject):
    """Every request is answered by exactly one report."""

    reported = Signal(object)  # Only `AppModel` listens, and passes each on in order.

    def __init__(self, preferences: Preferences, store: Store, attempt: Attempt) -> None:
        super().__init__()
        self.preferences, self._store = preferences, store
        self.attempt = attempt  # This one is on the table.
        self.in_progress = attempt  # The player's own game: the same, except during practice.
        self.permits: Callable[[Move], bool] = lambda _: True
        self.stuck = self.guided = False
        self.clock = Clock(self, "away", "no game")
        self.clock.advanced.connect(self._add_time)
        self._solver_moved_last = False
        self._practice_assists: Assists | None = None

    @property
    def game(self) -> Game:
        return self.attempt.game

    @property
    def position(self) -> Position:
        return self.attempt.game.position

    @property
    def is_practice(self) -> bool:
        return self.attempt is not self.in_progress

    @property
    def assists(self) -> Assists:
        settings = self.preferences.settings
        return self._practice_assists or Assists(settings.autoplay, settings.autofinish)

    @property
    def is_over(self) -> bool:
        """Whether the player's own game is on the table, and won or at a dead end."""
        return not self.is_practice and (self.stuck or self.position.is_won)

    @property
    def is_level_chosen(self) -> bool:
        attempt = self.attempt
        return attempt.kind is DealKind.RANDOM and attempt.level == self.preferences.settings.level

    @property
    def shown_level(self) -> str:
        """A level that the player did not choose would give the deal away, so it waits."""
        return self.attempt.level if self.is_level_chosen or self.is_over else ""

    @property
    def standing(self) -> Standing:
        attempt = self.attempt
        return Standing(
            position=self.position,
            seen=frozenset(self.game.seen),
            moves=self.game.move_count,
            seconds=self.read_clock(),
            in_records=attempt.in_records,
            helped=attempt.helped,
            ending=attempt.ending,
            solver_moved_last=self._solver_moved_last,
            stuck=self.stuck,
            guided=self.guided,
            level=self.shown_level,
            daily_date=attempt.daily_date,
        )

    def report(self, report: Report) -> None:
        self.reported.emit(report)

    def unfinished(self, rules: Rules, daily_date: date | None = None) -> Attempt | None:
        """The begun game without a result that these rules, or that day's deal, keep."""
        slot, current = Slot(rules, daily_date), self.in_progress
        if current.slot == slot and current.is_unfinished:
            return current
        stored = self._store.unfinished(slot)
        return stored if stored and stored.id != current.id else None

    def start(self, attempt: Attempt, origin: Origin) -> None:
        """Make this the game in progress.

        Another unfinished game of its slot is lost. One of any other slot is only set aside.
        """
        left = [] if attempt is self.in_progress else [self.in_progress]
        rival = self.unfinished(*attempt.slot) if left and attempt.slot else None
        if rival and rival.id != attempt.id:
            rival.ending = Ending.LOST
            left.append(rival)
        if (deal := attempt.game.deal_number) and attempt.ending is None and attempt.in_records:
            attempt.helped |= self._store.was_helped(deal)
        self.in_progress = attempt
        self._put_on_table(attempt)
        # A resumed game may rest on a position that undo reached, with its redo history.
        resumed = origin is Origin.RESUMED
        opening = Outcome(self.position) if resumed else self.game.settle(self.assists)
        self.report(Started(self._new_standing(), origin, opening, tuple(left)))

    def start_over(self, attempt: Attempt) -> None:
        """Resume a game from a backup. The one that it replaces leaves no result."""
        self.in_progress = attempt
        self.start(attempt, Origin.RESUMED)

    def start_practice(
        self, game: Game, assists: Assists | None = None, *, guided: bool = False
    ) -> None:
        """Put a game on the table as it is, unsaved and unrecorded, with any assists of its own."""
        self._put_on_table(Attempt(game, kind=DealKind.PRACTICE), assists, guided)
        self.report(Started(self._new_standing(), Origin.PRACTICE, Outcome(self.position)))

    def end_practice(self) -> None:
        if self.is_practice:
            self.start(self.in_progress, Origin.RESUMED)

    def play(self, move: Move, *following: Move, by_solver: bool = False) -> bool:
        """Make a move, or several as one step of undo, or report why not. Returns which."""
        if self.position.is_won:
            self.report(Declined.ALREADY_WON)
        elif reason := objection(self.position, move):
            self.report(Illegal(self.position, move, reason))
        elif self.permits(move):
            outcome = self.game.play_all([move, *following], self.assists)
            if not self.attempt.begun:
                self.attempt.begun, self.attempt.begun_on = True, today()
            self._solver_moved_last = by_solver
            # It counts at once, or stopping the solver before its last move would win.
            if by_solver:
                self.attempt.ending = self.attempt.ending or Ending.SOLVED
            idle = self.game.pass_was_idle()
            self.report(Played(self._new_standing(), outcome, after_idle_pass=idle))
            return True
        return False

    def play_pile(self, pile: Pile) -> None:
        """Play a pile as its key does."""
        top = self.position.top(pile)
        if move := pile_move(self.position, pile) or (top and barred_move(self.position, top)):
            self.play(move)
        else:
            self.report(NoSpot(top, pile) if top else EmptyPile(pile))

    def play_card(self, card: Card) -> None:
        """Send a card, with all that lies on it, to its best spot."""
        if self.can_lift(card):
            if move := best_spot(self.position, card) or barred_move(self.position, card):
                self.play(move)
            else:
                self.report(NoSpot(card, self.position.pile_of(card)))

    def can_lift(self, card: Card) -> bool:
        """Whether the card is free to move. If not, the reason is reported."""
        pile = self.position.pile_of(card)
        if card in movable(self.position, pile):
            return True
        reason = Objection.ON_FOUNDATION if pile.is_foundation else Objection.COVERED
        self.report(Illegal(self.position, Move(card), reason))
        return False

    def undo(self) -> None:
        if self.game.just_restarted:
            self.game.undo_restart()
            self.report(Restarted(self._new_standing(), undone=True))
        elif self.game.can_undo:
            outcome = self.game.undo()
            self.report(Undone(self._new_standing(), outcome))
        else:
            self.report(Declined.NOTHING_TO_UNDO)

    def redo(self) -> None:
        if self.game.can_redo:
            outcome = self.game.redo()
            self.report(Played(self._new_standing(), outcome, redone=True))
        else:
            self.report(Declined.NOTHING_TO_REDO)

    def restart(self) -> None:
        self.game.restart(self.assists)
        self.report(Restarted(self._new_standing()))

    def go_back(
        self, done: int, *, next_move: Move | None, next_verdict: Verdict, better: Hint | None
    ) -> None:
        moves = self.game.move_count
        self.game.go_to(done)
        standing = self._new_standing()
        self.report(WentBack(standing, moves - standing.moves, next_move, next_verdict, better))

    def jump_to(self, done: int) -> None:
        self.game.go_to(done)
        self.report(Jumped(self._new_standing()))

    def note_help(self, game: Game | None = None) -> None:
        """Help with the game on the table, or with this one, stays with its deal for good."""
        game = game or self.game
        if game.deal_number:
            self._store.note_help(game.deal_number)
        for attempt in (self.attempt, self.in_progress):
            if attempt.ending is None and _is_same_deal(attempt.game, game):  # A result stands.
                attempt.helped = True

    def read_clock(self) -> float:
        """Bring the game's time up to date, and return it in seconds."""
        self.clock.read()
        return self.attempt.seconds

    def follow_settings(self, names: set[str]) -> None:
        settings = self.preferences.settings
        switched_on = any(getattr(settings, name) for name in names & {"autoplay", "autofinish"})
        if switched_on and not self._practice_assists:
            outcome = self.game.settle(self.assists)
            if outcome.steps:
                self.report(Played(self._new_standing(), outcome))

    def _add_time(self, seconds: float) -> None:
        self.attempt.seconds += seconds

    def _put_on_table(
        self, attempt: Attempt, assists: Assists | None = None, guided: bool = False
    ) -> None:
        self.clock.read()
        self.attempt, self.stuck = attempt, False
        self._practice_assists, self.guided = assists, guided
        self._solver_moved_last = attempt.ending is Ending.SOLVED

    def _new_standing(self) -> Standing:
        """Take in a change of the position."""
        position, was_stuck = self.position, self.stuck
        self.clock.hold("no game", position.is_won or not self.attempt.begun)
        if position.is_won and self.attempt.ending is None:
            self.attempt.ending = Ending.WON
        self.stuck = is_at_dead_end(self.game)
        return self.standing._replace(newly_stuck=self.stuck and not was_stuck)


def is_at_dead_end(game: Game) -> bool:
    """Before the stock has been gone through, saying so would tell of unseen cards."""
    position = game.position
    may_tell = not position.is_won and game.seen.issuperset(position.stock)
    return may_tell and not useful_line(position)


def _is_same_deal(one: Game, other: Game) -> bool:
    return one.start == other.start or one.deal_number == (other.deal_number or 0)


def retreats_in_file(change: Change) -> bool:
    """Whether a file's game went back, so that the verdict on the file may no longer hold."""
    return isinstance(change, Retreat) and not change.standing.in_records
