"""Playing by ear: what a real Orca says at each step.

The wording has tests of its own. These check that a message is heard whole, once and in its turn.
"""

import re
import time

import pytest

from canfield_qt.wording.pronunciation import spoken
from tests.support.orca_desktop import poll
from tests.support.orca_game import DEAL_2, message, words
from tests.support.orca_recorder import CHARACTERS_PER_SECOND
from tests.support.player import case
from tests.support.speech_server import speech_server

pytestmark = pytest.mark.orca

_X_NAMES = {"Space": "space", "Enter": "Return", "Esc": "Escape", "?": "question"}

# What a switch is offered in deal 2.
FIRST_OFFER, DRAW_ON = "10 of clubs to column 2.", "Draw until a card can be played."
SECOND_MOVE = "Jack of hearts to column 3, 2 cards."


def speaking_ms(text):
    return 1000 * len(text) / CHARACTERS_PER_SECOND


def x_name(key):
    """From a key's name in the settings to xdotool's."""
    return "+".join(_X_NAMES.get(part, part.lower()) for part in key.split("+"))


def play_both(game, twin, *keys):
    for key in keys:
        assert game.answer(x_name(key)) == message(twin, key), key


def test_a_whole_game_is_won_by_keys_alone(game, launch):
    twin = launch(55, 3)
    opening = game.start("--deal", "55", "--draw", "3")
    assert opening.heard[-1] == message(twin)
    for move in twin.winning_moves():
        for key in twin.keys_for(move):
            expected = message(twin, key)
            if not twin.position.is_won:
                assert game.answer(x_name(key)) == expected
    step = game.screen.press(x_name(key), until="Your choices are")
    heard, expected = " ".join(step.heard), spoken(twin.message)
    assert step.said == step.heard
    # The two clocks differ.
    assert heard.partition("You won!")[:2] == expected.partition("You won!")[:2]
    assert f"You won! {twin.game.done} moves" in heard and "Next game" in heard

    assert "You won!" in game.tab_off_the_table("Next game")
    step = game.screen.press("Return", until="Base card")
    assert step.heard[-1].startswith("New game, Draw 3. Base card: ")


def test_a_session_and_the_next(game, launch):
    twin = launch(2, 3)
    opening = game.start(*DEAL_2)
    assert words(opening.heard[-2:]) == ["Stock, 34 cards", *words([message(twin)])]
    assert sum("New game" in phrase for phrase in opening.said) == 1
    play_both(game, twin, "U", "3", "2", "U", "Shift+U", "Ctrl+Z", "R", "R", "Shift+4", "1")
    play_both(game, twin, "Space", "D", "W", "L", "Ctrl+2", "T", "A", "N", "Shift+M", "?")
    game.screen.press(*["Tab"] * 4, until="Column 1")
    game.says("Right", "Column 2: jack of hearts down to 9 of diamonds.")
    game.says("Up", "10 of clubs and 1 more card, column 2.")
    twin = launch()
    assert game.start().heard[-1] == message(twin)
    play_both(game, twin, "U")


def test_a_drawn_card_stays_on_the_braille_line_and_then_its_pile_is_new(game, launch):
    twin = launch(2, 3)
    game.start(*DEAL_2)
    for move_cursor, pile in (False, "Stock, 31 cards"), (True, "Waste, 4 of hearts"):
        if move_cursor:
            game.screen.press("Right", until="Waste")
        drawn = message(twin, "Space")
        step = game.screen.press("space")
        assert drawn in step.braille
        assert pile in game.screen.braille_at_rest()
        assert step.seconds_on_braille(drawn) > 1


def test_the_braille_style_rests_on_the_whole_table(game):
    game.start(*DEAL_2, verbosity="braille", until="QC")
    step = game.screen.press("space")
    assert len(step.said) == 1
    assert step.said[0] in step.braille
    assert len(step.said[0]) <= 40
    assert "QC 4D: 6H JH TC 9S" in game.screen.braille_at_rest()


def test_ten_fast_keys_end_with_the_truth_in_speech_and_in_braille(game, launch):
    twin = launch(2, 3)
    game.start(*DEAL_2)
    last = message(twin, *["Space"] * 10)
    step = game.screen.press(*["space"] * 10, until=last)
    assert step.heard[-1:] == [last], str(step)
    assert len(set(step.said)) == len(step.said)
    assert "Stock, 4 cards" in game.screen.braille_at_rest()
    play_both(game, twin, "S")


def test_a_dead_end_is_told_once_and_its_buttons_work_by_keyboard(game):
    dead_end = "No useful move is left."
    game.start(case("stuck-draw-3"), until="cannot be won")
    assert not any(dead_end in game.answer("space") for _ in range(4))
    step = game.screen.press("space", until="Your choices are")
    assert step.said == step.heard and " ".join(step.heard).count(dead_end) == 1
    assert dead_end not in game.answer("space")
    assert game.tab_off_the_table("Undo").count(dead_end) == 1
    assert "button" in game.screen.press("Tab", until="button").heard[0]
    game.screen.press("shift+Tab", until="Undo")
    step = game.screen.press("space", until="Undone")
    assert step.said == step.heard
    assert [phrase.split()[0] for phrase in step.heard] == ["Column", "Undone."]
    game.check(("Escape", "Message closed."))


def test_the_solver_answers_and_shows_its_win(game):
    game.start(*DEAL_2, show_me_ms=200)
    game.answer("3")
    for key, answer in ("k", "can still be won"), ("h", "frees a reserve card"):
        step = game.screen.press(key, until=answer)
        (said,) = [phrase for phrase in step.said if phrase != "Thinking."]
        assert answer in said
        assert step.heard[-1] == said

    game.choose("alt+c", "Show me")
    assert "counts as a loss" in " ".join(game.screen.press("Return", until="Cancel").heard)
    game.screen.press("Tab", until="Show me")
    step = game.screen.press("space", until="Showing the solution")
    assert step.heard[-1].startswith("Showing the solution.")
    # A move waits for the speech before it, so each is heard alone and in full.
    for _ in range(2):
        step = game.screen.listen()
        assert len(step.said) == len(step.heard) == 1
        assert re.search(r"\w+ of \w+", step.said[0])
    assert game.screen.press("x", until="Stopped").heard[-1].startswith("Stopped.")


def test_a_doubtful_deal_is_told_after_the_start(game):
    opening = game.start("--deal", "4", "--draw", "3", until="cannot be won")
    assert opening.heard[-2].startswith("New game, Draw 3.")
    assert "cannot be won" in opening.heard[-1]
    assert opening.said.count(opening.heard[-1]) == 1


def test_a_storage_notice_is_told_after_the_start(game):
    game.folders.data.mkdir(parents=True)
    game.folders.database.write_bytes(b"not a database" * 100)
    opening = game.start(*DEAL_2, until="was damaged")
    assert opening.heard[-2].startswith("New game, Draw 3.")
    assert "was damaged" in opening.heard[-1]
    assert "was damaged" in game.tab_off_the_table("Close")
    game.says("Return", "Column 1: 6 of hearts.")
    assert game.answer("3").startswith("10 of clubs to column 2.")


def test_switch_play_speaks_each_offer(game, launch):
    twin = launch(2, 3)
    opening = game.start(*DEAL_2, until=FIRST_OFFER, switches=2)
    assert opening.heard[-2:] == [message(twin), FIRST_OFFER]
    game.says("Return", message(twin, "3"), SECOND_MOVE)
    game.check(("space", DRAW_ON))


def test_the_own_voice_gives_way_to_orca_until_it_is_asked_for(game):
    with speech_server() as voice:
        game.start(*DEAL_2, own_voice="on", env={"SPEECHD_ADDRESS": voice.address})
        assert game.answer("3").startswith("10 of clubs to column 2.")
        assert voice.said == []
        step = game.screen.press("ctrl+t", until=False)
        assert poll(lambda: voice.said, 10), step
        assert game.screen.press("space", until=False).said == []
        assert poll(lambda: voice.said[-1].startswith("4 of diamonds"))


def test_the_mouse_and_voice_control_speak(game, launch):
    twin = launch(2, 3)
    game.start(*DEAL_2)
    screen = game.screen
    second, third = (game.spot(f"Column {number}").centre for number in (2, 3))
    assert screen.click(*third).heard == ["Holding 10 of clubs."]
    assert screen.click(*second).heard == [message(twin, "3")]
    run_moved = message(twin, "2")
    step = screen.drag(game.spot("Jack of hearts").centre, third, until=run_moved)
    assert step.heard[-1:] == [run_moved]
    play_both(game, twin, "Ctrl+Z")
    step = screen.click(*game.spot("Jack of hearts").centre, times=2, until=run_moved)
    assert step.heard[-1] == message(twin, "2")
    assert step.said.count(run_moved) == 1
    assert screen.click(*game.spot("Stock").centre).heard == [message(twin, "Space")]
    assert screen.act("Stock").heard == [message(twin, "Space")]


def test_timed_scanning_never_runs_ahead_of_the_speech(game, launch):
    twin = launch(2, 3)
    opening = game.start(*DEAL_2, until=FIRST_OFFER, switches=1, scan_ms=1500)
    assert opening.heard[-2:] == [message(twin), FIRST_OFFER]
    new_game, first = opening.speech[-2:]
    assert first.delay_ms - new_game.delay_ms > 0.8 * speaking_ms(new_game.text)
    assert poll(lambda: opening.said[-1] == DRAW_ON)
    assert poll(lambda: opening.said[-1] == FIRST_OFFER, 30)

    move = message(twin, "3")
    step = game.screen.press("space", until="Jack of hearts")
    assert step.heard == [move, SECOND_MOVE]
    assert step.speech[-1].delay_ms > 0.8 * speaking_ms(move)
    # Just as that offer has been heard out, it is still the one that the switch takes.
    time.sleep(speaking_ms(step.said[-1]) / 1000 - game.screen.quiet)
    assert game.screen.press("space").heard[0] == message(twin, "2")
