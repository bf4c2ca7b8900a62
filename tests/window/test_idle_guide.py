"""A fresh profile, and a player who cannot reach the welcome's buttons."""

import json
import sys

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor, QWindow
from PySide6.QtTest import QTest

from canfield_qt.solver.plain_player import plain_win
from tests.support.player import Player, folders_in, pause, wait_until
from tests.support.speech_server import speech_server
from tests.support.switches import choose, offer, reach, win

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="Speech Dispatcher is Linux's"),
    pytest.mark.qt_log_ignore("pipewire", "does not support grabbing", extend=True),
]


@pytest.fixture
def ear(monkeypatch):
    with speech_server() as server:
        monkeypatch.setenv("SPEECHD_ADDRESS", server.address)
        yield server


@pytest.fixture
def player(qtbot, ear, tmp_path, monkeypatch):
    """Has been left alone with the welcome."""
    monkeypatch.setattr("canfield_qt.window.welcome.idle_guide.IDLE_MS", 1000)
    player = Player(folders_in(tmp_path))
    player.set(language="en", sound=False)
    wait_until(lambda: player.parts.scanner.choice)
    yield player
    player.quit()


def saved(player):
    values = json.loads(player.folders.settings_file.read_text())
    return values["own_voice"], values["switches"]


def test_the_welcome_reads_itself_aloud_and_a_switch_player_keeps_both(player, ear):
    wait_until(lambda: "Just play." in ear.heard)
    said = " ".join(ear.heard)
    assert said.index("Welcome to") < said.index("Press Space") < said.index("Learn to play")
    assert player.dialog.how_to_choose.isVisible()
    assert saved(player) == ("off", 0)
    player.press("Space")
    assert (player.dialog, offer(player), saved(player)) == (None, "Draw.", ("on", 1))


def test_a_keyboard_player_keeps_the_voice_alone(player):
    player.press("Tab", "Space")
    assert (player.dialog, saved(player)) == (None, ("on", 0))


def test_a_key_on_the_table_still_ends_the_stepping(player):
    choose(player, "Just play")
    player.press("B")
    assert saved(player) == ("on", 0)


def test_a_mouse_that_moves_ends_both(player):
    handle = player.dialog.windowHandle()
    QTest.mouseMove(handle, handle.mapFromGlobal(QCursor.pos()) + QPoint(60, 60))
    player.push("Just play")
    assert (saved(player), player.model.settings.switches) == (("off", 0), 0)


def test_a_finger_takes_what_it_touches_and_ends_both(player):
    wait_until(lambda: offer(player).startswith("Learn to play"))
    touch, dialog = QTest.createTouchDevice(), player.dialog
    handle, point = dialog.windowHandle(), dialog.play.mapTo(dialog, dialog.play.rect().center())
    QTest.touchEvent(handle, touch).press(0, point).commit()
    QTest.touchEvent(handle, touch).release(0, point).commit()
    wait_until(lambda: not player.dialog)
    assert (player.area.panel, saved(player)) == (None, ("off", 0))


def test_it_keeps_quiet_while_the_player_is_in_another_program(player):
    player.press("Tab")
    elsewhere = QWindow()
    elsewhere.show()
    elsewhere.requestActivate()
    wait_until(lambda: not player.dialog.isActiveWindow())
    pause(1.2)
    assert player.model.settings.switches == 0
    elsewhere.destroy()
    player.attend()
    wait_until(lambda: player.model.settings.switches == 1)


def test_one_switch_alone_goes_from_a_fresh_profile_to_a_win_the_records_and_out(
    player, monkeypatch
):
    for name in "GAP_MS", "SETTLE_MS":  # These wait for a screen reader.
        monkeypatch.setattr(f"canfield_qt.output.speech.{name}", 1)
    choose(player, "Play with one switch", "Just play")
    choose(player, "More choices", "Settings", "Moving", "Time for each choice")
    choose(player, "Raise it a lot", "Go back")
    choose(player, "Hearing", "Speak aloud", "Off", "Close")
    assert (player.model.settings.scan_ms, saved(player)) == (2500, ("off", 1))
    first = player.game
    choose(player, "More choices", "New game", "Level", "Gentle", "Deal.")
    wait_until(lambda: player.game is not first, seconds=90)
    assert plain_win(player.position)
    win(player)
    assert player.records().won == 1
    choose(player, "Records")
    assert player.dialog.windowTitle() == "Records"
    choose(player, "Close", "More choices")
    reach(player, "Quit")
    QTest.keyClick(player.window.windowHandle(), Qt.Key.Key_Enter)
    assert not player.window.isVisible()
