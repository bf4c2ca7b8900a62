"""Held keys and unsteady hands, away from the table."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible, QAccessibleActionInterface, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.player import LEFT, PLAIN


def hold(player, key):
    """As on a busy machine, where the release before each repeat passes for a real one."""
    for repeats in False, True, True:
        for kind, is_repeat in (QEvent.Type.KeyPress, repeats), (QEvent.Type.KeyRelease, False):
            event = QKeyEvent(kind, key, PLAIN, "", is_repeat)
            QApplication.sendEvent(QApplication.focusWindow(), event)
            player.attend()


def test_a_key_held_on_a_toolbar_button_acts_once(player):
    player.press("Space", "Space", "Space")
    player.window.toolbar.buttons["undo"].setFocus()
    hold(player, Qt.Key.Key_Space)
    assert player.game.done == 2


@pytest.mark.parametrize("key", [Qt.Key.Key_Space, Qt.Key.Key_Return])
def test_a_key_held_on_a_panels_button_acts_once(player, key):
    player.press("Space", "Space", "Space", "V")
    controls = player.area.controls
    next(each for each in controls if each.accessibleName() == "Previous move").setFocus()
    hold(player, key)
    assert player.game.done == 2


def test_an_enter_that_is_still_held_does_not_answer_the_dialog_that_it_opened(player):
    player.press("Space", "Ctrl+N")
    repeat = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, PLAIN, "", True)
    QApplication.sendEvent(QApplication.focusWindow(), repeat)
    assert (player.dialog.windowTitle(), player.game.done) == ("New game", 1)


@pytest.mark.parametrize(("cooldown_ms", "is_shown"), [(3000, False), (0, True)])
def test_the_cool_down_covers_a_dialogs_boxes(launch, cooldown_ms, is_shown):
    player = launch(2, 3, cooldown_ms=cooldown_ms)
    player.choose("settings")
    box = player.control("show_clock")
    point = box.mapTo(player.dialog, box.rect().center())
    point.setX(box.mapTo(player.dialog, box.rect().topLeft()).x() + 12)
    QTest.mouseDClick(player.dialog.windowHandle(), LEFT, PLAIN, point)
    assert player.model.settings.show_clock is is_shown


def test_a_press_by_voice_control_ends_a_pause_and_plays_no_hidden_card(launch):
    player = launch(2, 3)
    player.press("P")
    stock = QAccessible.queryAccessibleInterface(QApplication.focusWidget())
    stock.actionInterface().doAction(QAccessibleActionInterface.pressAction())
    assert (player.view.state.paused, player.game.done) == (False, 0)
