import pytest

from canfield_qt.storage.attempt import Ending
from tests.support.dialogs import (
    listen,
    record,
    rows,
    tab_to,
    texts,
)
from tests.support.player import wait_until


class TestRecords:
    @pytest.fixture(autouse=True)
    def some_games(self, player):
        record(player, 11, turns=5, seconds=370)
        record(player, 12, turns=2, seconds=20, helped=True)
        record(player, 13, Ending.LOST, turns=3, seconds=3700)
        record(player, 14, Ending.SOLVED, draw=1)
        player.press("Ctrl+E")

    def test_each_mode_has_its_own_figures(self, player):
        assert dict(rows(player.dialog.summary)) == {
            "Games played": "3",
            "Games won": "2",
            "Win rate": "67%",
            "Current streak": "0",
            "Best streak": "2",
            "Best time": "6:10",
            "Fewest moves": "5",
        }
        assert [row[1:] for row in rows(player.dialog.games)] == [
            ["13", "Lost", "3", "1:01:40"],
            ["12", "Won with help", "2", "0:20"],
            ["11", "Won", "5", "6:10"],
        ]
        player.press("Down")
        figures = [value for _, value in rows(player.dialog.summary)]
        assert figures == ["1", "0", "0%", "0", "0", "None yet", "None yet"]
        assert [row[1:3] for row in rows(player.dialog.games)] == [["14", "Lost, solution shown"]]

    def test_enter_plays_a_recent_game_again(self, player):
        tab_to(player, player.dialog.games)
        player.press("Down", "Enter")
        assert (player.dialog, player.game.deal_number, player.position.draw) == (None, 12, 3)

    def test_playing_again_asks_before_it_leaves_a_game(self, player):
        player.press("Esc", "Space", "Ctrl+E", "Down")
        player.push("Play this deal again")
        assert player.game.deal_number == 2
        player.push("Leave the game")
        assert (player.game.deal_number, player.position.draw) == (14, 1)

    def test_resetting_asks_first_and_spares_the_other_mode(self, player):
        spoken = listen(player)
        player.push("Reset…")
        assert "All records and recent games of Draw 3 will be erased for good." in texts(player)
        player.press("Enter")
        assert player.records(3).played == 3
        player.push("Reset…")
        player.push("Erase them")
        assert (player.records(3).played, player.records(1).played) == (0, 1)
        assert rows(player.dialog.games) == []
        assert not player.dialog.again.isEnabled()
        assert "The records are reset." in texts(player)
        wait_until(lambda: spoken == ["The records are reset."])
