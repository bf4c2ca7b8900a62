"""Drives the real window through real key, mouse and touch events."""

import json
import sys
import time
from pathlib import Path

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from canfield_qt.app import Canfield
from canfield_qt.engine.cards import DECK
from canfield_qt.engine.position import Pile
from canfield_qt.engine.reading import read_moves
from canfield_qt.engine.rules import target_of
from canfield_qt.instance import LaunchRequest
from canfield_qt.model.activities.show_me import ShowMe
from canfield_qt.model.place import Place
from canfield_qt.paths import Folders

CASES = Path(__file__).parents[1] / "cases"
QUIET = {"sound": False, "welcomed": True, "language": "en", "theme": "classic"}
SILENT_WORKER = [sys.executable, "-c", "import sys; sys.stdin.read()"]  # It thinks for ever.
LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def card(name):
    return next(each for each in DECK if str(each) == name)


def case(name):
    return str(CASES / "games" / f"{name}.txt")


def folders_in(home):
    return Folders(home / "config", home / "data", home / "log")


def write_settings(folders, settings):
    folders.config.mkdir(parents=True, exist_ok=True)
    folders.settings_file.write_text(json.dumps({"version": 1, **QUIET, **settings}))


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        time.sleep(0.002)


def let_layouts_settle():
    for _ in range(12):  # A change of size climbs one layout in each turn.
        QApplication.processEvents()


def pause(seconds):
    end = time.monotonic() + seconds
    wait_until(lambda: time.monotonic() > end)
    let_layouts_settle()  # On a stalled machine the time can pass in a single turn.


class Player:
    def __init__(self, folders, request=None, worker=None, size=(1100, 760)):
        self.folders = folders
        self.app = Canfield(folders, request or LaunchRequest(), worker)
        self.window, self.model = self.app.window, self.app.model
        self.view, self.area, self.session = (
            self.window.view,
            self.window.area,
            self.model.session,
        )
        self.parts = self.window.parts
        self.log = self.parts.announcer.log
        self.model.solver.cancel("rating")  # It would take seconds from the tests beside this one.
        if size:
            self.resize(*size)
        self.attend()

    def quit(self):
        if self.app:
            self.window.close()
            while dialog := QApplication.activeModalWidget():
                dialog.reject()
            self.app.close()
            self.app.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            self.app = None

    @property
    def position(self):
        return self.session.position

    @property
    def game(self):
        return self.session.game

    @property
    def message(self):
        return self.area.message.text()

    @property
    def dialog(self):
        return QApplication.activeModalWidget()

    def set(self, **settings):
        self.model.preferences.change(**settings)
        self.attend()

    def resize(self, width, height):
        self.window.resize(width, height)
        QApplication.processEvents()

    def attend(self):
        """Activate the topmost window, as a window manager would."""
        QApplication.processEvents()
        top = self.dialog or self.window
        if QApplication.activeWindow() is not top or not QApplication.focusWindow():
            top.activateWindow()
            wait_until(lambda: QApplication.activeWindow() is top and QApplication.focusWindow())

    def settle(self):
        wait_until(lambda: not self.view.is_animating)

    def await_solver(self, rating=False, review=False):
        """A rating and a review take seconds, so each is dropped unless the test wants it."""
        self.model.solver._starting.start(0)  # No test need sit out the app's first moments.
        QApplication.processEvents()
        if not rating:
            self.model.solver.cancel("rating")
        if not review:
            self.model.solver.cancel("finished game")
        wait_until(lambda: self.model.solver.is_idle, seconds=90)
        QApplication.processEvents()

    def press(self, *keys):
        """Press keys named as in the settings, such as "Shift+1". Returns the message."""
        for key in keys:
            chord = QKeySequence(key)[0]
            QTest.keyClick(QApplication.focusWindow(), chord.key(), chord.keyboardModifiers())
            self.attend()
        return self.message

    def ask(self, key):
        """Press a key that the solver answers."""
        self.press(key)
        self.await_solver()
        return self.message

    def push(self, text, within=None):
        """Click the visible button with this text."""
        buttons = (within or self.dialog or self.area).findChildren(QAbstractButton)
        (button,) = [b for b in buttons if b.isVisible() and b.text().replace("&", "") == text]
        QTest.mouseClick(button, LEFT)
        self.attend()

    def control(self, name):
        return self.dialog.findChild(QWidget, name)

    def choose(self, command_id):
        """Trigger a menu entry, or do what the button does of an action that has none."""
        if item := self.window.menus.actions.get(command_id):
            item.trigger()
        elif self.parts.dispatcher.is_enabled(command_id):
            self.parts.dispatcher.run(command_id)
        self.attend()

    def show_me(self):
        """Start Show me, past its question."""
        self.model.activities.start(ShowMe(self.session, self.model.coach))

    def place(self, what):
        """The place of a card (or its name), or of a pile."""
        if isinstance(what, Pile):
            showing = self.position.showing(what)
            return Place(what, len(showing) - 1 if showing else None)
        what = card(what) if isinstance(what, str) else what
        pile = self.position.pile_of(what)
        return Place(pile, self.position.showing(pile).index(what))

    def point(self, what):
        """A point of the window that lies on a card or a pile."""
        if isinstance(what, QPoint):
            return what
        rect = self.view.table.rect(self.place(what))
        rect.setHeight(min(rect.height(), 40))  # The rest may be off the table.
        return self.view.viewport().mapTo(self.window, rect.toAlignedRect().center())

    def click(self, what):
        QTest.mouseClick(self.window.windowHandle(), LEFT, PLAIN, self.point(what))
        wait_until(lambda: not self.view.awaits_second_click)
        return self.message

    def double_click(self, what):
        QTest.mouseDClick(self.window.windowHandle(), LEFT, PLAIN, self.point(what))
        return self.message

    def drag(self, what, to, *, drop=True):
        handle, start, end = self.window.windowHandle(), self.point(what), self.point(to)
        QTest.mousePress(handle, LEFT, PLAIN, start)
        QTest.mouseMove(handle, (start + end) / 2)
        QTest.mouseMove(handle, end)
        if drop:
            self.drop(end)
        return self.message

    def drop(self, point):
        QTest.mouseRelease(self.window.windowHandle(), LEFT, PLAIN, self.point(point))

    def ends(self, move):
        return move.card, target_of(self.position, move.card, move.column)

    def keys_for(self, move):
        """The keys that make any move, with the cursor left alone where it can be."""
        if move.card is None:
            return ["Space"]
        source = self.position.pile_of(move.card)
        key = str(source.number) if source.is_column else source.name[0]
        if move.column is None:
            return [key]
        cards = self.position.cards(source)
        ups = 0 if self.position.cards(move.column) else len(cards) - 1 - cards.index(move.card)
        return [f"Shift+{key}", *["Up"] * ups, str(move.column.number)]

    def play(self, moves):
        for move in read_moves(moves):
            self.press(*self.keys_for(move))
        return self.message

    def winning_moves(self):
        """Yields the player's next move on a winning line, until the game is won."""
        self.await_solver()
        while not self.position.is_won:
            done = self.game.done
            yield next(self.model.coach.knowledge.line(self.position))
            assert self.game.done == done + 1, self.message

    def win(self):
        for move in self.winning_moves():
            self.press(*self.keys_for(move))

    def records(self, draw=3):
        return self.app.store.records(draw)

    def marks(self, kind):
        return [rect for mark, rect in self.view.table_scene.marks if mark is kind]
