"""The Help menu."""

from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.input.actions import Menu
from canfield_qt.window.actions import openers
from canfield_qt.window.actions.rows import action

# fmt: off
MENU = Menu(QT_TRANSLATE_NOOP("Action", "Help"), (
    action("help", QT_TRANSLATE_NOOP("Action", "How to play…"), "F1", openers.help),
    action("lesson", QT_TRANSLATE_NOOP("Action", "Learn to play"), "", openers.lesson),
    None,
    action("about", QT_TRANSLATE_NOOP("Action", "About Canfield…"), "", openers.about),
))
# fmt: on
