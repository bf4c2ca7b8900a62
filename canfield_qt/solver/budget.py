"""When a search has to stop."""

import math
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

    def spend(self, steps: int) -> None:
        """Note that a search has made this many steps."""

    def is_spent(self) -> bool:
        return self._cancelled() or time.process_time() >= self._end


class StepBudget(Budget):
    """Some search steps, which end at the same point on every machine."""

    def __init__(self, steps: float, cancelled: Cancelled = never) -> None:
        super().__init__(math.inf, cancelled)
        self._steps = steps

    def part(self, share: float, at_most: float) -> Budget:
        """A share of the steps that are left. `at_most` is a time, and plays no part."""
        steps = share * self._steps
        self._steps -= steps
        return StepBudget(steps, self._cancelled)

    def spend(self, steps: int) -> None:
        self._steps -= steps

    def is_spent(self) -> bool:
        return self._cancelled() or self._steps <= 0
