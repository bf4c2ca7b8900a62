import random

from hypothesis import given
from hypothesis import strategies as st

from canfield_qt.engine.assists import Assists, safe_moves
from canfield_qt.engine.game import Game
from canfield_qt.engine.reading import read_game, read_moves
from canfield_qt.engine.rules import DRAW
from tests.support.games import MANUAL, assists, games, random_move, table_text
from tests.support.player import card


def played(moves, assists=None):
    game = Game.dealt(2, 3)
    for move in read_moves(moves):
        game.play(move, assists or Assists())
    return game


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
