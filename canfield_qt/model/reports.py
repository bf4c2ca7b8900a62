"""Everything that the model tells the table, the announcer, the sounds and the autosave."""

from dataclasses import dataclass
from enum import Enum, auto

from canfield_qt.engine.cards import Card, Cards
from canfield_qt.engine.game import Outcome
from canfield_qt.engine.position import Pile
from canfield_qt.engine.rules import Move, Reason
from canfield_qt.model.hints import Hint
from canfield_qt.solver.verdict import Verdict
from canfield_qt.storage.attempt import Attempt


class Origin(Enum):
    DEALT = auto()
    OPENED = auto()
    RESUMED = auto()


@dataclass(frozen=True)
class Started:
    origin: Origin
    opening: Outcome
    left: Attempt | None = None  # The game that this one replaces.


@dataclass(frozen=True)
class Played:
    outcome: Outcome
    redone: bool = False


@dataclass(frozen=True)
class Undone:
    outcome: Outcome


@dataclass(frozen=True)
class Restarted:
    pass


@dataclass(frozen=True)
class WentBack:
    """Turns were undone as far as a position proven winnable."""

    turns: int
    next_move: Move
    move_lost: bool  # Proven, not merely the first move whose result is unknown.


Change = Started | Played | Undone | Restarted | WentBack


@dataclass(frozen=True)
class Illegal:
    move: Move
    reason: Reason


@dataclass(frozen=True)
class EmptyPile:
    pile: Pile


@dataclass(frozen=True)
class NoSpot:
    card: Card


class Declined(Enum):
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_REDO = auto()
    NOTHING_HELD = auto()
    ALREADY_WON = auto()
    NO_WAY_BACK = auto()
    NO_WIN_TO_SHOW = auto()


Refusal = Illegal | EmptyPile | NoSpot | Declined


@dataclass(frozen=True)
class PickedUp:
    cards: Cards
    at_limit: bool = False  # Asked to hold more, or fewer, than the column allows.


@dataclass(frozen=True)
class PutBack:
    cards: Cards


@dataclass(frozen=True)
class CursorMoved:
    at_edge: bool = False


class Progress(Enum):
    THINKING = auto()
    FINDING_DEAL = auto()
    SHOWING = auto()
    STOPPED_SHOWING = auto()


@dataclass(frozen=True)
class Hinted:
    """The step wins only if the verdict is winnable; otherwise it is merely useful."""

    verdict: Verdict
    hint: Hint | None


@dataclass(frozen=True)
class Judged:
    verdict: Verdict


@dataclass(frozen=True)
class JustLost:
    """The watched game has become unwinnable."""

    by_last_move: bool


@dataclass(frozen=True)
class Doubtful:
    """A deal chosen by number, or a file, is not proven winnable."""

    verdict: Verdict
    from_file: bool


Coaching = Progress | Hinted | Judged | JustLost | Doubtful
Report = Change | Refusal | PickedUp | PutBack | CursorMoved | Coaching
