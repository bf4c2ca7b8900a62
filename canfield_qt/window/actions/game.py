"""The Game menu."""

from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.input.actions import Menu
from canfield_qt.model.activities.pause import Pause
from canfield_qt.window.actions.rows import action, is_unfinished
from canfield_qt.window.parts import Parts


def _choose_new(parts: Parts) -> None:
    from canfield_qt.window.dialogs.new_game import NewGameDialog

    NewGameDialog(parts.window, parts.model).open()


def _show_records(parts: Parts) -> None:
    from canfield_qt.window.dialogs.records import RecordsDialog

    RecordsDialog(parts.window, parts.store, parts.position.draw, parts.starter.deal).open()


def _show_settings(parts: Parts) -> None:
    from canfield_qt.window.dialogs.settings import SettingsDialog

    parts.appearance.reload_themes()
    SettingsDialog(parts.window, parts.model.preferences, parts.appearance, parts.keymap).open()


def _pause(parts: Parts) -> None:
    parts.model.activities.start(Pause(parts.model.session))


# fmt: off
MENU = Menu(QT_TRANSLATE_NOOP("Action", "Game"), (
    action("new", QT_TRANSLATE_NOOP("Action", "New game…"), "Ctrl+N F2", _choose_new),
    action("restart", QT_TRANSLATE_NOOP("Action", "Restart"), "Ctrl+R",
           lambda p: p.model.session.restart()),
    action("pause", QT_TRANSLATE_NOOP("Action", "Pause the clock"), "P",
           _pause, lambda p: is_unfinished(p) and p.model.activities.is_ordinary_play),
    None,
    action("open", QT_TRANSLATE_NOOP("Action", "Open a game file…"), "Ctrl+O",
           lambda p: p.files.choose_file()),
    action("save", QT_TRANSLATE_NOOP("Action", "Save as a game file…"), "Ctrl+S",
           lambda p: p.files.choose_save()),
    None,
    action("records", QT_TRANSLATE_NOOP("Action", "Records…"), "Ctrl+E", _show_records),
    action("settings", QT_TRANSLATE_NOOP("Action", "Settings…"), "Ctrl+,", _show_settings),
    None,
    action("quit", QT_TRANSLATE_NOOP("Action", "Quit"), "Ctrl+Q", lambda p: p.window.close()),
))
# fmt: on
