"""What each verbosity says of the same keys, and what an undo says of a turn's consequences."""

from functools import partial

import pytest

from canfield_qt.engine.assists import Assists
from canfield_qt.engine.chances import draws_to_playable, places_for
from canfield_qt.engine.family import FAMILY
from canfield_qt.engine.game import Game
from canfield_qt.engine.position import Pile
from canfield_qt.wording import moves
from canfield_qt.wording.names import card_name
from canfield_qt.wording.style import Style
from tests.support.player import CASES
from tests.support.tables import launch_table

MOVE = "10 of clubs to column 2. Column 3 takes queen of clubs."
FITS = "All of column 2 fits column 3."
UNDONE = "Undone. 10 of clubs back to column 3."
DRAWN = "4 of diamonds, covering 8 of clubs, jack of diamonds."
IDLE = "There is still a useful move."
HEARD = {
    "brief": [
        f"{MOVE} Reserve: 3 of clubs. {FITS}",
        f"{UNDONE} Reserve: queen of clubs.",
        "4 of diamonds.",
        f"Waste turned over. {IDLE}",
    ],
    "normal": [
        f"{MOVE} Reserve: 3 of clubs, 12 left. {FITS}",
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


@pytest.fixture
def open_table(launch, tmp_path):
    return partial(launch_table, launch, tmp_path)


@pytest.mark.parametrize("verbosity", HEARD)
def test_a_move_an_undo_a_draw_and_a_turn_over(player, verbosity):
    player.set(verbosity=verbosity)
    heard = [*map(player.press, ["3", "U", "Space"]), player.press(*["Space"] * 12)]
    assert heard == HEARD[verbosity]


def test_answers_and_refusals_are_never_cut_short(player):
    def heard(verbosity):
        player.set(verbosity=verbosity)
        return [*map(player.press, ["T", "A", "C", "F", "S", "R", "Shift+4", "1", "Esc"])]

    player.press("Space")
    assert heard("brief") == heard("normal") == heard("detailed")


def test_a_move_tells_the_card_that_it_uncovers_and_where_that_can_go(open_table):
    player = open_table("8D 7S", "8H", "2S", "4S", up="7D 7H", reserve="KD 5H", autoplay=False)
    assert player.press("Shift+1", "2") == (
        "7 of spades to column 2. Column 1 shows 8 of diamonds. It fits its foundation."
    )


def test_a_move_between_twins_is_called_that_wherever_it_is_told(open_table):
    player = open_table("JD TS", "JH", "2S", "4S", reserve="KD 5H")
    twins = "That only moves it from one jack to another."
    assert twins in player.press("T")
    assert twins in player.press("Shift+M")
    assert player.press("1") == (
        f"10 of spades to column 2. {twins} Column 1 shows jack of diamonds."
    )


@pytest.mark.parametrize("draw", [1, 3])
def test_where_a_card_fits_is_told_unless_that_is_switched_off(open_table, draw):
    player = open_table("6H", "6D", "KC", "3D", draw=draw, reserve="KD 5C QH", waste="2S 5S")
    assert player.press("R") == (
        "Queen of hearts to column 3. Reserve: 5 of clubs, 2 left. It fits columns 1 and 2."
    )
    assert player.press("W") == "5 of spades to column 1. Waste: 2 of spades. It fits column 4."
    player.set(tell_fits=False)
    assert not any("fits" in player.press(key) for key in ["U", "U", "R", "W", "T", "S", "D"])


def test_the_reserve_card_is_told_again_when_it_gains_a_place(open_table):
    player = open_table("6H", "2H", "2S", "KS", reserve="KD 4D", waste="5S")
    assert "Reserve: 4 of diamonds, 2 left. It fits column 1." in player.press("W")


@pytest.mark.parametrize(
    ("verbosity", "told"),
    [("brief", FITS), ("normal", FITS), ("detailed", FITS), ("braille", "6S fits 3.")],
)
def test_a_column_that_can_now_move_is_told_and_d_points_to_it(launch, verbosity, told):
    player = launch(file=str(CASES / "faults" / "column-can-move.txt"), verbosity=verbosity)
    assert player.press("W").endswith(told)
    answers = [player.press("D") for _ in range(4)]
    assert told in answers[-1]
    assert not any("no card fits" in each or "no fit" in each for each in answers)


@pytest.mark.parametrize("rules", FAMILY, ids=lambda rules: rules.key)
def test_d_never_says_that_no_card_fits_while_one_on_the_table_does(qapp, rules):
    waits = 0
    for number in range(1, 80):
        game = Game.dealt(number, rules)
        for _ in range(8):
            if not (draws := draws_to_playable(game.position)):
                break
            outcome = game.play_all(draws, Assists(autoplay=False, autofinish=False))
            said, after = moves.turn(outcome, Style()), outcome.after
            loose = [after.top(Pile.RESERVE), *(cards[0] for cards in after.columns)]
            playable = [card for card in loose if places_for(after, card)]
            if "found nothing" in said or "no card fits" in said:
                waits += bool(playable)
                assert ("no card fits" in said) is not bool(playable), said
                assert all(f"{card_name(card)} fits" in said.lower() for card in playable), said
                assert not playable or "fits" not in moves.turn(outcome, Style(tell_fits=False))
    assert waits or rules.draw == 1  # There every card comes up, and one nearly always fits.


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


def test_the_undo_of_a_short_ending_by_shift_f_tells_the_table(launch, tmp_path):
    file = tmp_path / "game.txt"
    file.write_text("Draw: 1\nBase: A\nFoundations: JC KD KH KS\nStock: QC KC\n")
    player = launch(file=str(file), autoplay=False, autofinish=False)
    assert "You won!" in player.press("Shift+F")
    assert "2 cards back from the foundations. The reserve is empty. The waste is empty." in (
        player.press("U")
    )


def test_an_undo_names_a_card_that_moved_twice_only_once(open_table):
    player = open_table("8H", "2H", "2S", "4S", reserve="KD 5H", waste="7S")
    assert "7 of spades went up from column 1." in player.press("Shift+W", "1")
    assert player.press("U") == "Undone. 7 of spades back on the waste."
