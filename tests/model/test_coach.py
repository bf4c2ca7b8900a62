import random
import re
import sys

import pytest
from PySide6.QtWidgets import QApplication

from canfield_qt.engine.cards import DECK
from canfield_qt.engine.position import Pile
from canfield_qt.engine.reading import read_moves
from canfield_qt.engine.rules import DRAW, is_legal
from canfield_qt.look.art.marks import Mark
from canfield_qt.window.widgets.why_view import WhyView
from canfield_qt.wording.names import card_name
from tests.support.games import random_move, table_text
from tests.support.player import CASES, SILENT_WORKER, card, case, pause, wait_until
from tests.support.switches import choose, offers

# The real worker, but each search lasts at least 0.5 s.
SLOW_WORKER = [
    sys.executable,
    "-c",
    "import time; from canfield_qt.solver import worker; run = worker.run; "
    "worker.run = lambda job, cancelled: time.sleep(0.5) or run(job, cancelled); "
    "worker.main()",
]
SOAK = pytest.mark.soak
LOSING_MOVE = str(CASES / "faults" / "losing-move.txt")


def named_cards(text):
    return {each for each in DECK if re.search(rf"\b{card_name(each)}", text, re.IGNORECASE)}


def lose(player, seed=0):
    """Play at random until the game is lost. Returns the number of the move that lost it."""
    rng = random.Random(seed)
    while player.ask("K").startswith("Yes"):
        player.session.play(random_move(player.position, rng))
    return player.game.done


@pytest.mark.parametrize(
    ("deal", "draw", "autoplay"),
    [(3, 1, True), pytest.param(2, 3, True, marks=SOAK), pytest.param(5, 3, False, marks=SOAK)],
)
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
        assert named_cards(player.press("H")) <= player.game.seen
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
    assert player.ask("H").startswith("Draw until you can send the 4 of clubs up.")


def test_a_deal_that_never_could_be_won_offers_no_way_back(launch):
    player = launch(4, 3)
    player.press("Space")
    for key in ("H", "Shift+H", "K"):
        assert player.ask(key) == "No win is left from here. You can play on, or start a new game."
    assert player.game.done == 1
    assert not player.model.coach.has_way_back
    assert (
        player.ask("Shift+K") == "The coach found no earlier point from which this game can be won."
    )


def test_when_nothing_is_known_the_coach_says_so(launch, monkeypatch):
    for budget in ("_QUICK_SECONDS", "_THOROUGH_SECONDS"):
        monkeypatch.setattr(f"canfield_qt.model.coach.{budget}", 0.0)
    player = launch(1, 3)
    player.await_solver()
    assert player.ask("H") == "The coach found no win from here, but there may be one."
    assert not player.marks(Mark.HINT)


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
    assert told.startswith("Back 4 moves, to where you can still win.")
    assert "loses the game." in told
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


@pytest.mark.parametrize("command", ["hint", "winnable", "way_back", "show_me"])
def test_escape_stops_the_thinking(launch, command):
    player = launch(file=case("deal-1"), worker=SILENT_WORKER)
    player.press("Space")
    player.press("Space")
    player.parts.dispatcher.run(command)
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


def test_no_useful_move_is_said_once_and_only_after_the_stock_has_been_gone_through(launch):
    player = launch(file=case("stuck-draw-3"))
    player.await_solver()
    player.press("Esc", *["Space"] * 4)
    assert player.area.game_banner.isHidden()
    assert "No useful move is left. Cards up: " in player.press("Space")
    assert player.log[-1] == "Your choices are: Undo (U), Restart (Ctrl+R), Next game (F2)."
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


def test_a_hint_names_its_keys_and_playing_it_makes_its_draws_one_step(player):
    player.press("3")
    hint = "Move all of column 2 onto column 3. That frees a reserve card. Press 2."
    assert player.ask("H") == hint
    player.push("Play the hint")
    assert player.ask("H") == "Draw 4 times. That turns up a new card that fits. Press Shift+H."
    player.press("Shift+H")
    assert (player.game.move_count, player.position.waste[-1]) == (6, card("9D"))
    player.press("U")
    assert player.game.move_count == 2


def test_hints_played_in_haste_are_all_played(player):
    for _ in range(3):
        player.model.coach.play_hint()
    player.await_solver()
    assert player.game.done == 3


def test_a_lost_game_is_offered_the_way_back_once_and_no_useful_move(launch):
    player = launch(file=LOSING_MOVE)
    player.await_solver()
    for key in "HK":
        assert player.ask(key) == (
            "No win is left from here. Shift+K goes back to where it could still be won."
        )
    player.press("Space")
    assert player.ask("H") == player.ask("K") == "No win is left from here."
    player.push("Back to where I could win", player.area.callout)
    player.await_solver()
    assert player.game.move_count == 50


def test_the_way_back_teaches_the_better_move_and_does_not_mark_the_losing_one(launch):
    player = launch(file=LOSING_MOVE)
    player.press("U")
    assert player.marks(Mark.FITS)
    player.press("Shift+U")
    assert player.ask("Shift+K").endswith(
        "Sending the 2 of diamonds up loses the game. This leads to a win: Move the 2 of "
        "diamonds from the waste to column 3. Press Shift+W, then 3."
    )
    assert player.marks(Mark.HINT)
    assert not player.marks(Mark.FITS)
    assert "It spoils this plan: the ace of spades would have no place." in player.ask("H")
    assert "foundation" not in player.press("S")


def test_autoplay_is_blamed_where_switching_it_off_saves_the_game(launch):
    player = launch(6, 3)
    player.await_solver()
    assert player.ask("K") == (
        "With auto-play on, no win is left from here. Switching auto-play off would save the game."
    )
    player.push("Switch auto-play off", player.area.callout)
    assert player.ask("K") == "Yes, this game can still be won."


@pytest.mark.parametrize(
    ("deal", "draw", "autoplay"), [(2, 3, True), pytest.param(65, 3, False, marks=SOAK)]
)
def test_the_keys_that_a_hint_names_play_all_of_it_and_reach_its_goal(launch, deal, draw, autoplay):
    player, goals = launch(deal, draw, autoplay=autoplay), set()
    while not player.position.is_won:
        text, hint, made = player.ask("H"), player.model.coach.hint, len(list(player.game.moves()))
        assert len(text.split()) <= 25
        player.press(*re.search(r"Press (.*)\.$", text)[1].split(", then "))
        moves = tuple(player.game.moves())[made:]
        assert moves[: len(hint.moves)] == hint.moves, text
        goals = (goals | {hint.goal}) - {None, *moves}
    assert not goals


def test_a_hint_that_draws_to_a_card_and_builds_it_is_told_and_undone_as_one_turn(player):
    player.play(f"TC-2 JH-3 {'draw ' * 4}")
    player.press(*["U"] * 4)
    assert player.ask("H").startswith("Draw until you can move the 9 of diamonds to column 3.")
    assert player.press("Shift+H") == "4 draws. 9 of diamonds to column 3. Waste: 3 of hearts."
    assert player.press("U").startswith(
        "Undone. 4 draws taken back. 9 of diamonds back from column 3."
    )


def test_the_arrow_leads_on_while_a_hint_is_followed_by_hand(player):
    player.play(f"TC-2 JH-3 {'draw ' * 4}")
    player.press(*["U"] * 4)
    player.ask("H")
    for move in player.model.coach.hint.moves:
        assert player.model.coach.next_move == move
        assert player.marks(Mark.HINT)
        player.press(*player.keys_for(move))
    assert not player.marks(Mark.HINT)


def test_a_second_press_tells_why_and_shows_it_and_a_third_gives_the_hint_again(player):
    hint = player.ask("H")
    assert player.press("H") == (
        "Here is the plan. 10 of clubs onto jack of hearts in column 2. That frees a reserve card. "
        "Jack of hearts onto queen of clubs in column 3. That frees a reserve card. "
        "The plan goes on with a card that you have not seen yet."
    )
    assert player.area.callout.findChild(WhyView).isVisible()
    assert player.marks(Mark.HINT)
    assert player.press("H") == hint


def test_with_the_mouse_a_hint_names_no_key_and_why_is_a_button(player):
    player.click(Pile.FOUNDATION_2)
    for _ in range(2):
        player.choose("hint")
        player.await_solver()
        assert player.message == (
            "Move the 10 of clubs from column 3 to column 2. That frees a reserve card."
        )
    player.push("Why?")
    assert player.area.callout.findChild(WhyView).isVisible()
    player.push("Play the hint")
    assert player.game.done == 1


def test_by_switch_a_hint_names_no_key_and_offers_why_and_then_its_move(launch):
    player = launch(2, 3, switches=2)
    choose(player, "Hint")
    player.await_solver()
    assert player.log[-1].endswith("That frees a reserve card.")
    assert choose(player, "Why?").startswith("Here is the plan.")
    assert offers(player)[0].startswith("Play the hint")


def test_with_a_pad_a_hint_names_its_button_and_why_is_within_reach(plug_in, player):
    pad = plug_in(player)
    pad.press("Y")
    player.await_solver()
    assert player.message.endswith("That frees a reserve card. Press Y.")
    pad.until(lambda: QApplication.focusWidget() is player.area.callout.buttons[1], "RT")
    assert pad.press("A").startswith("Here is the plan.")


def test_at_300_percent_both_passes_of_why_are_whole_and_leave_the_piles_in_view(launch):
    file = str(CASES / "faults" / "goal-then-loses.txt")
    player = launch(file=file, zoom=300, text_scale=200, size=(1366, 768), reduce_motion=True)
    player.ask("H")
    assert "next time round, the ace of clubs would not come to the top." in player.press("H")
    callout, picture = player.area.callout, player.area.callout.findChild(WhyView)
    assert picture.height() >= picture.heightForWidth(picture.width())
    assert player.area.rect().contains(callout.geometry())
    assert all(player.view.table.top_rect(pile).bottom() < callout.y() for pile in Pile)


def test_a_card_that_the_hints_leave_down_is_not_said_to_fit_its_foundation(launch):
    player = launch(65, 3, autoplay=False)
    assert "Sending the 10 of diamonds up would lose the game." in player.ask("H")
    assert "foundation" not in player.press("T")
    player.press("Shift+H")
    assert "10 of diamonds" not in player.ask("H")
    assert player.model.coach.kept_down == card("TD")


def test_the_way_back_blames_no_single_move_of_several_made_with_one_key(launch):
    player = launch(file=LOSING_MOVE)
    player.press("U")
    player.session.play(*read_moves("2D-F draw"))
    assert "The moves that came next lost the game." in player.ask("Shift+K")


def test_a_deal_that_autoplay_loses_offers_to_switch_it_off_and_no_way_back(launch):
    player = launch(1, 3)
    player.press("Space")
    for key in "HK":
        assert player.ask(key).endswith("Switching auto-play off would save the game.")
    assert not player.parts.dispatcher.is_enabled("way_back")


def test_with_few_passes_a_draw_can_be_the_move_that_loses(launch):
    player = launch(5, "storehouse", reduce_motion=True)
    while is_legal(player.position, DRAW):
        player.press("Space")
    assert player.ask("K").startswith("No win is left from here.")
    assert "Drawing loses the game." in player.ask("Shift+K")
    assert player.ask("K").startswith("Yes")
    player.press("Shift+U")
    assert player.ask("K").startswith("No win is left from here.")
