"""The names of keys for the ear: a synthesiser skips or misreads the signs in "Ctrl+,"."""

import re

from PySide6.QtCore import QCoreApplication

from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.wording.grammar import translate

# Qt writes keys with these strings, and a catalogue overrides Qt's own, whose Turkish for Enter
# and Shift is on no keyboard.
_AS_PRINTED = (
    #: The name of a key as it is printed on your keyboards, such as "Strg". So are the others.
    QT_TRANSLATE_NOOP("QShortcut", "Ctrl"),
    QT_TRANSLATE_NOOP("QShortcut", "Shift"),
    QT_TRANSLATE_NOOP("QShortcut", "Enter"),
    QT_TRANSLATE_NOOP("QShortcut", "Esc"),
)


def keys_in_words(text: str) -> str:
    """The text with each key that it names put into words, such as "Control comma"."""
    modifiers, signs = _modifiers(), _signs()
    modifier = "|".join(map(re.escape, modifiers))
    sign = "|".join(map(re.escape, signs))

    def chord(found: re.Match[str]) -> str:
        held = [modifiers[name] + " " for name in re.findall(modifier, found[1])]
        return "".join(held) + signs.get(found[2], "")

    text = re.sub(f"((?:{modifier})+)({sign})?", chord, text)
    return text.replace("\u2066", "").replace("\u2069", "")  # They keep a key left to right.


def key_in_words(shown: str) -> str:
    """A key for a sentence: a sign that stands alone would pass for punctuation."""
    return _signs().get(shown.strip("\u2066\u2069"), shown)


def _modifiers() -> dict[str, str]:
    """The word for each way in which Qt writes a key that is held down."""
    #: The name of a key, as it is spoken. So are all of these.
    control = translate("Key", "Control")
    shift, alt = translate("Key", "Shift"), translate("Key", "Alt")
    words = {"Ctrl": control, "Shift": shift, "Alt": alt, "Meta": translate("Key", "Meta")}
    written = {
        f"{QCoreApplication.translate('QShortcut', name)}+": word for name, word in words.items()
    }
    command, option = translate("Key", "Command"), translate("Key", "Option")
    return written | {"⌘": command, "⌃": control, "⇧": shift, "⌥": option}


def _signs() -> dict[str, str]:
    return {
        ",": translate("Key", "comma"),
        #: The key with the full stop.
        ".": translate("Key", "period"),
        ";": translate("Key", "semicolon"),
        "+": translate("Key", "plus"),
        "-": translate("Key", "minus"),
        "=": translate("Key", "equals"),
        "/": translate("Key", "slash"),
        "?": translate("Key", "question mark"),
    }
