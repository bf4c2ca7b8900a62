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


def test_the_keys_play_after_a_menu_and_a_dialog(player):
    player.press("F10", "Esc", "Ctrl+E", "Esc")
    assert player.press("3").startswith("10 of clubs to column 2.")


def test_one_escape_leaves_the_menus(player):
    assert player.press("F10", "Esc", "3").startswith("10 of clubs to column 2.")


def test_the_ordinary_menus_are_short(player):
    menus = [item.menu() for item in player.window.menuBar().actions()]
    ordinary = [menu for menu in menus if menu.title().replace("&", "") != "Accessibility"]
    entries = [item for menu in ordinary for item in menu.actions() if not item.isSeparator()]
    assert len(ordinary) == len(menus) - 1 and len(entries) <= 32
