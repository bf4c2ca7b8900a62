"""The lesson's deal and the puzzles, against the engine and the solver."""

import pytest

from canfield_qt.engine.assists import pile_move
from canfield_qt.engine.game import Game
from canfield_qt.engine.reading import read_moves
from canfield_qt.engine.rules import DRAW, is_legal, legal_moves
from canfield_qt.model.activities.course import (
    ASSISTS,
    LESSON,
    PUZZLES,
    STEPS,
    Task,
    game_at,
    is_on_the_way,
)
from canfield_qt.solver.search import solve
from canfield_qt.solver.verdict import Verdict


def topic(step):
    return step.topic.name


def after(position, move):
    return Game(position).play(move, ASSISTS).after


def verdict(position):
    return solve(position, autoplay=True, seconds=30).verdict


def test_the_deal_looks_like_any_other():
    start = game_at(LESSON[0]).position
    assert (len(start.reserve), sum(start.up), len(start.stock)) == (13, 1, 34)
    assert [len(column) for column in start.columns] == [1, 1, 1, 1]


@pytest.mark.parametrize("step", STEPS, ids=topic)
def test_a_step_begins_at_rest_and_can_be_won(step):
    game = game_at(step)
    assert game.settle(ASSISTS).steps == ()
    assert verdict(game.position) is Verdict.WINNABLE


@pytest.mark.parametrize("step", [s for s in LESSON if s.task is Task.MOVE], ids=topic)
def test_a_taught_move_is_the_one_that_its_piles_key_plays(step):
    position, (move,) = game_at(step).position, step.moves
    assert move == DRAW or pile_move(position, position.pile_of(move.card)) == move


def test_five_plain_moves_finish_the_deal():
    game = game_at(LESSON[-1])
    for move in read_moves("4D-3 2S-4 draw 9H-F TH-F"):
        game.play(move, ASSISTS)
    assert game.position.is_won


@pytest.mark.parametrize("puzzle", PUZZLES, ids=topic)
def test_a_puzzle_has_just_its_own_way_to_win(puzzle):
    """The solver judges every position that one move leads to from the way."""
    start = game_at(puzzle).position
    todo, reached, traps, winning = [start], {start}, 0, set()
    while todo:
        position = todo.pop()
        for move in legal_moves(position):
            there = after(position, move)
            if there.is_won or is_on_the_way(puzzle, there):
                assert there.is_won or verdict(there) is Verdict.WINNABLE
                if move != DRAW and there.columns != start.columns:  # Not merely taken back.
                    winning.add(move)
                if not there.is_won and there not in reached:
                    reached.add(there)
                    todo.append(there)
            else:
                assert verdict(there) is Verdict.UNWINNABLE, move
                traps += 1
    assert winning == set(puzzle.moves)
    assert traps


@pytest.mark.parametrize("puzzle", PUZZLES, ids=topic)
def test_a_puzzle_is_short_and_its_first_sight_offers_a_losing_move(puzzle):
    game = game_at(puzzle)
    start = game.position
    assert not all(is_on_the_way(puzzle, after(start, move)) for move in legal_moves(start))
    for move in puzzle.moves:
        while not is_legal(game.position, move):
            game.play(DRAW, ASSISTS)
        game.play(move, ASSISTS)
    assert game.position.is_won
    assert game.done <= 8
