"""Everything that the model tells the table, the announcer, the sounds and the autosave."""

from enum import Enum, auto
from typing import NamedTuple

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


class Started(NamedTuple):
    origin: Origin
    opening: Outcome
    left: Attempt | None = None  # The game that this one replaces.


class Played(NamedTuple):
    outcome: Outcome
    redone: bool = False


class Undone(NamedTuple):
    outcome: Outcome


class Restarted:
    pass


class WentBack(NamedTuple):
    """Turns were undone as far as a position proven winnable."""

    turns: int
    next_move: Move
    move_lost: bool  # Proven, not merely the first move whose result is unknown.


Retreat = Undone | Restarted | WentBack
Change = Started | Played | Retreat


class Illegal(NamedTuple):
    move: Move
    reason: Reason


class EmptyPile(NamedTuple):
    pile: Pile


class NoSpot(NamedTuple):
    card: Card


class Declined(Enum):
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_REDO = auto()
    NOTHING_HELD = auto()
    ALREADY_WON = auto()
    NO_WAY_BACK = auto()
    NO_WIN_TO_SHOW = auto()


Refusal = Illegal | EmptyPile | NoSpot | Declined


class PickedUp(NamedTuple):
    cards: Cards
    at_limit: bool = False  # Asked to hold more, or fewer, than the column allows.


class PutBack(NamedTuple):
    cards: Cards


class CursorMoved(NamedTuple):
    at_edge: bool = False


class Progress(Enum):
    THINKING = auto()
    FINDING_DEAL = auto()
    SHOWING = auto()
    STOPPED = auto()


class Hinted(NamedTuple):
    """The step wins only if the verdict is winnable; otherwise it is merely useful."""

    verdict: Verdict
    hint: Hint | None


class Judged(NamedTuple):
    verdict: Verdict


class JustLost(NamedTuple):
    """The watched game has become unwinnable."""

    by_last_move: bool


class NotProven(NamedTuple):
    """A deal chosen by number, or a file, is not proven winnable."""

    verdict: Verdict
    from_file: bool
    autoplay: bool  # The setting that the verdict holds for.


Coaching = Progress | Hinted | Judged | JustLost | NotProven
Report = Change | Refusal | PickedUp | PutBack | CursorMoved | Coaching
