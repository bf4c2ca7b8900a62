"""Every action of the table of actions, and all that opens from it. No list here names them."""

import shutil
import time
from functools import partial

import pytest

from canfield_qt.engine.assists import Assists
from canfield_qt.engine.game import Game
from canfield_qt.engine.writing import write_game
from canfield_qt.solver.plain_player import plain_game
from canfield_qt.window.actions.menu_bar import ACTIONS
from tests.packaging.installed import ROOT
from tests.support.player import case
from tests.tour.explorer import Explorer
from tests.tour.visitor import RELEASE_2

pytestmark = pytest.mark.tour


class Tour:
    """Runs each action in the middle of a game, and starts anew only if the last one left that."""

    def __init__(self, visitor):
        self.visitor, self.explorer, self.done = visitor, Explorer(visitor), set()
        # Once the solver has found the next deals, no later start needs to.
        visitor.take_profile(*RELEASE_2, sound=True, reduce_motion=True)
        visitor.start()
        time.sleep(1)
        visitor.await_solver()
        visitor.quit()
        self._profile = shutil.copytree(visitor.folders.data, visitor.home / "in mid-game")
        self._start()
        self.at_rest, self._attempt = self.explorer.offered(), visitor.attempt().id
        self._is_fresh = True

    def take(self, action):
        start = partial(self._start, *["--switches", "2"] * action.is_switch)
        if action.is_switch or not self._is_fresh:
            start()
        self._is_fresh = False
        assert self._run(action, patience=30), f"{action.id} gave no sign"
        if self.explorer.offered() != self.at_rest:
            self.explorer.explore(partial(self._run, action), start, known=self.at_rest)
        elif self.visitor.is_running and not action.is_switch:
            attempt = self.visitor.attempt()
            self._is_fresh = attempt and attempt.id == self._attempt and attempt.game.done
        if not self._is_fresh:
            self.visitor.stop()
        self.done.add(action.id)

    def _start(self, *arguments):
        self.visitor.take_profile(self._profile)
        self.visitor.start(*arguments)

    def _run(self, action, patience=1):
        """Twice, which switches off again what it switches on. Some open a dialog only then."""
        visitor = self.visitor
        answered = visitor.answer(action.id, seconds=3)
        if visitor.is_running and self.explorer.offered() == self.at_rest:
            answered |= visitor.answer(action.id, seconds=1 if answered else patience)
        return answered


@pytest.fixture(scope="module")
def tour(visitor):
    return Tour(visitor)


@pytest.mark.parametrize("action", ACTIONS.values(), ids=ACTIONS)
def test_an_action_and_all_that_it_opens(tour, action):
    tour.take(action)


def explore_the_banner(tour, file, button):
    """The button needs the solver's answer, which comes some time after the window."""
    visitor = tour.visitor

    def start():
        visitor.take_profile(welcomed=True, language="en")
        visitor.start(visitor.path(file))
        visitor.wait_for(lambda: visitor.settle() or button in names(visitor.controls), button)

    start()
    tour.explorer.explore(lambda: None, start)
    assert button in names(route[-1] for route in tour.explorer.pressed)


def names(controls):
    return [control.name for control in controls]


def test_a_file_that_cannot_be_won(tour):
    explore_the_banner(tour, case("stuck-draw-3"), "Take a new deal")


def test_a_dead_end(tour, tmp_path):
    game = Game.dealt(2, 3)
    game.play_all(plain_game(game.start).moves, Assists(autoplay=False))
    (file := tmp_path / "dead end.txt").write_text(write_game(game))
    explore_the_banner(tour, file, "Try that moment again")


def test_the_first_start(tour, visitor):
    def start():
        visitor.take_profile()
        visitor.start()
        visitor.press("Space")  # As a first press it may be a switch, so it brings a question.
        visitor.wait_for(lambda: visitor.settle() or len(visitor.windows) == 3, "the question")

    start()
    tour.explorer.explore(lambda: None, start)


def test_nothing_was_passed_by(tour, visitor, pytestconfig):
    """A dialog that the tour cannot find would leave one of the window's modules unloaded."""
    if tour.done != set(ACTIONS):
        pytest.skip("not every action was toured")
    visitor.stop()
    pressed, lost = tour.explorer.pressed, tour.explorer.lost
    print(f"{len(ACTIONS)} actions and {len(pressed)} controls. Gone when sought: {lost}")
    assert len(lost) * 10 < len(pressed)
    if pytestconfig.getoption("program") == "checkout":
        sources = (ROOT / "canfield_qt" / "window").rglob("[a-z]*.py")
        modules = {".".join(source.relative_to(ROOT).with_suffix("").parts) for source in sources}
        unloaded = modules - set((visitor.home / "modules").read_text().split())
        assert [name for name in unloaded if ".pad." not in name] == []  # The tour has no gamepad.
