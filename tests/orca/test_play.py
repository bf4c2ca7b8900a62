"""Playing by ear: what a real Orca says at each step."""

import re
import time
from pathlib import Path

import pytest

from tests.support.orca_game import DEAL_2, words
from tests.support.orca_recorder import CHARACTERS_PER_SECOND
from tests.support.player import case

pytestmark = pytest.mark.orca
NEW_GAME = (
    "New game, Draw 3. Base card: 7 of diamonds. Reserve: queen of clubs. "
    "Columns: 6 of hearts, jack of hearts, 10 of clubs, 9 of spades."
)
FIRST_MOVE = "10 of clubs to column 2. Column 3 takes queen of clubs. Reserve: 3 of clubs, 12 left."
SECOND_MOVE = (
    "Jack of hearts to column 3, 2 cards. Column 2 takes 3 of clubs. "
    "7 of spades went up from the reserve. Reserve: 6 of clubs, 10 left."
)
SECOND_UNDONE = (
    "Undone. Jack of hearts back to column 2, 2 cards. 7 of spades back in the reserve. "
    "Reserve: 3 of clubs, 12 left."
)
FIRST_DRAW = "4 of diamonds. Under it 8 of clubs, jack of diamonds."
DEAD_END = (
    "No useful move is left. "
    "You can undo, go back to a winnable position, restart, or start a new game."
)


def speaking_ms(text):
    return 1000 * len(text) / CHARACTERS_PER_SECOND


def test_a_whole_game_is_won_by_keys_alone(game):
    _, *lines = Path(__file__).with_name("won_game.txt").read_text().splitlines()
    (_, opening), *script, (last_key, win) = (line.split(maxsplit=1) for line in lines)
    assert game.start("--deal", "55", "--draw", "3").heard[-1] == opening
    game.check(*script)
    heard = game.answer(last_key)
    duration = r"(\d+ minutes?)? ?(\d+ seconds?)?"
    assert re.fullmatch(re.escape(win).replace(r"\{time\}", duration), heard)

    assert heard[heard.index("You won!") :] in game.tab_off_the_table("New game")
    step = game.screen.press("Return", until="Base card")
    assert step.heard[-1].startswith("New game, Draw 3. Base card: ")


def test_the_first_session_and_the_next(game):
    opening = game.start(*DEAL_2, welcomed=False)
    assert words(opening.heard[-2:-1]) == ["Stock, 34 cards"]
    assert opening.heard[-1] == f"{NEW_GAME} Press F1 for help."
    assert sum("New game" in phrase for phrase in opening.said) == 1
    game.check(
        ("u", "There is nothing to undo."),
        ("w", "The waste is empty."),
        ("3", FIRST_MOVE),
        ("2", SECOND_MOVE),
        ("u", SECOND_UNDONE),
        ("shift+u", f"Redone. {SECOND_MOVE}"),
        ("ctrl+z", SECOND_UNDONE),
        ("r", "3 of clubs has nowhere to go."),
        ("r", "3 of clubs has nowhere to go."),
        ("shift+4", "Holding 9 of spades."),
        ("1", "9 of spades can't go on column 1: it needs a black 5."),
        ("space", FIRST_DRAW),
        ("space", "4 of hearts. Under it 2 of spades, 5 of spades."),
        ("space", "6 of spades. Under it queen of diamonds, ace of diamonds."),
        ("space", "9 of diamonds. Under it 3 of hearts, 8 of hearts."),
        ("w", "9 of diamonds to column 2. Waste: 3 of hearts."),
        ("l", "9 of diamonds to column 2. Waste: 3 of hearts."),
        ("ctrl+2", "Column 2: jack of hearts, 10 of clubs, 9 of diamonds."),
    )
    game.screen.press(*["Tab"] * 4, until="Column 1")
    game.check(
        ("Right", "Column 2, 9 of diamonds, 3 cards, from jack of hearts."),
        ("Up", "10 of clubs, under 1 card, column 2."),
    )
    game.screen.press(*["space"] * 8, until="The stock is empty")
    game.check(("space", "Waste turned over, 33 cards."))

    assert game.start().heard[-1] == (
        "Game resumed, Draw 3, 15 moves. Base rank: 7. Reserve: 3 of clubs, 12 left. "
        "The waste is empty. Columns: 6 of hearts, 9 of diamonds, queen of clubs, 9 of spades."
    )
    game.check(("u", "Undone. The stock is the waste again. Waste: 9 of hearts."))


def test_ten_fast_keys_end_with_the_truth_in_speech_and_in_braille(game):
    game.start(*DEAL_2)
    assert FIRST_DRAW in game.screen.press("space").braille
    assert "Stock, 31 cards" in game.screen.braille_at_rest()

    last = "8 of diamonds. It fits its foundation. Under it 2 of clubs, 3 of diamonds."
    step = game.screen.press(*["space"] * 10, until=last)
    assert step.heard[-1] == last
    assert len(set(step.said)) == len(step.said)
    assert "Stock, 1 card " in game.screen.braille_at_rest() + " "
    game.check(("s", f"Stock: 1 card. The waste has 33 cards. {last}"))


def test_a_dead_end_is_told_once_and_its_buttons_work_by_keyboard(game):
    game.start(case("stuck-draw-3"), until="cannot be won")
    for _ in range(4):
        assert "useful" not in game.answer("space")
    game.check(
        ("space", f"9 of hearts. Under it 9 of clubs, 5 of spades. The stock is empty. {DEAD_END}"),
        ("space", "Waste turned over, 25 cards."),
    )
    assert game.tab_off_the_table("Undo").count(DEAD_END) == 1
    for button in "Way back", "Restart", "New game", "Close":
        assert game.answer("Tab").startswith(button)
    assert "Ctrl+N" in " ".join(game.screen.press("Tab", until="Ctrl+N").heard)  # The toolbar.
    game.screen.press(*["shift+Tab"] * 5, until="Undo", gap_ms=200)
    game.says(
        "space",
        "Column 1, 7 of spades, 2 cards, from 8 of diamonds.",
        "Undone. The stock is the waste again. Waste: 9 of hearts.",
    )
    game.check(("Escape", "Message closed."))


def test_the_solver_answers_and_shows_its_win(game):
    game.start(*DEAL_2, show_me_ms=200)
    game.check(("3", FIRST_MOVE))
    for key, answer in ("k", "Yes, this game can still be won."), ("h", "Hint: "):
        step = game.screen.press(key, until=answer)
        (said,) = [phrase for phrase in step.said if phrase != "Thinking."]
        assert said.startswith(answer)
        assert step.heard[-1] == said

    game.screen.press("alt+c", until="Hint")
    game.screen.press("Up", until="Show me")
    assert "counts as a loss" in " ".join(game.screen.press("Return", until="Cancel").heard)
    game.screen.press("Tab", until="Show me")
    step = game.screen.press("space", until="Showing the solution")
    assert step.heard[-1] == "Showing the solution. Any key or click stops it."
    # A move waits for the speech before it, so each is heard alone and in full.
    for _ in range(2):
        step = game.screen.listen()
        assert len(step.said) == len(step.heard) == 1
        assert re.match(r"\w+ of \w+(\.| to) ", step.said[0])
    assert game.screen.press("x", until="Stopped").heard[-1] == "Stopped. It is your turn."


def test_a_doubtful_deal_is_told_after_the_start(game):
    doubt = (
        "With auto-play on, this deal cannot be won. "
        "You can play on, or take a deal that is proven winnable."
    )
    opening = game.start("--deal", "4", "--draw", "3", until=doubt)
    assert opening.heard[-2].startswith("New game, Draw 3.")
    assert opening.heard[-1] == doubt
    assert opening.said.count(doubt) == 1


def test_a_storage_notice_is_told_after_the_start(game):
    game.folders.data.mkdir(parents=True)
    game.folders.database.write_bytes(b"not a database" * 100)
    opening = game.start(*DEAL_2, until="was damaged")
    assert opening.heard[-2] == NEW_GAME
    assert opening.heard[-1].startswith("The file of games and records was damaged.")
    assert opening.heard[-1] in game.tab_off_the_table("Close")
    game.says("Return", "Column 1, 6 of hearts.")
    game.check(("3", FIRST_MOVE))


def test_switch_play_speaks_each_offer(game):
    assert game.start(*DEAL_2, until="Draw.", switches=2).heard[-2:] == [NEW_GAME, "Draw."]
    game.check(("space", "10 of clubs to column 2."))
    game.says("Return", FIRST_MOVE, "Draw.")
    game.check(
        ("space", "Jack of hearts to column 3, 2 cards."),
        ("space", "Undo."),
        ("space", "More choices."),
        ("Return", "Back to the moves."),
    )


def test_the_mouse_speaks(game):
    game.start(*DEAL_2)
    screen = game.screen
    second, third = (game.spot(f"Column {number}").centre for number in (2, 3))
    assert screen.click(*third).heard == ["Holding 10 of clubs."]
    assert screen.click(*second).heard == [FIRST_MOVE]
    assert screen.drag(game.spot("Jack of hearts").centre, third, until="7 of").heard[-1:] == [
        SECOND_MOVE
    ]
    game.says("ctrl+z", SECOND_UNDONE)
    step = screen.click(*game.spot("Jack of hearts").centre, times=2, until="7 of")
    assert step.heard[-1] == SECOND_MOVE
    assert step.said.count(SECOND_MOVE) == 1
    assert screen.click(*game.spot("Stock").centre).heard == [FIRST_DRAW]


def test_timed_scanning_never_runs_ahead_of_the_speech(game):
    opening = game.start(*DEAL_2, until="Draw.", switches=1, scan_ms=1500)
    assert opening.heard[-2:] == [NEW_GAME, "Draw."]
    (offer,) = game.screen.listen().speech
    assert offer.text == "10 of clubs to column 2."
    assert offer.delay_ms > speaking_ms(NEW_GAME) / 2  # The start's own silence took the rest.

    step = game.screen.press("space", until="Jack of hearts")
    assert step.heard == [FIRST_MOVE, "Draw.", "Jack of hearts to column 3, 2 cards."]
    assert step.speech[-1].delay_ms > speaking_ms(FIRST_MOVE)
    # Just as that offer has been heard out, it is still the one that the switch takes.
    time.sleep(speaking_ms(step.said[-1]) / 1000 - game.screen.quiet)
    assert game.screen.press("space").heard[0] == SECOND_MOVE
