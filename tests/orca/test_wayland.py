"""The game as a Wayland client, in a Weston that is nested in the private desktop."""

import re
import shutil
import subprocess

import pytest

from tests.support.orca_game import DEAL_2, OrcaGame, message

pytestmark = pytest.mark.orca


@pytest.fixture
def game(open_desktop, tmp_path):
    if not shutil.which("weston"):
        pytest.skip("needs weston and xwayland")
    if int(re.search(r"\d+", subprocess.check_output(["weston", "--version"], text=True))[0]) < 14:
        pytest.skip("needs Weston 14")
    return OrcaGame(open_desktop(wayland=True), tmp_path)


def test_moves_the_cursor_a_hint_and_a_dialog_are_heard(game, launch):
    twin, screen = launch(2, 3), game.screen
    assert game.start(*DEAL_2).heard[-1] == message(twin)
    game.check(("3", message(twin, "3")), ("shift+4", message(twin, "Shift+4")))
    game.check(("Escape", message(twin, "Esc")), ("ctrl+z", message(twin, "Ctrl+Z")))
    assert game.answer("Right").startswith("Waste")
    assert "reserve card" in screen.press("h", until="reserve card").heard[-1]
    assert "Legal moves" in " ".join(screen.press("m", until="10 of clubs").said)
    screen.press("Down", until="Draw")
    drawn = message(twin, "Space")
    assert screen.press("Return", until=drawn).heard[-1] == drawn
    assert "Waste, 4 of diamonds" in screen.braille_at_rest()
