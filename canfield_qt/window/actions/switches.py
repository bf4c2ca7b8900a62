"""The Switches menu."""

from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.input.actions import Menu
from canfield_qt.window.actions.rows import action

# fmt: off
MENU = Menu(QT_TRANSLATE_NOOP("Action", "Switch play"), (
    action("switch_next", QT_TRANSLATE_NOOP("Action", "Switch: next choice"), "Space",
           lambda p: p.model.scanner.press_next(),
           lambda p: p.model.settings.switches, is_switch=True),
    action("switch_choose", QT_TRANSLATE_NOOP("Action", "Switch: choose"), "Enter",
           lambda p: p.model.scanner.press_choose(),
           lambda p: p.model.settings.switches, is_switch=True),
))
# fmt: on
