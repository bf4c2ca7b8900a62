import sys
from functools import partial

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QToolButton

from canfield_qt.engine.position import Pile
from canfield_qt.look.art.marks import Mark
from canfield_qt.model.place import Place
from canfield_qt.window.actions.menu_bar import ACTIONS
from tests.support.player import PLAIN, case
from tests.support.tables import launch_table

Key, Modifier = Qt.Key, Qt.KeyboardModifier
SECOND_MOVE = (
    "Jack of hearts to column 3, 2 cards. Column 2 takes 3 of clubs. "
    "7 of spades went up from the reserve. Reserve: 6 of clubs, 10 left."
)


def send(key, modifiers=PLAIN, scan_code=0, repeat=False):
    event = QKeyEvent(QEvent.Type.KeyPress, key, modifiers, scan_code, 0, 0, "", repeat)
    QApplication.sendEvent(QApplication.focusWidget(), event)


@pytest.fixture
def open_table(launch, tmp_path):
    return partial(launch_table, launch, tmp_path)


def test_the_opening_of_deal_2(player):
    assert player.message == (
        "New game, Draw 3. Base card: 7 of diamonds, so foundations start at 7. "
        "Reserve: queen of clubs. Columns: 6 of hearts, jack of hearts, 10 of clubs, 9 of spades."
    )
    assert player.press("3") == (
        "10 of clubs to column 2. Column 3 takes queen of clubs. Reserve: 3 of clubs, 12 left."
        " All of column 2 fits column 3."
    )
    assert player.press("2") == SECOND_MOVE
    assert player.press("U") == (
        "Undone. Jack of hearts back to column 2, 2 cards. 7 of spades back in the reserve. "
        "Reserve: 3 of clubs, 12 left."
    )
    assert player.press("Shift+4") == "Holding 9 of spades."
    assert player.press("1") == "9 of spades can't go on column 1: it needs a black 5."
    assert player.press("Space") == "4 of diamonds, covering 8 of clubs, jack of diamonds."
    assert player.press("D") == (
        "3 draws. 9 of diamonds fits column 2. It covers 3 of hearts, 8 of hearts."
    )
    assert player.press("W") == "9 of diamonds to column 2. Waste: 3 of hearts."
    assert player.press("R") == "3 of clubs has nowhere to go."
    assert player.press("4") == "9 of spades has nowhere to go."
    assert player.press(*["Space"] * 9) == "Waste turned over, 33 cards."
    assert len(player.log) == 20


def test_the_keys_of_the_reserve_and_the_waste(open_table):
    player = open_table("6H", "6D", "2C", "2S", reserve="9H 5S", waste="5C")
    assert player.press("Shift+W", "Esc") == "5 of clubs put back."
    assert player.press("Shift+R", "2").startswith("5 of spades to column 2.")
    assert player.press("U", "Shift+W", "R").startswith("5 of spades to column 1.")
    assert player.press("W") == "5 of clubs to column 2. The waste is empty."


@pytest.mark.parametrize("undo", ["U", "Ctrl+Z"])
@pytest.mark.parametrize("redo", ["Shift+U", "Ctrl+Y", "Ctrl+Shift+Z"])
def test_undo_and_redo_keys(player, undo, redo):
    assert player.press(undo) == "There is nothing to undo."
    assert player.press("3", "2", undo, redo) == f"Redone. {SECOND_MOVE}"
    assert player.press(redo) == "There is nothing to redo."


def test_one_undo_takes_back_all_the_draws_of_d(player):
    before = player.position
    assert player.press("Shift+4", "D").startswith("4 draws. 9 of diamonds fits column 3.")
    assert (player.game.move_count, player.model.hand.held) == (4, ())
    assert player.press("U") == "Undone. 4 draws taken back. Stock: 34 cards. The waste is empty."
    assert player.position == before
    assert player.press("Shift+U").startswith("Redone. 4 draws.")


@pytest.mark.parametrize("name", ["stuck-draw-1", "stuck-draw-3"])
def test_d_goes_once_round_a_stock_in_which_nothing_fits(launch, name):
    player = launch(file=case(name))
    player.press("D")
    before = player.position
    assert "draws, and no card fits." in player.press("D")
    assert player.position == before


def test_d_stops_at_a_card_that_goes_up_by_itself(open_table):
    player = open_table("KH", "KD", "QH", "QD", draw=1, reserve="KS 2D")
    assert player.press("D") == "7 draws. 7 of clubs went up from the waste. Waste: 6 of clubs."


def test_shift_f_sends_up_what_auto_play_leaves_and_one_undo_takes_it_back(open_table):
    player = open_table("TS 9D", "2H", "2S", "4S", reserve="KD 5H 8D", waste="JD TD")
    before = player.position
    assert player.press("Shift+F") == (
        "8 of diamonds went up from the reserve. 9 of diamonds went up from column 1. "
        "10 of diamonds and jack of diamonds went up from the waste. "
        "Column 1 shows 10 of spades. Reserve: 5 of hearts, 2 left. The waste is empty."
    )
    assert player.press("Shift+F") == "No card can go to a foundation now."
    player.press("U")
    assert player.position == before


@pytest.mark.parametrize("name", ["finishing-draw-1", "finishing-draw-3"])
def test_shift_f_finishes_a_game_with_both_assists_off(launch, name):
    player = launch(file=case(name), autoplay=False, autofinish=False)
    assert "cards went up. You won!" in player.press("Shift+F")
    player.press("U")
    assert not player.position.is_won


def test_restart_can_be_undone_or_redone(player):
    assert player.press("3", "2", "Ctrl+R").startswith(
        "Restarted. Reserve: queen of clubs, 13 left."
    )
    assert player.press("U").startswith("The restart is undone. Reserve: 6 of clubs, 10 left.")
    assert player.press("Ctrl+R", "Shift+U", "Shift+U") == f"Redone. {SECOND_MOVE}"


@pytest.mark.parametrize(("deal", "draw"), [(2, 3), (3, 1)])
def test_a_game_is_won_by_keys_and_the_cursor_stays(launch, deal, draw):
    player = launch(deal, draw)
    player.win()
    assert f"You won! {player.game.done} moves, " in player.message
    assert player.model.hand.cursor == Place(Pile.STOCK)


def test_a_column_picked_up_by_its_key_gives_the_run_that_builds(player):
    assert player.press("3", "Shift+2") == "Holding 10 of clubs."
    assert player.press("3") == SECOND_MOVE


def test_part_of_a_column_goes_into_an_empty_one(launch):
    player = launch(file=case("run-to-empty-column"), autofinish=False, autoplay=False)
    player.press("U")
    assert player.press("Shift+1", "Up", "Up", "Down") == "Holding queen of spades, 2 cards."
    assert (
        player.press("4")
        == "Queen of spades to column 4, 2 cards. Column 1 shows king of diamonds."
    )


def test_moves_by_the_cursor(player):
    player.press("3", *["Tab"] * 4, "Right", "Up")
    assert player.model.hand.cursor == Place(Pile.COLUMN_2, 0)
    assert player.press("Return") == "Holding jack of hearts, 2 cards."
    assert player.press("Right", "Enter") == SECOND_MOVE


def test_tab_goes_through_the_groups_then_out_of_the_table_and_back(player):
    piles = []
    for _ in range(4):
        player.press("Tab")
        piles.append(player.model.hand.cursor.pile)
    assert piles == [Pile.WASTE, Pile.FOUNDATION_1, Pile.RESERVE, Pile.COLUMN_1]
    player.press("Tab")
    assert isinstance(QApplication.focusWidget(), QToolButton)
    assert player.marks(Mark.FOCUS) == []
    player.press(
        *["Tab"] * sum(each.isEnabled() for each in player.window.toolbar.buttons.values())
    )
    assert player.window.access.spots.has_focus()
    player.press("Shift+Tab")
    assert player.model.hand.cursor.pile is Pile.RESERVE


def test_keys_work_off_the_table_too_but_for_the_cursors(player):
    player.press("3", "Shift+Tab", "U")
    assert not player.window.access.spots.has_focus()
    player.press("Right")
    assert (player.game.done, player.model.hand.cursor.pile) == (0, Pile.STOCK)


@pytest.mark.skipif(sys.platform != "linux", reason="these are the scan codes of Linux")
@pytest.mark.parametrize(
    ("key", "modifiers", "scan_code", "answer"),
    [
        (Key.Key_QuoteDbl, PLAIN, 12, "10 of clubs to column 2."),  # AZERTY's 3, unshifted.
        (Key.Key_3, Modifier.ShiftModifier, 12, "Holding 10 of clubs."),
        (Key.Key_W, PLAIN, 52, "The waste is empty."),  # AZERTY's W is not in the US place.
        (Key.Key_Minus, Modifier.ControlModifier, 15, "Card size 75%."),
        (ord("Ц"), PLAIN, 25, "The waste is empty."),
        (Key.Key_3, Modifier.KeypadModifier, 89, "10 of clubs to column 2."),
        (Key.Key_PageDown, Modifier.KeypadModifier, 89, "10 of clubs to column 2."),
    ],
)
def test_other_layouts_and_the_keypad(player, key, modifiers, scan_code, answer):
    send(key, modifiers, scan_code)
    assert player.message.startswith(answer)


def test_a_held_key_moves_the_cursor_but_never_plays(player):
    for key in (Key.Key_Space, Key.Key_3, Key.Key_Right):
        send(key, repeat=True)
    assert (player.game.done, player.model.hand.cursor.pile) == (0, Pile.WASTE)


def test_the_cool_down_ignores_the_same_key_again(launch):
    player = launch(2, 3, cooldown_ms=3000)
    player.press("Space", "Space", "3")
    assert [str(move) for move in player.game.moves()] == ["draw", "TC-2"]


def test_remapped_keys_play_and_show_in_the_menus(launch):
    player = launch(2, 3, keys={"draw": ["D"], "gone": ["X"]})
    player.press("Space", "X", "D")
    assert player.game.done == 1
    assert player.window.menus.actions["draw"].text().endswith("\tD")


def test_every_action_is_in_a_menu_or_a_button_and_no_two_share_a_key(player):
    assert player.window.menus.actions.keys() == {
        id for id, action in ACTIONS.items() if not (action.is_button or action.is_switch)
    }
    keys = [(key, command.is_switch) for command in ACTIONS.values() for key in command.keys]
    assert len(set(keys)) == len(keys)
    player.choose("column_3")
    assert player.game.done == 1


def test_full_screen(player):
    key = "Ctrl+Meta+F" if sys.platform == "darwin" else "F11"  # There F11 is the system's.
    assert (player.press(key), player.window.isFullScreen()) == ("Full screen is on.", True)
    assert (player.press(key), player.window.isFullScreen()) == ("Full screen is off.", False)


def test_only_the_first_start_says_how_to_get_help(launch):
    assert launch(welcomed=False).message.endswith(". Press F1 for help.")
    assert "help" not in launch().message
