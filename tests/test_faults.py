"""What the player meets when a file, a folder or the app itself goes wrong."""

import contextlib
import json
import logging
import shutil
import sqlite3
import sys
import threading

import pytest

from canfield_qt import failures
from canfield_qt.engine.game import Game
from canfield_qt.engine.rules import DRAW
from canfield_qt.wording.notices import cannot_save
from tests.storage.games import reopened
from tests.support.player import pause, wait_until, write_settings


def notice(player):
    pause(0.02)
    text = player.area.notice_banner.text
    assert not text or text in player.log, "a notice is spoken as well as shown"
    return text


def test_a_locked_database_is_told_once_and_saved_when_it_is_free(launch, monkeypatch):
    monkeypatch.setattr("canfield_qt.model.autosave._INTERVAL_MS", 100)
    player = launch(2, 3)
    with contextlib.closing(sqlite3.connect(player.folders.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        player.press("3", "2", "Space")
        assert notice(player) == cannot_save()
    wait_until(lambda: player.message == "Saving works again.")
    assert (notice(player), list(player.log).count(cannot_save())) == ("", 1)
    assert launch().game.done == 3


def test_with_an_unwritable_folder_a_win_is_kept_until_it_can_be_saved(launch):
    launch.folders.data.write_text("a file where the folder belongs")
    player = launch(2, 3)
    assert notice(player) == cannot_save()
    player.win()
    player.press("Ctrl+N", "Enter")
    launch.folders.data.unlink()
    player.press("Space")
    assert notice(player) == ""
    assert launch().records().won == 1


def test_an_open_notice_follows_the_language_and_still_goes_when_saving_works(launch):
    launch.folders.data.write_text("a file where the folder belongs")
    player = launch(2, 3)
    english = notice(player)
    player.set(language="de")
    assert player.area.notice_banner.text == cannot_save() != english
    launch.folders.data.unlink()
    player.press("Space")
    assert notice(player) == ""


def test_a_broken_theme_is_one_notice_in_whatever_language(launch):
    launch.folders.themes.mkdir(parents=True)
    (launch.folders.themes / "mine.json").write_text("{")
    player = launch(2, 3)
    english = notice(player)
    player.set(language="de")
    assert "mine.json" in player.area.notice_banner.text != english
    player.press("Esc")
    assert notice(player) == ""


def test_quitting_asks_first_while_the_game_cannot_be_saved(launch):
    launch.folders.data.write_text("a file where the folder belongs")
    player = launch(2, 3)
    player.press("3", "Ctrl+Q")
    assert player.dialog.windowTitle() == "Quit without saving?"
    player.press("Esc")
    launch.folders.data.unlink()
    assert player.window.close()
    assert launch().game.done == 1


def test_a_garbled_database_is_kept_and_told(launch):
    launch.folders.data.mkdir()
    launch.folders.database.write_bytes(b"no database" * 500)
    player = launch(2, 3)
    (kept,) = launch.folders.data.glob("*damaged*")
    assert kept.name in notice(player)
    assert kept.read_bytes() == b"no database" * 500
    player.press("3")
    assert launch().game.done == 1


def test_an_older_database_put_in_place_during_play_is_told(player, tmp_path):
    older = shutil.copy(player.folders.database, tmp_path)
    player.press("3", "Ctrl+N", "Enter")
    shutil.copyfile(older, player.folders.database)
    player.press("Space")
    (kept,) = player.folders.data.glob("*replaced*")
    assert kept.name in notice(player)
    assert reopened(kept)[1].played == 1


def test_one_bad_setting_resets_only_itself_and_is_told(launch):
    player = launch(2, 3, zoom="huge", large_print=True)
    assert "were reset: zoom." in notice(player)
    assert (player.view.look.zoom, player.view.look.deck.large_print) == (1, True)
    player.push("Close")
    assert notice(player) == ""


def test_damaged_settings_give_way_to_the_last_good_ones_or_else_the_defaults(launch):
    launch.folders.config.mkdir()
    launch.folders.settings_file.write_text('{"zoom": big}')
    player = launch(2, 3)
    assert "at line 1. The default settings are in use" in notice(player)
    player.set(zoom=150)
    player.quit()
    launch.folders.settings_file.write_text('{"zoom": big}')
    player = launch()
    assert "Your last good settings are in use" in notice(player)
    assert player.model.settings.zoom == 150


def test_odd_but_well_typed_settings_do_no_harm(launch):
    odd = dict.fromkeys(["theme", "speech_channel", "window_geometry", "language"], "<\u0000ü/..")
    player = launch(2, 3, keys={"draw": ["", "No such key", "Space"], "help": []}, **odd)
    assert player.press("Space").startswith("4 of diamonds")
    player.choose("settings")
    assert player.dialog


def test_files_from_a_newer_version_are_never_overwritten(launch):
    launch(2, 3).quit()
    folders = launch.folders
    write_settings(folders, {"version": 99, "large_print": True})
    with contextlib.closing(sqlite3.connect(folders.database)) as database:
        database.execute("PRAGMA user_version = 99")
    before = folders.settings_file.read_bytes(), folders.database.read_bytes()
    player = launch()
    player.press("Space", "Ctrl++")
    pause(0.02)
    assert sum("newer version" in text for text in player.log) == 2
    assert cannot_save() not in player.log
    player.quit()
    assert (folders.settings_file.read_bytes(), folders.database.read_bytes()) == before


def test_a_broken_theme_is_told_with_its_cause(launch):
    launch.folders.themes.mkdir(parents=True)
    (launch.folders.themes / "mine.json").write_text(json.dumps({"colours": {"cloth": "grün"}}))
    assert "mine.json" in notice(launch(theme="mine"))


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_is_logged_and_told_and_the_game_is_safe(launch, monkeypatch):
    player = launch(2, 3)
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    monkeypatch.setattr(logging.getLogger("canfield_qt"), "handlers", handlers := [])
    failures.keep_log(player.folders.log_file)
    failures.on_exception(player.app.survive)
    with monkeypatch.context() as broken:
        broken.setattr("canfield_qt.window.messages.announcer.narrate", lambda *_, **__: 1 / 0)
        player.press("3")
    pause(0.02)
    assert "Your game is safe" in notice(player)
    handlers[0].close()
    assert "ZeroDivisionError" in player.folders.log_file.read_text()
    cards = player.view.table_scene.cards
    assert {card: item.placement for card, item in cards.items()} == player.view.table.placements
    assert launch().game.done == 1


def test_a_game_of_50000_moves_plays_on_and_resumes(launch):
    player = launch(2, 3)
    for _ in range(13 * 3847):
        player.game.append(DRAW, new_turn=True)
    player.press("3")
    player = launch()
    assert player.message.startswith("Game resumed, Draw 3, 50,012 moves.")
    assert player.press("V") == "This game is too long to review."
    assert player.press("U").startswith("Undone. 10 of clubs back to column 3.")


def test_a_misspelt_setting_is_named_and_keys_typed_in_small_letters_work(launch):
    player = launch(2, 3, larg_print=True, theme="Dark", keys={"undo": ["z", "ctrl+z"]})
    assert "larg_print" in notice(player)
    player.press("Space", "Space", "Z", "Ctrl+Z")
    assert (player.game.done, player.view.look.theme.id) == (0, "dark")


def test_a_deal_first_played_as_practice_sets_no_bests(launch):
    player = launch(3, 3)
    player.model.session.start_practice(Game.dealt(2, 3))
    player.press("Space")
    player = launch(2, 3)
    player.win()
    assert (player.records().won, player.records().fewest_moves) == (1, None)
