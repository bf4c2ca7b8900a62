"""Everything that the model tells the window. A report carries all that is needed to word it."""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from canfield_qt.engine.cards import Card, Cards
from canfield_qt.engine.outcome import Outcome
from canfield_qt.engine.position import Pile, Position
from canfield_qt.engine.rules import Move, Objection
from canfield_qt.model.place import Place
from canfield_qt.solver.coach.advice import Hint
from canfield_qt.solver.coach.why import Why
from canfield_qt.solver.verdict import Verdict
from canfield_qt.storage.attempt import Attempt, Ending


class Standing(NamedTuple):
    """How the game on the table stands."""

    position: Position
    seen: frozenset[Card]
    moves: int
    seconds: float
    in_records: bool
    helped: bool
    ending: Ending | None
    solver_moved_last: bool
    stuck: bool  # There is no useful move, and the player may be told.
    guided: bool  # An activity tells of a win or a dead end itself.
    newly_stuck: bool = False
    level: str = ""
    daily_date: date | None = None


class Origin(Enum):
    DEALT = auto()
    OPENED = auto()
    RESUMED = auto()
    PRACTICE = auto()  # An activity's game. The game in progress waits, untouched.


class Started(NamedTuple):
    standing: Standing
    origin: Origin
    opening: Outcome
    left: tuple[Attempt, ...] = ()  # The games that this one sets aside, closes or ends.


class Played(NamedTuple):
    standing: Standing
    outcome: Outcome
    redone: bool = False
    after_idle_pass: bool = False  # It turned the waste over after a whole pass of only draws.


class Undone(NamedTuple):
    standing: Standing
    outcome: Outcome


class Restarted(NamedTuple):
    standing: Standing
    undone: bool = False  # The restart itself was taken back.


class Jumped(NamedTuple):
    """An activity went to another turn of its game, and words that itself."""

    standing: Standing


class WentBack(NamedTuple):
    """Turns were undone as far as a position proven winnable."""

    standing: Standing
    turns: int
    next_move: Move | None  # None if the next turn was more than that one move.
    next_verdict: Verdict  # After the next turn, the game is proven lost or is not known.
    better: Hint | None = None


Retreat = Undone | Restarted | WentBack | Jumped
Change = Started | Played | Retreat


class Illegal(NamedTuple):
    position: Position
    move: Move
    reason: Objection


class EmptyPile(NamedTuple):
    pile: Pile


class NoSpot(NamedTuple):
    card: Card
    pile: Pile


class Declined(Enum):
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_REDO = auto()
    NOTHING_HELD = auto()
    ALREADY_WON = auto()
    NO_WAY_BACK = auto()
    NO_WIN_TO_SHOW = auto()
    NOT_NOW = auto()  # The current activity does not allow the action.
    NO_SOLVER = auto()


Refusal = Illegal | EmptyPile | NoSpot | Declined


class PickedUp(NamedTuple):
    cards: Cards
    pile: Pile
    at_limit: bool = False  # The column has no more, or no fewer, to hold.


class PutBack(NamedTuple):
    cards: Cards
    pile: Pile


class CursorMoved(NamedTuple):
    position: Position
    place: Place
    at_edge: bool = False
    by_focus: bool = False  # Assistive technology moved the focus, and the cursor went along.


class Paused(NamedTuple):
    is_paused: bool


class Progress(Enum):
    THINKING = auto()
    FINDING_DEAL = auto()
    SHOWING = auto()
    STOPPED = auto()


class Rescue(NamedTuple):
    """What is proven to save a lost game."""

    way_back: bool = False
    autoplay_off: bool = False


class Hinted(NamedTuple):
    """There is a hint only if the game is proven winnable."""

    position: Position
    verdict: Verdict
    hint: Hint | None
    rescue: Rescue = Rescue()
    repeated: bool = False  # The rescue was offered some moves ago.


class ToldWhy(NamedTuple):
    """The player has asked why the hint on display is right."""

    why: Why


class Explained(NamedTuple):
    """Show me is about to play this hint."""

    position: Position
    hint: Hint


class Judged(NamedTuple):
    verdict: Verdict
    rescue: Rescue = Rescue()
    repeated: bool = False  # The rescue was offered some moves ago.
    instead_of_going_back: bool = False


class JustLost(NamedTuple):
    """The watched game has become unwinnable."""

    by_last_move: bool
    rescue: Rescue = Rescue()


class NotProven(NamedTuple):
    """A deal chosen by number, or a file, is not proven winnable."""

    verdict: Verdict
    from_file: bool
    autoplay: bool  # Switching auto-play off would save it.


Coaching = Progress | Hinted | ToldWhy | Explained | Judged | JustLost | NotProven
Report = Change | Refusal | PickedUp | PutBack | CursorMoved | Paused | Coaching
