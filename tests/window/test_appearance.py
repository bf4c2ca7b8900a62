import pytest
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from canfield_qt.engine.position import Pile
from canfield_qt.look.art.marks import Mark
from canfield_qt.model.hand import Place
from canfield_qt.output.sound import Sound
from tests.support.games import long_column_text


class System(QObject):
    """Stands in for the desktop's preferences, which a test cannot change."""

    colorSchemeChanged = Signal()
    contrastPreferenceChanged = Signal()
    motionPreferenceChanged = Signal()
    scheme = Qt.ColorScheme.Light
    contrast = Qt.ContrastPreference.NoPreference
    motion = Qt.MotionPreference.NoPreference

    def accessibility(self):
        return self

    def setTabFocusBehavior(self, _):
        pass

    def colorScheme(self):
        return self.scheme

    def contrastPreference(self):
        return self.contrast

    def motionPreference(self):
        return self.motion


@pytest.fixture
def system(qapp, monkeypatch):
    system = System()
    monkeypatch.setattr(qapp, "styleHints", lambda: system)
    return system


def test_the_default_theme_follows_the_system_live_and_a_chosen_one_does_not(launch, system):
    player = launch(2, 3, theme="")
    assert player.view.look.theme.id == "classic"
    system.scheme = Qt.ColorScheme.Dark
    system.colorSchemeChanged.emit()
    assert player.view.look.theme.id == "dark"
    system.contrast = Qt.ContrastPreference.HighContrast
    system.contrastPreferenceChanged.emit()
    theme = player.view.look.theme
    assert theme.id == "high-contrast-dark"
    assert QApplication.palette().window().color().name() == theme.window.lower()
    assert player.view.grab().toImage().pixelColor(3, 300).name() == theme.cloth.lower()
    player.set(theme="light")
    system.colorSchemeChanged.emit()
    assert player.view.look.theme.id == "light"


def test_the_systems_reduced_motion_is_followed(launch, system):
    player = launch(2, 3)
    system.motion = Qt.MotionPreference.ReducedMotion
    system.motionPreferenceChanged.emit()
    player.press("3")
    assert not player.view.table_scene.animator.is_busy


def test_the_focus_ring_rests_while_the_mouse_plays(player):
    assert player.marks(Mark.FOCUS)
    player.click(Pile.STOCK)
    assert not player.marks(Mark.FOCUS)
    player.press("Space")
    assert player.marks(Mark.FOCUS)


def test_each_action_has_its_sound_from_the_side_of_its_pile(player, monkeypatch):
    heard = []
    monkeypatch.setattr(player.app.sounds, "play", lambda *cue: heard.append(cue))
    player.press("Left", "Shift+4", "1", "Shift+3", "2", "2", *["Space"] * 13)
    sounds, pans = zip(*heard, strict=True)
    assert sounds[:6] == (
        *(Sound.EDGE, Sound.PICK_UP, Sound.REFUSAL),
        *(Sound.PICK_UP, Sound.PUT_DOWN, Sound.FOUNDATION),
    )
    assert sounds[-2:] == (Sound.DRAW, Sound.TURN_OVER)
    assert -1 < pans[0] < pans[2] < pans[4] < pans[3] < pans[1] < 1
    player.press("Ctrl+R")
    player.win()
    assert heard[-1] == (Sound.WIN, 0)


def test_the_window_comes_back_at_its_size(launch):
    launch(2, 3, size=(700, 555))
    assert launch(size=None).window.size().toTuple() == (700, 555)


def test_a_zoomed_table_shows_where_a_key_sent_its_card(launch):
    player = launch(2, 3, zoom=300)
    view = player.view

    def in_view(rect):
        return view.viewport().rect().contains(view.in_viewport(rect).topLeft())

    player.press("3")
    assert in_view(view.table.top_rect(Pile.COLUMN_2))
    assert not in_view(view.table.top_rect(Pile.STOCK))
    player.press("Right")
    assert in_view(view.table.top_rect(Pile.WASTE))


def test_the_place_of_the_cursor_is_shown_as_it_is_spoken_but_not_logged(player):
    assert player.press("Tab", "Tab", "Tab").startswith("Reserve")
    assert player.press("L").startswith("New game")


def test_the_focus_ring_hides_nothing_of_the_card_behind_in_a_long_column(launch, tmp_path):
    file = tmp_path / "game.txt"
    file.write_text(long_column_text(13))
    player = launch(file=str(file), size=(1280, 720), reduce_motion=True)
    player.await_solver()
    view = player.view
    behind = view.in_viewport(view.table.rect(Place(Pile.COLUMN_2, 11)))
    before = view.grab(behind).toImage()
    player.press("Tab", "Tab", "Tab", "Tab", "Right")
    assert player.marks(Mark.FOCUS) == [view.table.top_rect(Pile.COLUMN_2)]
    assert view.grab(behind).toImage() == before
