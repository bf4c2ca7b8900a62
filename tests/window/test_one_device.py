"""From a fresh profile to a win and to Quit, with one device and nothing else."""

import pytest

from canfield_qt.instance import LaunchRequest
from tests.support.pad import FLIGHT_STICK
from tests.support.player import Player, wait_until
from tests.support.switches import answer, choose, offer, reach, win


@pytest.fixture
def player(plug_in, launch, monkeypatch):
    monkeypatch.setattr("canfield_qt.output.sound.SoundPlayer.play", lambda *_: None)
    for name in "GAP_MS", "SETTLE_MS":
        monkeypatch.setattr(f"canfield_qt.output.speech.{name}", 1)
    player = Player(launch.folders, LaunchRequest(language="en"), size=(640, 480))
    player.model.preferences.override(reduce_motion=True)  # Painting would take most of the time.
    yield player
    player.quit()


def test_a_pad_alone(player, plug_in):
    pad = plug_in(player)
    pad.press("Down", "Right")  # A second button shows that the first was no switch.
    pad.choose("Just play")
    assert (player.dialog, player.model.settings.switches) == (None, 0)
    pad.menu("Game", "New game")
    pad.reach("Deal number")
    pad.type("55")
    pad.press("Down")
    pad.choose("Deal")
    for move in player.winning_moves():
        pad.play(move)
    assert player.records(player.position.rules).won == 1
    wait_until(player.area.game_banner.isVisible)
    pad.choose("Next game")
    wait_until(lambda: not player.position.is_won)
    pad.menu("Game", "Quit")
    assert not player.window.isVisible()


def test_one_joystick_button_alone(player, plug_in):
    stick = plug_in(player, FLIGHT_STICK)
    player.press = lambda _key: stick.press(12)  # The helpers press the switch by this.
    stick.press(12)
    answer(player, "Yes", "8 seconds", press=lambda: stick.press(12))
    assert player.model.settings.keys["switch_next"] == ("Button 13",)
    choose(player, "Just play", "More choices", "New game", "Deal number")
    choose(player, "Type a character from 0", "5", "5", "Go back", "Go back", "Deal.")
    win(player)
    assert player.records(player.position.rules).won == 1
    wait_until(lambda: offer(player) == "Next game.")
    choose(player, "Next game")
    wait_until(lambda: not player.position.is_won)
    choose(player, "More choices")
    reach(player, "Quit")
    stick.press(12)
    assert not player.window.isVisible()
