import time
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtWidgets import QWidget

from canfield_qt.engine.reading import read_game
from canfield_qt.storage.attempt import Attempt, Ending
from canfield_qt.storage.store import Store
from tests.support.dialogs import texts
from tests.support.player import SILENT_WORKER, Player, case, pause, wait_until


def totals(player, draw=3):
    records = player.records(draw)
    return records.played, records.won, records.streak


@pytest.fixture
def nearly_won(launch):
    """A saved game that counts, and that 6D-1 wins."""
    game = read_game(Path(case("almost-finishing-draw-3")).read_text())
    with closing(Store(launch.folders.database)) as store:
        store.save(Attempt(game, begun=True))


def test_starting_again_resumes_with_history_and_clock(launch):
    player = launch(2, 3)
    player.press("3", "2", "Space", "U")
    pause(0.2)
    position, seconds, seen = player.position, player.session.read_clock(), player.game.seen
    player = launch()
    assert player.message.startswith(
        "Game resumed, Draw 3, 2 moves. Foundations start at 7, the base rank. Reserve: 6 of"
    )
    assert (player.position, player.game.seen) == (position, seen)
    assert player.session.read_clock() >= seconds >= 0.2
    assert player.press("Shift+U").startswith("Redone. 4 of diamonds")
    player.press("U", "U", "U")
    assert player.game.done == 0
    assert totals(player) == (0, 0, 0)


def test_the_clock_starts_with_the_first_move_and_stops_while_the_window_is_inactive(player, qtbot):
    pause(0.05)
    assert player.session.read_clock() == 0
    player.press("Space")
    other = QWidget()
    qtbot.addWidget(other)
    other.show()
    other.activateWindow()
    wait_until(other.isActiveWindow)
    stopped = player.session.read_clock()
    pause(0.05)
    assert player.session.read_clock() == stopped > 0
    player.attend()
    wait_until(lambda: player.session.read_clock() > stopped)


@pytest.mark.parametrize("key", ["M", "Ctrl+L", "Ctrl+E", "F1"])
def test_the_clock_runs_while_the_table_is_seen_behind_a_dialog(player, key):
    player.press("Space", key)
    assert player.dialog
    opened = player.session.read_clock()
    wait_until(lambda: player.session.read_clock() > opened)


def test_a_stopped_process_or_a_sleeping_machine_adds_no_time(player, monkeypatch):
    player.press("Space")
    before, monotonic = player.session.read_clock(), time.monotonic
    monkeypatch.setattr("canfield_qt.model.clock.monotonic", lambda: monotonic() + 3600)
    assert player.session.read_clock() == before
    wait_until(lambda: before < player.session.read_clock() < 3600)


def test_a_pause_stops_the_clock_until_a_key_that_plays_nothing(player):
    assert player.press("Space", "P") == "The game is paused. Press any key, or click, to go on."
    paused = player.session.read_clock()
    pause(0.05)
    assert player.session.read_clock() == paused
    assert (player.press("3"), player.game.done) == ("The pause is over.", 1)
    wait_until(lambda: player.session.read_clock() > paused)


def test_a_game_that_was_restarted_is_recorded_as_far_as_it_got(player):
    player.press("3", "2", "Space", "Ctrl+R", "Ctrl+N", "Enter")
    (result,) = player.records().recent
    assert (result.ending, result.moves, result.restarts) == (Ending.LOST, 3, 1)


def test_with_autoplay_off_a_restart_takes_the_opening_back(launch):
    player = launch(65, 3)
    assert player.position != player.game.start
    player.set(autoplay=False)
    player.press("Ctrl+R")
    assert player.position == player.game.start
    assert player.ask("K").startswith("Yes")


def test_undo_takes_a_restart_back_after_a_quit_too(launch, player):
    player.press("3", "2", "Space")
    position = player.position
    player.press("Ctrl+R")
    player = launch()
    player.press("U")
    assert (player.position, player.game.move_count) == (position, 3)


def test_the_clock_can_be_hidden(player):
    assert "0:00" in player.area.status.text()
    player.set(show_clock=False)
    assert "0:00" not in player.area.status.text()


def test_leaving_an_untouched_game_costs_nothing(player):
    player.press("Ctrl+N", "Enter")
    assert player.game.deal_number != 2
    assert totals(player) == (0, 0, 0)


def test_leaving_a_begun_game_is_a_loss_and_says_so_first(player):
    player.press("Space", "U", "Ctrl+N")
    assert "counts as a loss" in " ".join(texts(player))
    player.press("Enter")
    assert totals(player) == (1, 0, 0)


def test_a_deal_from_the_command_line_asks_before_it_abandons_a_game(launch):
    launch(2, 3).press("Space")
    assert launch(2, 3).dialog is None
    player = launch(5, 3)
    player.press("Esc")
    assert (player.game.deal_number, player.game.done) == (2, 1)
    player = launch(5, 3)
    player.push("Leave the game")
    assert (player.game.deal_number, player.position.draw, totals(player)) == (5, 3, (1, 0, 0))


def test_restarting_goes_on_with_the_same_game(player):
    player.press("Space")
    pause(0.05)
    player.press("Ctrl+R")
    assert player.session.read_clock() >= 0.05
    player.win()
    assert totals(player) == (1, 1, 1)
    assert totals(player, draw=1) == (0, 0, 0)


def test_a_win_counts_once_through_a_quit_in_mid_finish_and_undo(launch):
    player = launch(2, 3)
    player.win()
    assert player.view.table_scene.animator.has_more_cues
    player = launch()
    assert "You won!" in player.message
    player.press("U", "U", "Shift+U", "Shift+U", "U", "Ctrl+N", "Enter")
    assert totals(player) == (1, 1, 1)


def test_a_deal_played_before_sets_no_best(player):
    player.press("Space")
    player.model.dealer.deal_number(2, 3)
    player.win()
    assert (totals(player), player.records().fewest_moves) == ((2, 1, 1), None)


def test_a_win_with_help_is_marked_and_sets_no_best(launch):
    launch(2, 3).ask("K")
    player = launch()
    player.model.coach.check_start()
    player.win()
    (result,) = player.records().recent
    assert (result.ending, result.helped, player.records().best_seconds) == (Ending.WON, True, None)
    assert "You won, with help!" in player.message


def test_a_game_from_a_file_does_not_count(launch):
    player = launch(file=case("almost-finishing-draw-3"))
    assert "You won!" in player.play("6D-1")
    player.push("Next game")
    assert (totals(player), player.game.done) == ((0, 0, 0), 0)


def test_a_deal_first_seen_in_a_file_sets_no_best(launch):
    assert launch(file=case("win-draw-3")).position.is_won
    player = launch(read_game(Path(case("win-draw-3")).read_text()).deal_number, 3)
    player.press("Space", "Ctrl+N", "Enter")
    assert [result.repeat for result in player.records().recent] == [True]


def test_a_last_move_after_those_of_show_me_is_no_win(launch):
    player = launch(2, 3, show_me_ms=10_000)
    player.show_me()
    player.await_solver()
    player.model.activities.current.step()
    wait_until(lambda: player.game.done)
    player.press("Esc")
    player.win()
    assert totals(launch()) == (1, 0, 0)


def test_a_win_is_recorded_although_another_window_has_left_that_game(launch, nearly_won):
    stopped = launch(worker=SILENT_WORKER)
    other = Player(launch.folders, worker=SILENT_WORKER)
    other.press("Ctrl+N", "Enter")
    other.quit()
    stopped.attend()
    assert "You won!" in stopped.play("6D-1")
    assert [each.ending for each in launch().records().recent] == [Ending.WON, Ending.LOST]
