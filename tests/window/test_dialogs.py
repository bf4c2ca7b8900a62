"""What holds for every dialog."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel, QRadioButton, QTabBar, QTabWidget, QWidget

from canfield_qt.output.reader_watch import USES_AT_SPI
from canfield_qt.window.dialogs.base import Dialog
from tests.support.dialogs import (
    DIALOGS,
    name_of,
    record,
    tab_round,
    texts,
)
from tests.support.player import wait_until


def pages(player):
    """Shows each page of the dialog in turn."""
    tabs = player.dialog.findChild(QTabWidget)
    for index in range(tabs.count() if tabs else 1):
        if tabs:
            tabs.setCurrentIndex(index)
        yield index


def controls(dialog):
    def takes_tab(widget):
        if isinstance(widget, QRadioButton):
            return widget.isChecked()  # Arrows reach the others.
        is_part = widget.focusProxy() or isinstance(widget.parent(), QTabBar)
        return widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not is_part

    widgets = dialog.findChildren(QWidget)
    return {each for each in widgets if each.isVisible() and each.isEnabled() and takes_tab(each)}


@pytest.mark.parametrize("command", DIALOGS)
def test_tab_reaches_every_control_and_each_has_a_name_of_its_own(player, command):
    record(player, 7)
    player.press("Space")
    player.choose(command)
    assert player.dialog.windowTitle()
    for _ in pages(player):
        forwards = list(tab_round(player))
        assert set(forwards) == controls(player.dialog)
        assert list(tab_round(player, "Shift+Tab"))[1:] == forwards[:0:-1]
        names = [name_of(control) for control in forwards]
        assert all(names)
        assert len(set(names)) == len(names)


@pytest.mark.parametrize("command", DIALOGS)
def test_escape_changes_nothing_and_returns_to_the_cursor(player, command):
    player.press("Space", "Right", "Right")
    before = (player.position, player.model.settings, list(player.log), QApplication.focusWidget())
    player.choose(command)
    formats = {each.textFormat() for each in player.dialog.findChildren(QLabel) if each.text()}
    assert formats <= {Qt.TextFormat.PlainText}
    player.press("Esc")
    wait_until(lambda: not player.window.findChildren(Dialog))
    after = (player.position, player.model.settings, list(player.log), QApplication.focusWidget())
    assert after == before


def test_a_question_with_no_spaces_in_it_is_still_given_to_the_reader(launch):
    player = launch(2, 3, language="ja")
    player.press("Space")
    player.parts.starter.deal_another()
    names = [label.accessibleName() for label in player.dialog.findChildren(QLabel)]
    given = player.dialog.accessibleDescription() or max(names, key=lambda name: len(name.split()))
    assert given.startswith(texts(player)[-1])
    assert len(given.split()) >= 3 or not USES_AT_SPI
