"""The Help menu."""

from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.input.actions import Menu
from canfield_qt.window.actions.rows import action
from canfield_qt.window.parts import Parts


def _show_help(parts: Parts) -> None:
    from canfield_qt.window.dialogs.help import HelpDialog

    HelpDialog(parts.window, parts.keymap).open()


def _show_keys(parts: Parts) -> None:
    from canfield_qt.window.dialogs.keys import KeysDialog

    KeysDialog(parts.window, parts.keymap).open()


def _show_about(parts: Parts) -> None:
    from canfield_qt.window.dialogs.about import AboutDialog

    AboutDialog(parts.window).open()


# fmt: off
MENU = Menu(QT_TRANSLATE_NOOP("Action", "Help"), (
    action("help", QT_TRANSLATE_NOOP("Action", "How to play…"), "F1", _show_help),
    action("keys", QT_TRANSLATE_NOOP("Action", "Change the keys…"), "", _show_keys),
    action("about", QT_TRANSLATE_NOOP("Action", "About Canfield…"), "", _show_about),
))
# fmt: on
