"""Which sound answers a report, and from which side it comes."""

from collections.abc import Callable

from canfield_qt.engine.events import Drew, Moved
from canfield_qt.engine.position import Pile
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


def sound_for(report: Report, across: Callable[[Pile], float]) -> tuple[Sound, float] | None:
    """The sound, and its pan from -1 (left) to 1 (right). `across` gives a pile's place, 0 to 1."""
    if not (cue := _cue(report)):
        return None
    sound, pile = cue
    if pile is None:
        return sound, 0.0
    return sound, 2 * across(pile) - 1


def _cue(report: Report) -> tuple[Sound, Pile | None] | None:
    match report:
        case Played(standing) if standing.position.is_won:
            return Sound.WIN, None
        case Played(outcome=outcome):
            events = [step.events[0] for step in outcome.steps]
            for event in events:
                if isinstance(event, Moved) and event.target.is_foundation:
                    return Sound.FOUNDATION, event.target
            if isinstance(first := events[0], Moved):
                return Sound.PUT_DOWN, first.target
            return Sound.DRAW if isinstance(first, Drew) else Sound.TURN_OVER, Pile.STOCK
        case Undone(outcome=outcome):
            first = outcome.steps[0].events[0]
            return Sound.PUT_DOWN, first.source if isinstance(first, Moved) else Pile.STOCK
        case PickedUp(_, pile, at_limit):
            return Sound.EDGE if at_limit else Sound.PICK_UP, pile
        case PutBack(_, pile):
            return Sound.PUT_DOWN, pile
        case CursorMoved(place=place, at_edge=True):
            return Sound.EDGE, place.pile
        case Illegal(move=move):
            return Sound.REFUSAL, move.column
        case EmptyPile(pile) | NoSpot(_, pile):
            return Sound.REFUSAL, pile
    return (Sound.REFUSAL, None) if isinstance(report, Refusal) else None
