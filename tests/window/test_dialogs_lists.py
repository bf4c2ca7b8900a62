from PySide6.QtTest import QTest

from tests.support.dialogs import (
    lines,
    texts,
)
from tests.support.player import LEFT, case


class TestLists:
    def test_a_legal_move_is_played_with_enter(self, player):
        player.press("M")
        assert lines(player.dialog.list) == [
            "10 of clubs onto jack of hearts in column 2.",
            "Draw.",
        ]
        assert texts(player) == ["2 moves"]
        assert player.press("Down", "Enter").startswith("4 of diamonds,")
        assert (player.dialog, player.game.done) == (None, 1)

    def test_a_legal_move_is_played_with_a_double_click(self, player):
        player.press("M")
        view = player.dialog.list
        point = view.viewport().mapTo(player.dialog, view.visualItemRect(view.item(0)).center())
        QTest.mouseDClick(player.dialog.windowHandle(), LEFT, pos=point)
        assert player.message.startswith("10 of clubs to column 2.")
        assert player.game.done == 1

    def test_a_won_game_has_no_move_to_play(self, launch):
        player = launch(file=case("win-draw-3"))
        player.press("M")
        assert texts(player) == ["0 moves"]
        player.press("Enter", "Esc")
        assert (player.dialog, player.position.is_won) == (None, True)

    def test_the_log_has_the_newest_message_first(self, player):
        said = [player.message, player.press("3"), player.press("B")]
        player.press("Ctrl+L")
        assert lines(player.dialog.list) == said[::-1]
