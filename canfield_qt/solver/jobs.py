"""Does a job, in the worker or in the window's own process."""

from collections.abc import Callable

from canfield_qt.solver.budget import Cancelled, never
from canfield_qt.solver.coach.hints import advise
from canfield_qt.solver.dealer import proven_deal, rating
from canfield_qt.solver.protocol import (
    DealJob,
    HintJob,
    Job,
    JudgeJob,
    ProofJob,
    RatingJob,
    SolveJob,
)
from canfield_qt.solver.review.judgement import judge
from canfield_qt.solver.review.proof import prove
from canfield_qt.solver.search import solve

_WORK: dict[type[Job], Callable[..., object]] = {
    SolveJob: solve,
    DealJob: proven_deal,
    RatingJob: rating,
    HintJob: advise,
    JudgeJob: judge,
    ProofJob: prove,
}


def run(job: Job, cancelled: Cancelled = never) -> object:
    """The job's answer, or None if it was cancelled."""
    answer = _WORK[type(job)](**job._asdict(), cancelled=cancelled)
    return None if cancelled() else answer
