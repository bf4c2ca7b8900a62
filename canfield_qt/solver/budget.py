"""When a search has to stop."""

import time
from collections.abc import Callable

Cancelled = Callable[[], bool]


def never() -> bool:
    return False


class Budget:
    """Some CPU time from now, which the caller can cut short."""

    def __init__(self, seconds: float, cancelled: Cancelled = never) -> None:
        self._end = time.process_time() + seconds
        self._cancelled = cancelled

    def part(self, share: float, at_most: float) -> "Budget":
        """A share of the time that is left, for a step that may come to nothing."""
        return Budget(min(share * (self._end - time.process_time()), at_most), self._cancelled)

    def is_spent(self) -> bool:
        return self._cancelled() or time.process_time() >= self._end
