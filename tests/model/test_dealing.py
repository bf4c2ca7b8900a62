import os
import signal
import sys

import pytest

from canfield_qt.engine.family import rules_of
from canfield_qt.engine.rules import play
from canfield_qt.instance import LaunchRequest
from canfield_qt.solver import plain_player
from canfield_qt.solver.protocol import DealJob
from canfield_qt.solver.spare_deals import spare_fair_deals
from canfield_qt.solver.verdict import Level
from canfield_qt.storage.attempt import DealKind
from canfield_qt.storage.ready_deals import ReadyDeal
from tests.support.player import SILENT_WORKER, case, wait_until

NO_WORKER = ["canfield-has-no-such-program"]
DYING_WORKER = [sys.executable, "-c", "print('nonsense')"]


def wins(player):
    position = player.position
    for move in player.model.coach.knowledge.line(position):
        position = play(position, move).position
    return position.is_won


@pytest.mark.parametrize("draw", [1, 3])
def test_the_first_start_deals_a_proven_game(launch, draw):
    player = launch(draw=draw)
    assert player.message.startswith(f"New game, Draw {draw}. Base card: ")
    assert wins(player)


def test_new_games_are_proven_and_ever_different(player):
    numbers = set()
    for turn in range(6):
        if turn % 2:
            player.await_solver()
        player.press("Ctrl+N", "Enter")
        numbers.add(player.game.deal_number)
        assert wins(player)
    assert len(numbers) == 6


@pytest.mark.parametrize("worker", [NO_WORKER, DYING_WORKER])
def test_without_a_worker_there_are_still_proven_deals_and_the_coach_says_so(launch, worker):
    player = launch(worker=worker)
    assert wins(player)
    player.model.dealer.deal_number(2, 3)
    assert player.ask("H") == "The coach could not be started, so there is no answer."


@pytest.mark.parametrize("level", ["gentle", "hard"])
def test_levels(player, level):
    player.set(level=level)
    player.press("Ctrl+N", "Enter")
    wait_until(lambda: player.game.deal_number != 2)
    assert bool(plain_player.plain_win(player.game.start)) == (level == "gentle")
    assert wins(player)


def test_a_fair_deal_is_dealt_at_once_though_none_is_ready(launch):
    player = launch(2, 3, worker=SILENT_WORKER, level="fair")
    assert "A fair deal." in player.press("Ctrl+N", "Enter")
    assert player.game.deal_number in spare_fair_deals(3)


def test_a_deal_of_any_level_is_rated_and_keeps_its_rating(launch):
    player = launch(3, 3)
    player.model.dealer.deal_number(2, 3)
    player.await_solver(rating=True)
    assert player.session.attempt.level == "fair"
    player.press("Space")
    assert launch(worker=SILENT_WORKER).session.attempt.level == "fair"


def test_an_unwinnable_deal_is_told_and_a_proven_one_offered(launch):
    player = launch(4, 3)
    player.await_solver()
    told = "This deal cannot be won."
    assert player.area.game_banner.text.startswith(told)
    assert player.log[-1].startswith(told)
    player.push("Take a new deal")
    assert wins(player)
    assert player.area.game_banner.isHidden()


def test_a_file_is_checked_too(launch):
    player = launch(file=case("stuck-draw-3"), autoplay=False)
    player.await_solver()
    assert player.area.game_banner.text.startswith("The position in this file cannot be won.")


def test_an_unproven_deal_is_told(launch, monkeypatch):
    monkeypatch.setattr("canfield_qt.model.coach._THOROUGH_SECONDS", 0.0)
    player = launch(1, 3)
    player.await_solver()
    assert player.area.game_banner.text.startswith(
        "The coach could not tell whether this deal can be won."
    )


def test_a_winnable_deal_is_checked_in_silence_and_is_no_help(player):
    player.await_solver()
    assert (len(player.log), player.session.attempt.helped) == (1, False)


def test_a_killed_worker_is_restarted(player):
    player.await_solver()
    first = player.model.solver.process_id
    os.kill(first, signal.SIGTERM)
    player.press("3", "Space", "Space")
    player.set(autoplay=False)
    assert player.ask("K") == "Yes, this game can still be won."
    assert player.model.solver.process_id not in (None, first)


def test_a_doubt_goes_with_the_autoplay_setting_that_it_held_for(launch):
    player = launch(19, 3)
    player.await_solver()
    assert player.area.game_banner.text.startswith("With auto-play on, this deal cannot be won.")
    player.set(autoplay=False)
    player.await_solver()
    assert player.area.game_banner.isHidden()
    player.set(autoplay=True)
    player.await_solver()
    assert player.area.game_banner.text.startswith("With auto-play on, this deal cannot be won.")


def test_a_doubt_about_a_file_goes_when_its_moves_are_undone(launch, tmp_path):
    file = tmp_path / "game.txt"
    file.write_text("Draw: 3\nDeal: 4\nMoves: draw")
    player = launch(file=str(file))
    player.await_solver()
    assert "cannot be won" in player.area.game_banner.text
    player.press("U")
    assert player.area.game_banner.isHidden()


def test_a_deal_that_was_not_begun_is_checked_when_it_is_resumed(launch):
    launch(4, 3)
    player = launch()
    player.await_solver()
    assert "This deal cannot be won" in player.area.game_banner.text


def test_a_player_who_plays_on_while_a_level_is_looked_for_keeps_that_game(player):
    player.model.preferences.change(level="hard")
    player.model.dealer.new_game(1)
    assert player.message == "Looking for a deal of that level."
    player.model.hand.draw()
    assert not player.model.dealer.is_searching
    assert (player.game.deal_number, player.records().played) == (2, 0)


def test_escape_stops_the_search_for_a_level(launch):
    player = launch(2, 3, worker=SILENT_WORKER, level="hard")
    player.press("Ctrl+N", "Enter")
    assert player.press("Esc") == "Stopped. It is your turn."
    assert not player.model.keeps_player_waiting


def test_a_doubt_that_is_not_checked_again_keeps_its_wording(launch):
    player = launch(19, 3)
    player.await_solver()
    player.press("Space")
    player.set(autoplay=False, language="de")
    player.set(language="en")
    assert player.area.game_banner.text.startswith("With auto-play on, this deal cannot be won.")


def test_a_list_of_moves_does_not_outlive_its_game(player):
    player.press("M")
    player.model.dealer.new_game(1)
    assert player.dialog is None


def test_a_second_launch_for_another_deal_asks_one_question(player):
    player.press("3", "Ctrl+E")
    for _ in range(2):
        player.app.take_over(LaunchRequest(deal=5))
        player.attend()
    player.push("Leave the game")
    assert (player.dialog, player.game.deal_number) == (None, 5)


def test_ready_deals_outlast_a_run_and_each_is_dealt_once(launch):
    player = launch(2, 3, level="gentle")
    player.model.dealer.prepare()
    player.await_solver()
    ready = {rules_of(each.rules).draw: each.number for each in player.app.store.ready_deals()}
    player.press("Space")
    player = launch(worker=SILENT_WORKER)
    player.model.dealer.prepare()
    assert not any(
        player.model.solver.is_asked(DealJob(rules_of(draw), Level.GENTLE)) for draw in ready
    )
    player.press("Ctrl+N", "Enter")
    assert (player.game.deal_number, player.session.attempt.kind) == (ready[3], DealKind.RANDOM)
    assert wins(player)
    assert [each.rules for each in player.app.store.ready_deals()] == ["draw1"]


@pytest.mark.parametrize("moves", ["draw", "7H-F", "nonsense", None])
def test_a_garbled_ready_deal_is_not_dealt(launch, moves):
    launch(2, 3, worker=SILENT_WORKER).app.store.keep_ready_deal(
        ReadyDeal("draw3", "any", 4, moves)
    )
    player = launch(worker=SILENT_WORKER)
    player.press("Ctrl+N", "Enter")
    assert player.game.deal_number not in (2, 4)
    assert wins(player)
