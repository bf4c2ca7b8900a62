"""The Accessibility menu: the own voice, the questions, the moves by key and the switches."""

from PySide6.QtWidgets import QApplication

from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.input.actions import Menu
from canfield_qt.window.actions import ask, moves, openers
from canfield_qt.window.actions.parts import Parts
from canfield_qt.window.actions.rows import action
from canfield_qt.wording import notices
from canfield_qt.wording.grammar import translate
from canfield_qt.wording.pronunciation import spoken


def _toggle_voice(parts: Parts) -> None:
    speech, preferences = parts.speech, parts.model.preferences
    if speech.uses_voice:
        text = translate("Window", "The game's own voice is off.")
        preferences.change(own_voice="off")
        speech.voice.say(spoken(text), after=False)  # Its last words.
        _tell(parts, text)
    elif speech.voice.is_available:
        # To ask for it while a screen reader runs is to ask for it in spite of that.
        preferences.change(own_voice="always" if speech.reader.watch.has_reader() else "on")
        _tell(parts, translate("Window", "The game's own voice is on."))
    else:
        parts.notices.show(notices.no_voice)


def _tell(parts: Parts, text: str) -> None:
    if dialog := QApplication.activeModalWidget():
        parts.speech.say(text, after=True, window=dialog)  # The voice may have begun to read it.
    else:
        parts.tell(text)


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
