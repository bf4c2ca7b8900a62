import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from canfield_qt.engine.assists import Assists, safe_moves
from canfield_qt.engine.game import Game
from canfield_qt.engine.packing import pack, unpack
from canfield_qt.engine.reading import read_game, read_moves
from canfield_qt.engine.rules import DRAW, IllegalMoveError
from canfield_qt.engine.writing import write_game
from tests.support.games import CASES, MANUAL, assists, games, random_move, table_text
from tests.support.player import card


def played(moves, assists=None):
    game = Game.dealt(2, 3)
    for move in read_moves(moves):
        game.play(move, assists or Assists())
    return game


@settings(max_examples=15)
@given(games(), assists, st.integers(0, 999))
def test_undo_and_redo_restore_exactly(game, chosen, seed):
    rng = random.Random(seed)
    game.go_to(rng.randint(0, game.done))
    history = [game.position]
    while len(history) < 70 and not game.position.is_won:
        game.play(random_move(game.position, rng), chosen)
        history.append(game.position)
    for position in reversed(history[:-1]):
        game.undo()
        assert (game.position, game.position.suit_order) == (position, position.suit_order)
    for position in history[1:]:
        game.redo()
        assert game.position == position


@settings(max_examples=15)
@given(games(st.just(Assists())))
def test_with_autoplay_no_safe_card_waits(game):
    assert safe_moves(game.position) == []


def test_undo_takes_back_what_followed_by_itself():
    game = played("TC-2 JH-3")
    assert (game.done, [str(move) for move in game.moves()]) == (2, ["TC-2", "JH-3", "7S-F"])
    game.undo()
    assert game.position == played("TC-2").position


def test_a_new_move_ends_what_could_be_redone():
    game = played("TC-2 JH-3")
    game.undo()
    game.play(DRAW, Assists())
    assert not game.can_redo


def test_the_opening_autoplay_cannot_be_undone():
    game = read_game(table_text("7S", "2C", "2D", "2H"))
    game.settle(Assists())
    assert (game.can_undo, game.position.up) == (False, (0, 1, 0, 1))


def test_switching_autoplay_on_joins_the_last_turn_and_undo_can_reach_waiting_cards():
    game = played("TC-2 JH-3 draw", MANUAL)
    game.settle(Assists())
    assert game.turns[-1] == read_moves("draw 7S-F")
    game.undo()
    assert safe_moves(game.position) == list(read_moves("7S-F"))


def test_seen_cards_are_not_forgotten():
    game = played("TC-2 draw")
    game.go_to(0)
    assert game.seen == set(map(card, ["7D", "QC", "6H", "JH", "TC", "9S", "3C", "JD", "8C", "4D"]))


def test_the_waste_of_a_position_counts_as_seen():
    game = read_game(table_text("2C", "2D", "2H", "2S", waste="3C 4C 5C 6C", reserve="9H 9S"))
    assert card("3C") in game.seen
    assert card("9H") not in game.seen


def test_a_pass_is_idle_only_if_nothing_was_played_in_it():
    assert played("draw " * 13).pass_was_idle()
    assert not played("draw " * 12).pass_was_idle()
    assert not played("draw TC-2 " + "draw " * 12).pass_was_idle()


def test_several_moves_are_one_undo_step_and_each_counts():
    game, one_by_one = played("TC-2"), played("TC-2 draw JH-3 draw")
    outcome = game.play_all(read_moves("draw JH-3 7S-F draw"), Assists())
    assert (game.done, game.move_count, game.position) == (2, 4, one_by_one.position)
    assert [str(step.move) for step in outcome.steps] == ["draw", "JH-3", "7S-F", "draw"]
    assert [len(part.went_up) for part in outcome.parts] == [0, 1, 0]
    assert game.undo() == outcome
    assert (game.move_count, game.position) == (1, outcome.before)
    assert (game.redo(), game.move_count) == (outcome, 4)
    game.undo()
    game.play(DRAW, Assists())
    assert game.move_count == 2


def test_several_moves_are_made_all_or_not_at_all():
    game = played("TC-2")
    with pytest.raises(IllegalMoveError):
        game.play_all(read_moves("draw KS-F"), Assists())
    assert game.play_all([], Assists()).steps == ()
    assert (game.turns, game.seen) == (played("TC-2").turns, played("TC-2").seen)


def test_a_pass_of_draws_made_at_once_is_idle():
    game = played("draw")
    game.play_all([DRAW] * 12, Assists())
    assert game.pass_was_idle()


@settings(max_examples=15)
@given(games(), assists)
def test_undo_straight_after_a_restart_returns_to_where_the_player_was(game, chosen):
    if not game.position.is_won:
        game.play_all([DRAW, DRAW], chosen)
    before = game.copy()
    game.restart(chosen)
    game.restart(chosen)
    assert (game.done, game.can_undo, game.restarts) == (0, True, 1)
    assert safe_moves(game.position) == [] if chosen.autoplay else game.position == game.start
    assert game.furthest().position == before.position
    game.undo()
    assert (game.position, game.move_count) == (before.position, before.move_count)
    assert (game.opening, game.turns, game.restarts) == (before.opening, before.turns, 0)
    assert not game.just_restarted


def test_with_autoplay_off_restart_takes_the_opening_back_and_redo_replays_it():
    game = Game.dealt(65, 3)
    assert game.settle(Assists()).steps
    game.play_all([DRAW] * 3, Assists())
    position = game.position
    game.restart(MANUAL)
    assert game.position == game.start
    while game.can_redo:
        game.redo()
    assert (game.position, game.just_restarted) == (position, False)


def test_a_restart_that_changes_nothing_is_none():
    game = played("")
    game.restart(Assists())
    assert (game.can_undo, game.restarts) == (False, 0)


def test_the_furthest_line_outlives_a_restart():
    game = played("TC-2 JH-3 draw")
    game.restart(Assists())
    game.play(DRAW, Assists())
    assert (game.just_restarted, game.restarts, game.move_count) == (False, 1, 1)
    assert game.furthest().turns == played("TC-2 JH-3 draw").turns


def test_a_copy_is_played_apart():
    game = played("TC-2")
    twin = game.copy()
    twin.play_all([DRAW] * 40, Assists())
    assert (game.turns, game.splits, game.seen) == (played("TC-2").turns, {}, played("TC-2").seen)


@pytest.mark.parametrize("draw", [1, 3])
def test_a_won_game_reads_back_with_the_same_move_count(draw):
    won = read_game((CASES / "games" / f"win-draw-{draw}.txt").read_text("utf-8"))
    game = Game(won.start, won.deal_number)
    game.settle(Assists())
    for turn in won.turns:
        if game.play(turn[0], Assists()).finish:
            break
    assert game.position.is_won
    assert len(game.turns[-1]) > 3
    again = read_game(write_game(game))
    assert (again.move_count, again.turns) == (game.move_count, game.turns)


def autoplay_of(game):
    return [game.autoplay_at(turn) for turn in range(len(game.turns) + 1)]


def test_a_game_keeps_where_autoplay_was_on_through_undo_restart_and_a_save():
    game = Game.dealt(65, 3)
    game.settle(Assists())
    game.append(DRAW, new_turn=True)
    for is_on in False, False, True:
        game.play(DRAW, Assists(is_on))
    assert autoplay_of(game) == autoplay_of(unpack(pack(game))) == [None, False, False, True, True]
    game.go_to(2)
    game.play(DRAW, Assists())
    assert autoplay_of(game) == [None, False, True, True]
    assert autoplay_of(unpack(pack(game)).furthest()) == [None, False, False, True, True]
    opening = len(game.opening)
    game.restart(MANUAL)
    assert opening and autoplay_of(game) == [*[False] * opening, None, False, True, True]
    game.undo()
    assert autoplay_of(game) == [None, False, True, True]
