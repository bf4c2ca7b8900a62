"""What a hint consists of. Light enough for the window to import."""

from enum import StrEnum, auto
from typing import NamedTuple

from canfield_qt.engine.cards import Card
from canfield_qt.engine.rules import DRAW, Move
from canfield_qt.solver.verdict import Solution


class Purpose(StrEnum):
    """The kinds of reason for a move. "The card" is `Reason.card`."""

    FROM_RESERVE = auto()  # It plays the reserve's card.
    FREES_RESERVE = auto()  # A card leaves the reserve because of it.
    PLACE_FOR_RESERVE = auto()  # The card, on the reserve, is `gap` cards short of a place.
    PLACE_FOR_COLUMN = auto()  # So is the card at the bottom of a column.
    RESERVE_UP = auto()  # The card, on the reserve, is `gap` cards short of going up.
    LETS_UP = auto()  # The card was free already, and now fits its foundation.
    UNCOVERS_UP = auto()  # It uncovers the card, which fits its foundation.
    UNCOVERS = auto()  # It uncovers the card in the waste, which fits a column.
    SHIFTS_PACKETS = auto()  # The card now comes to the top on the next pass.
    PLACE_FOR_WASTE = auto()  # The card, in the stock or waste, will be built on it.
    AT_HAND = auto()  # Its foundation is `gap` cards short of it, and a column keeps it free.
    FOR_UNSEEN = auto()  # A card not yet seen will be built on it, or come up because of it.
    SAFE = auto()  # It goes up, and no card is left that could be built on it.
    STARTS_FOUNDATION = auto()
    NOT_NEEDED = auto()  # It goes up, and the win does not need it in a column.
    EMPTIES_COLUMN = auto()
    CLEARS_WASTE = auto()  # The reserve is gone, and it takes a card out of the waste.
    NEW_CARDS = auto()  # Draws turn up a card not yet seen, which fits somewhere.
    GOES_UP_ITSELF = auto()  # Draws turn up the card, which auto-play takes.


class Reason(NamedTuple):
    purpose: Purpose
    card: Card | None = None
    gap: int = 0


class Harm(StrEnum):
    """What is wrong with a move. "The card" is `Caution.card`."""

    UNPROVEN = auto()  # No win was found after it. Each of the others is proven to lose.
    LOSES_HOLDER = auto()  # It sends up a card that has to hold the card.
    TAKES_PLACE = auto()  # It takes the place that the card needs.
    BURIES = auto()  # It covers the card, which has to go up first.
    SHIFTS_AWAY = auto()  # It shifts the packets, so that the card does not come up.
    SHIFTS = auto()  # It shifts the packets that the win takes its cards from.
    FILLS_SPACE = auto()  # It uses up an empty column.
    PASSES = auto()  # It draws past the card, which has to be played now.
    HIDDEN = auto()  # The cause is a card not yet seen.
    LOSES = auto()  # No one card is the cause.


class Caution(NamedTuple):
    """A move that looks good, and why it is not to be made."""

    move: Move
    harm: Harm
    card: Card | None = None
    frees_reserve: bool = False  # What `card` would do, given its place.


class Hint(NamedTuple):
    """A short plan, of the player's own moves. It names only cards that have been seen."""

    moves: tuple[Move, ...]
    reason: Reason | None = None  # For the first card move, or for the draws if there is none.
    cautions: tuple[Caution, ...] = ()  # The obvious moves on the table that it passes over.
    on_the_way: tuple[Caution, ...] = ()  # Those that its draws pass or reach, with no cause.

    @property
    def move(self) -> Move:
        return self.moves[0]

    @property
    def draws(self) -> int:
        """How many draws it begins with."""
        return next((n for n, move in enumerate(self.moves) if move != DRAW), len(self.moves))

    @property
    def cards_moved(self) -> int:
        return len(self.moves) - self.moves.count(DRAW)

    @property
    def only_draws_on(self) -> bool:
        """Whether it begins with draws and passes nothing over, so that the next hint tells all."""
        return bool(self.draws and not self.cautions)

    @property
    def first_step(self) -> tuple[Move, ...]:
        """What playing the hint does: its opening draws, or else its first move."""
        return self.moves[: self.draws or 1]


class Advice(NamedTuple):
    """A verdict and, for a win, a hint and the winning line that begins with it."""

    solution: Solution
    hint: Hint | None = None
