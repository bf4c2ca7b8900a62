"""The game's own voice, through a real Speech Dispatcher and with no screen reader."""

import pytest
from PySide6.QtWidgets import QApplication, QSlider, QTabWidget

from canfield_qt.instance import LaunchRequest
from canfield_qt.output.screen_reader import speaking_ms
from canfield_qt.output.speech_engine import SpeechEngine
from canfield_qt.wording.pronunciation import spoken
from tests.support.dialogs import (
    DIALOGS,
    FILE_DIALOGS,
    keep_files_in,
    name_of,
    record,
    tab_round,
    tab_to,
)
from tests.support.player import pause, wait_until
from tests.support.speech_server import hear


@pytest.fixture
def player(ear, launch):
    player = launch(55, 3, own_voice="on", reduce_motion=True)
    hear(player, ear)
    return player


def test_it_reads_the_cursor_and_the_menus(player, ear):
    assert hear(player, ear, "Right") == "Waste, empty."
    assert hear(player, ear, "Alt+G").startswith("Game, menu. New game. Key: Control N")
    assert hear(player, ear, "Up").startswith("Quit.")
    player.press("Esc", "Esc")


@pytest.mark.parametrize("action", [*DIALOGS, *FILE_DIALOGS, "find_card", "back_up", "restore"])
def test_it_reads_every_control_of_every_dialog(player, ear, action, tmp_path, monkeypatch):
    keep_files_in(tmp_path, monkeypatch)
    record(player, 7)
    hear(player, ear, "Space")
    ear.forget()
    player.choose(action)
    assert hear(player, ear).startswith(player.dialog.windowTitle())
    tabs = player.dialog.findChild(QTabWidget)
    for page in range(tabs.count() if tabs else 1):
        if page:
            assert tabs.tabText(page) in hear(player, ear, "Ctrl+Tab")
        for _ in list(tab_round(player)):
            said = hear(player, ear, "Tab")
            assert spoken(name_of(QApplication.focusWidget()).replace("&", "").rstrip("…:")) in said
    assert hear(player, ear, "Esc").startswith("Stock")


def walk_panel(player, ear):
    """Tab from the table through the panel, and hear each control named."""
    wanted = [each for each in player.area.controls if each.isVisible() and each.isEnabled()]
    assert wanted
    while wanted:
        said = hear(player, ear, "Tab")
        if (focused := QApplication.focusWidget()) in wanted:
            assert spoken(name_of(focused)) in said
            wanted.remove(focused)


def test_it_reads_the_review(player, ear):
    player.press("Space", "Space", "V")
    player.await_solver()
    assert "can still be won" in hear(player, ear)
    assert hear(player, ear, "Left").startswith("After move 1 of 2.")
    walk_panel(player, ear)
    player.area.panel.findChild(QSlider).setFocus()
    player.attend()
    hear(player, ear)
    assert hear(player, ear, "Up") == spoken(player.log[-1])


def test_it_reads_the_lesson(player, ear):
    player.choose("lesson")
    assert "Step 1 of" in hear(player, ear)
    walk_panel(player, ear)
    player.parts.access.spots.focus()
    lesson = player.model.activities.current
    for _ in range(4):
        player.await_solver()
        first = len(player.log)
        keys = ["Enter"] if lesson.awaits_next else player.keys_for(lesson.wanted_move)
        for key in keys:
            said = hear(player, ear, key)
        assert len(player.log) > first
        assert spoken(player.log[-1]) in said


def test_ctrl_t_works_in_a_dialog_too(ear, launch):
    player = launch(2, 3)
    player.choose("settings")
    assert "Settings." in hear(player, ear, "Ctrl+T")
    assert player.control("own_voice").currentText().startswith("On")
    assert hear(player, ear, "Ctrl+T") == "The game's own voice is off."


def test_ctrl_t_in_a_dialog_that_has_just_opened_cuts_nothing_off(ear, launch, monkeypatch):
    monkeypatch.setattr("canfield_qt.output.speech.SETTLE_MS", 300)
    ear.take_seconds(0.6)
    player = launch(2, 3)
    player.choose("settings")
    hear(player, ear, "Ctrl+T")
    assert "The game's own voice is on." in ear.heard
    assert any(text.startswith("Settings.") for text in ear.heard)


def test_ctrl_t_ticks_the_welcomes_box(ear, launch):
    player = launch(2, 3)
    player.choose("welcome")
    assert "Welcome to Canfield." in hear(player, ear, "Ctrl+T")
    assert hear(player, ear, "Tab", "Tab").endswith("Speak aloud, check box. On.")


def test_it_reads_what_a_key_changes_and_the_help_by_sentence(player, ear):
    player.press("Ctrl+,")
    tab_to(player, player.control("show_clock"))
    assert hear(player, ear, "Space") == "Off."
    player.press("Ctrl+Shift+Tab")
    tab_to(player, player.control("cooldown_ms"))
    assert hear(player, ear, "Up") == "100."
    player.press("Esc", "F1")
    hear(player, ear)
    said = [hear(player, ear, "Down") for _ in range(8)]
    text = " ".join(spoken(player.dialog.text.toPlainText()).split())
    assert " ".join(said) in text
    assert all(each.endswith(".") for each in said[:3])
    assert hear(player, ear, "Up") == said[-2]


def test_a_key_interrupts_it(player, ear):
    ear.take_seconds(30)
    ear.forget()
    player.press("T")
    wait_until(lambda: ear.said)
    assert player.window.speech.is_speaking
    player.press("X")
    wait_until(lambda: not player.window.speech.is_speaking, seconds=20)
    assert ear.heard == []


def test_it_follows_the_language_the_voice_and_the_rate(player, ear):
    wait_until(player.window.speech.voice.names)
    player.set(voice_name="bright", voice_rate=100)
    hear(player, ear, "B")
    _, voice, rate = ear.manner
    assert (voice, float(rate)) == ("bright", 100)
    player.set(language="de")
    hear(player, ear, "B")
    assert ear.manner[:2] == ["de", "schlicht"]


def test_timed_scanning_and_show_me_wait_for_its_real_end(player, ear):
    ear.take_seconds(0.8)
    for start in (lambda: player.set(switches=1, scan_ms=300), player.show_me):
        player.set(switches=0, show_me_ms=200)
        wait_until(lambda: not player.window.speech.is_speaking)
        ear.forget()
        start()
        wait_until(lambda: len(ear.said) == 3)
        assert ear.heard[:2] == ear.said[:2]


def test_ctrl_t_switches_it_and_it_is_loaded_only_then(ear, launch):
    player = launch(2, 3)
    pause(0.4)
    assert (ear.said, player.window.findChildren(SpeechEngine)) == ([], [])
    assert "The game's own voice is on." in hear(player, ear, "Ctrl+T")
    assert player.area.message.isVisible()
    assert hear(player, ear, "Ctrl+T") == "The game's own voice is off."
    assert player.model.settings.own_voice == "off"


def test_the_command_line_turns_it_on_for_that_run(ear, launch):
    player = launch(2, 3)
    player.app.take_over(LaunchRequest(voice=True))
    assert "7" in hear(player, ear, "B")
    assert launch().model.settings.own_voice == "off"


def test_it_gives_way_to_a_screen_reader_unless_asked_not_to(player, ear, monkeypatch):
    monkeypatch.setattr(player.window.speech.reader.watch, "has_reader", lambda: True)
    ear.forget()
    player.press("B")
    wait_until(lambda: not player.window.speech.is_speaking)
    assert ear.said == []
    hear(player, ear, "Ctrl+T")
    assert "base rank" in hear(player, ear, "B")


def test_a_text_field_says_what_is_typed_deleted_or_passed_over(player, ear):
    player.press("Ctrl+F")
    hear(player, ear)
    keys = ["Q", "Space", "H", "Left", "Left", "Right", "Backspace", "Del", "Ctrl+A", "7"]
    said = [hear(player, ear, key).lower() for key in keys]
    assert said == ["q", "space", "h", "h", "space", "space", "space", "h", "q", "7"]


def test_a_file_dialog_says_its_folder(player, ear, tmp_path, monkeypatch):
    keep_files_in(tmp_path, monkeypatch)
    assert f"Folder: {tmp_path.name}." in hear(player, ear, "Ctrl+O")
    assert [hear(player, ear, ".") for _ in range(2)] == [".", "."]
    assert f"Folder: {tmp_path.parent.name}." in hear(player, ear, "Enter")


def test_the_menus_leave_the_systems_bar_for_it(ear, launch, monkeypatch):
    player, asked = launch(2, 3), []
    monkeypatch.setattr(player.window.menuBar(), "setNativeMenuBar", asked.append)
    player.press("Ctrl+T")
    assert set(asked) == {False}


def test_a_readers_time_is_estimated_alike_in_every_script():
    english = speaking_ms("10 of clubs to column 2. Reserve: 3 of clubs, 12 left.")
    chinese = speaking_ms("梅花10移到第2列。储备堆：梅花3，剩余12张。")
    assert english * 0.8 < chinese < english * 1.6
