"""Real presses on a real X server, on layouts of many scripts."""

import sys
import time

import pytest

from canfield_qt.input.actions import by_id
from canfield_qt.window.actions.menu_bar import MENUS
from tests.support.orca_desktop import desktop, poll, require_orca
from tests.support.orca_game import DEAL_2, OrcaGame
from tests.support.x_keyboard import PRESS, RELEASE, XKeyboard

DEFAULT_KEYS = [
    (key, action.id)
    for action in by_id(MENUS).values()
    for key in action.keys
    if not action.is_switch
]


def moved(pairs):
    """Where labels are, from pairs such as "Z:Y" for a Z that is in the US place of the Y."""
    return {pair[0]: pair[2:] for pair in pairs.split()}


US = moved("+:Shift+= ?:Shift+/")
DVORAK = dict(zip("PYFGCRLAOEUIDHTNSQJKXBMWVZ,-=", "RTYUIOPASDFGHJKL;XCVBNM,./W']", strict=True))
# On any other, each key is pressed where a US keyboard has it.
LATIN = {
    "fr": moved("A:Q Q:A W:Z Z:W M:; ,:M ?:Shift+M -:6 +:Shift+="),
    "de": moved("Y:Z Z:Y ?:Shift+- +:] -:/ =:Shift+0"),
    "cz": moved("Y:Z Z:Y ?:Shift+, +:1 -:/ =:-") | {"Ctrl+1": "Ctrl+Shift+1"},
    "ch": moved("Y:Z Z:Y ?:Shift+- +:Shift+1 -:/ =:Shift+0"),
    "us(dvorak)": DVORAK | moved("+:Shift+] ?:Shift+["),
    "az": moved("?:Shift+7 ,:Shift+/"),  # It has no W.
}
OTHERS = ["us", "ru", "il", "ara", "ir", "gr", "th", "in", "ge", "am", "kr"]


def place_of(key, layout):
    places = US | LATIN.get(layout, {})
    label = "+" if key.endswith("+") else key.rpartition("+")[2]
    return places.get(key) or key.removesuffix(label) + places.get(label, label)


class Probe:
    def __init__(self, screen, keyboard, home):
        self.screen, self.keyboard, self._file = screen, keyboard, home / "actions.txt"
        self._game = OrcaGame(screen, home)
        self._language = None

    def use(self, layouts, active=0, language="en"):
        if language != self._language:
            self._language = language
            probe = [sys.executable, "-m", "tests.support.key_probe", str(self._file)]
            self._game.start(*DEAL_2, until=False, command=probe, language=language)
        self.screen.set_layout(layouts)
        self.keyboard.use_layout(active)
        self.done()

    def done(self):
        """All that has happened since the last call. F1 marks the end."""
        self.keyboard.tap("F1")
        assert poll(lambda: self.notes()[-1:] == ["help"]), self.notes()
        notes = self.notes()[:-1]
        self._file.unlink()
        return notes

    def notes(self):
        return self._file.read_text("utf-8").splitlines() if self._file.exists() else []

    def tap(self, *chords):
        for chord in chords:
            self.keyboard.tap(chord)
        return self.done()

    def tap_in_menus(self, *chords):
        """Each waits for its effect: a key that is typed while a menu closes is lost with it."""
        for count, chord in enumerate(chords, start=1):
            self.keyboard.tap(chord)
            assert poll(lambda count=count: len(self.notes()) == count), self.notes()
        return self.done()


@pytest.fixture(scope="module")
def probe(tmp_path_factory):
    require_orca()
    with desktop(orca=False) as screen:
        keyboard = XKeyboard(screen.env["DISPLAY"])
        yield Probe(screen, keyboard, tmp_path_factory.mktemp("keys"))
        keyboard.close()


def assert_every_key_works(probe, layout):
    keys = [(place_of(key, layout), id) for key, id in DEFAULT_KEYS if key != "F1"]
    assert probe.tap(*(place for place, _ in keys)) == [id for _, id in keys]


@pytest.mark.parametrize("layout", [*LATIN, *OTHERS])
def test_every_default_key_runs_its_action(probe, layout):
    probe.use(layout)
    assert_every_key_works(probe, layout)


@pytest.mark.parametrize("layout", ["ru", "il", "th"])
def test_on_the_second_of_two_layouts_too(probe, layout):
    probe.use(f"us,{layout}", active=1)
    assert_every_key_works(probe, layout)


@pytest.mark.parametrize("layout", ["fr", "il"])
def test_caps_lock_and_num_lock_change_nothing(probe, layout):
    probe.use(layout)
    probe.tap("CapsLock", "NumLock")
    try:
        assert_every_key_works(probe, layout)
    finally:
        probe.tap("CapsLock", "NumLock")


@pytest.mark.parametrize(("layout", "place"), [("us(dvorak)", "W"), ("fr", "M")])
def test_a_sign_is_no_letter_where_the_layout_has_that_letter_elsewhere(probe, layout, place):
    probe.use(layout)
    assert probe.tap(place) == []


def test_a_held_key_plays_once(probe):
    probe.use("us")
    probe.keyboard.hold("Space", down=True)
    time.sleep(1.2)  # The server begins to repeat after 0.66 s.
    probe.keyboard.hold("Space", down=False)
    assert probe.done() == ["draw"]


def test_also_when_the_halves_of_a_repeat_arrive_apart(probe):
    """As they do on a busy machine. The two have one timestamp."""
    probe.use("us")
    for kind, stamp in (PRESS, 100), (RELEASE, 760), (PRESS, 760), (RELEASE, 790), (PRESS, 900):
        probe.keyboard.send(kind, "Space", stamp)
        time.sleep(0.1)
    assert probe.done() == ["draw", "draw"]


def test_f10_opens_the_menus(probe):
    probe.use("il")
    assert probe.tap_in_menus("F10", "Enter") == ["Game", "new"]


@pytest.mark.parametrize(("layouts", "active"), [("us,ru", 0), ("us,ru", 1), ("il", 0)])
def test_english_menus_take_their_letters_on_any_layout(probe, layouts, active):
    probe.use(layouts, active)
    assert probe.tap_in_menus("Alt+G", "Q") == ["Game", "quit"]


@pytest.mark.parametrize("active", [0, 1])
def test_russian_menus_take_their_letters_on_either_layout(probe, active):
    probe.use("us,ru", active, language="ru")
    assert probe.tap_in_menus("Alt+B", "Y") == ["Игра", "new"]  # The places of И and Н.
