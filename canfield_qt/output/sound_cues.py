"""Which sound answers a report, and from which side it comes."""

from canfield_qt.engine.events import Drew, Moved
from canfield_qt.engine.position import Pile
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.hand import Place
from canfield_qt.model.reports import (
    CursorMoved,
    EmptyPile,
    Illegal,
    NoSpot,
    PickedUp,
    Played,
    PutBack,
    Refusal,
    Report,
    Undone,
)
from canfield_qt.output.sound import Sound
from canfield_qt.table.layout import Arrangement


def sound_for(report: Report, model: AppModel, table: Arrangement) -> tuple[Sound, float] | None:
    """The sound, and its pan from -1 (left) to 1 (right)."""
    if not (cue := _cue(report, model)):
        return None
    sound, pile = cue
    if pile is None:
        return sound, 0.0
    return sound, 2 * table.rect(Place(pile)).center().x() / table.layout.width - 1


def _cue(report: Report, model: AppModel) -> tuple[Sound, Pile | None] | None:
    position = model.session.position
    match report:
        case Played() if position.is_won:
            return Sound.WIN, None
        case Played(outcome):
            events = [step.events[0] for step in outcome.steps]
            for event in events:
                if isinstance(event, Moved) and event.target.is_foundation:
                    return Sound.FOUNDATION, event.target
            if isinstance(first := events[0], Moved):
                return Sound.PUT_DOWN, first.target
            return Sound.DRAW if isinstance(first, Drew) else Sound.TURN_OVER, Pile.STOCK
        case Undone(outcome):
            first = outcome.steps[0].events[0]
            return Sound.PUT_DOWN, first.source if isinstance(first, Moved) else Pile.STOCK
        case PickedUp(cards, at_limit):
            return Sound.EDGE if at_limit else Sound.PICK_UP, position.pile_of(cards[0])
        case PutBack(cards):
            return Sound.PUT_DOWN, position.pile_of(cards[0])
        case CursorMoved(at_edge=True):
            return Sound.EDGE, model.hand.cursor.pile
        case Illegal(move):
            return Sound.REFUSAL, move.column
        case EmptyPile(pile):
            return Sound.REFUSAL, pile
        case NoSpot(card):
            return Sound.REFUSAL, position.pile_of(card)
    return (Sound.REFUSAL, None) if isinstance(report, Refusal) else None
