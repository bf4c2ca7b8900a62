"""Daily deals, and a result to pass on."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from canfield_qt.storage.attempt import Ending
from canfield_qt.storage.daily_results import DailyResults, DayState
from canfield_qt.storage.records import Result
from canfield_qt.wording.family import game_name
from canfield_qt.wording.grammar import clock, duration, message, translate
from canfield_qt.wording.levels import level_sentence
from canfield_qt.wording.region import long_date, short_date


def about_deal(level: str, daily_date: date | None) -> str:
    """What sets a deal apart, if anything."""
    daily = translate("Deals", "Daily deal of {date}.")
    return message(
        daily.format(date=long_date(daily_date)) if daily_date else "", level_sentence(level)
    )


def daily_name(day: date) -> str:
    #: Short for the daily deal of that date.
    return translate("Deals", "Daily {date}").format(date=short_date(day))


def month_name(day: date) -> str:
    #: The heading of a calendar, such as "March 2027".
    return translate("Deals", "{month} {year}").format(
        month=QLocale().standaloneMonthName(day.month),
        year=QLocale().toString(QDate(day.year, 1, 1), "yyyy"),
    )


def moves_and_time(moves: int, seconds: float) -> str:
    #: {time} is such as "6 minutes 10 seconds".
    text = translate("Deals", "%Ln move(s), {time}.", None, moves)
    return text.format(time=duration(seconds))


def day_sentence(days: DailyResults, day: date, today: date) -> str:
    #: A day of the calendar and what became of its deal: "Friday, 25 December 2026: Missed."
    text = translate("Deals", "{date}: {outcome}")
    return message(text.format(date=long_date(day), outcome=day_outcome(days, day, today)))


def day_outcome(days: DailyResults, day: date, today: date) -> str:
    state, result = days.state(day, today), days.best.get(day)
    if result and result.ending is Ending.WON:
        return message(
            _how_won(result, days.extends_streak(day)), moves_and_time(result.moves, result.seconds)
        )
    return {
        DayState.LOST: translate("Deals", "Played, but not won."),
        #: Of a past day whose deal was not played.
        DayState.MISSED: translate("Deals", "Missed."),
        #: Of a day from before the player had the game.
        DayState.EARLIER: translate("Deals", "Not played."),
        #: Of a day whose deal waits where the player left it.
        DayState.UNFINISHED: translate("Deals", "Begun, and not finished yet."),
        DayState.OPEN: translate("Deals", "Today, not won yet."),
        #: Of a day in the future.
        DayState.TO_COME: translate("Deals", "Still to come."),
    }[state]


def _how_won(result: Result, is_on_time: bool) -> str:
    if result.finished_on == result.daily_date:
        if result.helped:
            return translate("Deals", "Won on the day, with help.")
        #: A daily deal was won on its own date.
        return translate("Deals", "Won on the day.")
    if is_on_time:
        if result.helped:
            return translate("Deals", "Begun on the day, and won later with help.")
        return translate("Deals", "Begun on the day, and won later.")
    if result.helped:
        return translate("Deals", "Won on another day, with help.")
    return translate("Deals", "Won on another day.")


def daily_streak(days: int) -> str:
    #: On how many days in a row the day's deal has been won.
    return translate("Deals", "Daily streak: %Ln day(s).", None, days)


def daily_summary(days: DailyResults) -> str:
    if not days.best:
        return translate(
            "Deals",
            "Each day has one deal, the same for everyone. Win it on the day to start a streak."
            " Earlier days can be played too.",
        )
    return message(
        #: The longest daily streak.
        translate("Deals", "Longest: %Ln day(s).", None, days.best_streak),
        translate("Deals", "%Ln daily deal(s) won in all.", None, days.days_won),
    )


def result_line(win: Result) -> str:
    """A daily win, for the clipboard. The date reads the same in every country."""
    moves = win.moves
    if win.helped:
        text = translate(
            "Deals", "Canfield {date}, {mode}: won in %Ln move(s), {time}, with help.", None, moves
        )
    else:
        text = translate(
            "Deals",
            "Canfield {date}, {mode}: won in %Ln move(s), {time}, without help.",
            None,
            moves,
        )
    return text.format(date=win.daily_date, mode=game_name(win.rules), time=clock(win.seconds))


def result_copied() -> str:
    return translate("Deals", "The result is copied.")


def first_result_copied() -> str:
    return translate("Deals", "Your first win of this deal is the one that counts, and is copied.")


def number_copied(number: int) -> str:
    return translate("Deals", "Deal number {number} is copied.").format(number=number)


def no_number() -> str:
    return translate("Deals", "This game starts from a position, so it has no deal number.")


def no_result() -> str:
    return translate("Deals", "Win a daily deal, and its result can be copied.")
