"""Reads dialogs as a player does, and gives them something to show."""

from PySide6.QtCore import QSettings
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from canfield_qt.storage.attempt import Ending
from tests.storage.games import ended

# The commands that open a dialog while a game is under way.
DIALOGS = [
    "new",
    "show_me",
    "moves",
    "log",
    "records",
    "settings",
    "keys",
    "help",
    "about",
    "welcome",
]
FILE_DIALOGS = ["open", "save"]


def texts(player):
    """The text of every label on show."""
    labels = player.dialog.findChildren(QLabel)
    return [label.text() for label in labels if label.isVisible() and label.text()]


def rows(table):
    columns = range(table.columnCount())
    return [[table.item(row, each).text() for each in columns] for row in range(table.rowCount())]


def lines(view):
    return [view.item(row).text() for row in range(view.count())]


def name_of(control):
    """What a reader calls it: its label if it has one, or else its name."""
    face = QAccessible.queryAccessibleInterface(control)
    labels = [each for each in control.window().findChildren(QLabel) if each.buddy() is control]
    return labels[0].text() if labels else face.text(QAccessible.Text.Name)


def tab_round(player, key="Tab"):
    """Yields each control that the key reaches, until the first comes again."""
    seen = []
    while (focused := QApplication.focusWidget()) not in seen:
        seen.append(focused)
        yield focused
        player.press(key)
    assert focused is seen[0], "a trap"


def tab_to(player, control):
    assert any(each is control for each in tab_round(player))


def type_text(text):
    QTest.keyClicks(QApplication.focusWidget(), text)


def record(player, deal, ending=Ending.WON, **fields):
    """Put a finished game into the records."""
    assert player.app.store.save(player.session.attempt, ended(deal, ending, **fields))


def keep_files_in(folder, monkeypatch):
    """File dialogs start in `folder`, and Qt keeps what it remembers of them there."""
    monkeypatch.setattr("canfield_qt.window.files.chooser._documents", lambda: folder)
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, str(folder / ".qt"))


def listen(player):
    spoken = []
    player.window.speech.sent.connect(spoken.append)
    return spoken
