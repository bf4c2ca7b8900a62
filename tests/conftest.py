import os
import sys

import pytest
from hypothesis import settings

# Set before Qt loads, so that no test opens a window on the developer's desktop.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
# Nor may any test reach or start the developer's speech server.
os.environ["SPEECHD_ADDRESS"] = f"unix_socket:{os.devnull}/none"
os.environ["SPEECHD_CMD"] = f"{os.devnull}/none"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--program", default="checkout", help="what the tour runs")
    parser.addoption("--python", default=sys.executable, help="what the tour installs it with")


@pytest.fixture
def launch(qtbot, tmp_path, monkeypatch):
    """Starts the app on the test's own folders. Keywords that are no options are settings."""
    from canfield_qt.instance import LaunchRequest
    from tests.support.player import Player, folders_in, write_settings

    players, folders = [], folders_in(tmp_path)
    for name in "AFTER_PRESS_MS", "AFTER_RELEASE_MS":  # Tests press faster than any switch bounces.
        monkeypatch.setattr(f"canfield_qt.input.switches.{name}", 0)

    def start(deal=None, draw=None, *, file=None, worker=None, size=(1100, 760), **settings):
        for player in players:
            player.quit()
        if settings or not folders.settings_file.exists():
            write_settings(folders, settings)
        players.append(Player(folders, LaunchRequest(file, deal, draw), worker, size))
        return players[-1]

    start.folders = folders
    yield start
    for player in players:
        player.quit()


@pytest.fixture
def plug_in(launch, monkeypatch):
    """Plugs a virtual pad into a player's game. Ask for this before the game is launched."""
    from tests.support.pad import VirtualPad

    monkeypatch.setattr("canfield_qt.window.main_window.PADS_AFTER_MS", 0)
    pads = []

    def plug(player, *kind):
        pads.append(VirtualPad(player, *kind))
        return pads[-1]

    yield plug
    for pad in pads:
        pad.unplug()


@pytest.fixture
def player(launch):
    """Deal 2 in Draw 3: base card 7D, reserve QC, columns 6H JH TC 9S."""
    return launch(2, 3)
