"""The one table of actions, behind the keys, the menus and the toolbar."""

import pytest
from PySide6.QtWidgets import QApplication, QToolButton

from canfield_qt.engine.reading import read_game
from tests.support.dialogs import keep_files_in
from tests.support.player import wait_until


def enabled(player, action):
    item, button = player.window.menus.actions[action], player.window.toolbar.buttons[action]
    assert item.isEnabled() == button.isEnabled()
    return item.isEnabled()


def test_undo_and_redo_are_greyed_while_there_is_nothing_to_take(player):
    assert (enabled(player, "undo"), enabled(player, "redo")) == (False, False)
    assert player.press("U") == "There is nothing to undo."
    player.press("3")
    assert (enabled(player, "undo"), enabled(player, "redo")) == (True, False)
    player.press("U")
    assert (enabled(player, "undo"), enabled(player, "redo")) == (False, True)


@pytest.mark.parametrize("notice", [False, True])
def test_escape_returns_from_the_toolbar_to_the_table(player, notice):
    if notice:
        player.parts.notices.show(lambda: "A notice.")
    player.press("Shift+Tab")
    assert isinstance(QApplication.focusWidget(), QToolButton)
    assert player.press("Esc", "3").startswith("10 of clubs to column 2.")
    assert player.area.notice_banner.isVisible() == notice


@pytest.mark.parametrize("typed", ["z", "ctrl+z", "CTRL + Z", "Control+z", "shift+ctrl+x", "pgup"])
def test_a_key_typed_by_hand_in_the_settings_works(launch, typed):
    player = launch(2, 3, keys={"undo": [typed]})
    (key,) = player.parts.keymap.keys(player.parts.keymap.actions["undo"])
    assert player.press("3", key).startswith("Undone.")
    assert player.area.notice_banner.isHidden()


def test_a_key_or_an_action_that_is_unknown_is_named_and_the_default_stays(launch):
    player = launch(2, 3, keys={"undo": ["Strg+Zett"], "undoo": ["J"]})
    wait_until(lambda: "undoo, Strg+Zett" in player.area.notice_banner.text)
    assert player.press("3", "U").startswith("Undone.")


def test_a_default_key_gives_way_to_the_players_own_use_of_it(launch):
    player = launch(2, 3, keys={"undo": ["P"]})
    assert player.press("3", "P").startswith("Undone.")
    assert "\t" not in player.window.menus.actions["pause"].text()


def test_a_stored_key_of_an_action_that_was_merged_still_asks_its_question(launch):
    player = launch(2, 3, keys={"ask_base": ["J"]})
    assert player.press("J").startswith("The base rank is 7.")
    assert player.press("F") == player.press("B") == player.press("J")
    assert player.area.notice_banner.isHidden()


@pytest.mark.parametrize("activity", ["lesson", "review"])
def test_no_input_restarts_what_an_activity_has_laid_out(player, activity):
    player.press("3", "Space")
    player.choose(activity)
    position = player.position
    assert not enabled(player, "restart")
    player.press("Ctrl+R")
    assert player.position == position


def test_saving_in_a_review_saves_the_whole_game(player, tmp_path, monkeypatch):
    keep_files_in(tmp_path, monkeypatch)
    player.press("3", "2", "Space")
    end = player.position
    player.press("V", "Left", "Left", "Ctrl+S", "Enter")
    assert player.position != end
    assert read_game((tmp_path / "canfield-2.txt").read_text()).position == end


def test_the_toolbar_can_be_put_away_for_good(launch):
    launch(2, 3).choose("toolbar")
    assert launch().window.toolbar.isHidden()
