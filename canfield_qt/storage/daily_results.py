"""What became of each day's deal. Internal."""

import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from enum import Enum, auto
from itertools import groupby

from canfield_qt.storage.attempt import Ending
from canfield_qt.storage.history import COLUMNS
from canfield_qt.storage.records import Entry, Result

_DAY = timedelta(days=1)


class DayState(Enum):
    WON = auto()
    WON_WITH_HELP = auto()
    LOST = auto()
    MISSED = auto()
    OPEN = auto()  # Today's, with no result yet.
    TO_COME = auto()


def won_on_the_day(result: Result) -> bool:
    """Both dates were stored as they were then, so no later clock or time zone changes this."""
    return result.ending is Ending.WON and result.daily_date == result.finished_on


@dataclass(frozen=True)
class DailyResults:
    best: Mapping[date, Result]  # Of each day that has a result.

    def state(self, day: date, today: date) -> DayState:
        if (result := self.best.get(day)) is None:
            if day == today:
                return DayState.OPEN
            return DayState.MISSED if day < today else DayState.TO_COME
        if result.ending is not Ending.WON:
            return DayState.LOST
        return DayState.WON_WITH_HELP if result.helped else DayState.WON

    def extends_streak(self, day: date) -> bool:
        return day in self.best and won_on_the_day(self.best[day])

    def streak(self, today: date) -> int:
        """The run of days that reaches today, or yesterday while today can still be won."""
        return next((len(run) for run in self._runs() if run[0] <= today <= run[-1] + _DAY), 0)

    @property
    def best_streak(self) -> int:
        return max(map(len, self._runs()), default=0)

    @property
    def days_won(self) -> int:
        return sum(result.ending is Ending.WON for result in self.best.values())

    def _runs(self) -> list[list[date]]:
        days = enumerate(sorted(filter(self.extends_streak, self.best)))
        runs = groupby(days, lambda each: each[1].toordinal() - each[0])
        return [[day for _, day in run] for _, run in runs]


def daily_results(db: sqlite3.Connection, draw: int) -> DailyResults:
    """A job for `Store.query`."""
    rows = db.execute(
        f"SELECT {COLUMNS} FROM results WHERE draw = ? AND daily_date IS NOT NULL", (draw,)
    )
    results = sorted((Entry(*row).as_result() for row in rows), key=_merit)
    return DailyResults({each.daily_date: each for each in results if each.daily_date})


def _merit(result: Result) -> tuple[bool, bool, bool, int, float]:
    """Of equals the first try counts, as a second is easier."""
    won = result.ending is Ending.WON
    return won, won_on_the_day(result), not result.helped, result.cards_up or 0, -result.finished_at
