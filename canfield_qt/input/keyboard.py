"""Turns a key that is pressed in the main window into an action."""

from PySide6.QtGui import QKeyEvent

from canfield_qt.input.held_keys import is_repeat
from canfield_qt.input.key_names import is_shortcut, names_of
from canfield_qt.input.keymap import Keymap
from canfield_qt.input.table_input import TableInput


def press_key(event: QKeyEvent, keymap: Keymap, table: TableInput, *, on_table: bool) -> bool:
    """The focused control has had no use for this key. Returns whether it is used up now."""
    names = names_of(event)
    action, is_escape = keymap.action_for(names), "Esc" in names
    # Off the table, the cursor's keys move between the controls, and Escape only leaves them.
    if action and not on_table and (action.at_cursor or action.is_switch or is_escape):
        action = None
    return table.press(
        action.id if action else None,
        is_repeat=is_repeat(event),
        is_escape=is_escape,
        interrupts=on_table and not (action and is_shortcut(event)),
    )
