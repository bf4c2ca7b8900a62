"""The lesson's deal, against the engine and the solver."""

import pytest

from canfield_qt.engine.assists import pile_move
from canfield_qt.engine.chances import draws_to_playable
from canfield_qt.engine.position import Pile
from canfield_qt.engine.reading import read_moves
from canfield_qt.engine.rules import DRAW
from canfield_qt.model.activities.course import (
    ASSISTS,
    LESSON,
    Task,
    Topic,
    draws_left,
    game_at,
    saved_step,
)
from canfield_qt.solver.search import solve
from canfield_qt.solver.verdict import Verdict


def topic(step):
    return step.topic.name


def verdict(position):
    return solve(position, autoplay=True, seconds=30).verdict


def test_the_deal_looks_like_any_other():
    start = game_at(LESSON[0]).position
    assert (len(start.reserve), sum(start.up), len(start.stock)) == (13, 1, 34)
    assert [len(column) for column in start.columns] == [1, 1, 1, 1]


@pytest.mark.parametrize("step", LESSON, ids=topic)
def test_a_step_begins_at_rest_and_can_be_won(step):
    game = game_at(step)
    assert game.settle(ASSISTS).steps == ()
    assert verdict(game.position) is Verdict.WINNABLE


@pytest.mark.parametrize("step", [s for s in LESSON if s.task is Task.MOVE], ids=topic)
def test_a_taught_move_is_the_one_that_its_piles_key_plays(step):
    position, move = game_at(step).position, step.move
    assert move == DRAW or pile_move(position, position.pile_of(move.card)) == move


def test_the_waste_is_turned_over_before_any_card_fits():
    position = game_at(saved_step(Topic.TURN_OVER)).position
    draws = len(draws_left(position))
    assert draws == -(-len(position.stock) // 3) + 2
    assert len(draws_to_playable(position)) >= draws - 1


def test_the_column_to_fill_is_empty_and_so_is_the_reserve():
    position = game_at(saved_step(Topic.EMPTY_COLUMN)).position
    assert (position.reserve, position.cards(Pile.COLUMN_3)) == ((), ())


def test_four_plain_moves_finish_the_deal():
    game = game_at(LESSON[-1])
    for move in read_moves("9S-F draw 2S-3 AH-3"):
        game.play(move, ASSISTS)
    assert game.position.is_won


def test_a_place_that_release_2_stored_is_the_same_step_or_after_its_win_the_first():
    assert [saved_step(number) for number in range(11)] == list(LESSON[:11])
    assert {saved_step(number) for number in (11, 12, 13, 1000)} == {LESSON[0]}
