"""A wrong "unwinnable" is the worst fault that the solver can have."""

import csv
import random
from collections import Counter
from pathlib import Path

import pytest

from canfield_qt.engine.assists import safe_moves
from canfield_qt.engine.deal import deal
from canfield_qt.engine.family import rules_of
from canfield_qt.engine.reading import read_game
from canfield_qt.engine.rules import legal_moves, play
from canfield_qt.solver.dealer import opened
from canfield_qt.solver.model import Model
from canfield_qt.solver.relaxed import easier_game
from canfield_qt.solver.search import solve
from canfield_qt.solver.verdict import Verdict
from tests.solver.oracle import assert_wins, can_be_won, counts, endgame, turn

VERDICTS = Path(__file__).parents[1] / "cases" / "verdicts.tsv"
each_mode = pytest.mark.parametrize("draw", [3, 1])
each_setting = pytest.mark.parametrize("autoplay", [True, False])


def loses_an_easier_game(position, autoplay, most_steps=300):
    model = Model(position, autoplay)
    for front in range(len(position.waste + position.stock) + 1) if position.draw == 3 else [0]:
        search = easier_game(model, front).search()
        try:
            for _ in range(most_steps):
                next(search)
        except StopIteration as end:
            if not end.value:
                return True
        else:
            break
    return False


@pytest.mark.parametrize("draw", [3, 1, pytest.param("superior", marks=pytest.mark.soak)])
@each_setting
@counts(40, soak=1000)
def test_endgames_are_decided_as_by_trying_every_move(draw, autoplay, count):
    rng, met = random.Random(rules_of(draw).draw * 2 + autoplay), Counter()
    for _ in range(count):
        cards_left = rng.randint(5, 22)
        reserve_size = rng.choice([0, rng.randint(1, cards_left - 4), (cards_left - 3) // 2])
        position = endgame(rng, draw, cards_left, min(reserve_size, 13))
        solution = solve(position, autoplay=autoplay, seconds=60)
        waiting = autoplay and bool(safe_moves(position))
        easier_is_lost = not waiting and loses_an_easier_game(position, autoplay)
        if solution.verdict is Verdict.WINNABLE:
            assert_wins(position, solution.moves, autoplay)
            assert not easier_is_lost, position
        else:
            assert solution.verdict is Verdict.UNWINNABLE, position
            truth = can_be_won(position, autoplay, limit=1500)
            assert not truth, position
            met["lost"] += truth is False
            met["lost in an easier game"] += truth is False and easier_is_lost
        met["safe card waiting"] += bool(safe_moves(position))
        met["empty column"] += not all(position.columns)
        met["no reserve"] += not position.reserve
    assert len(met) == 5
    assert min(met.values()) >= count / 20, met


@pytest.mark.parametrize("draw", [3, 1, "superior"])
@each_setting
@counts(4, soak=30)
def test_no_position_on_a_winning_line_loses_an_easier_game(draw, autoplay, count):
    checked = 0
    for number in range(1, count + 1):
        _, position = opened(deal(number, draw))
        for move in solve(position, autoplay=autoplay, seconds=0.1).moves:
            if move.card and position.reserve and not safe_moves(position):
                assert not loses_an_easier_game(position, autoplay, most_steps=50), position
                checked += 1
            position = play(position, move).position
    assert checked > 2 * count


@each_mode
@counts(25, soak=300)
def test_no_move_wins_a_lost_position_with_a_covered_base_card(draw, count):
    """These are too large for trying every line, so the engine makes only the first move."""
    rng, lost = random.Random(draw), 0
    for _ in range(count):
        position = endgame(rng, draw, rng.randint(26, 32), 13, covered_base=True)
        solution = solve(position, autoplay=True, seconds=60)
        if solution.verdict is Verdict.WINNABLE:
            assert_wins(position, solution.moves, autoplay=True)
            continue
        lost += 1
        for move in legal_moves(position):
            after = turn(position, move, autoplay=True)[-1].position
            assert solve(after, autoplay=True, seconds=60).verdict is Verdict.UNWINNABLE, position
    assert lost >= count / 8


@pytest.mark.parametrize(("number", "draw", "move"), [(1144, 3, "AD-1"), (1155, 1, "6C-3")])
def test_a_covered_base_card_still_moves_with_its_column(number, draw, move):
    position = read_game(f"Draw: {draw}\nDeal: {number}\nMoves: {move}").position
    assert_wins(position, solve(position, autoplay=True, seconds=60).moves, autoplay=True)
    assert not loses_an_easier_game(position, autoplay=True)


def test_a_table_met_again_is_searched_again_if_other_cards_are_in_reach():
    position = read_game("""
        Draw: 3
        Base: 5
        Foundations: 5C 4D JH 2S
        Reserve: 8C 6C TC 9C JC KH AC QC
        Column 1: 3H 2C
        Column 2: KC QH
        Column 3: 4C
        Column 4: 3C
        Waste: 7C
        Stock: 4S 3S 4H AH 2H
    """).position
    assert_wins(position, solve(position, autoplay=True, seconds=60).moves, autoplay=True)


@pytest.mark.parametrize(("number", "draw"), [(154, 3), (459, 3), (275, 1), (492, 1), (572, 1)])
def test_an_easier_game_lets_a_loose_card_leave_its_column(number, draw):
    _, position = opened(deal(number, draw))
    assert_wins(position, solve(position, autoplay=True, seconds=60).moves, autoplay=True)
    assert not loses_an_easier_game(position, autoplay=True)


@each_mode
@each_setting
@counts(40, soak=1000)
def test_no_verdict_contradicts_another_solver(draw, autoplay, count):
    """Every known loss and every fifth known win. The benchmark checks all rows at full length."""
    with VERDICTS.open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if int(row["draw"]) == draw]
    agreed = 0
    for row in rows[:count]:
        number, known = int(row["deal"]), row["autoplay_on" if autoplay else "autoplay_off"]
        if known == Verdict.UNKNOWN or (known == Verdict.WINNABLE and number % 5):
            continue
        position = opened(deal(number, draw))[1] if autoplay else deal(number, draw)
        solution = solve(position, autoplay=autoplay, seconds=0.1)
        assert solution.verdict in (known, Verdict.UNKNOWN), number
        if solution.moves:
            assert_wins(position, solution.moves, autoplay)
        agreed += solution.verdict == known
    assert agreed > min(count, len(rows)) / 15
