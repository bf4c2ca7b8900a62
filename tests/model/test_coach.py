import random
import re
import sys

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from canfield_qt.engine.cards import DECK
from canfield_qt.engine.rules import DRAW
from canfield_qt.look.art.marks import Mark
from canfield_qt.storage.attempt import Ending
from canfield_qt.window.dialogs.about import AboutDialog
from canfield_qt.wording.names import card_name
from tests.support.dialogs import texts
from tests.support.games import random_move, table_text
from tests.support.player import SILENT_WORKER, case, pause, wait_until

# The real worker, but each search lasts at least 0.5 s.
SLOW_WORKER = [
    sys.executable,
    "-c",
    "import time; from canfield_qt.solver import worker; run = worker.run; "
    "worker.run = lambda job, cancelled: time.sleep(0.5) or run(job, cancelled); "
    "worker.main()",
]


def named_cards(text):
    return {each for each in DECK if re.search(rf"\b{card_name(each)}", text, re.IGNORECASE)}


def lose(player, seed=0):
    """Play at random until the game is lost. Returns the number of the move that lost it."""
    rng = random.Random(seed)
    while player.ask("K").startswith("Yes"):
        player.session.play(random_move(player.position, rng))
    return player.game.done


@pytest.mark.parametrize(("deal", "draw", "autoplay"), [(2, 3, True), (3, 1, True), (5, 3, False)])
def test_following_hints_wins_without_circling_or_naming_an_unseen_card(
    launch, deal, draw, autoplay
):
    player = launch(deal, draw, autoplay=autoplay)
    player.press("Space", "Space")
    visited = set()
    while not player.position.is_won:
        assert player.position not in visited
        visited.add(player.position)
        hint = player.ask("H")
        assert named_cards(hint) <= player.game.seen
        assert player.marks(Mark.HINT)
        player.press("Shift+H")
    assert player.press("H") == "This game is already won."


def test_a_hint_to_draw_names_its_card_only_once_that_has_been_seen(launch, tmp_path):
    file = tmp_path / "game.txt"
    file.write_text(
        table_text("5C", "5D", "5H", "5S", up="3C 3D 3H 3S", reserve="6C 6D 6H", draw=1)
    )
    player = launch(file=str(file), autofinish=False, autoplay=False)
    assert player.ask("H").startswith("Draw once. That turns up a new card that fits.")
    player.press("Space", "U")
    assert player.ask("H").startswith("Draw once, then ")
    assert "4 of clubs" in player.message


def test_a_deal_that_never_could_be_won_offers_no_way_back(launch):
    player = launch(4, 3)
    player.press("Space")
    for key in ("H", "Shift+H", "K"):
        assert player.ask(key) == "No win is left from here. You can play on, or start a new game."
    assert player.game.done == 1
    assert not player.model.coach.has_way_back
    assert player.ask("Shift+K") == "No earlier position of this game is proven winnable."


def test_when_nothing_is_known_the_coach_says_so(launch, monkeypatch):
    for budget in ("_QUICK_SECONDS", "_THOROUGH_SECONDS"):
        monkeypatch.setattr(f"canfield_qt.model.coach.{budget}", 0.0)
    player = launch(1, 3)
    player.await_solver()
    assert player.ask("H").startswith("It is not known whether this game can be won. A useful move")


def test_an_answer_about_an_older_position_is_never_shown(player):
    player.set(autoplay=False)
    player.model.coach.give_hint()
    player.session.play(DRAW)
    player.await_solver()
    assert not any(text.startswith("Hint") for text in player.log)


def test_the_way_back_names_the_move_that_lost(launch):
    player = launch(5, 3)
    losing = lose(player)
    player.press("Space", "Space", "Space")
    player = launch()  # With nothing known, so that it must search.
    told = player.ask("Shift+K")
    assert told.startswith("Back 4 moves, to the last position proven winnable. This move lost")
    assert player.game.done == losing - 1
    assert player.ask("Shift+K") == "There is no need to go back: this game can still be won."
    player.press("Shift+U")
    assert player.ask("K").startswith("No win is left from here.")


def test_watching_shows_the_verdict_and_warns_once_at_the_losing_move(launch):
    player = launch(5, 3)
    lose(player)
    player.press("U")
    player.set(watch_winnable=True)
    player.await_solver()
    assert "Can be won" in player.area.status.text()
    assert player.ask("Shift+U") == "That move lost the game. You can undo it."
    assert player.log[-2].startswith("Redone.")
    assert "lost" not in player.ask("Space")
    assert player.model.coach.watched == "unwinnable"


def test_show_me_can_be_stopped_and_a_game_that_it_finishes_is_a_loss(launch):
    player = launch(2, 3, show_me_ms=200)
    player.choose("show_me")
    assert "counts as a loss" in " ".join(texts(player))
    player.push("Show me")
    wait_until(lambda: player.game.done == 2)
    assert player.press("Space") == "Stopped. It is your turn."
    pause(0.3)
    assert player.game.done == 2
    while not player.position.is_won:
        player.ask("Shift+H")
        last = player.game.done
    assert player.records().recent[0].ending is Ending.SOLVED

    player.model.dealer.deal_number(2, 3)
    player.await_solver()
    for _ in range(last - 2):
        player.ask("Shift+H")
    player.choose("show_me")
    player.push("Show me")
    wait_until(lambda: player.position.is_won)
    assert "The solver finished this game." in player.message
    assert (player.records().recent[0].ending, player.records().won) == (Ending.SOLVED, 1)
    player.press("U")
    assert "the game stays a loss" in player.ask("Shift+H")


@pytest.mark.parametrize("command", ["hint", "winnable", "way_back", "show_me"])
def test_escape_stops_the_thinking(launch, command):
    player = launch(file=case("deal-1"), worker=SILENT_WORKER)
    player.press("Space")
    player.choose(command)
    wait_until(lambda: player.message == "Thinking.")
    assert player.press("Esc") == "Stopped. It is your turn."
    assert not player.model.coach.is_thinking
    assert player.model.activities.is_ordinary_play


def test_asking_again_does_not_set_the_search_back(launch):
    player = launch(2, 3, worker=SLOW_WORKER)
    player.press("Space")
    player.set(autoplay=False)  # What was known went with the old setting.
    for _ in range(100):
        player.press("H")
        pause(0.1)
        if player.model.coach.hint:
            break
    assert player.model.coach.hint


def test_a_command_ends_show_me_and_gives_its_own_message_alone(launch):
    player = launch(2, 3, show_me_ms=200)
    player.show_me()
    wait_until(lambda: player.game.done == 1)
    player.press("Ctrl+Z")
    pause(0.3)
    assert player.game.done == 0
    assert [text.split(".")[0] for text in player.log if "Stopped" in text or "Undone" in text] == [
        "Undone"
    ]


def test_show_me_does_not_start_behind_a_dialog(launch):
    player = launch(2, 3, show_me_ms=200)
    player.show_me()
    player.window.menus.actions["records"].trigger()
    player.await_solver()
    pause(0.3)
    assert player.game.done == 0


@pytest.mark.qt_log_ignore("does not support grabbing the keyboard", extend=True)
@pytest.mark.parametrize("way", ["menu", "right click", "message bar", "dialog"])
def test_whatever_takes_the_players_eyes_off_the_table_stops_show_me(player, way):
    player.show_me()
    handle, menu = player.window.windowHandle(), player.window.menus.drop_downs[0]
    if way == "menu":
        menu.popup(QPoint())
        menu.close()
    elif way == "right click":
        QTest.mouseClick(handle, Qt.MouseButton.RightButton, pos=player.point("TC"))
    elif way == "message bar":
        QTest.mouseClick(handle, Qt.MouseButton.LeftButton, pos=QPoint(50, handle.height() - 9))
    else:
        AboutDialog(player.window).open()
        player.attend()
    assert player.model.activities.is_ordinary_play
    assert player.message == "Stopped. It is your turn."


def test_a_finish_is_credited_to_whoever_made_it(launch):
    player = launch(2, 3, show_me_ms=200)
    player.win()
    player.press("U", "K", "Shift+U")
    assert "You won!" in player.message
    player.press("U")
    player.choose("show_me")
    wait_until(lambda: player.position.is_won)
    assert "The solver finished this game." in player.message
    assert (player.records().won, player.records().recent[0].helped) == (1, False)


def test_a_hint_is_marked_while_cards_are_held(player):
    player.press("Shift+4")
    player.ask("H")
    assert player.marks(Mark.HINT)


def test_no_useful_move_is_said_once_and_only_after_the_stock_has_been_gone_through(launch):
    player = launch(file=case("stuck-draw-3"))
    player.await_solver()
    player.press("Esc", *["Space"] * 4)
    assert player.area.game_banner.isHidden()
    assert "No useful move is left. You can undo, go back" in player.press("Space")
    assert player.area.game_banner.text.startswith("No useful move is left.")
    player.press(*["Space"] * 25)
    assert sum("useful move" in text for text in player.log) == 1
    for offer in ("Undo", "Restart"):
        player.push(offer)
    assert player.game.done == 0


def test_an_idle_pass_says_that_a_useful_move_remains(player):
    assert (
        player.press(*["Space"] * 13)
        == "Waste turned over, 34 cards. There is still a useful move."
    )


def test_switching_autoplay_on_runs_it(launch):
    player = launch(2, 3, autoplay=False)
    assert "went up" not in player.press("3", "2")
    player.set(autoplay=True)
    assert player.message == "7 of spades went up from the reserve. Reserve: 6 of clubs, 10 left."
    assert player.game.done == 2
