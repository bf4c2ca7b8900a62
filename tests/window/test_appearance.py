import pytest
from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QApplication

from canfield_qt.look import appearance
from canfield_qt.output.sound import Sound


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


@pytest.mark.parametrize(("window", "theme"), [("black", "dark"), ("white", "light")])
def test_a_contrast_theme_that_qt_cannot_class_goes_by_its_window_colour(
    launch, system, monkeypatch, window, theme
):
    monkeypatch.setattr(appearance, "system_is_dark", lambda _: window == "black")
    system.scheme, system.contrast = Qt.ColorScheme.Unknown, Qt.ContrastPreference.HighContrast
    assert launch(2, 3, theme="").view.look.theme.id == f"high-contrast-{theme}"


def test_our_own_dark_theme_is_not_taken_for_the_systems(launch, qapp):
    launch(2, 3, theme="dark")
    assert not appearance.system_is_dark(qapp)
    assert qapp.palette().window().color().lightnessF() < 0.5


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


def test_the_window_never_outgrows_a_small_screen(launch, monkeypatch):
    launch(2, 3, size=(790, 590))
    screen = QSize(683, 384)  # 1366 by 768 at scale 2.
    monkeypatch.setattr(QScreen, "availableSize", lambda _: screen)
    for settings in ({}, {"text_scale": 200}):
        size = launch(size=None, **settings).window.size()
        assert size.boundedTo(screen) == size


def test_the_place_of_the_cursor_is_shown_as_it_is_spoken_but_not_logged(player):
    assert player.press("Tab", "Tab", "Tab").startswith("Reserve")
    assert player.press("L").startswith("New game")
