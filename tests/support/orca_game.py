"""Plays the real program on a private desktop."""

import sys

from canfield_qt.paths import Folders
from canfield_qt.wording.pronunciation import spoken
from tests.support.player import write_settings

GAME = (sys.executable, "-m", "canfield_qt")
# Under Orca 43, an Alt that is held for less than a hand holds it can overtake its letter.
ALT_GAP_MS = 600
DEAL_2 = ("--deal", "2", "--draw", "3")


def words(phrases):
    """Orca ends a name with a full stop."""
    return [phrase.removesuffix(".") for phrase in phrases]


def message(twin, *keys):
    """What the same game says to these keys in this process, where no reader is."""
    twin.press(*keys)
    return spoken(twin.log[-1])


class OrcaGame:
    """The program, with folders of its own under `home`, on a `Desktop` that may be shared."""

    def __init__(self, screen, home):
        self.screen = screen
        self.folders = Folders(*(home / kind / "canfield-qt" for kind in ("config", "data", "log")))
        self._env = {
            "XDG_CONFIG_HOME": str(home / "config"),
            "XDG_DATA_HOME": str(home / "data"),
            "XDG_STATE_HOME": str(home / "log"),
        }

    def start(self, *arguments, until="Columns", env=None, command=GAME, **settings):
        """Start or restart the program. Keywords that are no options are settings."""
        self.quit()
        if settings or not self.folders.settings_file.exists():
            write_settings(self.folders, settings)
        return self.screen.launch([*command, *arguments], env=self._env | (env or {}), until=until)

    def quit(self):
        if self.screen.program and self.screen.program.poll() is None:
            self.screen.close_program()

    def answer(self, key):
        """Press a key, and return the one thing that Orca says, to its end."""
        step = self.screen.press(key)
        assert len(step.said) == 1, step
        assert step.heard == step.said, step
        return step.said[0]

    def check(self, *script):
        """Each of the pairs is a key and the one message that answers it."""
        for key, message in script:
            assert self.answer(key) == message, key

    def says(self, key, *messages):
        """Press a key that is answered by exactly these messages, one after another."""
        step = self.screen.press(key, until=messages[-1].removesuffix("."))
        assert words(step.said) == words(step.heard) == words(messages), step

    def tab_off_the_table(self, button):
        """From the stock, go through the other groups to a button. Returns what it said."""
        for group in "Waste", "Foundation", "Reserve", "Column":
            assert self.answer("Tab").startswith(group)
        return " ".join(self.screen.press("Tab", until=button).heard)

    def choose(self, menu_key, entry):
        """Open a menu, and go up from its end to an entry."""
        self.screen.press(menu_key, gap_ms=ALT_GAP_MS)
        assert any(entry in " ".join(self.screen.press("Up").said) for _ in range(20))

    def spots(self):
        return self.screen.nodes("list item")

    def spot(self, name):
        (found,) = [spot for spot in self.spots() if spot.name.startswith(name)]
        return found
