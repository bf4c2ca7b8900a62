"""What became of each day's deal. Internal."""

import sqlite3
from collections.abc import Mapping, Set
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta
from enum import Enum, auto
from itertools import groupby

from canfield_qt.engine.family import Rules
from canfield_qt.storage.attempt import Ending
from canfield_qt.storage.records import COLUMNS, Entry, Result, totals_of
from canfield_qt.storage.saved_game import unfinished_days
from canfield_qt.storage.schema import as_day

_DAY = timedelta(days=1)


class DayState(Enum):
    WON = auto()
    WON_WITH_HELP = auto()
    UNFINISHED = auto()
    LOST = auto()
    MISSED = auto()
    EARLIER = auto()  # Not played, but before the player's first day, and so not missed.
    OPEN = auto()  # Today's, and not begun.
    TO_COME = auto()


@dataclass(frozen=True)
class DailyResults:
    # Each day that has a result has its best one.
    best: Mapping[date, Result] = field(default_factory=dict)
    begun_on_time: Set[date] = frozenset()  # The days whose deal was begun on its own date.
    unfinished: Set[date] = frozenset()
    first_day: date | None = None  # This is the day of the first start, or of the last reset.

    @property
    def played(self) -> set[date]:
        return {*self.best, *self.unfinished}

    def state(self, day: date, today: date) -> DayState:
        if self.is_won(day):
            return DayState.WON_WITH_HELP if self.best[day].helped else DayState.WON
        if day in self.unfinished:
            return DayState.UNFINISHED
        if day in self.best:
            return DayState.LOST
        if day >= today:
            return DayState.OPEN if day == today else DayState.TO_COME
        return DayState.MISSED if day >= (self.first_day or today) else DayState.EARLIER

    def is_won(self, day: date) -> bool:
        return day in self.best and self.best[day].ending is Ending.WON

    def extends_streak(self, day: date) -> bool:
        return self.is_won(day) and day in self.begun_on_time

    def streak(self, today: date) -> int:
        """The run of days that reaches today, or yesterday while today can still be won."""
        return next((len(run) for run in self._runs() if run[0] <= today <= run[-1] + _DAY), 0)

    @property
    def best_streak(self) -> int:
        return max(map(len, self._runs()), default=0)

    @property
    def days_won(self) -> int:
        return sum(map(self.is_won, self.best))

    def _runs(self) -> list[list[date]]:
        days = enumerate(sorted(filter(self.extends_streak, self.best)))
        runs = groupby(days, lambda each: each[1].toordinal() - each[0])
        return [[day for _, day in run] for _, run in runs]


def daily_results(db: sqlite3.Connection, rules: Rules) -> DailyResults:
    """A job for `Store.query`."""
    query = f"SELECT {COLUMNS} FROM results WHERE rules = ? AND daily_date IS NOT NULL"
    results = sorted(
        (Entry(*row).as_result() for row in db.execute(query, [rules.key])), key=_merit
    )
    # The dates were stored as they were then, so no later clock or time zone changes this.
    on_time = {
        day for each in results if (day := each.daily_date) in (each.begun_on, each.finished_on)
    }
    return DailyResults(
        best={each.daily_date: each for each in results if each.daily_date},
        begun_on_time=set(filter(None, on_time)),
        unfinished=unfinished_days(db, rules),
        first_day=_first_day(db, rules),
    )


def _first_day(db: sqlite3.Connection, rules: Rules) -> date | None:
    query = (
        "SELECT coalesce(finished_on, date(finished_ms / 1000, 'unixepoch', 'localtime'))"
        " FROM results WHERE serial = ?"
        " UNION ALL SELECT value FROM profile WHERE name = 'first_day'"
    )
    row = db.execute(query, [totals_of(db, rules.key).since]).fetchone()
    with suppress(TypeError, ValueError):  # It is not worth a repair.
        return as_day(row[0]) if row else None
    return None


def _merit(result: Result) -> tuple[bool, bool, int, float]:
    """Of equals the first try counts, as a second is easier."""
    return result.ending is Ending.WON, not result.helped, result.cards_up or 0, -result.finished_at
