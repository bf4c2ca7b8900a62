"""What the animator plays for each change of the game. Every duration is here."""

import math
from collections.abc import Callable, Iterator

from PySide6.QtCore import QRectF

from canfield_qt.engine.cards import DECK
from canfield_qt.engine.outcome import Outcome
from canfield_qt.engine.position import COLUMNS, FOUNDATIONS, Pile, Position
from canfield_qt.model.reports import Change, Origin, Played, Started
from canfield_qt.table.animator import Cue
from canfield_qt.table.arrangement import Arrangement, Placement
from canfield_qt.table.items import Z_WREATH

GLIDE_MS = 230
WIN_CARD_FADE_MS = 350
_OPENING_PAUSE_MS, _OPENING_GLIDE_MS = 350, 480
_AUTOPLAY_PAUSE_MS = 170
_FINISH_PAUSE_MS = 110
_LONGEST_RUN_MS = 2400  # However many cards go up by themselves.
_DEAL_RESERVE_PAUSE_MS = 28
_DEAL_FACE_PAUSE_MS = 95
_WREATH_GLIDE_MS = 420
_WREATH_PAUSE_MS = 32
_WREATH_REST_MS = 2600

Arrange = Callable[[Position], Arrangement]


def script(change: Change, arrange: Arrange, stage: Callable[[], QRectF]) -> Iterator[Cue]:
    """`stage` gives the part of the scene that is in view. Each cue is worked out when due."""
    final = change.standing.position
    if isinstance(change, Started) and change.origin is Origin.DEALT:
        yield from _deal(arrange(change.opening.before))
        for step in change.opening.steps:  # These go slowly, as the table is new to the player.
            yield Cue({}, 0, _OPENING_PAUSE_MS)
            yield Cue(arrange(step.position).placements, _OPENING_GLIDE_MS, _OPENING_GLIDE_MS)
    elif isinstance(change, Played):
        yield from _steps(change.outcome, arrange)
        if final.is_won:
            yield Cue({}, 0, GLIDE_MS)
            yield Cue({}, 0, is_encore=True)
            yield from _celebrate(arrange(final), stage())
    else:
        yield Cue(arrange(final).placements, 0 if isinstance(change, Started) else GLIDE_MS)


def _steps(outcome: Outcome, arrange: Arrange) -> Iterator[Cue]:
    steps = outcome.steps
    pause = _FINISH_PAUSE_MS if outcome.finish else _AUTOPLAY_PAUSE_MS
    for step in steps:
        yield Cue(
            arrange(step.position).placements, GLIDE_MS, min(pause, _LONGEST_RUN_MS / len(steps))
        )


def _deal(table: Arrangement) -> Iterator[Cue]:
    position, stock = table.position, table.layout.slot(Pile.STOCK)
    in_pack = Placement(Pile.STOCK, stock.x(), stock.y(), 0, False, visible=False, shadow=False)
    rest = {card: table.placements[card] for card in position.stock}
    yield Cue(dict.fromkeys(DECK, in_pack) | rest, 0)
    for pile in (Pile.RESERVE, *FOUNDATIONS, *COLUMNS):
        for card in position.cards(pile):
            placement = table.placements[card]
            pause = _DEAL_RESERVE_PAUSE_MS if pile is Pile.RESERVE else _DEAL_FACE_PAUSE_MS
            yield Cue({card: placement._replace(visible=True)}, GLIDE_MS, pause)
    yield Cue(table.placements, GLIDE_MS, GLIDE_MS / 2)


def _celebrate(table: Arrangement, stage: QRectF) -> Iterator[Cue]:
    """The suits fan out into a wreath round the result, rest, and go home."""
    size = table.layout.card
    scale = min(1.0, min(stage.width(), stage.height()) * 0.2 / max(size.toTuple()))
    inset = size.height() * scale * 0.62
    across = min(stage.width(), stage.height() * 1.6) / 2 - inset
    down = min(stage.height(), stage.width() * 1.6) / 2 - inset
    cards = [card for pile in FOUNDATIONS for card in reversed(table.position.cards(pile))]
    for index, card in enumerate(cards):
        angle = index / len(cards) * math.tau - math.pi
        spot = table.placements[card]._replace(
            pile=Pile.WASTE,  # Any other pile, so that it flies over the cards at rest.
            x=stage.center().x() + across * math.sin(angle) - size.width() / 2,
            y=stage.center().y() - down * math.cos(angle) - size.height() / 2,
            z=Z_WREATH + index,
            visible=True,
            shadow=False,
            turn=math.degrees(math.atan2(down * math.sin(angle), across * math.cos(angle))),
            scale=scale,
        )
        under = cards[index + 1 : index + 2]
        shown = {each: table.placements[each]._replace(visible=True) for each in under}
        yield Cue(shown | {card: spot}, _WREATH_GLIDE_MS, _WREATH_PAUSE_MS)
    yield Cue({}, 0, _WREATH_REST_MS)
    for card in reversed(cards):  # All at once, they would take too long to paint.
        yield Cue({card: table.placements[card]}, GLIDE_MS, _WREATH_PAUSE_MS)
