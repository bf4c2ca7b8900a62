"""Canfield's relatives in the window: dealing them, and what is said under their rules."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from canfield_qt.engine.family import RAINBOW, RELATIVES, STOREHOUSE, STRICT, SUPERIOR
from canfield_qt.engine.position import Pile
from canfield_qt.solver.spare_deals import spare_deals
from canfield_qt.solver.verdict import Level
from tests.support.dialogs import texts
from tests.support.games import table_text
from tests.support.player import LEFT, SILENT_WORKER


@pytest.fixture
def at_table(launch, tmp_path):
    def open_table(*columns, **piles):
        (file := tmp_path / "game.txt").write_text(table_text(*columns, **piles))
        return launch(file=str(file), worker=SILENT_WORKER)

    return open_table


def test_each_relative_is_dealt_at_once_from_the_list_and_introduced(launch):
    player = launch(2, 1, worker=SILENT_WORKER, level="gentle")
    for rules in RELATIVES.values():
        player.press("Ctrl+N", "Down", "Enter")
        name = rules.key.title()
        assert player.game.deal_number in spare_deals(rules, Level.GENTLE)
        assert f"New game, {name}." in player.message
        assert f"{name} is Canfield with these changes." in player.log[-1]
    player.press("Space", "Ctrl+N", "Enter")
    assert "changes" not in player.log[-1]


def test_a_click_on_its_line_chooses_a_game(launch):
    player = launch(2, 3, worker=SILENT_WORKER)
    player.press("Ctrl+N")
    (line,) = [each for each in player.dialog.findChildren(QLabel) if "any suit" in each.text()]
    QTest.mouseClick(line, LEFT)
    assert player.press("Enter").startswith("New game, Rainbow.")


def test_a_level_that_a_relative_lacks_is_kept_for_canfield(launch):
    player = launch(2, "rainbow", worker=SILENT_WORKER, level="hard")
    player.press("Ctrl+N")
    assert (player.dialog.level.count(), player.dialog.daily.isEnabled()) == (2, False)
    player.press("Enter")
    assert player.game.deal_number in spare_deals(RAINBOW, Level.ANY)
    assert player.model.settings.level == "hard"


def test_new_game_remembers_the_choice_and_continues_a_game_that_was_set_aside(launch):
    launch(2, "strict", worker=SILENT_WORKER).press("Space", "Ctrl+D")
    player = launch(worker=SILENT_WORKER)
    player.press("Ctrl+N")
    assert any("game of Strict will count as a loss" in text for text in texts(player))
    assert player.press("Enter").startswith("Game resumed, Strict, 1 move.")


def test_strict_says_why_a_part_of_a_column_stays(at_table):
    player = at_table("9S 8H", "9C", "2C", "4C", reserve="KD KH", draw=STRICT)
    whole_only = "8 of hearts can't go there: only whole columns move in this game."
    assert player.press("1") == player.press("Shift+1", "2") == whole_only
    assert player.press("3") == "9 of spades can't go on column 3: it needs a red ace."
    player = at_table("9S 8H", "", "2C", "4C", draw=STRICT)
    assert player.press("Shift+3", "2").endswith("an empty column takes only the waste's card.")


def test_superior_tells_its_open_reserve_and_leaves_a_gap(at_table):
    player = at_table("9S", "TH", "2C", "4C", reserve="KD 5C KH", draw=SUPERIOR)
    assert "Next in the reserve: 5 of clubs, king of diamonds." in player.press("A")
    assert "An empty column would take the reserve card too." in player.press("N")
    assert player.double_click("5C").endswith("only the reserve's top card plays.")
    assert player.press("1").startswith("9 of spades to column 2. Column 1 is empty.")


def test_rainbow_builds_in_any_suit_and_has_one_pass(at_table):
    player = at_table("9S", "9C", "9H", "4C", reserve="KD KH", waste="8C", draw=RAINBOW)
    assert "Waste: 8 of clubs. It fits columns 1, 2 and 3." in player.press("T")
    assert player.press("Shift+W", "4").endswith("it needs any 3.")
    assert player.press("Esc", "N").startswith("King of hearts needs any ace in a column")
    assert (
        player.press("Shift+S")
        == "You can go through the stock only once. The waste, from the top: 8 of clubs."
    )
    while player.position.stock:
        player.press("D")
    assert player.message.endswith("The stock is empty. That was your only pass through the stock.")
    over = "The rules of this game do not let you go through the stock again."
    assert player.press("Space") == player.press("D") == over


def test_many_moves_that_gain_nothing_are_summed_up(at_table):
    player = at_table("JS TS 9S", "JC TC", "JH", "JD", draw=RAINBOW)
    assert player.press("T").endswith("could only move from one card to another of its rank.")


def test_in_storehouse_one_key_never_runs_into_the_next_pass(launch):
    player = launch(1, STOREHOUSE.key, worker=SILENT_WORKER)
    assert "Each foundation already has its 2." in player.log[0]
    assert player.press("Esc", "Shift+1", "2").endswith("it needs 4 of hearts.")
    while player.position.stock:
        player.press("D")
    assert player.message.endswith("That was pass 1 of 3.")
    assert player.press("D").endswith("This is pass 2 of 3.")
    assert player.press("U").endswith("That was pass 1 of 3.")
    player.set(verbosity="braille")
    assert player.press("Space").endswith("pass 2/3.")
    assert player.position.cards(Pile.STOCK)
