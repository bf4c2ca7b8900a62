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
    assert "Do you play with a switch?" in " ".join(step.heard)
    key = "Return"  # The first answer is No.
    for number in range(1, 11):
        step = orca.press(key, until="ress ")
        print(step)  # Shown if it fails.
        heard = " ".join(step.heard)
        assert f"Step {number} of 11" in heard, step
        assert "New game" not in heard
        named = re.findall(r"[Pp]ress (\w+)", heard)[-1]
        key = _X_NAMES.get(named, named.lower())
    step = orca.press(key, until="for a hint with H")
    assert step.heard[0].startswith("Move the 4 of diamonds"), step
    assert "Step 11 of 11" in step.heard[1]
    for key in "r", "r", "space", "w":
        assert len(orca.press(key).heard) == 1
    step = orca.press("r", until="Try the puzzles")
    assert step.heard[0].startswith("10 of hearts to its foundation"), step
    assert "You won" in step.heard[1]
    heard = " ".join(orca.press("Return", until="for a hint with H").heard)
    assert "Puzzle 1 of 3" in heard
    assert "Reserve: 3 of diamonds" in heard
