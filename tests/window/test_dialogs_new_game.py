import pytest
from PySide6.QtWidgets import QApplication

from tests.support.dialogs import (
    listen,
    texts,
    type_text,
)
from tests.support.player import wait_until


class TestNewGame:
    def test_it_offers_the_present_mode_and_an_arrow_the_other(self, player):
        assert player.press("Ctrl+N", "Down", "Enter").startswith("New game, Draw 1.")
        assert player.press("Ctrl+N", "Enter").startswith("New game, Draw 1.")
        assert player.press("Ctrl+N", "Up", "Enter").startswith("New game, Draw 3.")

    def test_a_level_is_kept_only_by_dealing(self, player):
        player.press("Ctrl+N", "Tab", "Down", "Esc")
        assert (player.model.settings.level, player.game.deal_number) == ("any", 2)
        player.press("Ctrl+N", "Tab", "Down", "Enter")
        wait_until(lambda: player.game.deal_number != 2, seconds=90)
        assert player.model.settings.level == "gentle"
        player.press("Ctrl+N")
        assert player.dialog.level.currentText().startswith("Gentle")

    @pytest.mark.parametrize(
        ("typed", "number"), [(" 17 ", 17), ("999,999,999", 999_999_999), ("１２", 12), ("١٢", 12)]
    )
    def test_a_deal_by_number(self, player, typed, number):
        player.press("Ctrl+N", "Down", "Tab", "Tab")
        QApplication.focusWidget().insert(typed)
        assert not player.dialog.level.isEnabled()
        player.press("Enter")
        assert (player.game.deal_number, player.position.draw) == (number, 1)

    @pytest.mark.parametrize("typed", ["0", "1000000000", "-3", "1.5", "<b>seven"])
    def test_a_bad_number_is_shown_and_said_and_can_be_mended(self, player, typed):
        complaint = "A deal number is a whole number from 1 to 999999999."
        player.press("Ctrl+N", "Tab", "Tab")
        spoken = listen(player)
        type_text(typed)
        player.push("Deal")
        assert complaint in texts(player)
        wait_until(lambda: spoken == [complaint])
        player.press("Ctrl+A", "5", "Enter")
        assert player.game.deal_number == 5

    def test_only_a_begun_game_gets_the_warning(self, player):
        warning = "Leaving the game in progress counts as a loss."
        player.press("Ctrl+N")
        assert warning not in texts(player)
        player.press("Esc", "Space", "Ctrl+N")
        assert warning in texts(player)
