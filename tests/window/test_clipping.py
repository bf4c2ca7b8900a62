"""No text is cut off on a 1280x720 screen, in any language, at the least and the most text size."""

import pytest
from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QFileDialog,
    QHeaderView,
    QLabel,
    QListWidget,
    QMenu,
    QPushButton,
    QScrollArea,
    QTabBar,
    QTableWidget,
    QTabWidget,
    QToolButton,
    QWidget,
)

from canfield_qt.storage.attempt import Ending
from canfield_qt.table.view import TableView
from canfield_qt.wording import language, notices
from tests.support.dialogs import DIALOGS, FILE_DIALOGS, keep_files_in, record, type_text
from tests.support.player import case, let_layouts_settle

SCREEN = QSize(1280, 720)
TITLE_BAR = 30
QUICK = [("en", 100), ("en", 200), ("de", 200), ("ar", 200), ("ja", 200)]  # The rest is soak.
every_language_and_size = pytest.mark.parametrize(
    ("code", "scale"),
    [
        pytest.param(code, scale, marks=() if (code, scale) in QUICK else pytest.mark.soak)
        for code in language.available()
        for scale in (100, 200)
    ],
)


@pytest.fixture(autouse=True)
def small_screen(monkeypatch, tmp_path):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(SCREEN))
    keep_files_in(tmp_path, monkeypatch)


def needed_size(widget):
    if isinstance(widget, QLabel) and widget.wordWrap():
        longest_word = widget.minimumSizeHint().width()
        return QSize(longest_word, widget.heightForWidth(widget.width()))
    is_own_size = isinstance(widget, QToolButton) or widget.objectName() == "lookInCombo"
    if is_own_size and isinstance(widget.window(), QFileDialog):
        return QSize(0, widget.fontMetrics().height())  # Qt sizes these, and a path is any length.
    if isinstance(widget, QPushButton | QComboBox):  # In a row, the padding may give a little.
        return widget.sizeHint() - QSize(0, widget.fontMetrics().height() // 8)
    return widget.sizeHint()


def is_inside_its_parents(widget):
    rect = widget.rect()
    while not widget.isWindow():
        parent = widget.parentWidget()
        rect.translate(widget.pos())
        room = parent.rect().adjusted(0, 0, 1, 0)  # A mirrored QSplitter is one pixel out.
        if isinstance(parent.parentWidget(), QScrollArea):  # It scrolls, but only up and down.
            return room.left() <= rect.left() and rect.right() <= room.right()
        if not room.contains(rect):
            return False
        widget = parent
    return True


def faults_of_table(table):
    for column in range(table.columnCount()):
        heading = table.horizontalHeader().sectionSizeHint(column)
        if table.columnWidth(column) < max(heading, table.sizeHintForColumn(column)):
            yield f"column {column} is too narrow"
    if any(table.rowHeight(row) < table.sizeHintForRow(row) for row in range(table.rowCount())):
        yield "a row is too low"


def faults_of_list(view):
    rects = [view.visualItemRect(view.item(row)) for row in range(view.count())]
    for row, rect in enumerate(rects):
        text = view.item(row).text()
        inside = rect.adjusted(0, 0, -view.fontMetrics().height(), 0)  # Less the padding.
        needed = view.fontMetrics().boundingRect(inside, Qt.TextFlag.TextWordWrap, text)
        if needed.width() > view.viewport().width() or needed.height() >= rect.height():
            yield f"{text!r} needs {needed.height()} and has {rect.height()}"
        if row and rect.intersects(rects[row - 1]):
            yield f"{text!r} overlaps"


def faults_of(widget):
    if isinstance(widget, QLabel | QAbstractButton | QComboBox | QAbstractSpinBox | QTabBar):
        needed = needed_size(widget)
        is_blank = isinstance(widget, QLabel) and not widget.text()
        if needed.expandedTo(widget.size()) != widget.size() and not is_blank:
            yield f"needs {needed.toTuple()} and has {widget.size().toTuple()}"
    elif isinstance(widget, QAbstractScrollArea) and not isinstance(
        widget, QHeaderView | TableView
    ):
        if widget.horizontalScrollBar().maximum():
            yield "scrolls sideways"
        if widget.viewport().height() < 3 * widget.fontMetrics().height():
            yield "has no room"
    else:
        return
    if not is_inside_its_parents(widget):
        yield "sticks out"
    if isinstance(widget, QTableWidget):
        yield from faults_of_table(widget)
    if isinstance(widget, QListWidget):
        yield from faults_of_list(widget)


def clipped(root):
    """What is wrong with the widgets on show in `root`."""
    let_layouts_settle()
    found = []
    for widget in root.findChildren(QWidget):
        if widget.isVisible() and widget.window() is root.window():
            name = widget.property("text") or widget.accessibleName() or widget.objectName()
            found += [f"{type(widget).__name__} {name!r} {fault}" for fault in faults_of(widget)]
    return found


def clipped_in_dialog(player):
    dialog = player.dialog
    found = clipped(dialog)
    if tabs := dialog.findChild(QTabWidget):
        for index in range(tabs.count()):
            tabs.setCurrentIndex(index)
            found += clipped(dialog)
    if dialog.width() > SCREEN.width() or dialog.height() > SCREEN.height() - TITLE_BAR:
        found.append(f"is {dialog.size().toTuple()}, larger than the screen")
    return [f"{dialog.windowTitle()}: {fault}" for fault in dict.fromkeys(found)]


@every_language_and_size
def test_dialogs(launch, code, scale):
    player = launch(2, 3, language=code, text_scale=scale, theme="high-contrast-dark")
    for number, ending in enumerate([*Ending] * 3):
        record(player, 999_999_990 + number, ending, helped=True, seconds=40_000)
    player.press("3", "C", "T")
    found = []
    for command in DIALOGS + FILE_DIALOGS:
        player.choose(command)
        found += clipped_in_dialog(player)
        player.press("Esc")

    player.press("Ctrl+N", "Tab", "Tab")
    type_text("x")
    player.press("Enter")
    found += clipped_in_dialog(player)
    player.press("Esc", "Ctrl+E")
    player.dialog.reset.click()
    player.attend()
    for key in "Tab", "Space", "Esc":
        found += clipped_in_dialog(player)
        player.press(key)
    player.choose("keys")
    for key in "Enter", "Tab", "Tab", "Space", "Esc":  # Takes a key from another action.
        found += clipped_in_dialog(player)
        player.press(key)
    assert player.model.settings.keys
    assert not found, "\n".join(found)


def test_the_settings_as_they_change_language_and_size(player):
    player.choose("settings")
    found = []
    for scale in 200, 100:
        for code in "de", "ar", "en":
            player.set(text_scale=scale, language=code)
            found += clipped_in_dialog(player)
    assert not found, "\n".join(found)


@every_language_and_size
def test_the_banners_the_toolbar_and_the_menus(launch, code, scale):
    found = []
    for name in "stuck-draw-3", "win-draw-3", None:
        start = {"file": case(name)} if name else {"deal": 4, "draw": 3}
        player = launch(**start, language=code, text_scale=scale, autoplay=not name)
        player.await_solver()
        if not name:
            player.parts.notices.show(notices.cannot_save)
        assert player.area.game_banner.isVisible()
        for size in (SCREEN.width(), SCREEN.height() - TITLE_BAR), (640, 480):
            player.resize(*size)
            found += clipped(player.window)
            found += overflowing(player)
    for menu in player.window.menuBar().findChildren(QMenu):
        found += clipped_in_menu(menu)
    assert not found, "\n".join(found)


def overflowing(player):
    """The entries that the two bars have put away behind an arrow."""
    bar = player.window.menuBar()
    hidden = [
        each.text() for each in player.window.toolbar.buttons.values() if not each.isVisible()
    ]
    hidden += [a.text() for a in bar.actions() if not bar.rect().contains(bar.actionGeometry(a))]
    return [f"{text!r} is off its bar at {player.window.width()} px" for text in hidden]


def clipped_in_menu(menu):
    menu.ensurePolished()
    QApplication.processEvents()
    whole, metrics = QRect(QPoint(), menu.sizeHint()), menu.fontMetrics()
    if whole.width() > SCREEN.width() or whole.height() > SCREEN.height():
        yield f"{menu.title()!r} is {whole.size().toTuple()}, larger than the screen"
    for action in menu.actions():
        rect = menu.actionGeometry(action)
        needed = sum(map(metrics.horizontalAdvance, action.text().replace("&", "").split("\t")))
        if needed > rect.width() or not whole.contains(rect):
            yield f"{action.text()!r} does not fit its menu"
