"""Help stays with the deal, each game waits its turn, and a result is what it is said to be."""

from datetime import date

import pytest

from canfield_qt.engine.family import DRAW_1, DRAW_3, RAINBOW
from canfield_qt.instance import LaunchRequest
from canfield_qt.model.calendar import today
from canfield_qt.solver.spare_deals import spare_fair_deals
from canfield_qt.storage import history
from canfield_qt.storage.attempt import Ending
from canfield_qt.window.actions import openers
from tests.storage.games import execute
from tests.support.dialogs import record, texts
from tests.support.player import SILENT_WORKER, case


@pytest.fixture
def player(launch):
    return launch(2, 3, worker=SILENT_WORKER)


def review_from_the_records(player):
    record(player, 2, Ending.LOST)
    player.parts.starter.deal(9, 3)
    openers.review(player.parts, player.app.store.finished_game(player.records().recent[0].attempt))


def hint_in_practice(player):
    player.session.start_practice(player.game.copy())
    player.press("H")


@pytest.mark.parametrize(
    "get_help",
    [lambda p: p.press("H"), lambda p: p.show_me(), review_from_the_records, hint_in_practice],
    ids=["hint", "Show me", "review", "practice"],
)
def test_help_before_a_move_or_in_another_try_stays_with_the_deal(launch, player, get_help):
    get_help(player)
    player.model.dealer.deal_number(3, 3)
    assert not player.session.attempt.helped
    assert launch(2, 3, worker=SILENT_WORKER).session.attempt.helped


def test_help_reaches_a_game_of_that_deal_which_is_set_aside(player):
    player.press("Space")
    player.parts.starter.deal(2, 1)
    player.press("H")
    player.parts.starter.turn_to(DRAW_3)
    assert (player.game.done, player.session.attempt.helped) == (1, True)


def test_each_game_and_the_daily_deal_wait_through_a_quit_with_no_loss(launch, player):
    def stop_here():
        player.press("Space")
        assert player.dialog is None
        return player.position

    starter = player.parts.starter
    three = stop_here()
    player.press("Ctrl+D")
    daily = stop_here()
    starter.deal(2, RAINBOW)
    rainbow = stop_here()
    starter.deal(2, DRAW_1)
    one = stop_here()
    player = launch(file=case("deal-1"), worker=SILENT_WORKER)
    assert (player.dialog, player.game.deal_number) == (None, 1)
    player = launch(draw=1, worker=SILENT_WORKER)
    assert (player.position, len(player.log)) == (one, 1)
    player.parts.starter.turn_to(RAINBOW)
    assert player.position == rainbow
    assert player.press("Ctrl+D").startswith("Game resumed, Draw 3, 1 move. Daily deal")
    assert player.position == daily
    player.app.take_over(LaunchRequest(deal=2, draw=3))
    assert (player.position, player.dialog) == (three, None)
    assert player.app.store.query(history.count_all) == 0


def test_a_new_deal_names_the_waiting_game_that_it_would_end(player):
    player.press("Space", "Ctrl+D", "Space")
    player.parts.starter.deal(5, 3)
    player.attend()
    assert "If you deal, your unfinished game of Draw 3 will count as a loss." in texts(player)
    player.push("Leave the game")
    assert [(each.deal_number, each.ending) for each in player.records().recent] == [(2, "lost")]
    assert player.session.unfinished(DRAW_3, date.today()).game.done == 1


def test_the_next_game_after_a_file_is_the_one_that_waits(launch, player):
    player.press("Space")
    player = launch(file=case("win-draw-3"), worker=SILENT_WORKER)
    player.press("F2")
    assert (player.game.deal_number, player.game.done, player.records().played) == (2, 1, 0)


def test_turning_to_a_waiting_game_ends_a_review(player):
    player.press("Ctrl+D", "Space")
    player.parts.starter.deal(2, 3)
    player.press("Space", "V", "Ctrl+D")
    assert player.model.activities.is_ordinary_play
    assert (player.session.attempt.daily_date, player.session.is_practice) == (date.today(), False)


def test_a_tie_beats_no_best(player):
    def beaten(deal, **fields):
        record(player, deal, **fields)
        win = player.records().recent[0]
        return player.app.store.query(lambda db: history.beaten_bests(db, win))

    assert beaten(11, turns=5, seconds=60.9) == (False, False)
    assert beaten(12, turns=5, seconds=60.1) == (False, False)
    assert beaten(13, turns=4, seconds=70) == (True, False)
    assert beaten(14, turns=4, seconds=59.9) == (False, True)
    assert beaten(15, turns=1, seconds=1, helped=True) == (False, False)


def test_a_new_fair_deal_was_never_played(launch):
    player = launch(2, 3, worker=SILENT_WORKER, level="fair")
    *played, left = spare_fair_deals(3)
    for deal in played:
        player.app.store.note_played(deal)
    player.press("Space")
    player.model.dealer.new_game(3)
    assert player.game.deal_number == left
    player.model.dealer.new_game(3)
    assert player.model.dealer.is_searching


def test_a_game_that_was_left_before_it_was_rated_is_rated_later(launch):
    player = launch(2, 1, worker=SILENT_WORKER)
    player.press("Space")
    player.model.dealer.deal_number(2, 3, "fair")
    player = launch()
    player.parts.starter.deal(2, 1, "hard")
    player.attend()
    player.push("Leave the game")
    player.await_solver(rating=True)
    assert player.records(1).recent[0].level == "gentle"
    backup = player.folders.database.with_stem("games.backup")
    player.quit()
    assert execute(backup, "SELECT level FROM results") == [("gentle",)]


def test_a_game_whose_win_is_recorded_is_left_without_a_question_even_after_an_undo(launch):
    player = launch(55, 3, reduce_motion=True)
    player.win()
    player.press("U", "Ctrl+D")
    assert player.dialog is None
    assert (player.session.attempt.daily_date, player.records().won) == (today(), 1)
