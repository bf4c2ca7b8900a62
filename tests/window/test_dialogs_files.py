"""Opening and saving a game file, by keys alone."""

import shutil
import sys
import threading
import zlib

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel

from canfield_qt.window.files.chooser import FileDialog
from tests.support.dialogs import FILE_DIALOGS, keep_files_in, name_of, tab_round, texts, type_text
from tests.support.player import CASES, case, wait_until

# The list of completions asks for the keyboard.
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support grabbing", extend=True)
needs_any_name = pytest.mark.skipif(sys.platform == "win32", reason="needs links and < in a name")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    folder = tmp_path / "documents"
    folder.mkdir()
    keep_files_in(folder, monkeypatch)
    return folder


def enter(player, key, name):
    player.press(key, "Ctrl+A")
    type_text(name)
    return player.press("Enter")


def test_a_saved_game_opens_with_its_moves(launch, player, folder):
    player.press("3", "2", "Space")
    position = player.position
    assert player.press("Ctrl+S", "Enter") == "Game saved as canfield-2.txt."
    assert [path.name for path in folder.glob("*.txt")] == ["canfield-2.txt"]
    player.press("Space")
    enter(player, "Ctrl+O", "canfield-2.txt")
    assert (player.position, player.game.done, player.game.deal_number) == (position, 3, 2)


def test_a_name_gets_its_suffix_and_the_folder_is_remembered(player, folder):
    (folder / "mine").mkdir()
    assert enter(player, "Ctrl+S", "mine/best") == "Game saved as best.txt."
    player.press("Ctrl+O")
    assert player.dialog.directory().dirName() == "mine"


def test_a_bad_file_is_told_with_its_line_and_cause(player, folder):
    shutil.copy(CASES / "refused" / "doubled-card.txt", folder)
    position = player.position
    enter(player, "Ctrl+O", "doubled-card.txt")
    told = player.area.notice_banner.text
    assert told.startswith("Cannot open doubled-card.txt. Line 5")
    assert "QH" in told
    assert (player.dialog, player.position) == (None, position)
    wait_until(lambda: player.log[-1] == told)


@needs_any_name
def test_a_place_that_cannot_be_written_is_told(player, folder):
    # No permission stops the superuser, but a file in the way of a folder stops everyone.
    (folder / "plain").write_text("kept")
    (folder / "game.txt").symlink_to(folder / "plain" / "inside" / "game.txt")
    enter(player, "Ctrl+S", "game.txt")
    told = "Cannot save the game as game.txt. There is no such file or folder."
    assert player.area.notice_banner.text == told
    assert (folder / "plain").read_text() == "kept"


@needs_any_name
def test_a_name_is_never_taken_for_markup(player, folder):
    name = "<b>x&amp;{0}.txt"
    assert enter(player, "Ctrl+S", name) == f"Game saved as {name}."
    assert player.area.message.textFormat() is Qt.TextFormat.PlainText
    (folder / name).write_text("<h1>Draw: 3")
    enter(player, "Ctrl+O", name)
    (label,) = [
        each for each in player.area.notice_banner.findChildren(QLabel) if name in each.text()
    ]
    assert label.textFormat() is Qt.TextFormat.PlainText


@needs_any_name
@pytest.mark.parametrize(("answer", "is_replaced"), [("No", False), ("Yes", True)])
def test_replacing_a_file_asks_first_in_plain_text(player, folder, answer, is_replaced):
    file = folder / "<b>x.txt"
    file.write_text("old")
    asked = []

    def reply():  # Qt asks from an event loop of its own.
        box = player.dialog
        asked.extend([box.text(), box.textFormat()])
        box.button(box.StandardButton[answer]).click()

    player.press("Ctrl+S", "Ctrl+A")
    type_text(file.name)
    QTimer.singleShot(0, reply)
    player.dialog.accept()
    assert asked[0].startswith("<b>x.txt already exists.")
    assert asked[1] is Qt.TextFormat.PlainText
    assert (file.read_text() != "old") == is_replaced


@pytest.mark.parametrize("command", FILE_DIALOGS)
def test_tab_goes_round_named_controls_and_escape_leaves_from_each(player, folder, command):
    shutil.copy(case("deal-1"), folder)
    player.choose(command)
    assert isinstance(player.dialog, FileDialog)
    names = [name_of(control) for control in tab_round(player)]
    assert all(names)
    assert len(set(names)) == len(names) > 5
    player.press("Esc")
    for tabs in range(len(names)):
        player.choose(command)
        player.press(*["Tab"] * tabs, "Esc")
        assert player.dialog is None, names[tabs]
        assert player.window.access.spots.has_focus()


def test_qts_own_labels_are_translated(launch):
    shown = {}
    for language in "en", "ru":
        player = launch(2, 3, language=language)
        player.choose("open")
        shown[language] = set(texts(player))
    assert len(shown["ru"] - shown["en"]) == 3


def test_a_write_protected_file_is_not_replaced(player, folder):
    def agree():
        box = player.dialog  # Held, or PySide takes its buttons for deleted.
        box.button(box.StandardButton.Yes).click()

    (file := folder / "game.txt").write_text("kept")
    file.chmod(0o444)
    player.press("Ctrl+S", "Ctrl+A")
    type_text(file.name)
    QTimer.singleShot(0, agree)
    player.press("Enter")
    assert player.area.notice_banner.text.endswith("game.txt. You do not have permission.")
    assert file.read_text() == "kept"


def test_a_long_game_is_read_and_packed_while_the_window_lives(player, folder, monkeypatch):
    def compress(*arguments, real=zlib.compress):
        threads.add(threading.current_thread())
        return real(*arguments)

    threads = set()
    monkeypatch.setattr(zlib, "compress", compress)
    (folder / "long.txt").write_text("Draw: 3\nDeal: 2\nMoves: " + "draw\n" * 6500)
    enter(player, "Ctrl+O", "long.txt")
    wait_until(lambda: player.game.move_count == 6500)
    assert "Opening long.txt." in player.log
    assert len(threads) == 1
    assert threading.main_thread() not in threads
