"""Every action, seeded, in the middle of every activity and dialog. The full count is in the soak.

After each step the keys must still play, and the records must add up.
"""

import random

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QTabWidget

from canfield_qt.engine.family import FAMILY
from canfield_qt.model.choices import distinct_moves
from canfield_qt.model.reports import Change, Started
from canfield_qt.storage import history
from canfield_qt.storage.attempt import Ending
from canfield_qt.window.actions.menu_bar import ACTIONS
from tests.support.dialogs import keep_files_in
from tests.support.player import pause

STEPS = [id for id in ACTIONS if id not in ("quit", "full_screen", "switch_next", "switch_choose")]
ACTIVITIES = ("lesson", "puzzles", "review", "show_me", "pause")
ERASES = "Erase them"


class Mixer:
    def __init__(self, player, seed):
        self.player, self.rng, self.trail = player, random.Random(seed), []
        self.ended = {}  # The games that must be in the records, by their ids.
        self.waiting = []
        player.model.reported.connect(self.note_endings)

    def note_endings(self, report):
        if isinstance(report, Change):
            left = report.left if isinstance(report, Started) else ()
            for attempt in (*left, self.player.session.attempt):
                if attempt.in_records and attempt.ending:
                    self.ended.setdefault(attempt.id, attempt.ending)

    def step(self):
        kinds = {
            self.action: 50,
            self.move: 25,
            self.activity: 8,
            self.button: 10,
            self.peek_at_the_menus: 3,
            self.other_game: 2,
            self.nearly_win: 1.5,
        }
        self.rng.choices(list(kinds), list(kinds.values()))[0]()
        self.player.attend()
        self.work_dialogs()

    def action(self):
        """They come from a shuffled pack, so that each has its turn."""
        self.waiting = self.waiting or self.rng.sample(STEPS, len(STEPS))
        self.run(self.waiting.pop())

    def activity(self):
        self.run(self.rng.choice(ACTIVITIES))

    def run(self, id):
        self.trail.append(id)
        if ACTIONS[id].keys and self.rng.random() < 0.5:
            self.player.press(self.rng.choice(ACTIONS[id].keys))
        else:
            self.player.choose(id)

    def move(self):
        if moves := distinct_moves(self.player.position):
            self.trail.append(move := self.rng.choice(moves))
            self.player.parts.dispatcher.play(move)

    def button(self):
        self.push_one_of(self.rng.choice([self.player.area, self.player.window.toolbar]))

    def peek_at_the_menus(self):
        self.trail.append("F10")
        self.player.press("F10", "Esc")

    def other_game(self):
        self.trail.append(rules := self.rng.choice(FAMILY))
        self.player.parts.starter.deal(self.rng.randint(1, 9), rules)
        self.player.attend()

    def nearly_win(self):
        self.trail.append("nearly win")
        session = self.player.session
        line = list(self.player.model.coach.knowledge.line(session.position))
        if line and self.player.model.activities.is_ordinary_play:
            session.play(*line[: -self.rng.choice([1, 1, 40])] or line)

    def push_one_of(self, widget):
        buttons = [
            each
            for each in widget.findChildren(QAbstractButton)
            if each.isVisible() and each.isEnabled() and each.text() not in ("", ERASES)
        ]
        if buttons:
            self.trail.append((button := self.rng.choice(buttons)).text())
            button.click()
            self.player.attend()

    def work_dialogs(self):
        while dialog := self.player.dialog:
            if isinstance(dialog, QFileDialog) or self.rng.random() < 0.4:
                self.player.press("Esc")
                continue
            for tabs in dialog.findChildren(QTabWidget):
                tabs.setCurrentIndex(self.rng.randrange(tabs.count()))
            self.push_one_of(dialog)

    def check_keys(self):
        player, focus = self.player, QApplication.focusWidget()
        assert QApplication.focusWindow()
        assert QApplication.activePopupWidget() is None
        assert focus and focus.isVisible() and focus is not player.window.menuBar()
        # Any key would end these two, and then no action could ever meet them.
        if type(player.model.activities.current).__name__ not in ("Pause", "ShowMe"):
            player.parts.announcer.log.clear()
            player.press("I")
            assert player.log

    def check_records(self):
        store = self.player.app.store
        results = store.query(history.all_games)
        assert {each.attempt: each.ending for each in results} == self.ended
        for rules in FAMILY:
            endings = [each.ending for each in results if each.rules == rules]
            records = store.records(rules)
            assert (records.played, records.won) == (len(endings), endings.count(Ending.WON))
            assert records.streak <= records.best_streak <= records.won


@pytest.mark.parametrize(
    ("seed", "steps"),
    [(0, 200), *(pytest.param(seed, 1000, marks=pytest.mark.soak) for seed in range(1, 7))],
)
def test_the_keys_play_and_the_records_add_up(launch, tmp_path, monkeypatch, seed, steps):
    keep_files_in(tmp_path, monkeypatch)
    player = launch(2, 3, reduce_motion=True)
    mixer = Mixer(player, seed)
    for count in range(steps):
        try:
            mixer.step()
            mixer.check_keys()
            mixer.check_records()
        except AssertionError as error:
            error.add_note(f"Step {count}, after: {', '.join(map(str, mixer.trail[-12:]))}")
            raise
        pause(0.002)  # The worker's answers come in between.
    assert mixer.ended or steps < 1000
