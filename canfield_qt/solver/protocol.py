"""The window's jobs and the worker's answers, each as one line of JSON with a ticket number."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple, get_args

from canfield_qt.engine.cards import Card
from canfield_qt.engine.position import DRAW_MODES, Position
from canfield_qt.engine.problems import NotationError
from canfield_qt.engine.reading import read_game, read_moves
from canfield_qt.engine.rules import Move
from canfield_qt.engine.writing import write_position
from canfield_qt.solver.coach.advice import Advice
from canfield_qt.solver.coach.findings import Chance, Escapes, Findings, Play
from canfield_qt.solver.coach.plain_data import plain, typed
from canfield_qt.solver.verdict import Level, ProvenDeal, Rating, Solution, Verdict


@dataclass(frozen=True)
class SolveJob:
    position: Position
    autoplay: bool
    seconds: float


@dataclass(frozen=True)
class DealJob:
    draw: int
    level: Level


class HintJob(NamedTuple):
    position: Position
    seen: frozenset[Card]
    autoplay: bool
    seconds: float
    line: tuple[Move, ...] = ()


class ReviewJob(NamedTuple):
    play: Play


class EscapesJob(NamedTuple):
    play: Play


class ChanceJob(NamedTuple):
    position: Position
    seen: frozenset[Card]
    autoplay: bool


class RatingJob(NamedTuple):
    number: int
    draw: int


# These travel as plain data, by their annotations.
_PlainJob = RatingJob | HintJob | ReviewJob | EscapesJob | ChanceJob
_PlainAnswer = Rating | Advice | Findings | Escapes | Chance
Job = SolveJob | DealJob | _PlainJob
Answer = Solution | ProvenDeal | _PlainAnswer


def encode_job(ticket: int, job: Job | None) -> bytes:
    """The line that starts a job. Every line cancels the job before it; None does only that."""
    if isinstance(job, SolveJob):
        position = write_position(job.position)
        return _encode(ticket, position=position, autoplay=job.autoplay, seconds=job.seconds)
    if isinstance(job, DealJob):
        return _encode(ticket, draw=job.draw, level=job.level)
    return _encode(ticket, kind=type(job).__name__, fields=plain(job)) if job else _encode(ticket)


def decode_job(line: bytes) -> tuple[int, Job | None]:
    """Raises ValueError if the line is no job."""
    with _refusing_garbage():
        fields = json.loads(line)
        ticket = int(fields["ticket"])
        if "kind" in fields:
            return ticket, typed(_named(_PlainJob, fields["kind"]), fields["fields"])
        if "position" in fields:
            position = read_game(fields["position"]).position
            return ticket, SolveJob(position, bool(fields["autoplay"]), float(fields["seconds"]))
        if "draw" in fields:
            draw = DRAW_MODES[DRAW_MODES.index(fields["draw"])]
            return ticket, DealJob(draw, Level(fields["level"]))
        return ticket, None


def encode_answer(ticket: int, answer: Answer) -> bytes:
    if not isinstance(answer, Solution | ProvenDeal):
        return _encode(ticket, kind=type(answer).__name__, fields=plain(answer))
    moves = " ".join(map(str, answer.moves))
    if isinstance(answer, ProvenDeal):
        return _encode(ticket, deal=answer.number, moves=moves, level=answer.level)
    return _encode(ticket, verdict=answer.verdict, moves=moves)


def decode_answer(line: bytes) -> tuple[int, Answer]:
    """Raises ValueError if the line is no answer."""
    with _refusing_garbage():
        fields = json.loads(line)
        ticket = int(fields["ticket"])
        if "kind" in fields:
            return ticket, typed(_named(_PlainAnswer, fields["kind"]), fields["fields"])
        moves = read_moves(fields["moves"])
        if "deal" in fields:
            level = Level(fields["level"]) if fields.get("level") else None
            return ticket, ProvenDeal(int(fields["deal"]), moves, level)
        return ticket, Solution(Verdict(fields["verdict"]), moves)


def _named(kinds: object, name: str) -> object:
    return {kind.__name__: kind for kind in get_args(kinds)}[name]


def _encode(ticket: int, **fields: object) -> bytes:
    return json.dumps({"ticket": ticket, **fields}).encode() + b"\n"


@contextmanager
def _refusing_garbage() -> Iterator[None]:
    try:
        yield
    except (
        AttributeError,
        LookupError,
        NotationError,
        OverflowError,
        RecursionError,
        TypeError,
    ) as error:
        raise ValueError(f"not a line of the worker's protocol: {error}") from error
