"""The own voice and the switches on a real X server, where popups and grabs are real too."""

import signal

import pytest

from tests.support.orca_desktop import desktop, poll, require_orca
from tests.support.orca_game import DEAL_2, OrcaGame
from tests.support.speech_server import speech_server

TOOLBAR, TABLE = "60 45", "20 600"  # Points of the main window that no dialog covers.


class Rig:
    def __init__(self, screen, ear, home):
        self.screen, self.ear, self.game = screen, ear, OrcaGame(screen, home)

    def start(self, until=False, arguments=DEAL_2, **settings):
        env = {"SPEECHD_ADDRESS": self.ear.address}
        self.ear.forget()
        return self.game.start(*arguments, until=until, env=env, own_voice="on", **settings)

    def hears(self, text):
        assert poll(lambda: any(text in each for each in self.ear.heard), 30), self.ear.said

    def check(self, *script):
        """Each pair is a command of xdotool's, and what the voice then says."""
        for command, text in script:
            self.ear.forget()
            # Any sooner, a switch's next press would be a bounce.
            self.screen.run("xdotool", "sleep", "0.3", *command.split())
            self.hears(text)


@pytest.fixture(scope="module")
def shared():
    require_orca()
    with desktop(orca=False) as screen, speech_server() as ear:
        yield screen, ear


@pytest.fixture
def rig(shared, tmp_path):
    rig = Rig(*shared, tmp_path)
    yield rig
    rig.game.quit()


def test_the_voice_reads_open_menus_and_open_lists(rig):
    rig.start()
    rig.hears("Columns")
    rig.check(
        ("key F10", "Game, menu."),
        ("key Down", "Today's deal."),
        ("key Right", "Play, menu."),
        ("key Left", "New game."),
        ("key Return", "Draw 3"),
        ("key Tab", "Level"),
        ("key space", "Any deal that can be won"),
        ("key Down", "Gentle"),
        ("key Escape", "Level"),
        ("key Escape", "Stock"),
    )


def test_the_buttons_of_a_mouse_work_a_dialog_from_anywhere_on_the_screen(rig):
    rig.start(switches=2, pointer_switch=True)
    rig.hears("10 of clubs to column 2.")
    window = rig.screen.run("xdotool", "getactivewindow").strip()
    rig.check(
        (f"mousemove --window {window} {TABLE} click 1", "Draw until"),
        ("click 1", "Draw."),
        ("click 1", "Hint."),
        ("click 1", "More choices."),
        ("click 3", "Go back."),
        ("click 1", "New game."),
        ("click 3", "Deal."),
        ("click 1", "Draw 3"),  # On the table, beside the dialog.
        ("mousemove 640 400 click 1", "Draw 1"),  # On the dialog.
        (
            "mousemove 1 798 click 3",
            "Draw 1: An easier game, one card at a time. On.",
        ),  # On no window of the game's.
        (f"mousemove --window {window} {TOOLBAR} click 1", "Strict"),
        ("key Escape", "10 of clubs to column 2."),
        ("click 3", "Column 3 takes"),
    )


def test_the_table_gets_the_keyboard_when_two_dialogs_close_at_once(rig):
    screen = rig.screen
    rig.start(welcome_waits=True, arguments=())
    rig.hears("Learn to play")
    rig.check(("key Return", "Do you play with a switch?"))
    screen.window_manager.send_signal(signal.SIGSTOP)  # It then learns of both closings together.
    try:
        screen.run("xdotool", "sleep", "0.3", "key", "Return", "sleep", "0.5")
    finally:
        screen.window_manager.send_signal(signal.SIGCONT)
    rig.hears("Step 1 of 15")
    rig.check(("key t", "Reserve"))


@pytest.mark.soak
def test_a_mouse_button_beside_the_first_welcome_becomes_the_switch(rig):
    rig.screen.run("xdotool", "mousemove", "1", "798")
    rig.ear.forget()
    rig.game.start(until=False, env={"SPEECHD_ADDRESS": rig.ear.address}, welcome_waits=True)
    rig.hears("press Control T")
    for text in "that was my switch", "4 seconds", "Yes, read it aloud", "Just play", "New game":
        rig.check(("click 1", text))


def test_a_switch_closes_a_menu_that_was_left_open(rig):
    rig.start(switches=2)
    rig.hears("10 of clubs to column 2.")
    rig.check(("key F10", "Game, menu."), ("key space", "10 of clubs"), ("key Return", "3 takes"))


@pytest.mark.orca
def test_the_voice_yields_to_a_real_reader_unless_it_is_asked_for(rig):
    screen = rig.screen
    screen.start_orca()
    try:
        assert "Columns" in " ".join(rig.start(until="Columns").heard)
        assert rig.game.answer("3").startswith("10 of clubs to column 2.")
        assert rig.ear.said == []
        rig.check(("key ctrl+t", "own voice is on"))
        assert screen.press("space", until=False).said == []
        rig.hears("4 of diamonds")
        rig.start(until="Columns")
    finally:
        screen.stop_orca()
    rig.hears("Stock")  # The voice takes over by saying where the player is.
    rig.check(("key b", "base rank"))
