"""Seeded random inputs, 20,000 in the soak. Any exception or Qt warning fails the test."""

import random

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from canfield_qt.engine.position import Pile
from canfield_qt.model.place import Place
from canfield_qt.storage.setting_fields import BUILT_IN_THEMES
from canfield_qt.window.actions.menu_bar import ACTIONS
from canfield_qt.wording.language import available
from canfield_qt.wording.piles import place_name
from canfield_qt.wording.pronunciation import pronounced
from tests.support.pixels import stale_pixels
from tests.support.player import LEFT, PLAIN, pause

RARE = {"new", "restart", "records", "settings", "help", "log", "moves", "way_back"}
LEFT_OUT = {"voice", "quit", "open", "save", "full_screen"}
SOAKED = [(2, 3), (3, 1), (5, 3), (7, 1)]
SOAKED += [(2, "strict"), (3, "superior"), (61, "rainbow"), (5, "storehouse")]
SETTINGS = {
    **dict.fromkeys(["autoplay", "autofinish", "show_clock", "watch_winnable"], (True, False)),
    **dict.fromkeys(["large_print", "four_colours", "shape_coded", "one_click"], (True, False)),
    "reduce_motion": (True, False, False),
    "mirrored": (None, True, False),
    "theme": ("", *BUILT_IN_THEMES),
    "zoom": (100, 100, 50, 150, 300),
    **dict.fromkeys(["show_messages", "show_next_pass"], (True, False)),
    "cloth": ("", "blue"),
    "animation_speed": (100, 200, 200),
    "text_scale": (100, 100, 200),
    "verbosity": ("brief", "normal", "detailed"),
    "switches": (0, 0, 0, 1, 2),
    "language": available(),
}


def keys(rare):
    chosen = [c for id, c in ACTIONS.items() if (id in RARE) == rare and id not in LEFT_OUT]
    return [key for command in chosen for key in command.keys]


class Monkey:
    def __init__(self, player, seed):
        self.player, self.rng = player, random.Random(seed)
        self.mouse_is_down = False
        self.acts = {
            self.key: 40,
            self.good_move: 25,
            self.click: 14,
            self.drag_a_little: 14,
            self.undo: 3,
            self.burst: 3,
            self.right_click: 2,
            self.wait: 2,
            self.resize: 0.7,
            self.change_setting: 0.8,
            self.rare_key: 0.5,
        }

    def act(self):
        (act,) = self.rng.choices(list(self.acts), list(self.acts.values()))
        act()
        while self.player.dialog:
            self.player.press(self.rng.choice(["Esc", "Esc", "Tab", "Down", "Enter"]))

    def point(self):
        view, rng = self.player.view, self.rng
        if rng.random() < 0.15:
            inside = QPoint(rng.randrange(view.width()), rng.randrange(view.height()))
        else:
            rect = view.table.rect(Place(rng.choice(list(Pile)))).toAlignedRect()
            inside = rect.topLeft() + QPoint(*(rng.randrange(n) for n in rect.size().toTuple()))
        x, y = min(max(inside.x(), 0), view.width() - 1), min(max(inside.y(), 0), view.height() - 1)
        return view.mapTo(self.player.window, QPoint(x, y))

    def key(self):
        self.player.window.access.spots.focus()
        self.player.press(self.rng.choice(keys(rare=False)))

    def rare_key(self):
        self.let_go()
        self.player.press(self.rng.choice(keys(rare=True)))

    def good_move(self):
        if self.player.position.is_won and self.rng.random() < 0.2:
            self.player.model.dealer.new_game(self.rng.choice([1, 3]))
        else:
            self.player.choose("play_hint")

    def undo(self):
        self.player.press("Ctrl+Z")

    def burst(self):
        """Inputs that arrive together, with no frame between them."""
        self.let_go()
        handle, buttons = self.player.window.windowHandle(), self.player.window.toolbar.buttons
        name = self.rng.choice(["undo", "undo", "redo", "draw"])
        for _ in range(self.rng.randint(2, 8)):
            if name == "draw":
                QTest.mouseClick(handle, LEFT, PLAIN, self.player.point(Pile.STOCK))
            else:
                buttons[name].click()
        assert stale_pixels(self.player) is None  # At once, before a later paint hides the fault.

    def right_click(self):
        self.let_go()
        handle = self.player.window.windowHandle()
        QTest.mouseClick(handle, Qt.MouseButton.RightButton, PLAIN, self.point())
        self.player.attend()

    def click(self):
        self.let_go()
        self.rng.choice([self.player.click, self.player.double_click])(self.point())
        self.player.attend()

    def drag_a_little(self):
        """A drag takes several acts, so that anything can happen in the middle of it."""
        handle = self.player.window.windowHandle()
        if not self.mouse_is_down:
            self.mouse_is_down = True
            QTest.mousePress(handle, LEFT, PLAIN, self.point())
        QTest.mouseMove(handle, self.point())
        if self.rng.random() < 0.5:
            self.let_go()

    def let_go(self):
        if self.mouse_is_down:
            self.mouse_is_down = False
            self.player.drop(self.point())
            self.player.attend()

    def wait(self):
        pause(0.03)

    def resize(self):
        self.player.resize(self.rng.randint(640, 1500), self.rng.randint(480, 1000))

    def change_setting(self):
        name = self.rng.choice(list(SETTINGS))
        self.player.set(**{name: self.rng.choice(SETTINGS[name])})


def assert_scene_matches(player):
    player.settle()  # A timed switch's next offer may just have made the cards move over.
    table = player.view.table
    assert table.position is player.position
    for card, item in player.view.table_scene.cards.items():
        placement = table.placements[card]
        assert item.placement == placement
        assert item.isVisible() == placement.visible
        if placement.visible:
            assert item.face_up == placement.face_up
            assert item.pos() == table.card_rect(card).center()
            assert item.zValue() == placement.z


def name_of(player, place):
    return pronounced(place_name(player.position, place, player.model.coach.kept_down))


def assert_tree_matches(player):
    view, position, expected = player.view, player.position, []
    for pile in Pile:
        is_spread = pile.is_column or (pile is Pile.RESERVE and position.rules.open_reserve)
        for depth in [None, *range(len(position.cards(pile)) if is_spread else 0)]:
            rect = view.table.rect(Place(pile, depth)).toAlignedRect()
            on_screen = QRect(view.viewport().mapToGlobal(rect.topLeft()), rect.size())
            expected.append((name_of(player, Place(pile, depth)), on_screen))
    root = QAccessible.queryAccessibleInterface(view.viewport())
    spots = [root.child(index) for index in range(root.childCount())]
    assert [(spot.text(QAccessible.Text.Name), spot.rect()) for spot in spots] == expected
    player.window.access.spots.focus()
    focused = QAccessible.queryAccessibleInterface(QApplication.focusWidget())
    assert focused.text(QAccessible.Text.Name) == name_of(player, player.model.hand.cursor)


@pytest.mark.parametrize(
    ("seed", "deal", "draw", "rounds"),
    [
        (0, 2, 3, 3),
        *(
            pytest.param(seed, deal, draw, 25, marks=pytest.mark.soak)
            for seed, (deal, draw) in enumerate(SOAKED, start=1)
        ),
    ],
)
def test_random_input_leaves_the_scene_the_pixels_and_the_tree_true(
    launch, seed, deal, draw, rounds
):
    player = launch(deal, draw)
    monkey = Monkey(player, seed)
    for _ in range(rounds):
        for _ in range(100):
            monkey.act()
        monkey.let_go()
        while player.dialog:
            player.press("Esc")
        player.model.activities.end()
        player.await_solver()
        assert stale_pixels(player) is None
        assert_scene_matches(player)
        assert_tree_matches(player)
    position = player.position
    assert launch().position == position
