import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from canfield_qt.input import switches
from canfield_qt.input.switches import keep_switch
from canfield_qt.model.input_in_use import Device
from tests.support.player import LEFT, PLAIN, pause
from tests.support.switches import offer

AS_RELEASED = {name: getattr(switches, name) for name in ("AFTER_PRESS_MS", "AFTER_RELEASE_MS")}


@pytest.fixture
def clock(player, monkeypatch):
    """Switches may bounce, and the test says what the time is, in seconds."""
    now = [0.0]
    for name, value in AS_RELEASED.items():
        monkeypatch.setattr(switches, name, value)
    monkeypatch.setattr(switches, "monotonic", lambda: now[0])
    return now


def ask_for_the_switch(player):
    def keep(press):
        keep_switch(press, player.parts.keymap, player.model.preferences)
        player.model.preferences.change(switches=1)

    player.parts.stream.capture(player.window, keep)


def test_the_device_in_use_is_that_of_the_last_press(player):
    in_use, seen = player.model.in_use, []
    in_use.changed.connect(lambda: seen.append(in_use.device))
    player.press("T", "B")
    player.click("TC")
    handle, screen = player.window.windowHandle(), QTest.createTouchDevice()
    QTest.touchEvent(handle, screen).press(0, player.point("6H"), handle).commit()
    QTest.touchEvent(handle, screen).release(0, player.point("6H"), handle).commit()
    player.set(switches=2)
    player.press("Space")
    assert seen == [Device.KEYBOARD, Device.POINTER, Device.TOUCH, Device.SWITCH]


def test_any_key_becomes_the_switch_and_keeps_its_use_in_ordinary_play(player, launch):
    ask_for_the_switch(player)
    player.press("T")
    assert player.game.done == 0
    player = launch()
    offer(player)
    assert player.press("T").startswith("10 of clubs to column 2.")
    player.set(switches=0)
    assert player.press("T").startswith("Reserve")


def test_a_click_becomes_the_switch_unless_it_is_aimed_at_a_button(player):
    player.press("Space")
    ask_for_the_switch(player)
    undo = next(b for b in player.window.findChildren(QAbstractButton) if b.text() == "Undo")
    player.click(undo.mapTo(player.window, undo.rect().center()))
    assert (player.game.done, player.model.settings.pointer_switch) == (0, False)
    QTest.mouseClick(player.window.windowHandle(), LEFT, PLAIN, QPoint(500, 600))
    assert player.model.settings.pointer_switch


@pytest.mark.parametrize(("gap", "moves"), [(0.15, 1), (0.4, 2)])
def test_a_bouncing_switch_is_one_press(player, clock, gap, moves):
    player.set(switches=1)
    for clock[0] in 0, gap:
        offer(player)
        player.press("Enter")
    assert player.game.done == moves


def test_a_bounce_as_a_long_press_ends_is_no_press(player, clock):
    player.set(switches=1)
    offer(player)
    QTest.keyPress(player.window.windowHandle(), " ")
    pause(0)
    clock[0] = 2
    QTest.keyRelease(player.window.windowHandle(), " ")
    player.press("Space")
    assert player.game.done == 1
