"""What the animator plays for each change of the game. Every duration is here."""

import math
from collections.abc import Callable, Iterator

from PySide6.QtCore import QRectF

from canfield_qt.engine.cards import DECK
from canfield_qt.engine.game import Outcome
from canfield_qt.engine.position import COLUMNS, FOUNDATIONS, Pile, Position
from canfield_qt.model.reports import Change, Origin, Played, Started
from canfield_qt.table.animator import Cue
from canfield_qt.table.items import Z_LABEL
from canfield_qt.table.layout import Arrangement, Placement

GLIDE_MS = 230
_AUTOPLAY_PAUSE_MS = 170
_FINISH_PAUSE_MS = 110
_LONGEST_RUN_MS = 2400  # However many cards go up by themselves.
_DEAL_RESERVE_PAUSE_MS = 28
_DEAL_FACE_PAUSE_MS = 95
_WREATH_GLIDE_MS = 520
_WREATH_PAUSE_MS = 24
_WREATH_REST_MS = 1700

Arrange = Callable[[Position], Arrangement]


def script(
    change: Change, arrange: Arrange, final: Position, stage: Callable[[], QRectF]
) -> Iterator[Cue]:
    """`stage` gives the part of the scene that is in view. Each cue is worked out when due."""
    if isinstance(change, Started) and change.origin is Origin.DEALT:
        yield from _deal(arrange(change.opening.before))
        yield from _steps(change.opening, arrange)
    elif isinstance(change, Played):
        yield from _steps(change.outcome, arrange)
        if final.is_won:
            yield Cue({}, 0, GLIDE_MS)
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
    for pile in (Pile.RESERVE, Pile.FOUNDATION_1, *COLUMNS):
        for card in position.cards(pile):
            placement = table.placements[card]
            pause = _DEAL_FACE_PAUSE_MS if placement.face_up else _DEAL_RESERVE_PAUSE_MS
            yield Cue({card: placement._replace(visible=True)}, GLIDE_MS, pause)
    yield Cue(table.placements, GLIDE_MS, GLIDE_MS / 2)


def _celebrate(table: Arrangement, stage: QRectF) -> Iterator[Cue]:
    """The suits fan out into a wreath, rest, and go home."""
    size = table.layout.card
    scale = min(1.0, min(stage.width(), stage.height()) * 0.27 / size.height())
    radius = min(stage.width(), stage.height()) / 2 - size.height() * scale * 0.62
    cards = [card for pile in FOUNDATIONS for card in reversed(table.position.cards(pile))]
    for index, card in enumerate(cards):
        angle = index / len(cards) * math.tau - math.pi
        spot = table.placements[card]._replace(
            pile=Pile.WASTE,  # Any other pile, so that it flies over the cards at rest.
            x=stage.center().x() + radius * math.sin(angle) - size.width() / 2,
            y=stage.center().y() - radius * math.cos(angle) - size.height() / 2,
            z=Z_LABEL + 1 + index,
            visible=True,
            shadow=False,
            turn=math.degrees(angle),
            scale=scale,
        )
        under = cards[index + 1 : index + 2]
        shown = {
            next_card: table.placements[next_card]._replace(visible=True) for next_card in under
        }
        yield Cue(shown | {card: spot}, _WREATH_GLIDE_MS, _WREATH_PAUSE_MS)
    yield Cue({}, 0, _WREATH_REST_MS)
    yield Cue(table.placements, _WREATH_GLIDE_MS)
