"""What the win card shows: the moves, the time and the streak, with any new best."""

from functools import partial
from typing import NamedTuple

from canfield_qt.model.calendar import today
from canfield_qt.model.reports import Standing
from canfield_qt.storage.attempt import Ending
from canfield_qt.storage.daily_results import daily_results
from canfield_qt.storage.history import beaten_bests
from canfield_qt.window.actions.parts import Parts
from canfield_qt.window.messages.game_banner import Figure
from canfield_qt.wording.deals import daily_streak
from canfield_qt.wording.grammar import clock, message, number, translate


class WinFigures(NamedTuple):
    figures: list[Figure]
    news: str  # What they add to the win's own message.


def win_figures(parts: Parts, win: Standing) -> WinFigures:
    moves = Figure(number(win.moves), translate("Win", "Moves"))
    time = Figure(clock(win.seconds), translate("Win", "Time"))
    if not (win.in_records and win.ending is Ending.WON):
        return WinFigures([moves, time], "")
    records = parts.store.records(win.position.rules)
    result = next(iter(records.recent), None)
    # The records hold the first ending alone, which an undo and a second win do not change.
    if not result or (result.attempt, result.moves) != (parts.model.session.attempt.id, win.moves):
        return WinFigures([moves, time], "")
    #: Under a figure that has just become the player's record.
    best, news = translate("Win", "New best"), list[str]()
    has_fewest_moves, has_best_time = parts.store.query(partial(beaten_bests, win=result))
    if has_fewest_moves:
        moves = moves._replace(news=best)
        news.append(translate("Win", "Your fewest moves yet."))
    if has_best_time:
        time = time._replace(news=best)
        news.append(translate("Win", "Your best time yet."))
    figures = [moves, time]
    if records.streak:
        #: How many games have been won in a row.
        figures.append(Figure(number(records.streak), translate("Win", "Streak")))
    if records.streak > 1:
        news.append(translate("Win", "%Ln win(s) in a row.", None, records.streak))
    daily = result.daily_date and parts.store.query(partial(daily_results, rules=result.rules))
    if daily and result.daily_date in daily.begun_on_time and (days := daily.streak(today())):
        #: On how many days in a row the day's deal has been won.
        figures.append(Figure(number(days), translate("Win", "Daily streak")))
        news.append(daily_streak(days))
    return WinFigures(figures, message(*news))
