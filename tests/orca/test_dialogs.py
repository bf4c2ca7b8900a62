"""Walks every dialog, and the menus, by keys alone under a real Orca."""

import time
from contextlib import closing

import pytest

from benchmarks.records import fill
from canfield_qt import __version__
from canfield_qt.storage.store import Store
from tests.storage.games import ended
from tests.support.catalogues import translated
from tests.support.orca_desktop import BURST_GAP_MS, SPEECH_TIMEOUT
from tests.support.orca_game import ALT_GAP_MS, DEAL_2, message

pytestmark = pytest.mark.orca
LEAVING = "Leaving the game in progress counts as a loss."
DRAWN = "4 of diamonds, covering 8 of clubs, jack of diamonds."


class Listener:
    """The versions of Orca differ in their words for roles, so only our own are checked."""

    def __init__(self, screen):
        self.screen = screen

    def hear(self, keys, *pieces, once=(), never=()):
        """Press keys one by one. The last is answered by the pieces, in this order.

        An Orca that is short of processor time handles a key after the focus has moved, and
        cuts its own words off. So these need only have begun.
        """
        *first, last = keys.split()
        for key in first:
            self._press(key, lambda step: step.said)
        step = self._press(last, lambda step: pieces[-1] in " ".join(step.said))
        said, start = " ".join(step.said), 0
        for piece in pieces:
            assert piece in said[start:], str(step)
            start = said.index(piece, start) + len(piece)
        assert [said.count(piece) for piece in once] == [1] * len(once), str(step)
        assert not any(piece in said for piece in ("&", *never)), str(step)
        return step

    def hear_once(self, keys, *pieces):
        self.hear(keys, *pieces, once=pieces[-1:])

    def hear_out(self, key, *pieces):
        """The last piece is a message that follows a change of window: nothing may cut it off."""
        step = self.hear(key, *pieces, once=pieces[-1:])
        assert pieces[-1] in step.heard[-1], str(step)

    def hear_next_dialog(self, key, title, question):
        """As one dialog follows another, Orca may begin with the new one, and begin again."""
        step = self.hear(key, title, question, "Cancel")
        assert " ".join(step.heard).count(question) == 1, str(step)

    def _press(self, key, is_answered):
        gap_ms = ALT_GAP_MS if key.startswith("alt+") else BURST_GAP_MS
        step = self.screen.press(key, until=False, gap_ms=gap_ms)
        deadline = time.monotonic() + SPEECH_TIMEOUT
        while not is_answered(step) and time.monotonic() < deadline:
            time.sleep(0.02)
        # Anything that is said twice comes straight after.
        while time.monotonic() < self.screen.recorder.last_speech + self.screen.quiet:
            time.sleep(0.02)
        return step

    def type(self, keys):
        self.screen.press(*keys.split(), until=False)

    def leave(self, cursor="Stock"):
        self.hear_once("Escape", cursor)


@pytest.fixture
def ear(game):
    return Listener(game.screen)


def test_new_game(game, ear):
    game.start(*DEAL_2)
    ear.hear("space", DRAWN)
    ear.hear("ctrl+n", "New game", LEAVING, "Draw 3: The", once=[LEAVING], never=["Leave the n"])
    ear.hear("Down", "Draw 1: An easier game")
    ear.hear("Tab", "Level", "Any deal that can be won")
    ear.hear("Down", "Gentle: the obvious moves win")
    ear.hear_once("Tab", "Deal number", "Leave the number empty")
    ear.type("x")
    for _ in range(2):
        ear.hear_once("Return", "A deal number is a whole number from 1 to 999999999.")
    ear.type("BackSpace 2")
    ear.hear("Tab", "Deal")
    ear.hear("Tab", "Today's deal")
    ear.hear("Tab", "Cancel")
    ear.hear("shift+Tab shift+Tab", "Deal")
    ear.hear_out("Return", "Stock", "New game, Draw 1.")


def test_the_lists_of_moves_and_of_messages(game, ear):
    game.start(*DEAL_2)
    ear.hear("Right", "Waste")
    ear.hear("m", "Legal moves", "2 moves", "10 of clubs onto jack of hearts in column 2.")
    ear.hear_once("Down", "Draw.")
    ear.hear_out("Return", "Waste", DRAWN)
    ear.hear("ctrl+l", "Message log", "newest first", DRAWN, once=[DRAWN])
    ear.hear_once("Down", "New game, Draw 3.")
    ear.hear("Escape", "Waste", never=[DRAWN])


def test_records(game, ear):
    game.folders.data.mkdir(parents=True)
    with closing(Store(game.folders.database)) as store:
        store.save(ended(11, seconds=370))
    game.start()
    ear.hear("ctrl+e", "Records", "Game", "Draw 3")
    ear.hear("Tab", "Figures", "Win rate", "100%")
    ear.hear("Down", "Won without help")
    ear.hear("Tab", "Win rate")
    ear.hear("Tab", "You won 100%", "Without help", never=["not selected"])
    ear.hear("Tab", "Export")
    ear.hear("Tab", "Reset")
    ear.hear("Return", "Reset the records?", "Cancel")
    ear.hear("Tab", "Erase")
    ear.hear_out("Return", "The records are reset.")
    ear.leave()


def test_the_records_turn_their_pages_aloud(game, ear):
    fill(game.folders.database, 240)  # Over 40 days, so there is a month to turn to.
    game.start(*DEAL_2)
    ear.hear("ctrl+e", "Records")
    ear.hear("ctrl+Tab ctrl+Tab ctrl+Tab Tab", "Your games", "move")
    ear.hear("End", "move")
    ear.hear("Home", "move")
    ear.hear("ctrl+Tab ctrl+Tab Tab Tab", "Daily streak")
    ear.hear("Prior", "Daily streak", ": ")
    ear.hear_out("Return", "New game, Draw 3. Daily deal of")


def test_the_review_and_the_pause(game, ear):
    game.start(*DEAL_2)
    ear.hear("space space", "4 of hearts")
    ear.hear("v", "can still be won")
    ear.hear_once("Left", "move 1")
    ear.hear_once("Escape", "Game resumed")
    ear.hear_once("p", "paused")
    ear.hear_once("p", "The pause is over.")


def test_settings(game, ear):
    game.start(*DEAL_2)
    ear.hear("ctrl+comma", "Settings", "General", never=["Cards that nothing"])
    ear.hear("Tab", "Theme", "Classic", never=["layered"])
    ear.hear("Down", "Dark")
    ear.hear("Tab", "Card size, percent", "100")
    ear.hear("Right", "125")
    ear.hear("Tab Tab", "Language", "English")
    ear.hear("Tab", "Play sounds")
    ear.hear_once("Tab", "Auto-play", "checked", "Cards that nothing else could need")
    ear.hear("space", "not checked")
    ear.hear("ctrl+Tab", "Seeing")
    ear.hear("ctrl+Tab", "Hearing")
    ear.hear("Tab", "Speak aloud", "Off", never=["layered"])
    ear.hear("ctrl+Tab", "Moving")
    ear.hear("Tab", "One click plays a card", "It goes to its foundation")
    ear.hear("ctrl+Tab", "General")
    ear.hear("Tab Tab Tab Tab", "Language")
    ear.hear("d", "Deutsch")
    ear.hear("Tab Tab", "Zugautomatik")


def test_switch_offers_in_the_settings(game, ear):
    game.start(*DEAL_2, "--switches", "2", until="10 of clubs to column 2.")
    ear.hear("ctrl+comma", "Settings")
    offers = [game.screen.press("space").heard for _ in range(6)]
    assert all(offers), offers
    assert len({offer[-1] for offer in offers}) == len(offers)


def test_finding_a_card_and_browsing_the_next_pass(game, ear):
    game.start(*DEAL_2)
    ear.hear("space space", "4 of hearts")
    ear.hear("ctrl+f", "Find a card", "Card")
    ear.type("q c")
    ear.hear_out("Return", "Stock", "reserve")
    ear.hear("shift+s shift+s", "4 of diamonds")
    ear.hear_once("Down", "4 of hearts")
    ear.leave()


def test_keys_and_the_menus(game, ear):
    game.start(*DEAL_2)
    ear.hear("alt+a", "Speak aloud", "Ctrl+T")
    ear.hear("Up Up", "Change the keys")
    ear.hear("Return", "Keys", "New game", "Ctrl+N")
    ear.hear("Down", "Next game", "F2", never=["not selected"])
    ear.hear("Down Down Down Down", "Restart", "Ctrl+R")
    prompt = "Press the new key for “Restart”"
    ear.hear("Return", "New key", prompt, once=[prompt])
    ear.hear("j", "“Restart” is now on J.", once=["is now on"], never=["Ctrl+R"])
    ear.hear("Return", "New key", prompt)
    ear.hear_next_dialog("u", "That key is taken", "U is the key for “Undo”.")
    ear.hear("Tab", "Move the key")
    ear.hear_out("Return", "“Restart” is now on U.")
    ear.hear("Tab Tab Tab", "Remove")
    ear.hear_once("Return", "“Restart” now has no key.")
    ear.leave()
    ear.hear("alt+g", "New game", "Ctrl+N")
    ear.hear("Down Down", "Restart", never=["Ctrl+R"])
    ear.hear("Right", "Draw from the stock", "Space")  # Undo and Redo are greyed.
    ear.hear_out("Return", "Stock", DRAWN)


def test_help_and_about(game, ear):
    game.start(*DEAL_2)
    ear.hear("F1", "How to play", "The game", "H goes to the next heading", never=["Move all 52"])
    ear.hear_once("Down", "Move all 52 cards")
    ear.hear_once("h", "The table")
    ear.hear_once("Down", "The top row")
    ear.hear_once("shift+h", "The table")
    ear.hear("shift+Tab", "Contents", "The table")
    ear.hear("Down Down Down Down Down", "Tips for winning")
    ear.hear("Return", "Help text", "Tips for winning")
    ear.hear_once("Down", "Empty the reserve first.")
    ear.leave()
    ear.hear("alt+h", "How to play")
    ear.hear("a", "About Canfield", f"Canfield {__version__}")
    ear.hear_once("Down", "every deal can be won")
    ear.leave()


def test_saving_and_opening_a_game(game, ear):
    game.start(*DEAL_2)
    ear.hear("space", DRAWN)
    ear.hear("ctrl+s", "Save as a game file", "File name", "canfield-2")
    ear.hear_out("Return", "Stock", "Game saved as canfield-2.txt.")
    ear.hear("ctrl+s", "Save as a game file", "File name")
    ear.hear_once("Return", "canfield-2.txt already exists.")
    ear.hear("Escape", "File name")
    ear.leave()
    ear.hear("ctrl+o", "Open a game file", "File name")
    ear.type("c a n f i e l d minus 2 period t")
    ear.hear("Down", "canfield-2.txt")
    ear.hear_out("Return", "Stock", "Game opened, Draw 3, 1 move.")


def test_a_question_in_a_language_without_spaces(game, ear, launch):
    twin = launch(2, 3, language="ja")
    game.start(*DEAL_2, language="ja", until=message(twin))
    ear.hear("space", message(twin, "Space"))
    (leaving,) = {forms[0] for key, forms in translated("ja").items() if key.source == LEAVING}
    ear.hear_once("ctrl+n", leaving)
