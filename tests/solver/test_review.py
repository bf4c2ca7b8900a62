import json
import random
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest

from canfield_qt.cli import main
from canfield_qt.engine.assists import Assists
from canfield_qt.engine.game import Game
from canfield_qt.engine.reading import read_game, read_moves
from canfield_qt.engine.rules import DRAW, legal_moves, play
from canfield_qt.engine.writing import write_game
from canfield_qt.solver.plain_player import plain_game
from canfield_qt.solver.review.findings import Cause, Fortune, Proof, Skill
from canfield_qt.solver.review.judgement import judge
from canfield_qt.solver.review.kinds import kind_of
from canfield_qt.solver.review.play import Play, readings_of
from canfield_qt.solver.review.proof import prove
from canfield_qt.solver.review.review import review_of
from canfield_qt.solver.search import solve
from canfield_qt.solver.unseen import reshuffled
from canfield_qt.solver.verdict import Verdict
from tests.solver.oracle import counts
from tests.support.games import random_move, table_text

FAULTS = Path(__file__).parents[1] / "cases" / "faults"
ON, OFF = Assists(autofinish=False), Assists(autoplay=False, autofinish=False)


def fault(name):
    return read_game((FAULTS / f"{name}.txt").read_text())


@cache
def reviewed(name):
    return review_of(fault(name), autoplay=True)


def played_plainly(number, rules):
    game = Game.dealt(number, rules)
    game.settle(ON)
    moves, made = plain_game(game.position).moves, 0
    while made < len(moves):
        made += len(game.play(moves[made], ON).steps)
    return game


def replayed(game, assists_at):
    """The file's moves as a game that records the setting."""
    again = Game(game.start, game.deal_number)
    for turn, move in enumerate(game.moves()):
        again.play(move, assists_at(turn))
    return again


def command(capsys, *arguments):
    assert main(["review", *map(str, arguments)]) == 0
    return capsys.readouterr().out


def test_throwing_away_a_place_that_could_be_seen_is_an_error():
    judgement, proof = reviewed("losing-move")
    error = next(error for error in judgement.mistakes if error.at == 50)
    assert (error.played, *error.better) == read_moves("2D-F 2D-3")
    assert error.kind == "keep_down" and 0.1 < error.cost < 0.4
    assert proof == Proof(winnable_at=50, lost_at=50)


def test_a_sound_move_that_hidden_cards_punish_is_a_fact_and_no_error():
    judgement, proof = reviewed("wrong-cause")
    assert proof == Proof(winnable_at=25, lost_at=25)
    assert judgement.summary == (Skill.FLAWLESS, Fortune.UNKIND)


@pytest.mark.parametrize("name", ["losing-move", "wrong-cause"])
def test_the_chance_rises_only_as_a_card_turns_up(name):
    swings = reviewed(name).judgement.swings
    assert all(one.after >= then.before - 1e-9 for one, then in pairwise(swings))
    lucky = (Cause.RESERVE, Cause.STOCK)
    assert all(swing.after <= swing.before for swing in swings if swing.cause not in lucky)


def test_skill_and_luck_are_the_same_when_the_unseen_cards_are_shuffled():
    game = fault("wrong-cause")
    (reading,) = readings_of(game, autoplay=True)
    start = reshuffled(game.start, game.seen, random.Random(1))
    assert start != game.start
    assert judge([reading._replace(start=start)]) == reviewed("wrong-cause").judgement


@pytest.mark.soak
@pytest.mark.parametrize("draw", [3, 1])
def test_an_error_depends_on_nothing_that_was_seen_or_done_after_it(draw):
    rng, checked = random.Random(1), 0
    for number in range(510, 525):
        (whole,) = readings_of(played_plainly(number, draw))
        for error in judge([whole]).mistakes[:1]:
            decision = next(each for each in whole.decisions() if each.at == error.at)
            table = reshuffled(decision.position, decision.seen, rng)
            alone = Play(table, decision.seen, (error.played,), ((0, True), (1, True)))
            assert judge([alone]).mistakes == (error._replace(at=0),)
            for move in error.better:
                table = play(table, move).position
            checked += 1
    assert checked


@counts(1, soak=12)
@pytest.mark.parametrize("rules", [3, "storehouse"])
def test_the_last_winnable_position_is_proven(rules, count):
    for number in range(503, 503 + count):
        (reading,) = readings_of(played_plainly(number, rules))
        proof, decisions = prove([reading]), list(reading.decisions())
        assert proof.winnable_at is not None or proof.lost_at is not None or count > 1
        for decision in decisions:
            if decision.at == proof.winnable_at:
                assert (
                    solve(decision.position, autoplay=True, seconds=30).verdict is Verdict.WINNABLE
                )
        if proof.lost_at is not None:
            lost = next(each for each in decisions if each.at > proof.lost_at).position
            assert solve(lost, autoplay=True, seconds=30).verdict is Verdict.UNWINNABLE


@pytest.mark.parametrize(
    ("played", "better", "kind"),
    [
        ("TD-F", "9S-1", "keep_down"),
        ("9C-1", "9S-1", "choose_twin"),
        ("9S-1", "4H-4 draw", "split_column"),
        ("JD-2", "9S-1", "leave_waste"),
        ("9S-1", "JD-2 JH-3 9S-1", "shift_packets"),
        ("draw", "JD-2", "take_now"),
        ("9S-1", "JD-2 9S-1", "prepare"),
        ("9S-1", "draw", "look_first"),
    ],
)
def test_an_error_has_a_kind(played, better, kind):
    columns = "JS TD", "QS", "5S 4H" if kind == "split_column" else "QC", "5C"
    waste = "9C" if kind == "choose_twin" else "2C JH JD"
    position = read_game(table_text(*columns, up="9D", reserve="3H 9S", waste=waste)).position
    assert kind_of(position, *read_moves(played), read_moves(better)) == kind


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(40))
def test_any_game_gets_a_review_whose_better_moves_are_legal(seed):
    """Random moves, with auto-play switched on and off, or not recorded."""
    rng = random.Random(seed)
    game, assists = Game.dealt(seed + 1, rng.choice([1, 3])), rng.choice([ON, OFF])
    for _ in range(rng.randrange(150)):
        if rng.random() < 0.05:
            assists = rng.choice([ON, OFF])
            game.settle(assists)
        if any(legal_moves(game.position)):
            game.play(random_move(game.position, rng), assists)
    readings = readings_of(game if seed % 4 else read_game(write_game(game)))
    judgement, decisions = judge(readings), {each.at: each for each in readings[0].decisions()}
    assert all(0 <= swing.after <= 1 for swing in judgement.swings)
    for error in judgement.mistakes:
        position = decisions[error.at].position
        assert error.played == readings[0].moves[error.at] and error.cost >= 0.08
        for move in error.better:
            position = play(position, move).position


def test_drawing_past_the_card_that_wins_an_ending_is_an_error():
    game = read_game((FAULTS.parent / "games" / "finishing-draw-3.txt").read_text())
    game.play(DRAW, ON)
    error = review_of(game, autoplay=True).judgement.mistakes[-1]
    assert (error.played, error.kind) == (DRAW, "take_now")


def test_a_game_is_judged_with_auto_play_as_it_was():
    file = fault("review-without-auto-play")
    assert prove(readings_of(replayed(file, lambda _: OFF))) == Proof(10, 10)
    assert prove(readings_of(file, autoplay=True))[:2] == (None, -1)


def test_a_game_that_does_not_say_gets_only_what_holds_either_way():
    assert prove(readings_of(fault("review-without-auto-play"))) == Proof(None, 10)


def test_switching_auto_play_off_can_revive_a_game():
    game = Game.dealt(53002, 3)
    game.play(DRAW, ON)
    assert prove(readings_of(game)) == Proof(None, -1, autoplay_to_blame=True)
    game.play(DRAW, OFF)
    assert prove(readings_of(game)) == Proof(2, None)


def test_a_relative_gets_only_the_proof():
    game = Game.dealt(1, "storehouse")
    game.play(DRAW, ON)
    judgement, proof = review_of(game)
    assert judgement is None and proof != Proof(None, None)


def test_the_command_counts_the_files_moves(capsys):
    file = FAULTS / "review-without-auto-play.txt"
    found = json.loads(command(capsys, file, "--no-autoplay", "--json"))
    assert list(found) == ["won", "lost_at", "errors", "luck"]
    assert (found["won"], found["lost_at"]) == (False, 10) and -1 < found["luck"] < 1


def test_the_command_names_an_error(capsys, monkeypatch):
    monkeypatch.setattr("canfield_qt.cli.review_of", lambda *_: reviewed("losing-move"))
    file = FAULTS / "losing-move.txt"
    error = json.loads(command(capsys, file, "--json"))["errors"][-1]
    assert error.pop("cost") > 0
    assert error == {"at": 50, "played": "2D-F", "better": ["2D-3"], "kind": "keep_down"}
    assert "(keep_down). Better: 2D-3\nLuck: " in command(capsys, file)
