"""The Accessibility menu: the own voice, the questions, the moves by key and the switches."""

from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.input.actions import Menu
from canfield_qt.window.actions import ask, moves, openers
from canfield_qt.window.actions.parts import Parts
from canfield_qt.window.actions.rows import action


def _toggle_voice(parts: Parts) -> None:
    speech, preferences = parts.speech, parts.model.preferences
    is_on = speech.wants_voice and preferences.settings.own_voice != "off"
    preferences.change(own_voice="off" if is_on else speech.voice_when_asked)


def _has_switches(parts: Parts) -> bool:
    return bool(parts.model.settings.switches)


# fmt: off
#: A menu's title.
MENU = Menu(QT_TRANSLATE_NOOP("Action", "Accessibility"), (
    #: It is ticked while the game's built-in text to speech is on.
    action("voice", QT_TRANSLATE_NOOP("Action", "Speak aloud"), "Ctrl+T", _toggle_voice,
           is_on=lambda p: p.model.settings.own_voice != "off"),
    ask.MENU,
    #: Repeats the last message.
    action("repeat", QT_TRANSLATE_NOOP("Action", "Last message again"), "L",
           lambda p: p.announcer.repeat()),
    action("log", QT_TRANSLATE_NOOP("Action", "Message log…"), "Ctrl+L", openers.log),
    None,
    #: Lists the moves that the rules allow now.
    action("moves", QT_TRANSLATE_NOOP("Action", "Choose a move…"), "M", openers.legal_moves),
    moves.PLAY_A_CARD, moves.PICK_UP, moves.CURSOR,
    None,
    #: The keyboard shortcuts.
    action("keys", QT_TRANSLATE_NOOP("Action", "Change the keys…"), "", openers.keys),
    #: Opens the welcome screen again.
    action("welcome", QT_TRANSLATE_NOOP("Action", "Welcome…"), "", openers.welcome),
    action("switch_next", QT_TRANSLATE_NOOP("Action", "Switch: next choice"), "Space",
           lambda p: p.scanner.press_next(), _has_switches, is_switch=True),
    action("switch_choose", QT_TRANSLATE_NOOP("Action", "Switch: choose"), "Enter",
           lambda p: p.scanner.press_choose(), _has_switches, is_switch=True),
))
# fmt: on
