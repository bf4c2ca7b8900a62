"""Does a job, in the worker or in the window's own process."""

from canfield_qt.solver.budget import Cancelled, never
from canfield_qt.solver.dealer import proven_deal
from canfield_qt.solver.protocol import Answer, DealJob, Job
from canfield_qt.solver.search import solve


def run(job: Job, cancelled: Cancelled = never) -> Answer | None:
    """The job's answer, or None if it was cancelled."""
    answer: Answer | None
    if isinstance(job, DealJob):
        answer = proven_deal(job.draw, job.level, cancelled=cancelled)
    else:
        answer = solve(
            job.position, autoplay=job.autoplay, seconds=job.seconds, cancelled=cancelled
        )
    return None if cancelled() else answer
