import random
from pathlib import Path

import pytest

from canfield_qt.engine.assists import Assists
from canfield_qt.engine.game import Game
from canfield_qt.engine.reading import read_game, read_moves
from canfield_qt.engine.rules import DRAW
from canfield_qt.solver.coach.advice import Harm
from canfield_qt.solver.coach.chances import chance
from canfield_qt.solver.coach.findings import Play, Result
from canfield_qt.solver.coach.options import table_options
from canfield_qt.solver.coach.review import narrow_escapes, review
from canfield_qt.solver.search import solve
from canfield_qt.solver.unseen import reshuffled
from canfield_qt.solver.verdict import Verdict
from tests.solver.oracle import counts, turn

LOSING_MOVE = Path(__file__).parents[1] / "cases" / "faults" / "losing-move.txt"


def play_of(game):
    first = Game(game.start)
    first.settle(Assists())
    return Play(first.position, frozenset(first.seen), tuple(game.turns[: game.done]), True)


def played_plainly(number, draw, moves):
    game = Game.dealt(number, draw)
    game.settle(Assists())
    while game.done < moves and not game.position.is_won:
        option = next(table_options(game.position, autoplay=True), None)
        game.play(option.moves[0] if option else DRAW, Assists())
    return game


def verdict(position):
    return solve(position, autoplay=True, seconds=20).verdict


def test_throwing_away_a_place_that_could_be_seen_is_a_mistake():
    result, slip, *_ = review(play_of(read_game(LOSING_MOVE.read_text())))
    assert (result, slip.at, slip.is_mistake) == (Result.LOST, 50, True)
    assert (slip.caution.move, slip.better.move) == read_moves("2D-F 2D-3")
    assert slip.chances[0] < slip.chances[1]


def test_a_sound_move_that_the_hidden_cards_punish_is_bad_luck():
    slip = review(play_of(played_plainly(501, 3, 8))).slip
    assert (slip.at, slip.is_mistake, slip.caution.harm) == (5, False, Harm.HIDDEN)
    assert slip.chances[0] > 0.5


@counts(1, soak=15)
def test_the_move_that_is_blamed_lost_the_game_and_the_better_one_would_not_have(count):
    for number in range(503, 503 + count):
        game = played_plainly(number, 3, 110)
        if (slip := review(play_of(game)).slip) and slip.caution.harm is not Harm.UNPROVEN:
            before = game.position_after(slip.at)
            assert verdict(game.position_after(slip.at + 1)) is Verdict.UNWINNABLE
            assert verdict(turn(before, slip.better.move, True)[-1].position) is Verdict.WINNABLE
        else:
            assert number > 503


@pytest.mark.parametrize(("number", "result"), [(2, Result.WINNABLE), (4, Result.NEVER_WINNABLE)])
def test_no_move_is_blamed_where_none_lost(number, result):
    assert review(play_of(played_plainly(number, 3, 3)))[:2] == (result, None)


def test_a_win_is_set_against_the_solvers_and_its_escapes_would_have_lost():
    game = read_game(LOSING_MOVE.read_text())
    game.undo()
    game.play_all(solve(game.position, autoplay=True, seconds=20).moves[:1], Assists())
    escapes = narrow_escapes(play_of(game)).found
    assert (escapes[-1].at, str(escapes[-1].caution.move)) == (50, "2D-F")
    for at, caution in escapes:
        lost = turn(game.position_after(at), caution.move, True)[-1].position
        assert verdict(lost) is Verdict.UNWINNABLE

    game = Game.dealt(2, 3)
    line, made = solve(game.position, autoplay=True, seconds=20).moves, 0
    while not game.position.is_won:
        made += len(game.play(line[made], Assists()).steps)
    findings = review(play_of(game))
    assert (findings.result, findings.solver_moves) == (Result.WON, game.move_count)


def test_an_estimate_does_not_depend_on_the_real_order_of_the_unseen_cards():
    game = read_game(LOSING_MOVE.read_text())
    seen = frozenset(game.seen)
    other = reshuffled(game.position, seen, random.Random(1))
    assert other != game.position
    assert 0 < chance(game.position, seen, True).share == chance(other, seen, True).share < 1
