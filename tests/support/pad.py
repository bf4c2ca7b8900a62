"""Plays with SDL's virtual controller, whose buttons come back through SDL as a real one's do."""

import ctypes

from PySide6.QtWidgets import QApplication, QMenu
from shiboken6 import isValid

from canfield_qt.engine.assists import pile_move
from canfield_qt.engine.rules import target_of
from canfield_qt.input.pad.reader import PadReader
from canfield_qt.input.pad.sdl import library
from canfield_qt.output.control_names import name_of, without_access_key
from tests.support.player import let_layouts_settle, wait_until

# SDL's numbers, under an Xbox pad's labels.
BUTTONS = {"A": 0, "B": 1, "X": 2, "Y": 3, "View": 4, "Menu": 6, "LB": 9, "RB": 10}
BUTTONS |= {"Up": 11, "Down": 12, "Left": 13, "Right": 14}
TRIGGERS = {"LT": 4, "RT": 5}
GAMEPAD, FLIGHT_STICK = 1, 4


class VirtualPad:
    def __init__(self, player, kind=GAMEPAD, buttons=15):
        self.player, self.sdl = player, library()
        wait_until(lambda: player.model.findChild(PadReader))
        self.reader = player.model.findChild(PadReader)
        self.index = self.sdl.SDL_JoystickAttachVirtual(kind, 6, buttons, 1)
        self.handle = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.index))
        self.let_it_be_read()
        for axis in TRIGGERS.values():
            self.axis(axis, -32768)

    def unplug(self):
        if self.handle and isValid(self.reader):
            self.sdl.SDL_JoystickClose(self.handle)
            self.sdl.SDL_JoystickDetachVirtual(self.index)
            self.let_it_be_read()
        self.handle = None

    def let_it_be_read(self):
        for _ in range(2):  # SDL reads its devices once it has handed out all earlier events.
            self.reader.read()
        let_layouts_settle()

    def hold(self, name, is_down=True):
        if name in TRIGGERS:
            self.axis(TRIGGERS[name], 32767 if is_down else -32768)
        else:
            self.sdl.SDL_JoystickSetVirtualButton(self.handle, BUTTONS.get(name, name), is_down)
            self.let_it_be_read()

    def axis(self, axis, value):
        self.sdl.SDL_JoystickSetVirtualAxis(self.handle, axis, value)
        self.let_it_be_read()

    def hat(self, bits):
        self.sdl.SDL_JoystickSetVirtualHat(self.handle, 0, bits)
        self.let_it_be_read()

    def press(self, *names):
        """Press buttons by their labels or their numbers. Returns the message."""
        for name in names:
            self.hold(name)
            self.hold(name, False)
            if self.player.window.isVisible() and not QApplication.activePopupWidget():
                self.player.attend()
        return self.player.message

    def until(self, is_there, name, most=80):
        for _ in range(most):
            if is_there():
                return
            self.press(name)
        raise AssertionError(f"{name} never got there")

    def menu(self, *entries):
        def is_on(entry):
            menu = QApplication.activePopupWidget()
            assert isinstance(menu, QMenu)
            return without_access_key(menu.activeAction().text()).startswith(entry)

        self.press("Menu")
        for entry in entries:
            self.until(lambda entry=entry: is_on(entry), "Down")
            self.press("A")

    def reach(self, name):
        """Go down to the control whose name begins so."""
        self.until(lambda: name_of(QApplication.focusWidget()).startswith(name), "Down")

    def choose(self, *names):
        for name in names:
            self.reach(name)
            self.press("A")

    def go_to(self, pile):
        hand = self.player.model.hand
        self.until(lambda: hand.cursor.pile is pile, "Right" if pile > hand.cursor.pile else "Left")

    def play(self, move):
        position = self.player.position
        if move.card is None:
            return self.press("RB")
        source = position.pile_of(move.card)
        self.go_to(source)
        if move == pile_move(position, source):
            return self.press("X")
        self.press("A")
        self.until(lambda: self.player.model.hand.held[0] == move.card, "Up")
        self.go_to(target_of(position, *move))
        return self.press("A")

    def type(self, text):
        """Type into the focused field with the keyboard on the screen."""
        self.press("A")
        keys = self.player.dialog.keys
        for character in text:
            cells = (keys.item(r, c) for r in range(keys.rowCount()) for c in range(10))
            key = next(cell for cell in cells if cell.text() == character)
            down, across = key.row() - keys.currentRow(), key.column() - keys.currentColumn()
            self.press(*["Down"] * down, *["Up"] * -down, *["Right"] * across, *["Left"] * -across)
            self.press("A")
        self.choose("Done")
