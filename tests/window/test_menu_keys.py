from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication


def test_f10_opens_the_first_menu_and_closes_it_again(player):
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_F10)
    menu = QApplication.activePopupWidget()
    assert menu.title() == "&Game"
    QTest.keyClick(menu, Qt.Key.Key_F10)
    assert QApplication.activePopupWidget() is None
    player.attend()
    player.press("Space")
    assert player.game.done == 1


def test_f10_gives_way_to_the_players_own_use_of_it(launch):
    player = launch(2, 3, keys={"draw": ["F10"]})
    player.press("F10")
    assert (QApplication.activePopupWidget(), player.game.done) == (None, 1)
