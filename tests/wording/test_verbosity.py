"""What each verbosity says of the same keys, and what an undo says of a turn's consequences."""

import pytest

from tests.support.games import table_text

MOVE = "10 of clubs to column 2. Column 3 takes queen of clubs."
UNDONE = "Undone. 10 of clubs back to column 3."
DRAWN = "4 of diamonds, covering 8 of clubs, jack of diamonds."
IDLE = "There is still a useful move."
HEARD = {
    "brief": [
        f"{MOVE} Reserve: 3 of clubs.",
        f"{UNDONE} Reserve: queen of clubs.",
        "4 of diamonds.",
        f"Waste turned over. {IDLE}",
    ],
    "normal": [
        f"{MOVE} Reserve: 3 of clubs, 12 left.",
        f"{UNDONE} Reserve: queen of clubs, 13 left.",
        DRAWN,
        f"Waste turned over, 34 cards. {IDLE}",
    ],
    "detailed": [
        "10 of clubs onto jack of hearts in column 2. Column 3 takes queen of clubs. "
        "Reserve: 3 of clubs, 12 left. All of column 2 fits column 3.",
        f"{UNDONE} Reserve: queen of clubs, 13 left.",
        f"{DRAWN} Stock: 31 cards.",
        f"Waste turned over, 34 cards. {IDLE}",
    ],
}


@pytest.mark.parametrize("verbosity", HEARD)
def test_a_move_an_undo_a_draw_and_a_turn_over(player, verbosity):
    player.set(verbosity=verbosity)
    heard = [*map(player.press, ["3", "U", "Space"]), player.press(*["Space"] * 12)]
    assert heard == HEARD[verbosity]


def test_answers_and_refusals_are_never_cut_short(player):
    def heard(verbosity):
        player.set(verbosity=verbosity)
        return [*map(player.press, ["T", "C", "F", "S", "R", "Shift+4", "1", "Esc"])]

    player.press("Space")
    assert heard("brief") == heard("normal") == heard("detailed")


@pytest.fixture
def open_table(launch, tmp_path):
    def start(*columns, **piles):
        file = tmp_path / "game.txt"
        file.write_text(table_text(*columns, **piles))
        return launch(file=str(file))

    return start


def test_an_undo_names_every_card_that_leaves_a_column_for_the_reserve(open_table):
    player = open_table("8C", "8S", "2S", "4S", up="7D 7C 7S", reserve="KD 5H 2H", waste="7H")
    assert "Column 2 takes 5 of hearts." in player.press("W")
    assert player.press("U") == (
        "Undone. 7 of hearts back on the waste. 8 of clubs back to column 1. "
        "8 of spades back to column 2. 5 of hearts back in the reserve. "
        "Reserve: 2 of hearts, 3 left."
    )


def test_an_undo_says_which_of_several_cards_is_on_top_of_the_waste(open_table):
    player = open_table("JH", "2H", "2S", "4S", draw=1, reserve="KD 5H", waste="7S TC")
    player.press("W")
    assert player.press("U") == (
        "Undone. 10 of clubs back on the waste. 7 of spades back on the waste. Waste: 10 of clubs."
    )


def test_an_undo_names_a_card_that_moved_twice_only_once(open_table):
    player = open_table("8H", "2H", "2S", "4S", reserve="KD 5H", waste="7S")
    assert "7 of spades went up from column 1." in player.press("Shift+W", "1")
    assert player.press("U") == "Undone. 7 of spades back on the waste."
