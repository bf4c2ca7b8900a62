"""Names a key press, whatever the keyboard layout and the lock keys.

Digits go by their place. Letters and signs go by their label, or by their place on a US keyboard
where the layout does not have them.
"""

import string
import sys
import unicodedata

from PySide6.QtCore import QKeyCombination, QLocale, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence

from canfield_qt.input.layouts import installed_layouts, scan_code
from canfield_qt.input.presses import JOYSTICK_BUTTON
from canfield_qt.wording.grammar import translate
from canfield_qt.wording.pad import numbered_button

_Key, _Modifier = Qt.Key, Qt.KeyboardModifier
_SHIFT, _CONTROL, _ALT = _Modifier.ShiftModifier, _Modifier.ControlModifier, _Modifier.AltModifier
_CHORDS = _SHIFT | _CONTROL | _ALT | _Modifier.MetaModifier
_NO_KEYS = {
    *(_Key.Key_Shift, _Key.Key_Control, _Key.Key_Alt, _Key.Key_AltGr, _Key.Key_Meta),
    *(_Key.Key_Super_L, _Key.Key_Super_R, _Key.Key_CapsLock, _Key.Key_NumLock),
    _Key.Key_ScrollLock,
}
_SAME_KEYS: dict[int, int] = {_Key.Key_Return: _Key.Key_Enter, _Key.Key_Backtab: _Key.Key_Tab}
# What the keypad's digits, from 0 up, send while Num Lock is off.
_KEYPAD: tuple[int, ...] = (
    *(_Key.Key_Insert, _Key.Key_End, _Key.Key_Down, _Key.Key_PageDown, _Key.Key_Left),
    *(_Key.Key_Clear, _Key.Key_Right, _Key.Key_Home, _Key.Key_Up, _Key.Key_PageUp),
)
_WINDOWS_NUM_LOCK = 0x200
# Windows has a virtual key for a character that comes from no key, as a braille keyboard's does.
_BARE_CHARACTER = 0xE7 if sys.platform == "win32" else None

# The label of each place on a US keyboard. Linux numbers its keys 8 higher than Windows.
_PC_ROWS = {2: "1234567890-=", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL;'", 44: "ZXCVBNM,./"}
_MAC_ROWS = {0: "ASDFHGZXCV", 11: "BQWERYT123465=97-80]OU[IP", 37: "LJ'K;\\,/NM."}
_PLACES = {
    first + offset + (0 if sys.platform in ("darwin", "win32") else 8): label
    for first, row in (_MAC_ROWS if sys.platform == "darwin" else _PC_ROWS).items()
    for offset, label in enumerate(row)
}
_WITH_SHIFT = dict(zip("-=[];',./\\", '_+{}:"<>?|', strict=True))
# Where one of these shares a key with a digit, Ctrl with that key means the sign.
_SHORTCUT_SIGNS = ("+", "-", "=", ",")


def names_of(event: QKeyEvent) -> list[str]:
    """What the press may be called, such as "Shift+1", likeliest first. Empty for a modifier."""
    key, modifiers = event.key(), event.modifiers() & _CHORDS
    if event.nativeVirtualKey() == _BARE_CHARACTER and (text := event.text()) >= " ":
        shift = _SHIFT if text.isupper() else _Modifier.NoModifier
        return [_character_name(text.upper()[0], modifiers | shift)]
    if key in _NO_KEYS:
        return []
    if key == _Key.Key_Backtab:
        modifiers |= _SHIFT
    # macOS flags the ordinary arrows as keypad keys, and has no Num Lock.
    if event.modifiers() & _Modifier.KeypadModifier and sys.platform != "darwin":
        if key in _KEYPAD:
            key = _Key.Key_0 + _KEYPAD.index(key)
            if sys.platform == "win32" and event.nativeModifiers() & _WINDOWS_NUM_LOCK:
                modifiers |= _SHIFT  # Windows has used it up, to undo Num Lock.
        if 0 < key < _Key.Key_Escape:
            return [_character_name(chr(key), modifiers)]
    if _is_character(key):
        return list(dict.fromkeys(_character_names(event, modifiers)))
    return [_name(_SAME_KEYS.get(key, key), modifiers)]


def letters_on(event: QKeyEvent) -> list[str]:
    """The letters of the pressed key on any of the player's layouts, the typed one first."""
    code = _code(event)
    if not (_is_character(event.key()) and code in _PLACES):
        return []
    letters = [_typed(event), *(layout[code][0] for layout in installed_layouts([code]))]
    letters += [name[-1] for name in _character_names(event, _Modifier.NoModifier)]
    return list(dict.fromkeys(letter.lower() for letter in letters if letter.isalnum()))


def shown(name: str) -> str:
    """A key's name in the player's language and the platform's style."""
    if name.startswith(JOYSTICK_BUTTON):
        return numbered_button(int(name.removeprefix(JOYSTICK_BUTTON)))
    text = QKeySequence(name).toString(QKeySequence.SequenceFormat.NativeText) or name
    # It is isolated, or right-to-left text would turn "Ctrl+-" into "-+Ctrl".
    return f"\u2066{text}\u2069" if QGuiApplication.isRightToLeft() else text


def in_a_sentence(name: str) -> str:
    """A key's name for a sentence, in which "Right" alone would read as an ordinary word."""
    arrows = {
        #: The name of a key, as in "Press Up arrow." So are the other three.
        "Up": translate("Key", "Up arrow"),
        "Down": translate("Key", "Down arrow"),
        "Left": translate("Key", "Left arrow"),
        "Right": translate("Key", "Right arrow"),
    }
    return arrows.get(name) or shown(name)


def is_shortcut(event: QKeyEvent) -> bool:
    """Whether it is a function key or has Ctrl, as no key that is struck at random does."""
    is_function_key = _Key.Key_F1 <= event.key() <= _Key.Key_F35
    return is_function_key or bool(event.modifiers() & _CONTROL)


def _character_names(event: QKeyEvent, modifiers: Qt.KeyboardModifier) -> list[str]:
    typed, place = _typed(event), _PLACES.get(_code(event), "")
    if typed and typed == event.text() and not typed.isalnum() and _CONTROL | _ALT in modifiers:
        modifiers = _without(modifiers, _CONTROL | _ALT)  # AltGr, as Windows reports it.
    by_label = [_character_name(typed, modifiers)] if typed else []
    if _CONTROL | _SHIFT in modifiers and typed.isdigit():
        # This layout types it with Shift.
        by_label.append(_name(ord(typed), _without(modifiers, _SHIFT)))
    if not place or typed == place:
        return by_label
    sign = _WITH_SHIFT.get(place) if _SHIFT in modifiers else None
    by_place = [_character_name(sign or place, modifiers)]

    if place.isdigit():
        is_sign_chord = _CONTROL in modifiers and typed in _SHORTCUT_SIGNS
        # Only a Latin layout is sure to have the digit on the same key, with Shift.
        sign_wins = is_sign_chord and "A" in _latin_letters(event)
        return by_label + by_place if sign_wins else by_place + by_label
    if typed and typed in string.ascii_uppercase:
        return by_label
    if place.isalpha():
        return by_label if place in _latin_letters(event) else by_place + by_label
    if "A" in _latin_letters(event):
        return by_label
    return by_label + by_place if typed.isascii() else by_place + by_label


def _latin_letters(event: QKeyEvent) -> set[str]:
    """Those of A to Z that the layout of this press has keys for."""
    typed, code = _typed(event), _code(event)
    if typed.isalpha() and not unicodedata.name(typed, "").startswith("LATIN"):
        return set()
    for layout in installed_layouts(_PLACES):
        if not typed or typed.lower() in map(str.lower, layout[code]):
            return {plain.upper() for plain, _ in layout.values()} & set(string.ascii_uppercase)
    is_latin = QGuiApplication.inputMethod().locale().script() is QLocale.Script.LatinScript
    return set(string.ascii_uppercase if is_latin else "")


def _is_character(key: int) -> bool:
    is_dead = _Key.Key_Dead_Grave <= key <= _Key.Key_Dead_Longsolidusoverlay
    return key < _Key.Key_Escape or is_dead or key == _Key.Key_unknown


def _typed(event: QKeyEvent) -> str:
    """The key's character in upper case. A dead key, or one that types nothing, has none."""
    return chr(event.key()) if 0 < event.key() < _Key.Key_Escape else ""


def _code(event: QKeyEvent) -> int:
    if not (event.nativeScanCode() or event.nativeVirtualKey()):
        return -1  # A program made it. On macOS, 0 is the A.
    if sys.platform == "darwin":
        return event.nativeVirtualKey()
    if event.nativeVirtualKey() == _BARE_CHARACTER:
        return -1  # Its scan code is part of the character.
    return event.nativeScanCode() or scan_code(event.nativeVirtualKey())


def _character_name(character: str, modifiers: Qt.KeyboardModifier) -> str:
    if not (character.isalnum() or character.isspace()):
        modifiers = _without(modifiers, _SHIFT)  # It was only the way to type this sign.
    return _name(ord(character), modifiers)


def _without(modifiers: Qt.KeyboardModifier, these: Qt.KeyboardModifier) -> Qt.KeyboardModifier:
    return modifiers ^ (modifiers & these)  # On Windows, PySide's ~ gives no modifier at all.


def _name(key: int, modifiers: Qt.KeyboardModifier) -> str:
    return QKeySequence(QKeyCombination(modifiers, _Key(key))).toString()
