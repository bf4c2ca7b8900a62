"""A newcomer with a real Orca gets from the welcome to a win, by the keys that it names."""

import re

import pytest

from tests.support.orca_game import GAME

pytestmark = pytest.mark.orca

_X_NAMES = {"Enter": "Return", "Space": "space"}


def test_the_lesson_is_finished_by_the_keys_that_it_names(orca):
    step = orca.launch(GAME, until="Learn to play")
    assert "Welcome to Canfield" in " ".join(step.heard)
    step = orca.press("Return", until="use a switch")
    assert " ".join(step.said).count("Do you play with a switch?") == 1, step
    assert "Do you play with a switch?" in step.heard[0], step
    keys, everything = ["Return"], ""  # The first answer is No.
    for number in range(1, 16):
        for key in keys[:-1]:  # The hint is asked for before it is played.
            assert "ueen of diamonds" in " ".join(orca.press(key, until="ueen of diamonds").heard)
        step = orca.press(keys[-1], until="ress " if number < 15 else "for a hint with H")
        print(step)  # Shown if it fails.
        heard = " ".join(step.heard)
        assert f"Step {number} of 15" in heard, step
        assert "New game" not in heard
        task = heard.partition(f"Step {number} of 15")[2]
        named = re.findall(r"[Pp]ress ((?:Shift.)?\w+)", task)
        keys = [_X_NAMES.get(name, name.lower().replace(" ", "+")) for name in named]
        everything += heard
    assert "question mark key tells what you can do" in everything
    for key in "w", "space", "w":
        assert len(orca.press(key).heard) == 1
    step = orca.press("w", until="Play a real game")
    assert step.heard[0].startswith("Ace of hearts to column"), step
    assert "You won" in step.heard[1]
    assert "New game, Draw 1" in " ".join(orca.press("Return", until="Base card").heard)
