"""The Game menu."""

from datetime import date

from PySide6.QtGui import QGuiApplication

from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.input.actions import Menu
from canfield_qt.model.activities.pause import Pause
from canfield_qt.storage.attempt import Ending
from canfield_qt.window.actions.rows import action, is_unfinished
from canfield_qt.window.parts import Parts
from canfield_qt.wording import deals


def _choose_new(parts: Parts) -> None:
    from canfield_qt.window.dialogs.new_game import NewGameDialog

    NewGameDialog(parts.window, parts.model, parts.starter).open()


def _show_records(parts: Parts, *, at_calendar: bool = False) -> None:
    from canfield_qt.window.records.dialog import RecordsDialog

    RecordsDialog(parts, at_calendar=at_calendar).open()


def _back_up(parts: Parts) -> None:
    from canfield_qt.window.files.backups import choose_backup

    choose_backup(parts)


def _restore(parts: Parts) -> None:
    from canfield_qt.window.files.backups import choose_restore

    choose_restore(parts)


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
    if day := _day_won(parts):
        win, draw = parts.model.session.standing, parts.position.draw
        line = deals.result_line(day, draw, win.moves, win.seconds, helped=win.helped)
        QGuiApplication.clipboard().setText(line)
        parts.tell(deals.result_copied())
    else:
        parts.tell(deals.no_result())


def _show_settings(parts: Parts) -> None:
    from canfield_qt.window.settings.dialog import SettingsDialog

    parts.appearance.reload_themes()
    SettingsDialog(parts.window, parts.model.preferences, parts.appearance, parts.keymap).open()


def _pause(parts: Parts) -> None:
    parts.model.activities.start(Pause(parts.model.session))


# fmt: off
#: A menu's title.
MENU = Menu(QT_TRANSLATE_NOOP("Action", "Game"), (
    action("new", QT_TRANSLATE_NOOP("Action", "New game…"), "Ctrl+N F2", _choose_new),
    #: A deal is one numbered shuffle of the cards. Each day has one for all players.
    action("daily", QT_TRANSLATE_NOOP("Action", "Today's deal"), "Ctrl+D",
           lambda p: p.starter.deal_daily(p.model.session.in_progress.game.start.draw)),
    action("calendar", QT_TRANSLATE_NOOP("Action", "Calendar of daily deals…"), "",
           lambda p: _show_records(p, at_calendar=True)),
    #: To start the same deal again.
    action("restart", QT_TRANSLATE_NOOP("Action", "Restart"), "Ctrl+R",
           lambda p: p.model.session.restart()),
    action("pause", QT_TRANSLATE_NOOP("Action", "Pause the clock"), "P",
           _pause, lambda p: is_unfinished(p) and p.model.activities.is_ordinary_play),
    None,
    action("open", QT_TRANSLATE_NOOP("Action", "Open a game file…"), "Ctrl+O",
           lambda p: p.files.choose_file()),
    action("save", QT_TRANSLATE_NOOP("Action", "Save as a game file…"), "Ctrl+S",
           lambda p: p.files.choose_save()),
    #: A submenu's title: to copy to the clipboard.
    Menu(QT_TRANSLATE_NOOP("Action", "Copy"), (
        action("copy_number", QT_TRANSLATE_NOOP("Action", "Copy the deal number"), "Ctrl+C",
               _copy_number, lambda p: p.model.session.game.deal_number),
        action("copy_result", QT_TRANSLATE_NOOP("Action", "Copy result"), "",
               _copy_result, _day_won),
    )),
    #: A submenu's title, a noun.
    Menu(QT_TRANSLATE_NOOP("Action", "Backup"), (
        action("back_up", QT_TRANSLATE_NOOP("Action", "Back up everything…"), "", _back_up),
        action("restore", QT_TRANSLATE_NOOP("Action", "Restore a backup…"), "", _restore),
    )),
    None,
    #: The player's statistics and past games.
    action("records", QT_TRANSLATE_NOOP("Action", "Records…"), "Ctrl+E", _show_records),
    action("settings", QT_TRANSLATE_NOOP("Action", "Settings…"), "Ctrl+,", _show_settings),
    None,
    action("quit", QT_TRANSLATE_NOOP("Action", "Quit"), "Ctrl+Q", lambda p: p.window.close()),
))
# fmt: on
