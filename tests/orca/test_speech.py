"""The moments that are hardest to speak in, on a table that has a key for each."""

import sys

import pytest

from canfield_qt.output.screen_reader import Channel
from tests.support.orca_desktop import poll
from tests.support.orca_game import words

pytestmark = pytest.mark.orca
DEMO = [sys.executable, "-m", "tests.support.orca_table"]


@pytest.fixture
def orca(shared_desktop):
    shared_desktop.launch(DEMO, until="New game")
    yield shared_desktop
    shared_desktop.close_program()


def test_braille_follows_a_change_that_has_no_message(orca):
    assert orca.press("r", until=False).said == []
    assert "Pile 1, turn 1" in orca.braille_at_rest()


def test_the_focused_card_vanishes_in_silence(orca):
    assert words(orca.press("Left").heard) == ["Loose card"]
    assert orca.press("space").said == ["Move 1 made"]
    assert "Pile 2, turn 1" in orca.braille_at_rest()
    items = orca.nodes("list item")
    assert [item.name for item in items] == [f"Pile {n}, turn 1" for n in (1, 2, 3)]
    assert ["focused" in item.states for item in items] == [False, True, False]


@pytest.mark.parametrize(("keys", "gap_ms"), [(40, 30), (40, 120)])
def test_a_long_burst_ends_with_its_last_message(orca, keys, gap_ms):
    last = f"Move {keys} made"
    step = orca.press(*["space"] * keys, gap_ms=gap_ms, until=last)
    assert step.heard[-1] == last
    assert len(set(step.said)) == len(step.said)
    assert f"Pile 1, turn {keys}" in orca.braille_at_rest()
    assert orca.press("x").heard == ["That cannot go there"]


def test_an_answer_queues_behind_the_move(orca):
    for turn, key in enumerate("ab", start=1):
        step = orca.press(key, until="Still winnable")
        assert step.said == step.heard == [f"Move {turn} made", "Still winnable"]


def test_a_message_after_a_dialog_or_a_menu(orca):
    for turn, (key, item) in enumerate([("d", "Yes"), ("alt+g", "Play")], start=1):
        orca.press(key, until=item)
        message = f"Move {turn} made"
        step = orca.press("Return", until=message)
        assert words(step.heard)[-2:] == [f"Pile 1, turn {turn}", message]
        assert words(step.said).count(message) == 1


def test_a_message_while_a_button_has_the_focus_and_as_it_goes(orca):
    orca.press("Tab", until="Banner")
    assert orca.press("ctrl+p").said == ["Move 1 made"]
    step = orca.press("space", until="Move 2 made")
    assert words(step.said) == words(step.heard) == ["Pile 1, turn 2", "Move 2 made"]


def test_a_message_is_heard_whatever_control_has_the_focus(orca):
    orca.press("c", until="Page")
    for control in "tabs", "box", "spin box", "slider", "line", "text", "list", "table":
        assert orca.press("F5", until="Offer").heard == ["Offer"], control
        orca.press("Tab")


def test_each_channel_can_be_forced(shared_desktop):
    announces = shared_desktop.orca_version() >= 45
    for channel, works in (Channel.DESCRIPTION, True), (Channel.ANNOUNCEMENT, announces):
        shared_desktop.launch([*DEMO, channel])
        said = [shared_desktop.press("x", until=works).said for _ in range(2)]
        shared_desktop.close_program()
        assert said == [["That cannot go there"] * works] * 2


def test_orca_may_start_after_the_program(open_desktop):
    screen = open_desktop(orca=False)
    screen.launch(DEMO, until=False)
    screen.press("space", until=False)
    screen.start_orca()
    # Until Orca has found the window, its name would cut any message off.
    poll(lambda: "Cards" in screen.recorder.braille, 10)
    screen.listen(until=False)
    # Orca may first name the cursor's pile, if it had not found the focus.
    assert screen.press("x", until="That").heard[-1] == "That cannot go there"
    for turn in 2, 3:
        assert screen.press("space").heard == [f"Move {turn} made"]
    assert "Pile 1, turn 3" in screen.braille_at_rest()


def test_the_game_knows_when_orca_comes_and_goes(open_desktop):
    screen = open_desktop(orca=False)
    screen.launch([*DEMO, "auto", "titled"], until=False)
    screen.nodes()  # A client that only looks, as a magnifier does, is no reader.
    assert screen.window_title() == "Cards"
    for _ in range(2):
        screen.start_orca()
        assert poll(lambda: screen.window_title() == "Cards, with a reader")
        screen.stop_orca()
        assert poll(lambda: screen.window_title() == "Cards")
