"""The Game menu."""

from datetime import date
from functools import partial

from PySide6.QtGui import QGuiApplication

from canfield_qt.engine.family import MODES
from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.input.actions import Menu
from canfield_qt.model.activities.activity import Stage
from canfield_qt.model.activities.pause import Pause
from canfield_qt.model.reports import Declined
from canfield_qt.solver.review.kinds import Kind
from canfield_qt.storage.attempt import Ending
from canfield_qt.storage.daily_results import daily_results
from canfield_qt.window.actions import openers
from canfield_qt.window.actions.parts import Parts
from canfield_qt.window.actions.rows import action, is_unfinished
from canfield_qt.wording import deals


def _deal_next(parts: Parts) -> None:
    if parts.model.session.is_over:
        parts.starter.deal_another()
    else:
        openers.new_game(parts)


def _try_draw_3(parts: Parts) -> None:
    openers.puzzles(parts, Kind.SHIFT_PACKETS, leads_to=partial(parts.starter.turn_to, MODES[3]))


def _copy_number(parts: Parts) -> None:
    if number := parts.model.session.game.deal_number:
        QGuiApplication.clipboard().setText(str(number))
        parts.tell(deals.number_copied(number))
    else:
        parts.tell(deals.no_number())


def _day_won(parts: Parts) -> date | None:
    attempt = parts.model.session.attempt
    return attempt.daily_date if parts.position.is_won and attempt.ending is Ending.WON else None


def _copy_result(parts: Parts) -> None:
    """Copies the result that the calendar has, which a second try does not better."""
    day, attempt = _day_won(parts), parts.model.session.attempt
    days = parts.model.store.query(partial(daily_results, rules=attempt.rules))
    if day and days.is_won(day):
        win = days.best[day]
        QGuiApplication.clipboard().setText(deals.result_line(win))
        is_shown = (win.attempt, win.moves) == (attempt.id, attempt.game.move_count)
        parts.tell(deals.result_copied() if is_shown else deals.first_result_copied())
    else:
        parts.tell(deals.no_result())


def _pause(parts: Parts) -> None:
    if parts.position.is_won:
        parts.model.session.report(Declined.ALREADY_WON)
    else:
        parts.model.activities.start(Pause(parts.model.session))


# fmt: off
#: A menu's title.
MENU = Menu(QT_TRANSLATE_NOOP("Action", "Game"), (
    action("new", QT_TRANSLATE_NOOP("Action", "New game…"), "Ctrl+N", openers.new_game),
    #: A button at the end of a game. It deals the next one at once.
    action("deal", QT_TRANSLATE_NOOP("Action", "Next game"), "F2", _deal_next, is_button=True),
    #: A button that is offered after several lost games.
    action("easier_deal", QT_TRANSLATE_NOOP("Action", "Easier deal"), "",
           lambda p: p.starter.deal_easier(), lambda p: p.model.growth.easier_deal,
           stages=Stage.OWN_GAME, is_button=True),
    #: A button that is offered after a win in Draw 1.
    action("try_draw_3", QT_TRANSLATE_NOOP("Action", "Try Draw 3"), "",
           _try_draw_3, lambda p: p.model.growth.invites_to_draw_3,
           stages=Stage.OWN_GAME, is_button=True),
    #: A deal is one numbered shuffle of the cards. Each day has one for all players.
    action("daily", QT_TRANSLATE_NOOP("Action", "Today's deal"), "Ctrl+D",
           lambda p: p.starter.deal_daily()),
    #: To start the same deal again.
    action("restart", QT_TRANSLATE_NOOP("Action", "Restart"), "Ctrl+R",
           lambda p: p.model.session.restart(), stages=Stage.FREE_PLAY),
    action("pause", QT_TRANSLATE_NOOP("Action", "Pause the clock"), "P", _pause,
           lambda p: is_unfinished(p) and p.model.activities.is_ordinary_play,
           stages=Stage.OWN_GAME),
    None,
    #: The player's statistics and past games.
    action("records", QT_TRANSLATE_NOOP("Action", "Records…"), "Ctrl+E", openers.records),
    action("calendar", QT_TRANSLATE_NOOP("Action", "Calendar of daily deals…"), "",
           lambda p: openers.records(p, at_calendar=True)),
    #: A submenu's title.
    Menu(QT_TRANSLATE_NOOP("Action", "Share and back up"), (
        action("open", QT_TRANSLATE_NOOP("Action", "Open a game file…"), "Ctrl+O",
               lambda p: p.files.choose_file()),
        action("save", QT_TRANSLATE_NOOP("Action", "Save as a game file…"), "Ctrl+S",
               lambda p: p.files.choose_save()),
        action("copy_number", QT_TRANSLATE_NOOP("Action", "Copy the deal number"), "Ctrl+C",
               _copy_number, lambda p: p.model.session.game.deal_number),
        None,
        action("back_up", QT_TRANSLATE_NOOP("Action", "Back up everything…"), "", openers.back_up),
        action("restore", QT_TRANSLATE_NOOP("Action", "Restore a backup…"), "", openers.restore),
    )),
    action("copy_result", QT_TRANSLATE_NOOP("Action", "Copy result"), "",
           _copy_result, _day_won, is_button=True),
    None,
    action("settings", QT_TRANSLATE_NOOP("Action", "Settings…"), "Ctrl+,", openers.settings),
    action("quit", QT_TRANSLATE_NOOP("Action", "Quit"), "Ctrl+Q", lambda p: p.window.close()),
))
# fmt: on
