"""What "Why?" says of two moves that have been misexplained."""

from pathlib import Path

from canfield_qt.engine.reading import read_game, read_moves
from canfield_qt.solver.coach.why import Effect, why_better
from canfield_qt.solver.search import solve
from canfield_qt.solver.verdict import Verdict

FAULTS = Path(__file__).parents[1] / "cases" / "faults"


def why_not(name, played):
    game, (move,) = read_game((FAULTS / name).read_text()), read_moves(played)
    game.go_to([turn[0] for turn in game.turns].index(move))
    line = solve(game.position, autoplay=True, seconds=10).moves
    return why_better(
        game.position, game.seen, line, move, autoplay=True, verdict=Verdict.UNWINNABLE
    )


def test_of_two_kings_that_both_serve_neither_is_said_to_lack_a_place():
    why = why_not("wrong-cause.txt", "KS-2")
    assert (why.effect, str(why.card)) == (Effect.OUT_OF_REACH, "6S")
    assert why.card in why.pass_without
    assert why.card not in why.pass_with


def test_a_card_that_is_sent_up_leaves_no_place_for_the_one_that_it_was_to_hold():
    why = why_not("losing-move.txt", "2D-F")
    assert (why.effect, str(why.card)) == (Effect.NO_PLACE, "AS")
    assert (str(why.plan[-1].onto), why.plan[-1].frees_reserve) == ("2D", True)
