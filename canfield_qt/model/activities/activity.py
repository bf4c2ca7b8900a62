"""What every activity is, and the one place that knows which is under way."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, Flag, auto

from PySide6.QtCore import QObject, Signal

from canfield_qt.engine.game import Game
from canfield_qt.engine.rules import Move
from canfield_qt.model.reports import Report, Started
from canfield_qt.model.session import Session


class Stage(Flag):
    """What the player is doing at the table. Each action names the stages that allow it."""

    OWN_GAME = auto()
    PRACTICE = auto()  # The player plays freely, in a game that an activity has laid out.
    GUIDED = auto()  # The player may do only what a step of the lesson asks for.
    LOOKING = auto()  # The player steps through a game that has been played.

    FREE_PLAY = OWN_GAME | PRACTICE
    PLAY = FREE_PLAY | GUIDED
    ANY = PLAY | LOOKING


class Interruption(Enum):
    KEY = auto()  # Any key on the table that is none of the activity's own.
    ESCAPE = auto()
    CLICK = auto()
    ACTION = auto()  # An action that is none of the activity's own is about to run.
    MENU = auto()  # A menu opens.
    AWAY = auto()  # The table is no longer the active window.


class Activity(QObject):
    """Ordinary play, which a subclass changes as far as it needs to."""

    ended = Signal()
    offers_changed = Signal()

    takes_moves = True  # Whether the player moves the cards.

    @property
    def stage(self) -> Stage:
        """An action that does not name this stage is greyed, and its key is refused."""
        return Stage.OWN_GAME

    @property
    def whole_game(self) -> Game | None:
        """The game that is looked at, if the table shows only one moment of it."""
        return None

    @property
    def awaits_move(self) -> bool:
        """Whether a switch is offered the moves on the table."""
        return self.takes_moves

    @property
    def shown_move(self) -> Move | None:
        """The move that it shows in place of the coach's hint."""
        return None

    def begin(self) -> None:
        """This is called once it is the current activity."""

    def clean_up(self) -> None:
        """This is called once as it ends, for whatever reason."""

    def end(self) -> None:
        self.ended.emit()

    def own_actions(self) -> Mapping[str, Callable[[], object]]:
        """What it does in place of these actions, by their ids."""
        return {}

    def offers(self) -> Sequence[Move | str]:
        """The moves, and the actions by id, that a switch is offered before all else."""
        return ()

    def permits(self, move: Move) -> bool:
        """Whether a legal move may be made. If not, the activity says why."""
        return True

    def interrupt(self, cause: Interruption) -> bool:
        """Returns whether that has used the input up."""
        return False

    def follow(self, report: Report) -> None:
        """Hears each report, before the window does."""

    def heard(self) -> None:
        """All that there was to say has been spoken."""


class Activities(QObject):
    changed = Signal()
    offers_changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.current = self._ordinary_play = Activity(self)
        session.permits = lambda move: self.current.permits(move)

    @property
    def is_ordinary_play(self) -> bool:
        return self.current is self._ordinary_play

    def start(self, activity: Activity) -> None:
        self.end()
        self.current = activity
        activity.setParent(self)
        activity.ended.connect(self.end)
        activity.offers_changed.connect(self.offers_changed)
        self.changed.emit()
        activity.begin()

    def end(self) -> None:
        if not self.is_ordinary_play:
            activity, self.current = self.current, self._ordinary_play
            activity.ended.disconnect(self.end)
            self.changed.emit()
            activity.clean_up()
            activity.deleteLater()

    def interrupt(self, cause: Interruption) -> bool:
        return self.current.interrupt(cause)

    def heard(self) -> None:
        self.current.heard()

    def follow(self, report: Report) -> None:
        if isinstance(report, Started) and report.left:
            self.end()
        self.current.follow(report)
