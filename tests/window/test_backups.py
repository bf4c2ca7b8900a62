"""Backing up and restoring from the Game menu, in the running game."""

import json

import pytest

from canfield_qt.storage.backup import read_backup
from canfield_qt.storage.restoring import waiting_for
from tests.storage.test_backup import FIXTURE, FIXTURES, THEME
from tests.support.dialogs import keep_files_in, record, texts, type_text
from tests.support.player import SILENT_WORKER

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support grabbing", extend=True)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    folder = tmp_path / "documents"
    folder.mkdir()
    keep_files_in(folder, monkeypatch)
    return folder


@pytest.fixture
def player(launch):
    return launch(2, 3, worker=SILENT_WORKER)


def choose_file(player, action, name):
    player.choose(action)
    player.press("Ctrl+A")
    type_text(name)
    return player.press("Enter")


def test_a_restore_brings_back_the_records_the_game_the_settings_and_the_themes(launch, player):
    theme = player.folders.themes / "night.json"
    theme.parent.mkdir()
    theme.write_bytes(THEME)
    player.parts.appearance.reload_themes()
    player.set(theme="night", volume=20)
    record(player, 11)
    player.press("3", "Space")
    position = player.position
    assert choose_file(player, "back_up", "mine").endswith("backed up in mine.zip.")

    theme.unlink()
    player.set(theme="light", volume=80, autoplay=False)
    player.press("Ctrl+N", "Down", "Enter", "Space")
    choose_file(player, "restore", "mine.zip")
    assert "It will replace your 1 finished game" in " ".join(texts(player))
    player.push("Restore it")
    assert "is kept in" in player.area.notice_banner.text
    for _ in "at once", "after a restart":
        assert (player.position, player.model.settings.volume) == (position, 20)
        assert player.parts.appearance.look.theme.name == "Nuit étoilée"
        assert (player.records(3).played, player.records(1).played) == (1, 0)
        assert player.area.notice_banner.isHidden() or "restored" in player.area.notice_banner.text
        player = launch(worker=SILENT_WORKER)

    choose_file(player, "restore", str(player.folders.data / "before-restore-1.zip"))
    player.push("Restore it")
    assert (player.position.draw, player.game.move_count, player.records(3).played) == (1, 1, 1)


def test_enter_declines_the_question(player, folder):
    choose_file(player, "restore", str(FIXTURE))
    assert "Restore this backup?" in texts(player)
    player.press("Enter")
    assert (player.dialog, player.records().played) == (None, 0)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"Draw: 3", "It is not a Canfield backup."),
        (FIXTURE.read_bytes()[:900], "It is damaged or incomplete."),
    ],
    ids=["foreign", "cut"],
)
def test_a_refusal_gives_its_reason(player, folder, content, reason):
    (folder / "odd.zip").write_bytes(content)
    choose_file(player, "restore", "odd.zip")
    told = f"Cannot restore odd.zip. {reason} Nothing has changed."
    assert (player.dialog, player.area.notice_banner.text) == (None, told)


def test_a_name_with_dots_gets_its_suffix_and_replaces_nothing_unasked(player, folder):
    assert choose_file(player, "back_up", "mine 31.12.2026").endswith("in mine 31.12.2026.zip.")
    (file := folder / "mine 31.12.2026.zip").write_text("older")
    choose_file(player, "back_up", "mine 31.12.2026")
    assert ("Replace this file?" in texts(player), file.read_text()) == (True, "older")
    player.push("Replace it")
    assert read_backup(file).games == 0


def test_settings_that_cannot_be_saved_are_backed_up(player, folder):
    player.folders.settings_file.chmod(0o444)
    player.set(volume=20)
    choose_file(player, "back_up", "mine")
    assert json.loads(read_backup(folder / "mine.zip").settings)["volume"] == 20


def test_a_restore_leaves_the_aids_on_and_says_so(launch):
    aids = {"zoom": 200, "large_print": True, "theme": "high-contrast-dark", "one_click": True}
    player = launch(2, 3, worker=SILENT_WORKER, **aids)
    choose_file(player, "restore", str(FIXTURES / "release-2" / "backup.zip"))
    player.push("Restore it")
    assert player.log[-1].startswith("The backup is restored.")
    assert player.log[-1].endswith("The accessibility settings that you had on are still on.")
    settings = launch(worker=SILENT_WORKER).model.settings
    assert (settings.volume, {name: getattr(settings, name) for name in aids}) == (30, aids)


def test_the_next_start_finishes_a_restore_that_was_killed_and_says_so(launch, player):
    player.quit()
    waiting_for(player.folders.settings_file).write_text('{"volume": 10, "language": "en"}')
    player = launch(worker=SILENT_WORKER)
    assert player.model.settings.volume == 10
    assert player.area.notice_banner.text.endswith("has now been finished.")
