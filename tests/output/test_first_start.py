"""A fresh profile, and a player who cannot see the welcome, or cannot reach its buttons."""

import json

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox

from canfield_qt.instance import LaunchRequest
from canfield_qt.window.welcome.switch_setup import SwitchSetup
from tests.support.dialogs import tab_to
from tests.support.player import LEFT, PLAIN, Player, pause, wait_until
from tests.support.speech_server import hear
from tests.support.switches import answer, choose, offer, reach, win

GREETING = "To hear Canfield read aloud, press Control T."
ELSEWHERE = QPoint(2, 2)


@pytest.fixture
def start(launch, ear, monkeypatch):
    monkeypatch.setattr("canfield_qt.output.sound.SoundPlayer.play", lambda *_: None)
    players = []

    def start():
        for player in players:
            player.quit()
        ear.forget()
        QCursor.setPos(ELSEWHERE)
        players.append(Player(launch.folders, LaunchRequest(language="en")))
        return players[-1]

    yield start
    players[-1].quit()


@pytest.fixture
def player(start):
    return start()


def saved(player, *names):
    values = json.loads(player.folders.settings_file.read_text())
    return tuple(values[name] for name in names or ("own_voice", "switches"))


def middle_of(control):
    return control.mapTo(control.window(), control.rect().center())


def click(player, point=ELSEWHERE):
    QTest.mouseClick(player.dialog.windowHandle(), LEFT, PLAIN, point)
    player.attend()


def click_where_the_pointer_lies(player):
    click(player, player.dialog.mapFromGlobal(QCursor.pos()))


def test_the_own_voice_plays_from_a_fresh_profile_to_a_win_and_quit(player, ear):
    wait_until(lambda: ear.heard)
    assert ear.said == [GREETING]
    said = hear(player, ear, "Ctrl+T")
    assert said.startswith("The game's own voice is on. Welcome to Canfield.")
    assert hear(player, ear, "Tab").startswith("Just play, button.")
    assert "New game" in hear(player, ear, "Enter")
    for count, move in enumerate(player.winning_moves()):
        if count == 10:
            ear.stop()
            pause(0.1)
            ear.start()
        for key in player.keys_for(move):
            said = hear(player, ear, key)
            assert said.startswith(player.log[-1][:12]) or player.position.is_won
    assert count > 10
    assert "You won!" in said
    assert hear(player, ear, "Alt+G").startswith("Game, menu.")
    ear.take_seconds(30)
    ear.forget()
    player.press("Up")
    wait_until(lambda: ear.said)
    assert ear.said[0].startswith("Quit.")
    QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_Enter)
    assert not player.window.isVisible()
    assert saved(player) == ("on", 0)


def test_a_reader_gets_no_second_voice(start, ear, monkeypatch):
    monkeypatch.setattr("canfield_qt.output.reader_watch.ReaderWatch.has_reader", lambda _: True)
    player = start()
    pause(0.3)
    player.push("Just play")
    pause(0.1)
    assert ear.said == []


def test_enter_at_once_still_leads_to_the_lesson_and_names_the_key(player, ear):
    player.press("Enter")
    answer(player, "No")
    assert player.session.is_practice
    wait_until(lambda: GREETING in ear.heard)
    assert saved(player) == ("off", 0)


def test_left_alone_it_says_how_a_switch_gets_in_and_turns_nothing_on(start, ear, monkeypatch):
    monkeypatch.setattr("canfield_qt.window.welcome.first_start.REMINDER_MS", 500)
    player = start()
    wait_until(lambda: "If you play with a switch, press your switch now." in ear.heard)
    player.press("Tab", "Space")
    assert (player.dialog, saved(player)) == (None, ("off", 0))


def test_a_second_key_shows_that_the_first_was_no_switch(player):
    welcome = player.dialog
    player.press("Right", "Tab")
    assert player.dialog is welcome
    player.press("Tab", "Enter")
    assert (player.dialog, saved(player)) == (None, ("off", 0))


def test_an_unanswered_question_goes_away_and_can_be_asked_again(player):
    welcome = player.dialog
    player.press("F7")
    timer = player.dialog.findChild(QTimer, "step")
    wait_until(lambda: player.dialog is welcome or timer.start(0))
    player.attend()
    player.press("F7")
    assert isinstance(player.dialog, SwitchSetup)


def test_once_the_pointer_has_moved_a_click_goes_where_it_points(player):
    welcome, before = player.dialog, player.model.settings.theme
    QCursor.setPos(welcome.mapToGlobal(middle_of(welcome.play)))
    pause(0.1)
    click_where_the_pointer_lies(player)
    assert (player.dialog, player.area.panel) == (None, None)
    assert saved(player, "own_voice", "switches", "theme") == ("off", 0, before)


def test_a_finger_takes_what_it_touches(player):
    pause(0.1)
    touch, dialog = QTest.createTouchDevice(), player.dialog
    handle, point = dialog.windowHandle(), middle_of(dialog.play)
    QTest.touchEvent(handle, touch).press(0, point).commit()
    QTest.touchEvent(handle, touch).release(0, point).commit()
    wait_until(lambda: not player.dialog)
    assert (player.area.panel, saved(player)) == (None, ("off", 0))


def test_any_key_is_taken_for_the_switch_and_each_question_is_said(player, ear, start):
    assert "Do you play with a switch?" in hear(player, ear, "F7")
    answer(player, "Yes", press=lambda: player.press("F7"))
    wait_until(lambda: "wait for you? 8 seconds, button." in " ".join(ear.said))
    answer(player, "4 seconds", "Yes", press=lambda: player.press("F7"))
    assert saved(player, "own_voice", "switches", "scan_ms") == ("on", 1, 4000)
    wait_until(lambda: "Switch play is on." in ear.said)

    # Someone nudges the mouse, presses a key, and quits.
    QCursor.setPos(QPoint(300, 300))
    player.press("Tab")
    player = start()
    wait_until(lambda: any("Welcome to Canfield" in text for text in ear.said))
    reach(player, "Just play")
    player.press("F7")
    assert (player.dialog, saved(player)) == (None, ("on", 1))
    assert start().dialog is None


def test_a_mouse_button_is_taken_for_the_switch_while_the_pointer_rests(player):
    click_where_the_pointer_lies(player)
    answer(player, "Yes", "2 seconds", "No", press=lambda: click_where_the_pointer_lies(player))
    assert saved(player, "own_voice", "switches", "pointer_switch") == ("off", 1, True)
    assert offer(player).startswith("Learn to play")


def test_the_box_asks_for_the_switch_and_then_its_speed(launch):
    player = launch(2, 3)
    player.choose("welcome")
    welcome = player.dialog
    tab_to(player, box := welcome.findChild(QCheckBox, "switches"))
    player.press("Space", "Esc")
    assert (player.dialog, box.isChecked()) == (welcome, False)
    player.press("Space", "Tab")
    answer(player, "1 second", press=lambda: player.press("Tab"))
    assert (box.isChecked(), saved(player, "own_voice", "scan_ms")) == (True, ("off", 1000))
    reach(player, "Just play")
    player.press("Tab")
    assert player.dialog is None


def test_one_switch_alone_goes_from_a_fresh_profile_to_a_win_and_out(player, monkeypatch):
    for name in "GAP_MS", "SETTLE_MS":  # These wait for a screen reader.
        monkeypatch.setattr(f"canfield_qt.output.speech.{name}", 1)
    player.press("Enter")
    answer(player, "Yes", "2 seconds", "No")
    choose(player, "Just play")
    win(player)
    assert player.records(player.position.draw).won == 1
    choose(player, "More choices")
    reach(player, "Quit")
    QTest.keyClick(player.window.windowHandle(), Qt.Key.Key_Enter)
    assert not player.window.isVisible()
