import re

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget

from canfield_qt.engine.position import Pile
from canfield_qt.input.controls import controls_of
from canfield_qt.input.pad import reader, sdl
from canfield_qt.model.activities.course import Task
from canfield_qt.model.input_in_use import Device
from tests.support.dialogs import DIALOGS, FILE_DIALOGS, keep_files_in, record
from tests.support.pad import FLIGHT_STICK
from tests.support.player import case, pause, wait_until
from tests.support.switches import offer


@pytest.fixture
def player(plug_in, launch):
    return launch(2, 3, size=(640, 480), reduce_motion=True)


@pytest.fixture
def pad(plug_in, player):
    return plug_in(player)


def moves(player):
    return [str(move) for move in player.game.moves()]


def test_each_button_on_the_table(player, pad):
    assert pad.press("View").startswith("Reserve")
    assert pad.press("A").startswith("4 of diamonds")
    assert pad.press("B").startswith("Undone.")
    pad.go_to(Pile.COLUMN_3)
    assert pad.press("A") == "Holding 10 of clubs."
    assert pad.press("B") == "10 of clubs put back."
    assert pad.press("X").startswith("10 of clubs to column 2.")
    assert pad.press("RB").startswith("4 of diamonds")
    assert pad.press("LB").startswith("3 draws. 9 of diamonds")
    done = player.game.done
    pad.press("Y")
    player.await_solver()
    assert (player.game.done, bool(player.model.coach.hint)) == (done, True)
    pad.press("Y")
    assert player.game.done == done + 1


def test_the_stick_goes_one_way_and_a_tremor_repeats_nothing(player, pad):
    for axis, value in (0, 25_000), (1, 20_000), (0, 15_000), (0, 25_000), (1, 0), (0, 0):
        pad.axis(axis, value)
    assert player.model.hand.cursor.pile is Pile.WASTE


def test_a_held_direction_repeats_until_the_pad_is_pulled_out(player, pad, monkeypatch):
    monkeypatch.setattr(reader, "FIRST_REPEAT_MS", 0)
    pad.hold("Right")
    wait_until(lambda: player.model.hand.cursor.pile > Pile.WASTE)
    pad.unplug()
    assert [t.interval() for t in pad.reader.findChildren(QTimer) if t.isActive()] == [1000]


def test_a_pad_can_be_plugged_in_again_and_a_plain_joystick_plays_too(player, pad, plug_in):
    pad.unplug()
    stick = plug_in(player, FLIGHT_STICK)
    stick.press(0)
    for bits in 2, 0:
        stick.hat(bits)
    assert (moves(player), player.model.hand.cursor.pile) == (["draw"], Pile.WASTE)
    assert player.parts.keymap.key_of("draw") == "Button 6"


def test_the_pad_is_ignored_while_another_program_is_active(player, pad):
    other = QWidget()  # With it, the focus leaves the game.
    other.show()
    wait_until(other.isActiveWindow)
    other.destroy()
    QApplication.instance().focusWindowChanged.emit(None)
    pad.hold("RB")
    assert not any(timer.isActive() for timer in pad.reader.findChildren(QTimer))
    player.attend()
    pad.hold("RB", False)
    assert moves(player) == []
    pad.press("RB")
    assert moves(player) == ["draw"]


def test_without_sdl_the_game_plays_as_ever(plug_in, launch, monkeypatch, tmp_path):
    monkeypatch.setattr(sdl, "library_path", lambda: tmp_path / "missing")
    monkeypatch.setattr(sdl, "library", sdl.library.__wrapped__)
    player = launch(2, 3)
    pause(0)
    assert player.press("3").startswith("10 of clubs to column 2.")
    assert player.model.findChild(reader.PadReader) is None
    assert player.area.notice_banner.isHidden()


def test_every_control_of_every_dialog_is_in_reach(player, pad, tmp_path, monkeypatch):
    keep_files_in(tmp_path, monkeypatch)
    record(player, 7)
    pad.press("RB")
    for action in *DIALOGS, *FILE_DIALOGS, "find_card":
        player.choose(action)
        controls, reached = controls_of(player.dialog), set()
        for _ in range(len(controls) + 1):
            pad.press("RT")
            reached.add(QApplication.focusWidget())
        assert reached == set(controls), action
        pad.press("B")
        assert player.dialog is None


def test_the_settings_are_worked_by_page_and_by_control(player, pad):
    pad.menu("Game", "Settings")
    pad.choose("Show the clock")
    pad.press("LB")
    pad.reach("Ignore repeated")
    pad.press("Right", "Right", "Left", "B")
    settings = player.model.settings
    assert (settings.show_clock, settings.cooldown_ms, player.dialog) == (False, 100, None)


def test_a_card_to_find_is_typed_and_corrected(player, pad):
    pad.menu("Accessibility", "Ask", "Find a card")
    pad.type("9a⌫s")
    pad.choose("Find")
    assert "column 4" in player.message


def test_any_button_ends_a_pause_and_does_no_more(player, pad):
    pad.press("RB")
    pad.menu("Game", "Pause")
    assert player.message == "The game is paused. Press any button to go on."
    assert not player.session.clock.runs
    pad.press("RB")
    assert (player.session.clock.runs, moves(player)) == (True, ["draw"])


def test_the_review_is_stepped_through_and_left(player, pad):
    pad.press("RB", "RB")
    pad.menu("Coach", "Review")
    pad.press("Left")
    assert player.model.activities.current.at == 1
    pad.press("X")
    assert player.area.panel.isAncestorOf(QApplication.focusWidget())
    pad.press("B", "B")
    assert (player.model.activities.is_ordinary_play, player.game.done) == (True, 2)


def test_in_switch_play_every_button_is_a_switch_but_no_stick_is(player, pad):
    player.set(switches=2)
    offer(player)
    pad.axis(0, 30_000)
    pad.axis(0, 0)
    pad.press("A", "A", "B")
    assert (moves(player), player.model.in_use.device) == (["draw"], Device.SWITCH)


def test_its_buttons_are_named_while_it_is_in_use(player, pad):
    pad.go_to(Pile.COLUMN_3)
    pad.menu("Accessibility", "Ask", "What can I do")
    assert "X plays the card at the cursor. A picks a card up. Y gives a hint." in player.message
    pad.press("A")
    pad.menu("Accessibility", "Ask", "What can I do")
    assert player.message.endswith("move the cursor there and press A. B puts back what you hold.")
    pad.press("B", "Y")
    player.await_solver()
    assert player.log[-1].endswith(("Press Y.", "Press RB."))
    pad.menu("Help", "How to play")
    text = player.dialog.text.toPlainText()
    assert "Menu opens the menus" in text
    assert text.index("RB") < text.index("Glossary")
    pad.press("B")
    assert "Enter picks a card up." in player.press("?")


def test_the_lesson_is_taken_with_the_buttons_that_it_names(player, pad):
    pad.menu("Help", "Learn")
    lesson, named = player.model.activities.current, set()
    while lesson.step.task is not Task.WIN:
        step = lesson.step
        buttons = re.findall(r"[Pp]ress (\w+)", player.log[-1])
        if buttons == ["X"]:
            pad.go_to(player.position.pile_of(lesson.wanted_move.card))
        for button in buttons:
            pad.press(button)
            player.await_solver()
        if step.task is Task.ASK_WINNABLE:
            assert player.log[-1].endswith("the Coach menu.")
            pad.menu("Coach", "Can I still win?")
            player.await_solver()
        assert lesson.step is not step
        named.update(buttons)
    assert named >= {"A", "X", "Y", "LB", "RB"}
    assert "X plays the card at the cursor." in player.log[-1]


def test_going_down_through_the_settings_changes_none(player, pad):
    before = player.model.settings
    pad.menu("Game", "Settings")
    pad.press(*["Down"] * len(controls_of(player.dialog)))
    assert player.model.settings == before
    pad.reach("Theme")
    pad.press("Right")
    assert player.model.settings.theme != before.theme


def test_a_dead_end_is_left_by_its_card(plug_in, launch):
    player = launch(file=case("stuck-draw-1"), reduce_motion=True)
    pad = plug_in(player)
    pad.until(lambda: player.area.game_banner.isVisible(), "LB")
    pad.choose("Next game")
    wait_until(lambda: player.game.deal_number)
