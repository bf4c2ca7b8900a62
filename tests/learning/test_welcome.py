import pytest
from PySide6.QtWidgets import QAbstractButton, QComboBox

from canfield_qt.instance import LaunchRequest
from canfield_qt.output.control_names import introduction
from tests.support.dialogs import tab_to
from tests.support.player import Player, case, wait_until


@pytest.fixture
def start(launch):
    """Starts the app on folders that are empty at first."""
    players = []

    def start(**request):
        for player in players:
            player.quit()
        players.append(Player(launch.folders, LaunchRequest(language="en", **request)))
        return players[-1]

    yield start
    players[-1].quit()


def toggle(player, text):
    (box,) = [b for b in player.dialog.findChildren(QAbstractButton) if b.text() == text]
    tab_to(player, box)
    player.press("Space")


def test_the_first_start_and_no_other_offers_it(start):
    player = start()
    assert player.dialog.windowTitle() == "Welcome to Canfield"
    player.push("Just play")
    assert (player.dialog, player.area.panel) == (None, None)
    assert player.log[-1].startswith("New game")
    assert start().dialog is None


@pytest.mark.parametrize("request_", [{"deal": 2}, {"file": case("deal-1")}])
def test_a_launch_with_a_game_skips_it(start, request_):
    assert start(**request_).dialog is None


def test_an_existing_profile_skips_it_and_finds_it_under_help(launch):
    player = launch(welcomed=False)
    assert player.dialog is None
    player.choose("welcome")
    player.press("Enter")
    assert player.session.is_practice


def test_it_follows_the_window_to_where_the_desktop_puts_it(start):
    player = start()
    player.window.setGeometry(40, 60, 700, 680)
    wait_until(lambda: player.dialog.geometry().center() == player.window.geometry().center())


def test_each_need_takes_one_press_and_another_gives_the_old_value_back(launch):
    player = launch(2, 3, theme="dark", zoom=75)
    before = player.model.settings
    player.choose("welcome")
    for text in "Larger cards and text", "High contrast":
        toggle(player, text)
    look = player.view.look
    assert look.deck.large_print
    assert look.text_scale > 1
    assert player.model.settings.theme == "high-contrast-dark"
    for text in "Larger cards and text", "High contrast":
        toggle(player, text)
    assert player.model.settings == before


def test_larger_never_makes_anything_smaller(launch):
    player = launch(2, 3, zoom=200, text_scale=150)
    player.choose("welcome")
    toggle(player, "Larger cards and text")
    settings = player.model.settings
    assert (settings.large_print, settings.zoom, settings.text_scale) == (True, 200, 150)


def test_the_voice_takes_one_press_and_the_welcome_says_what_it_lacks(player):
    player.choose("welcome")
    toggle(player, "Speak aloud")
    assert player.model.settings.own_voice == "on"
    assert "needs Speech Dispatcher" in introduction(player.dialog)


def test_the_language_changes_in_place(player):
    player.choose("welcome")
    (box,) = player.dialog.findChildren(QComboBox)
    assert box.currentText() == "English"
    tab_to(player, box)
    for _ in range(box.findData("en") - box.findData("de")):
        player.press("Up")
    wait_until(lambda: player.app.appearance.language.code == "de")
    assert (box.currentText(), player.model.settings.language) == ("Deutsch", "de")
