import gc
import itertools
import random
import statistics
from dataclasses import replace

import pytest

from canfield_qt.engine.assists import safe_moves
from canfield_qt.engine.cards import DECK, card_of
from canfield_qt.engine.deal import deal
from canfield_qt.engine.reading import read_game
from canfield_qt.engine.rules import legal_moves, play
from canfield_qt.solver import search
from canfield_qt.solver.dealer import opened
from canfield_qt.solver.search import solve
from canfield_qt.solver.verdict import Solution, Verdict
from tests.solver.oracle import assert_wins, counts, turn

HARD = opened(deal(351, 3))[1]  # Takes the search hundreds of thousands of states.


def solved(position, autoplay=True):
    solution = solve(position, autoplay=autoplay, seconds=60)
    if solution.verdict is Verdict.WINNABLE:
        assert_wins(position, solution.moves, autoplay)
    return solution


def test_a_won_game_needs_no_moves():
    position = read_game("Draw: 3\nBase: A\nFoundations: KC KD KH KS").position
    assert solved(position) == Solution(Verdict.WINNABLE, ())


def test_safe_cards_that_wait_go_up_after_the_first_move():
    text = "Draw: 3\nBase: A\nFoundations: QC QD KH KS\nColumn 1: KC\nColumn 2: KD"
    assert len(solved(read_game(text).position).moves) == 2


@pytest.mark.parametrize("number", [65, 104, 137])
def test_building_on_the_base_rank_wins_deals_that_auto_play_loses(number):
    assert solved(opened(deal(number, 3))[1]) == Solution(Verdict.UNWINNABLE)
    assert solved(deal(number, 3), autoplay=False).verdict is Verdict.WINNABLE


@pytest.mark.parametrize("autoplay", [True, False])
@pytest.mark.parametrize("length", [25, 26, 27, 30])
@pytest.mark.parametrize("others", [0, 3])
@counts(1, soak=5)
def test_a_column_that_runs_through_every_rank_and_colour(length, others, autoplay, count):
    for seed in range(count):
        column = [card_of((0, 1, 3, 2)[n % 2 + n // 26 * 2], seed - n) for n in range(length)]
        rest = [card for card in DECK if card not in column]
        random.Random(seed).shuffle(rest)
        columns = (tuple(column), *(tuple(rest[n : min(n + 1, others)]) for n in range(3)))
        position = replace(
            deal(1, 1),
            up=(0, 0, 0, 0),
            suit_order=(),
            reserve=(),
            columns=columns,
            stock=tuple(rest[others:]),
        )
        assert solved(position, autoplay).verdict is Verdict.WINNABLE


@pytest.mark.parametrize("draw", [3, 1])
@pytest.mark.parametrize("autoplay", [True, False])
@counts(5, soak=25)
def test_lines_win_from_the_middle_of_a_game(draw, autoplay, count):
    rng, wins = random.Random(draw), 0
    for number in range(1, count + 1):
        position = deal(number, draw)
        for _ in range(rng.randrange(40)):  # With auto-play off, so safe cards are left waiting.
            position = play(position, rng.choice(list(legal_moves(position)))).position
        solution = solve(position, autoplay=autoplay, seconds=0.2)
        if solution.moves:
            assert_wins(position, solution.moves, autoplay)
            wins += 1
    assert wins >= count / 5


def test_a_position_stays_winnable_along_its_line():
    position = opened(deal(3, 3))[1]
    moves = list(solved(position).moves)
    while moves:
        steps = turn(position, moves[0], autoplay=True)
        position, moves = steps[-1].position, moves[len(steps) :]
        assert not safe_moves(position)
        if steps[0].move.card:
            assert solved(position).verdict is Verdict.WINNABLE


@pytest.mark.parametrize("draw", [3, 1])
def test_lines_are_short(draw):
    lines = [solved(opened(deal(number, draw))[1]).moves for number in range(40, 50)]
    assert statistics.median(len(line) for line in lines if line) <= 160


def test_running_out_of_time_proves_nothing():
    assert solve(HARD, autoplay=True, seconds=0.01) == Solution(Verdict.UNKNOWN)


def test_running_out_of_memory_proves_nothing(monkeypatch):
    monkeypatch.setattr(search, "_MOST_BYTES", 100_000)
    assert solve(HARD, autoplay=True, seconds=600) == Solution(Verdict.UNKNOWN)


def test_a_cancelled_search_stops_at_once():
    asked = itertools.count()
    solution = solve(HARD, autoplay=True, seconds=600, cancelled=lambda: next(asked) >= 3)
    assert solution == Solution(Verdict.UNKNOWN)
    assert next(asked) == 4
    assert gc.isenabled()
