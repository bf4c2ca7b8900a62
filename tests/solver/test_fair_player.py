import random
import shutil
from dataclasses import replace

import pytest

from benchmarks.compiled_plans import compiled_plans
from canfield_qt.engine.deal import deal
from canfield_qt.engine.position import Pile
from canfield_qt.engine.rules import play
from canfield_qt.solver.dealer import opened, proven_deal, rating
from canfield_qt.solver.fair.foresight import Foresight
from canfield_qt.solver.fair.network import network_for
from canfield_qt.solver.fair.plans import best_plans, is_through
from canfield_qt.solver.fair.player import fair_game
from canfield_qt.solver.model import Model
from canfield_qt.solver.plain_player import plain_win
from canfield_qt.solver.spare_deals import spare_fair_deals
from canfield_qt.solver.unseen import reshuffled
from canfield_qt.solver.verdict import Level
from tests.solver.oracle import assert_wins, counts

each_mode = pytest.mark.parametrize("draw", [3, 1])


def face_up(position):
    return [position.showing(pile) for pile in Pile]


def shared_moves(one, other):
    """How many moves both games have in common. They may part only once they look different."""
    games = zip(fair_game(one).moves, fair_game(other).moves, strict=True)
    for count, (move, twin) in enumerate(games, start=1):
        assert move == twin
        one, other = play(one, move).position, play(other, move).position
        if face_up(one) != face_up(other):
            return count
    pytest.fail("no difference came to light")


@pytest.mark.soak
@each_mode
def test_its_moves_do_not_depend_on_the_order_of_the_hidden_reserve(draw):
    rng = random.Random(draw)
    for number in spare_fair_deals(draw)[:5]:
        _, start = opened(deal(number, draw))
        # The top half stays, so that several choices are made before a difference shows.
        deep, near = start.reserve[:6], start.reserve[6:]
        other = replace(start, reserve=(*rng.sample(deep, len(deep)), *near))
        assert shared_moves(start, other) > len(start.stock) / draw + 5


def test_neither_a_plan_nor_its_trials_see_the_hidden_reserve():
    def opinions(position):
        model = Model(position, autoplay=True)
        found = best_plans(network_for(3), model, model.start, 30, 100, 2)
        return [(plan, Foresight(model).after_next_card(plan)) for plan in found]

    for number in range(1, 7):
        start = opened(deal(number, 3))[1]
        other = replace(start, reserve=(*start.reserve[-2::-1], start.reserve[-1]))
        assert opinions(start) == opinions(other)


def test_its_first_move_does_not_depend_on_the_stock_or_the_reserve():
    _, start = opened(deal(4, 3))
    assert shared_moves(start, reshuffled(start, (), random.Random(1))) == 1


@each_mode
@counts(1, soak=30)
def test_it_wins_the_spare_fair_deals_and_the_plain_player_loses_them(draw, count):
    numbers = spare_fair_deals(draw)
    assert len(set(numbers)) == 30
    for number in numbers[-count:]:
        _, start = opened(deal(number, draw))
        assert_wins(start, fair_game(start).moves, autoplay=True, may_circle=True)
        assert plain_win(start) is None


@pytest.mark.soak
@pytest.mark.skipif(not shutil.which("c++"), reason="needs a C++ compiler")
@each_mode
def test_the_compiled_copy_finds_the_same_plans(draw):
    for number in range(1, 61):
        model = Model(deal(number, draw), autoplay=number % 3 > 0)
        state = model.start
        while not is_through(state):
            asked = network_for(draw), model, state, 3 * number, 500, 3
            found = best_plans(*asked)
            assert compiled_plans(*asked) == found
            if not found:
                break
            state = model.after(found[0].before_last, *found[0].last)


def test_it_gives_up_a_deal_that_cannot_be_won():
    _, position = opened(deal(4, 3))
    game = fair_game(position)
    for move in game.moves:
        position = play(position, move).position
    assert game.moves and not game.won and not position.is_won


@pytest.mark.parametrize(
    "level", [Level.GENTLE, pytest.param(Level.FAIR, marks=pytest.mark.soak), Level.HARD]
)
def test_a_deal_is_rated_at_the_level_that_it_was_picked_for(level):
    proven = proven_deal(1, level, rng=random.Random(2))
    assert rating(proven.number, 1).level is proven.level is level


def test_a_deal_that_cannot_be_won_has_no_level():
    assert rating(4, 3).level is None
