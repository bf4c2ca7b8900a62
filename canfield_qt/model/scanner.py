"""Switch play: one switch steps through what is legal, or a timer does, and the other chooses."""

from enum import Enum, auto

from PySide6.QtCore import QObject, QTimer, Signal

from canfield_qt.engine.rules import DRAW, Move
from canfield_qt.model.choices import distinct_moves
from canfield_qt.model.coach import Coach
from canfield_qt.model.dealer import Dealer
from canfield_qt.model.reports import Change, Report
from canfield_qt.model.session import Session

_IDLE_ROUNDS = 3  # Timed scanning then rests until the next press.


class Option(Enum):
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    PLAY_HINT = auto()
    JUDGE = auto()
    WAY_BACK = auto()
    RESTART = auto()
    NEW_DRAW_3 = auto()
    NEW_DRAW_1 = auto()
    CLOSE = auto()
    MORE = auto()
    BACK = auto()
    STAY = auto()
    LEAVE = auto()


Choice = Move | Option
_NEW_GAMES = {Option.NEW_DRAW_3: 3, Option.NEW_DRAW_1: 1}


class Scanner(QObject):
    """Never opens a dialog, which a switch could not leave."""

    offered = Signal(bool)  # True when the offer follows a message that must be heard first.
    close_chosen = Signal()

    def __init__(self, session: Session, coach: Coach, dealer: Dealer) -> None:
        super().__init__()
        self._session, self._coach, self._dealer = session, coach, dealer
        self.choices: list[Choice] = []
        self.index = 0
        self.resting = False
        self._attended = self._closable = False
        self._idle_steps = 0
        self._next_draw = 3
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._tick)
        # Deferred, so that a move's own message comes before the next offer.
        self._offer_soon = QTimer(self, singleShot=True, interval=0)
        self._offer_soon.timeout.connect(self._offer_after_message)
        session.preferences.changed.connect(self._follow_settings)

    @property
    def choice(self) -> Choice | None:
        return self.choices[self.index] if self.choices else None

    def press_next(self) -> None:
        if self._switches == 2:
            self._advance()
        else:
            self.press_choose()

    def press_choose(self) -> None:
        self._idle_steps = 0
        if self.resting:
            self.resting = False
            self._offer(after_message=False)
        elif isinstance(choice := self.choice, Move):
            self._session.play(choice)
        elif choice is not None:
            self._take(choice)

    def set_attended(self, attended: bool) -> None:
        self._attended = attended
        self._wait()

    def set_closable(self, closable: bool) -> None:
        """Whether a banner lies on the table. The offer under way stays as it is."""
        if closable == self._closable:
            return
        self._closable = closable
        if Option.CLOSE in self.choices:
            self._start_over()
        elif closable and self.choices and self.choices[0] not in (Option.BACK, Option.STAY):
            self.choices.append(Option.CLOSE)

    def heard(self) -> None:
        """Time the step from the end of the speech, or the wrong offer would be chosen."""
        self._wait()

    @property
    def _switches(self) -> int:
        return self._session.preferences.settings.switches

    def _take(self, option: Option) -> None:
        session, coach = self._session, self._coach
        if option in _NEW_GAMES:
            self._next_draw = _NEW_GAMES[option]
            if session.would_abandon:
                self._enter([Option.STAY, Option.LEAVE])
                return
        self._wait()
        match option:
            case Option.NEW_DRAW_3 | Option.NEW_DRAW_1 | Option.LEAVE:
                self._dealer.new_game(self._next_draw)
            case Option.UNDO:
                session.undo()
            case Option.REDO:
                session.redo()
            case Option.HINT:
                coach.give_hint()
            case Option.PLAY_HINT:
                coach.play_hint()
            case Option.JUDGE:
                coach.judge()
            case Option.WAY_BACK:
                coach.go_back()
            case Option.RESTART:
                session.restart()
            case Option.CLOSE:
                self.close_chosen.emit()
                self._start_over()
            case Option.MORE:
                self._enter(self._further_choices())
            case Option.BACK | Option.STAY:
                self._enter(self._first_choices())

    def _first_choices(self) -> list[Choice]:
        session = self._session
        undo, close = [Option.UNDO] * session.game.can_undo, [Option.CLOSE] * self._closable
        if session.position.is_won:
            return [*self._new_games(), *undo, *close]
        # The draw is by far the commonest move.
        moves = sorted(distinct_moves(session.position), key=lambda move: move != DRAW)
        return [*moves, *undo, Option.MORE, *close]

    def _further_choices(self) -> list[Choice]:
        game = self._session.game
        return [
            Option.BACK,
            Option.HINT,
            Option.PLAY_HINT,
            Option.JUDGE,
            *[Option.REDO] * game.can_redo,
            *[Option.WAY_BACK, Option.RESTART] * game.can_undo,
            *self._new_games(),
        ]

    def _new_games(self) -> list[Option]:
        """The current mode comes first."""
        draw = self._session.position.draw
        return sorted(_NEW_GAMES, key=lambda option: _NEW_GAMES[option] != draw)

    def _enter(self, choices: list[Choice]) -> None:
        self.choices, self.index = choices, 0
        self._offer(after_message=False)

    def _advance(self) -> None:
        if self.choices:
            self.index = (self.index + 1) % len(self.choices)
            self._offer(after_message=False)

    def _tick(self) -> None:
        self._idle_steps += 1
        self.resting = self._idle_steps >= _IDLE_ROUNDS * len(self.choices)
        self._advance()

    def _offer_after_message(self) -> None:
        self._offer(after_message=True)

    def _offer(self, *, after_message: bool) -> None:
        self._offer_soon.stop()
        self._timer.stop()
        self.offered.emit(after_message)

    def _wait(self) -> None:
        if self._switches == 1 and self._attended and self.choices and not self.resting:
            self._timer.start(self._session.preferences.settings.scan_ms)
        else:
            self._timer.stop()

    def _start_over(self) -> None:
        self.choices = self._first_choices() if self._switches else []
        self.index = self._idle_steps = 0
        self.resting = False
        self._offer_soon.start()

    def follow(self, report: Report) -> None:
        if isinstance(report, Change) and self._switches:
            self._start_over()

    def _follow_settings(self, names: set[str]) -> None:
        if "switches" in names:
            self._start_over()
