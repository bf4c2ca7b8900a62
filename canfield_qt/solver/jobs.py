"""Does a job, in the worker or in the window's own process."""

from canfield_qt.solver.budget import Cancelled, never
from canfield_qt.solver.coach.chances import chance
from canfield_qt.solver.coach.hints import advise
from canfield_qt.solver.coach.review import narrow_escapes, review
from canfield_qt.solver.dealer import proven_deal, rating
from canfield_qt.solver.protocol import (
    Answer,
    ChanceJob,
    DealJob,
    EscapesJob,
    HintJob,
    Job,
    RatingJob,
    ReviewJob,
)
from canfield_qt.solver.search import solve


def run(job: Job, cancelled: Cancelled = never) -> Answer | None:
    """The job's answer, or None if it was cancelled."""
    answer: Answer | None
    if isinstance(job, DealJob):
        answer = proven_deal(job.draw, job.level, cancelled=cancelled)
    elif isinstance(job, RatingJob):
        answer = rating(job.number, job.draw, cancelled)
    elif isinstance(job, HintJob):
        position, seen, autoplay, seconds, line = job
        answer = advise(
            position, seen, autoplay=autoplay, seconds=seconds, line=line, cancelled=cancelled
        )
    elif isinstance(job, ReviewJob):
        answer = review(job.play, cancelled)
    elif isinstance(job, EscapesJob):
        answer = narrow_escapes(job.play, cancelled)
    elif isinstance(job, ChanceJob):
        answer = chance(job.position, job.seen, job.autoplay, cancelled)
    else:
        answer = solve(
            job.position, autoplay=job.autoplay, seconds=job.seconds, cancelled=cancelled
        )
    return None if cancelled() else answer
