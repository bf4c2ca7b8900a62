"""The window's jobs, and how they and their answers travel to and from the worker.

Both ends are this very program, joined by a private pipe, so any value can travel pickled. It
arrives as a copy: compare it with `==`, not with `is`. A job's fields are the arguments of the
function that jobs.py gives it to.
"""

import pickle
from binascii import a2b_base64, b2a_base64
from typing import Any, NamedTuple

from canfield_qt.engine.cards import Card
from canfield_qt.engine.family import Rules
from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import Move
from canfield_qt.solver.review.play import Play
from canfield_qt.solver.verdict import Level


class SolveJob(NamedTuple):
    position: Position
    autoplay: bool
    seconds: float


class DealJob(NamedTuple):
    draw: Rules
    level: Level
    for_learner: bool = False


class HintJob(NamedTuple):
    position: Position
    seen: frozenset[Card]
    autoplay: bool
    seconds: float
    line: tuple[Move, ...] = ()
    promised: int = 0
    warned: frozenset[Move] = frozenset()
    instead_of: Move | None = None


class JudgeJob(NamedTuple):
    readings: tuple[Play, ...]


class ProofJob(NamedTuple):
    readings: tuple[Play, ...]


class RatingJob(NamedTuple):
    number: int
    draw: Rules


Job = SolveJob | DealJob | HintJob | JudgeJob | ProofJob | RatingJob


def encode(ticket: int, value: object) -> bytes:
    """A job or its answer as one line. Every job cancels the one before; None does only that."""
    return b2a_base64(pickle.dumps((ticket, value)))


def decode(line: bytes) -> tuple[int, Any]:
    """Raises ValueError if `encode` did not make this line."""
    try:
        ticket, value = pickle.loads(a2b_base64(line))
    except Exception as error:  # A damaged pickle can raise nearly anything.
        raise ValueError(f"not a line of the worker's protocol: {error}") from error
    return ticket, value
