import pytest
from hypothesis import given, settings

from canfield_qt.engine.assists import autofinish, autoplay, best_spot, pile_move
from canfield_qt.engine.outlook import next_pass, useful_line
from canfield_qt.engine.position import Pile
from canfield_qt.engine.rules import DRAW, legal_moves, play
from tests.support.games import games, table
from tests.support.player import card


def moves(steps):
    return " ".join(str(step.move) for step in steps)


@pytest.mark.parametrize(
    ("columns", "name", "best"),
    [
        (("9C", "8D", "9S", ""), "8D", "8D-F"),
        (("", "9C", "9S", "8H"), "8H", "8H-2"),
        (("KC", "5C 4H", "", ""), "4H", "4H-3"),
        (("KC", "5C 4H", "", ""), "5C", "None"),
    ],
)
def test_best_spot(columns, name, best):
    assert str(best_spot(table(*columns), card(name))) == best


@pytest.mark.parametrize(
    ("columns", "played"),
    [
        (("9C 8D", "TH", "9S", "2C"), "8D-F"),
        (("9C 8H", "9S", "TH", "2C"), "9C-3"),
        (("TD 9C 8H", "TH", "9S", "2C"), "8H-3"),
        (("TD 9C 8H", "TH", "", "2C"), "8H-3"),
        (("JC TD 9C 8H", "TH", "JS", "2C"), "TD-3"),
        (("JC TD", "", "3S", "2C"), "TD-2"),
        (("JC", "", "3S", "2C"), "None"),
    ],
)
def test_what_a_columns_key_plays(columns, played):
    assert str(pile_move(table(*columns), Pile.COLUMN_1)) == played


def test_autoplay_takes_the_reserve_first_and_only_safe_cards():
    position = table("8D", "7S", "9D", "2H", reserve="2C 3C 4C 7C")
    assert moves(autoplay(position)) == "7C-F 7S-F 8D-F"


@pytest.mark.parametrize(("draw", "expected"), [(1, "7C-F"), (3, "")])
def test_autoplay_leaves_the_waste_alone_in_draw_3(draw, expected):
    assert moves(autoplay(table("2C", "2D", "2H", "2S", waste="7C", draw=draw))) == expected


@pytest.mark.parametrize(("reserve", "finishes"), [("6S", True), ("6S 6H", False)])
def test_autofinish_waits_until_the_reserve_has_no_face_down_card(reserve, finishes):
    position = table("5C", "5D", "5H", "5S", up="4C 4D 4H 4S", reserve=reserve, draw=1)
    steps = autofinish(position)
    assert bool(steps) == finishes
    assert all(step.position.is_won for step in steps[-1:])


def gets_anywhere(start):
    """The rule as it is written: a search over every draw and every move between columns."""

    def progress(position):
        return position.up, len(position.reserve), len(position.waste) + len(position.stock)

    stack, visited = [start], {start}
    while stack:
        here = stack.pop()
        afters = [play(here, move).position for move in legal_moves(here)]
        if any(progress(after) != progress(start) for after in afters):
            return True
        stack += set(afters) - visited
        visited.update(afters)
    return False


@settings(max_examples=15)
@given(games())
def test_a_useful_line_exists_exactly_when_the_game_can_get_anywhere(game):
    position, line = game.position, useful_line(game.position)
    assert bool(line) == gets_anywhere(position)
    for move in line:
        position = play(position, move).position
    assert line[-1:] != [DRAW]


def test_the_next_pass_is_counted_from_the_turn_over():
    position = table("2C", "2D", "2H", "2S", up="AC AD AH AS", waste="3C 4C")
    assert [str(c) for c in next_pass(position)] == ["5C", "4D", "3H", "6H", "5S", "6S"]
