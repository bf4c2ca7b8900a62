"""Names a key press, whatever the keyboard layout and the lock keys."""

import sys

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence

_Key, _Modifier = Qt.Key, Qt.KeyboardModifier
_CHORDS = _Modifier.ShiftModifier | _Modifier.ControlModifier | _Modifier.AltModifier
_CHORDS |= _Modifier.MetaModifier
_NO_KEYS = {
    *(_Key.Key_Shift, _Key.Key_Control, _Key.Key_Alt, _Key.Key_AltGr, _Key.Key_Meta),
    *(_Key.Key_Super_L, _Key.Key_Super_R, _Key.Key_CapsLock, _Key.Key_NumLock),
    *(_Key.Key_ScrollLock, _Key.Key_unknown, 0),
}
_SAME_KEYS: dict[int, int] = {_Key.Key_Return: _Key.Key_Enter, _Key.Key_Backtab: _Key.Key_Tab}
# What the keypad's digits, from 0 up, send while Num Lock is off.
_KEYPAD: tuple[int, ...] = (
    *(_Key.Key_Insert, _Key.Key_End, _Key.Key_Down, _Key.Key_PageDown, _Key.Key_Left),
    *(_Key.Key_Clear, _Key.Key_Right, _Key.Key_Home, _Key.Key_Up, _Key.Key_PageUp),
)
_LAST_LATIN = 0x24F

# The label of each position on a US keyboard. Linux numbers its keys 8 higher than Windows.
_PC_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM,"}
_MAC_ROWS = {0: "ASDFHGZXCV", 11: "BQWERYT123465=97-80]OU[IP", 37: "LJ'K;\\,/NM"}
_LABELS = {
    first + offset + (0 if sys.platform in ("darwin", "win32") else 8): label
    for first, row in (_MAC_ROWS if sys.platform == "darwin" else _PC_ROWS).items()
    for offset, label in enumerate(row)
}


def names_of(event: QKeyEvent) -> list[str]:
    """What the press may be called, such as "Shift+1", likeliest first. Empty for a modifier."""
    key, modifiers = event.key(), event.modifiers() & _CHORDS
    if key in _NO_KEYS:
        return []
    if key == _Key.Key_Backtab:
        modifiers |= _Modifier.ShiftModifier
    # macOS flags the ordinary arrows as keypad keys, and has no Num Lock.
    if event.modifiers() & _Modifier.KeypadModifier and key in _KEYPAD and sys.platform != "darwin":
        key = _Key.Key_0 + _KEYPAD.index(key)

    code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    label = _LABELS.get(code, "") if event.nativeScanCode() or event.nativeVirtualKey() else ""
    is_character = key < _Key.Key_Escape
    names = []
    if is_character and label and (label.isdigit() or key > _LAST_LATIN):
        names.append(_name(ord(label), modifiers))
    if is_character and not (chr(key).isalnum() or chr(key).isspace()):
        modifiers &= ~_Modifier.ShiftModifier  # Shift was only the way to type this sign.
    return [*names, _name(_SAME_KEYS.get(key, key), modifiers)]


def _name(key: int, modifiers: Qt.KeyboardModifier) -> str:
    return QKeySequence(QKeyCombination(modifiers, _Key(key))).toString()


def shown(name: str) -> str:
    """A key's name in the player's language and the platform's style."""
    text = QKeySequence(name).toString(QKeySequence.SequenceFormat.NativeText) or name
    # Isolated, or right-to-left text would turn "Ctrl+-" into "-+Ctrl".
    return f"\u2066{text}\u2069" if QGuiApplication.isRightToLeft() else text


def works_anywhere(event: QKeyEvent) -> bool:
    """Whether the key counts while the focus is off the table."""
    is_function_key = _Key.Key_F1 <= event.key() <= _Key.Key_F35
    return is_function_key or bool(event.modifiers() & _Modifier.ControlModifier)
