"""The Help menu."""

from functools import partial

from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.input.actions import Menu
from canfield_qt.window.actions.rows import action
from canfield_qt.window.parts import Parts


def _show_help(parts: Parts) -> None:
    from canfield_qt.window.dialogs.help import HelpDialog

    HelpDialog(parts.window, parts.keymap, parts.appearance.look).open()


def _open_lesson(parts: Parts) -> None:
    from canfield_qt.window.panels.lesson import open_lesson

    open_lesson(parts)


def _open_puzzles(parts: Parts) -> None:
    from canfield_qt.window.panels.lesson import open_puzzles

    open_puzzles(parts)


def _show_welcome(parts: Parts) -> None:
    from canfield_qt.window.welcome.dialog import WelcomeDialog
    from canfield_qt.window.welcome.idle_guide import IdleGuide

    learn = partial(_open_lesson, parts)
    dialog = WelcomeDialog(parts.window, parts.model.preferences, parts.appearance, learn)
    IdleGuide(dialog, parts)
    dialog.open()


def _show_keys(parts: Parts) -> None:
    from canfield_qt.window.settings.keys import KeysDialog

    KeysDialog(parts.window, parts.keymap).open()


def _show_about(parts: Parts) -> None:
    from canfield_qt.window.dialogs.about import AboutDialog

    AboutDialog(parts.window).open()


# fmt: off
MENU = Menu(QT_TRANSLATE_NOOP("Action", "Help"), (
    action("help", QT_TRANSLATE_NOOP("Action", "How to play…"), "F1", _show_help),
    action("lesson", QT_TRANSLATE_NOOP("Action", "Learn to play"), "", _open_lesson),
    action("puzzles", QT_TRANSLATE_NOOP("Action", "Puzzles"), "", _open_puzzles),
    None,
    #: Opens the welcome screen again.
    action("welcome", QT_TRANSLATE_NOOP("Action", "Welcome…"), "", _show_welcome),
    #: The keyboard shortcuts.
    action("keys", QT_TRANSLATE_NOOP("Action", "Change the keys…"), "", _show_keys),
    action("about", QT_TRANSLATE_NOOP("Action", "About Canfield…"), "", _show_about),
))
# fmt: on
