import random

import pytest

from canfield_qt.engine.deal import LAST_DEAL, deal
from canfield_qt.engine.reading import read_game
from canfield_qt.solver.dealer import opened, proven_deal
from canfield_qt.solver.plain_player import plain_win
from canfield_qt.solver.verdict import Level
from tests.solver.oracle import assert_wins, counts

each_mode = pytest.mark.parametrize("draw", [3, 1])


def first_turn(proven, draw):
    """Where the player starts, once the deal's line is seen to win from there."""
    opening, position = opened(deal(proven.number, draw))
    assert proven.moves[: len(opening)] == opening
    assert_wins(position, proven.moves[len(opening) :], autoplay=True)
    return position


@each_mode
@counts(15, soak=500)
def test_new_deals_replay_to_a_win(draw, count):
    rng = random.Random(draw)
    deals = [proven_deal(draw, rng=rng) for _ in range(count)]
    starts = [first_turn(proven, draw) for proven in deals]
    numbers = {proven.number for proven in deals}
    assert len(numbers) == count
    assert min(numbers) < LAST_DEAL / 3 < LAST_DEAL * 2 / 3 < max(numbers)
    gentle = sum(plain_win(start) is not None for start in starts) / count
    assert gentle < 0.25 if draw == 3 else 0.4 < gentle < 0.95


@each_mode
def test_the_plain_player_wins_a_gentle_deal(draw):
    rng = random.Random(1)
    for _ in range(3):
        start = first_turn(proven_deal(draw, Level.GENTLE, rng=rng), draw)
        assert_wins(start, plain_win(start), autoplay=True)


@each_mode
def test_no_plain_run_wins_a_hard_deal(draw):
    start = first_turn(proven_deal(draw, Level.HARD, rng=random.Random(1)), draw)
    assert plain_win(start) is None
    assert all(plain_win(start, random.Random(seed)) is None for seed in range(50))


@pytest.mark.parametrize("level", Level)
def test_a_cancelled_dealer_gives_no_deal(level):
    assert proven_deal(3, level, cancelled=lambda: True) is None


def test_the_plain_player_prefers_a_foundation_then_the_reserve_then_a_column_then_the_waste():
    position = read_game("""
        Draw: 3
        Base: A
        Foundations: 9C 8D 7H 8S
        Reserve: KH KD QD QH JD TH 9H 8H QS TS
        Column 1: JH
        Column 2: KC
        Column 3: JS
        Column 4: TD
        Waste: KS QC JC 9S 9D TC
    """).position
    moves = plain_win(position)
    assert [str(move) for move in moves[:5]] == ["TC-F", "9D-F", "TD-F", "9S-F", "TS-F"]
