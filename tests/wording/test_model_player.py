"""A player who has only the messages and the ask keys knows the table as well as one who sees."""

import random
import re
from collections import Counter
from itertools import product

import pytest

from canfield_qt.engine.game import Game
from canfield_qt.engine.position import COLUMNS, FOUNDATIONS, Pile
from canfield_qt.input.keymap import Keymap
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.input_in_use import InputInUse
from canfield_qt.model.place import Place
from canfield_qt.model.preferences import Preferences
from canfield_qt.model.reports import Origin
from canfield_qt.model.solver_client import SolverClient, worker_command
from canfield_qt.storage.attempt import Attempt
from canfield_qt.storage.settings import SettingsFile
from canfield_qt.storage.store import Store
from canfield_qt.window.actions.menu_bar import MENUS
from canfield_qt.wording.language import Language
from canfield_qt.wording.narration import narrate
from canfield_qt.wording.piles import place_name
from tests.support.listener import CARD, RANKS, SUITS, Listener, builds, suit

MOST_KEYS = 260
SETUPS = list(product([3, 1], ["brief", "normal", "detailed"], [True, False], [True, False]))
PILE_KEYS = "1234RW"


class Windowless:
    """The model, the keys and the wording, which is all that a message depends on."""

    def __init__(self, settings_file):
        preferences = Preferences(SettingsFile(settings_file))
        self.model = AppModel(
            preferences,
            Store(settings_file.with_name("games.sqlite3")),
            Attempt(Game.dealt(1, 3)),
            SolverClient(worker_command()),
        )
        self._keymap = Keymap(MENUS, preferences, InputInUse(preferences))
        self.log = []
        self.announcer = self
        self.model.reported.connect(lambda report: self.tell(narrate(report, self.model.settings)))

    @property
    def position(self):
        return self.model.session.position

    def tell(self, text):
        self.log.append(text)

    def set(self, **settings):
        self.model.preferences.change(**settings)

    def press(self, key):
        self._keymap.action_for([key]).run(self)


def names(cards):
    return [f"{RANKS[card % 13]} of {SUITS[card // 13]}" for card in cards]


def cards_in(text):
    """The cards that a text places somewhere. One that is merely needed gives nothing away."""
    return set(re.findall(CARD, re.sub(r"(needs?) [^.]*", "", text.lower())))


class Referee:
    """Passes keys one way and messages the other, and alone may look at the table."""

    def __init__(self, app, events):
        self._app, self._events = app, events
        self._seen, self._face_up = set(), set()
        self.listener = Listener(self._answer)

    def begin(self, deal, draw):
        attempt = Attempt(Game.dealt(deal, draw))
        self._hear(self._message_of(self._app.model.session.start, attempt, Origin.DEALT))

    def press(self, key):
        message = self._answer(key)
        self._hear(message)
        return message

    def switch_autoplay(self):
        """A setting speaks only if cards go up because of it."""
        before = self._app.position
        self._app.log.clear()
        self._app.set(autoplay=not self._app.model.settings.autoplay)
        assert len(self._app.log) == (self._app.position != before)
        for message in list(self._app.log):
            self._check_secrecy(message)
            self._hear(message)

    def check_next_pass(self):
        position = self._app.position
        talon, draw = names(position.waste + position.stock), position.draw
        tops = [talon[start : start + draw][-1] for start in range(0, len(talon), draw)]
        known = [card for card in tops if card in self._seen]
        answer = self._message_of(self._app.press, "Shift+S", check=False)
        playable = [card for card in known if self.listener.places(card)]
        assert re.findall(CARD, answer) == playable + [c for c in known if c not in playable]
        assert known == tops[: len(known)]
        rest = re.search(r"Then (\d+)", answer)
        assert not known or int(rest[1] if rest else 0) == len(tops) - len(known)

    def _answer(self, key):
        return self._message_of(self._app.press, key)

    def _message_of(self, action, *arguments, check=True):
        self._app.log.clear()
        action(*arguments)
        message, *offers = self._app.log
        assert len(offers) <= bool(re.search("You won|useful move", message))  # The end card's.
        if check:
            self._check_secrecy(message)
        return message

    def _check_secrecy(self, message):
        position, before = self._app.position, self._face_up
        self._face_up = {
            name
            for pile in Pile
            for name in names((position.cards if pile.is_foundation else position.showing)(pile))
        }
        self._seen |= self._face_up
        just_hidden = before if message.startswith("Undone.") else set()
        if "draws" in message:  # Cards have shown on the way.
            self._seen |= set(names(self._app.model.session.game.seen))
            just_hidden |= self._seen if "Passed over" in message else set()
        assert cards_in(message) <= self._face_up | just_hidden, message

    def _hear(self, message):
        self._events.update(
            re.findall("Undone|Redone|Restarted|turned over|can't|draws|to another", message)
        )
        try:
            self.listener.hear(message)
            self._compare()
        except (AssertionError, IndexError) as error:
            error.add_note(f"After: {message}")
            raise

    def _compare(self):
        position, told = self._app.position, self.listener
        assert told.columns == [names(column) for column in position.columns]
        assert [*filter(None, [told.reserve_top])] == names(position.showing(Pile.RESERVE))
        assert told.fan == names(position.showing(Pile.WASTE))
        counts = map(len, (position.reserve, position.waste, position.stock))
        assert [told.reserve_count, len(told.waste), len(told.stock)] == list(counts)
        piles = filter(None, (names(position.cards(pile)) for pile in FOUNDATIONS))
        assert told.foundations == {suit(pile[0]): len(pile) for pile in piles}

    def check_names(self):
        position = self._app.position
        places = [Place(pile) for pile in Pile]
        places += [Place(pile, n) for pile in COLUMNS for n in range(len(position.cards(pile)))]
        found = [place_name(position, place) for place in places]
        assert len(set(found)) == len(found)
        for place, name in zip(places, found, strict=True):
            assert cards_in(name) <= set(names(position.showing(place.pile)))


def good_keys(table):
    """What a sensible player would press, going by the table as it has heard it."""
    tops = [column[-1] if column else None for column in table.columns]
    loose = {"R": table.reserve_top, "W": table.waste[-1] if table.waste else None}
    playable = dict(zip("1234", tops, strict=True)) | loose
    movable = {str(n): column[0] for n, column in enumerate(table.columns, 1) if column} | loose
    up = [key for key, card in playable.items() if card and table.fits(card)]
    return up or [
        key
        for key, card in movable.items()
        if card and any(builds(card, top) if top else key in loose for top in tops)
    ]


def keys_for_one_go(table, chance):
    roll = chance.random()
    if roll < 0.03:
        back = chance.randint(1, 5)
        return ["U"] * back + ["Shift+U"] * chance.randint(back - 1, back + 1)
    if roll < 0.06:
        ups = ["Up"] * chance.randint(0, 2) if table.columns[0] else []
        pick = ["Shift+1", *ups] if ups else [f"Shift+{chance.choice(PILE_KEYS)}"]
        return [*pick, chance.choice("1234"), "Esc"]
    if roll < 0.08:
        return [chance.choice(PILE_KEYS)]
    if roll < 0.082:
        return ["Ctrl+R", "U", *["Shift+U"] * chance.randint(0, 10)]
    if roll < 0.1:
        return [chance.choice(["Shift+F", "T"])]
    return [chance.choice(good_keys(table) or ["Space", "Space", "D"])]


def play(app, seed, events, most_keys=MOST_KEYS):
    chance = random.Random(seed)
    draw, verbosity, autoplay, autofinish = SETUPS[seed % len(SETUPS)]
    tell_fits = seed % 5 != 3
    app.set(verbosity=verbosity, autoplay=autoplay, autofinish=autofinish, tell_fits=tell_fits)
    referee = Referee(app, events)
    table = referee.listener
    table.tell_fits = tell_fits
    referee.begin(chance.randint(1, 999_999_999), draw)
    pressed, message = 0, ""
    while pressed < most_keys and not re.search("won!|No useful move", message):
        keys = keys_for_one_go(table, chance)
        pressed += len(keys)
        for key in keys:
            message = referee.press(key)
        if keys != ["Space"] and chance.random() < 0.3:
            # Whatever a move says, its undo and its redo must say as well.
            referee.press("U")
            message = referee.press("Shift+U")
        if chance.random() < 0.004:
            referee.switch_autoplay()
        if chance.random() < 0.1:
            referee.check_next_pass()
            referee.check_names()
    for key in "U", "Shift+U", "Space", "T", "C", "F":
        referee.press(key)
    referee.check_next_pass()
    if verbosity != "brief" and not (table.summaries or table.has_drawn_on):
        assert table.fan_questions == 0
    events.update(keys=pressed, summaries=table.summaries, wins=int(app.position.is_won))


@pytest.fixture
def windowless(qapp, tmp_path):
    language = Language()
    language.use("en")
    app = Windowless(tmp_path / "settings.json")
    yield app
    app.model.solver.close()
    app.model.store.close()
    language.uninstall()


@pytest.mark.parametrize("games", [12, pytest.param(200, marks=pytest.mark.soak)])
def test_the_table_is_rebuilt_from_the_messages_through_random_games(windowless, games):
    events = Counter()
    for seed in range(0, games * 7, 7):  # A stride that soon meets every kind of setup.
        try:
            play(windowless, seed, events)
        except (AssertionError, IndexError) as error:
            error.add_note(f"Seed: {seed}")
            raise
    for event in (
        "Undone",
        "Redone",
        "Restarted",
        "turned over",
        "can't",
        "draws",
        "to another",
        "wins",
    ):
        assert events[event] >= games / 20, event
    assert events["summaries"] < events["keys"] / 50


@pytest.mark.parametrize("seed", [0, 17])
def test_the_real_window_tells_as_much(launch, seed):
    player = launch(2, 3, reduce_motion=True)
    events = Counter()
    play(player, seed, events, most_keys=80)
    assert events["Undone"]
