"""The relatives of Canfield, in the engine."""

import pytest

from canfield_qt.engine.assists import Assists, autofinish, best_spot, safe_moves
from canfield_qt.engine.chances import draws_to_playable, would_fit
from canfield_qt.engine.family import FAMILY, RAINBOW, STOREHOUSE, STRICT, SUPERIOR, rules_of
from canfield_qt.engine.game import Game
from canfield_qt.engine.outlook import next_pass, status
from canfield_qt.engine.packing import pack, unpack
from canfield_qt.engine.problems import NotationError, Problem
from canfield_qt.engine.reading import read_game, read_moves
from canfield_qt.engine.rules import DRAW, Objection, objection
from canfield_qt.engine.writing import write_position
from tests.support.games import CASES, MANUAL, table

GAMES = sorted((CASES / "family/games").glob("*.txt"))
REFUSED = {
    "draw-disagrees": Problem.DRAW_DISAGREES,
    "rainbow-second-pass": Problem.NO_MORE_PASSES,
    "storehouse-fourth-pass": Problem.NO_MORE_PASSES,
    "storehouse-other-suit": Problem.NOT_IN_SUIT,
    "strict-part-of-a-column": Problem.PART_OF_COLUMN,
    "unknown-rules": Problem.BAD_RULES,
}


def move(text):
    return read_moves(text)[0]


@pytest.mark.parametrize("path", GAMES, ids=lambda path: path.stem)
def test_a_game_reaches_its_position_and_survives_packing(path):
    game = read_game(path.read_text())
    expected = path.with_suffix(".expected").read_text()
    assert f"{write_position(game.position)}Status: {status(game.position)}\n" == expected
    assert read_game(expected).position == unpack(pack(game)).position == game.position


@pytest.mark.parametrize(("name", "problem"), REFUSED.items())
def test_a_file_against_its_rules_is_refused(name, problem):
    with pytest.raises(NotationError) as refused:
        read_game((CASES / f"family/refused/{name}.txt").read_text())
    assert refused.value.problem is problem


def test_the_stored_keys_name_their_games():
    keys = ["draw3", "draw1", "strict", "superior", "rainbow", "storehouse"]
    assert tuple(map(rules_of, keys)) == FAMILY
    assert (rules_of(3), rules_of(1)) == FAMILY[:2]
    with pytest.raises(ValueError, match="no game"):
        rules_of(2)


def test_in_strict_only_the_waste_fills_a_late_gap():
    position = table("9S 8H", "", "2C", "4C", waste="KD", draw=STRICT)
    assert objection(position, move("9S-2")) is Objection.GAP_FOR_WASTE
    assert objection(position, move("8H-2")) is Objection.PART_OF_COLUMN
    assert best_spot(position, move("KD-2").card) == move("KD-2")
    assert would_fit(position, move("2C-2").card) == []


def test_all_of_an_open_reserve_is_seen():
    game = Game.dealt(1, SUPERIOR)
    assert game.seen >= set(game.position.reserve)


def test_a_card_is_safe_once_all_that_builds_on_it_is_up():
    def safe(rules, up):
        return safe_moves(table("8D", "2C", "4C", "KC", up=up, draw=rules)) == [move("8D-F")]

    assert safe(STOREHOUSE, "7D")
    assert safe(STRICT, "7D 7C 7S")
    assert not safe(RAINBOW, "7D 7C 7S")
    assert safe(RAINBOW, "7D 7C 7S 7H")


def test_nothing_draws_past_the_last_pass():
    game = Game.dealt(1, RAINBOW)
    game.play_all([DRAW] * 34, MANUAL)
    assert next_pass(game.start) == draws_to_playable(game.position) == []
    ending = "Rules: {}\nBase: 2\nFoundations: AC AD AH QS\nWaste: KS AS"
    assert autofinish(read_game(ending.format("storehouse")).position)
    assert not autofinish(read_game(ending.format("rainbow")).position)


def test_a_very_long_game_keeps_its_pass_when_packed():
    game = Game(table("9S 8S", "", "", "", draw=STOREHOUSE))
    game.play_all([DRAW] * (len(game.start.stock) + 1), Assists(False, False))
    for turn in range(2100):
        game.play(move(f"9S-{2 - turn % 2}"), MANUAL)
    assert unpack(pack(game)).position.pass_number == 2
