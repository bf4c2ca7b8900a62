"""The Moving page of the settings: the mouse, the keys and the switches."""

from collections.abc import Callable
from functools import partial

from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.input.keymap import Keymap
from canfield_qt.window.settings.amount import Unit
from canfield_qt.window.settings.rows import SettingRows
from canfield_qt.wording.grammar import message, translate


def fill(rows: SettingRows, keymap: Keymap, show_keys: Callable[[], None]) -> None:
    rows.check(
        "one_click",
        QT_TRANSLATE_NOOP("Settings", "One click plays a card"),
        #: "It" is the card. "Choose a move" is the name of a menu entry.
        QT_TRANSLATE_NOOP(
            "Settings",
            "It goes to its foundation if it can, or else to a column. For any other move, use "
            "Choose a move in the Accessibility menu.",
        ),
    )
    rows.amount(
        "cooldown_ms",
        #: For a player with a tremor. A slider sets the time in which a second press is ignored.
        QT_TRANSLATE_NOOP("Settings", "Ignore repeated presses"),
        Unit.TIME,
        QT_TRANSLATE_NOOP("Settings", "The same key or click again within this time is ignored."),
    )
    rows.choice(
        "switches",
        #: Playing with one or two switches: large buttons for a player who cannot use keys or a
        #: mouse.
        QT_TRANSLATE_NOOP("Settings", "Switch play"),
        [
            (0, QT_TRANSLATE_NOOP("Settings", "Off")),
            (2, QT_TRANSLATE_NOOP("Settings", "Two switches")),
            #: The choices step on by themselves, and a press takes one.
            (1, QT_TRANSLATE_NOOP("Settings", "One switch, timed")),
        ],
        partial(_about_switches, keymap),
    )
    with rows.only_while(lambda settings: settings.switches == 1):
        #: How long each choice is offered to a single switch.
        rows.amount("scan_ms", QT_TRANSLATE_NOOP("Settings", "Time for each choice"), Unit.TIME)
    with rows.only_while(lambda settings: settings.switches):
        rows.check(
            "pointer_switch",
            QT_TRANSLATE_NOOP("Settings", "A click or a touch anywhere is a switch"),
            QT_TRANSLATE_NOOP(
                "Settings",
                "With two switches, the left mouse button goes to the next choice, and the right "
                "one takes it.",
            ),
        )
    rows.button("keys", lambda: keymap.actions["keys"].text, show_keys)


def _about_switches(keymap: Keymap) -> str:
    #: Both placeholders are keys.
    text = translate(
        "Settings",
        "{step} goes to the next choice, and {choose} takes it. With one switch, either key takes "
        "it.",
    )
    keys = text.format(step=keymap.key_of("switch_next"), choose=keymap.key_of("switch_choose"))
    return message(keys, translate("Settings", "Every button of a joystick is a switch too."))
