"""Presses as each system reports them. test_layouts.py makes real ones, on X11."""

import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from canfield_qt.input.key_names import names_of
from canfield_qt.input.layouts import installed_layouts

Key, Modifier = Qt.Key, Qt.KeyboardModifier
PLAIN, SHIFT, CONTROL = Modifier.NoModifier, Modifier.ShiftModifier, Modifier.ControlModifier
KEYPAD = Modifier.KeypadModifier
pytestmark = pytest.mark.usefixtures("qapp")
windows_only = pytest.mark.skipif(sys.platform != "win32", reason="about Windows")


def press(key, modifiers, text="", native_modifiers=0):
    return QKeyEvent(QEvent.Type.KeyPress, key, modifiers, 0, 0, native_modifiers, text)


@pytest.mark.parametrize(
    ("key", "modifiers", "name"),
    [
        (Key.Key_Comma, CONTROL, "Ctrl+,"),
        (Key.Key_Minus, CONTROL, "Ctrl+-"),
        (Key.Key_Plus, CONTROL | SHIFT, "Ctrl++"),
        (Key.Key_Plus, CONTROL | KEYPAD, "Ctrl++"),
        (Key.Key_Question, SHIFT, "?"),
        (Key.Key_Z, CONTROL | SHIFT, "Ctrl+Shift+Z"),
        (Key.Key_Space, SHIFT, "Shift+Space"),
        (Key.Key_Backtab, PLAIN, "Shift+Tab"),
        (Key.Key_Return, PLAIN, "Enter"),
        (Key.Key_Enter, KEYPAD, "Enter"),
        (Key.Key_3, KEYPAD, "3"),
    ],
)
def test_a_press_has_the_name_of_its_shortcut(key, modifiers, name):
    assert names_of(press(key, modifiers)) == [name]


@pytest.mark.parametrize("key", [Key.Key_Shift, Key.Key_CapsLock, Key.Key_unknown, 0])
def test_a_modifier_or_an_unknown_key_has_no_name(key):
    assert names_of(press(key, PLAIN)) == []


def test_altgr_is_only_the_way_to_type_a_sign():
    assert names_of(press(Key.Key_Question, CONTROL | Modifier.AltModifier, "?")) == ["?"]


@windows_only
def test_shift_with_a_keypad_digit_picks_up_while_num_lock_is_on():
    assert names_of(press(Key.Key_End, KEYPAD, native_modifiers=0x200)) == ["Shift+1"]
    assert names_of(press(Key.Key_End, KEYPAD)) == ["1"]


@windows_only
def test_windows_tells_what_a_key_types():
    space_bar = 57
    assert installed_layouts([space_bar])[0] == {space_bar: (" ", " ")}


@pytest.mark.parametrize(("text", "name"), [("u", "U"), ("U", "Shift+U"), ("3", "3"), ("?", "?")])
def test_a_braille_keyboards_characters_go_by_their_text(text, name, monkeypatch):
    monkeypatch.setattr("canfield_qt.input.key_names._BARE_CHARACTER", 0xE7)  # As on Windows.
    event = QKeyEvent(QEvent.Type.KeyPress, ord(text.upper()), PLAIN, ord(text), 0xE7, 0, text)
    assert names_of(event) == [name]


def test_a_braille_keyboards_digit_without_a_scan_code_keeps_its_place(monkeypatch):
    if sys.platform != "win32":
        monkeypatch.setattr("canfield_qt.input.key_names.scan_code", {ord("1"): 10}.get)
    event = QKeyEvent(QEvent.Type.KeyPress, Key.Key_Exclam, SHIFT, 0, ord("1"), 0, "!")
    assert names_of(event)[0] == "Shift+1"
