"""Turns the settings and the system's preferences into a language, a theme and a look."""

import os
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal

from canfield_qt.look.application import the_application
from canfield_qt.look.art.deck import DeckStyle
from canfield_qt.look.finishes import BACKS, CLOTHS, finished, suit_inks
from canfield_qt.look.look import Look
from canfield_qt.look.style import apply_theme, system_is_dark
from canfield_qt.look.theme import Theme, ThemeError, load_themes, system_theme_id
from canfield_qt.model.preferences import Preferences
from canfield_qt.paths import Folders
from canfield_qt.wording.grammar import translate
from canfield_qt.wording.language import Language
from canfield_qt.wording.names import rank_labels


class Appearance(QObject):
    look_changed = Signal()
    language_changed = Signal()
    theme_broken = Signal(object)  # It carries the notice's wording.

    def __init__(self, preferences: Preferences, folders: Folders, language: Language) -> None:
        super().__init__()
        application = the_application()
        self._application, self.preferences, self._folders = application, preferences, folders
        self.language = language
        # Python must hold both, or Qt's objects are deleted under it.
        self._hints = application.styleHints()
        self._needs = self._hints.accessibility()
        # macOS needs this.
        self._hints.setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        self._portal = None
        if os.getenv("XDG_CURRENT_DESKTOP") and application.platformName() != "offscreen":
            from canfield_qt.look.portal import Portal  # Only a Linux desktop needs D-Bus.

            self._portal = Portal(self)
            self._portal.changed.connect(self._update)
        self._missing: set[str] = set()
        self._complaints: dict[Path, ThemeError] = {}
        self.themes, self._errors = load_themes(folders.themes)
        self.look = self._wanted_look()
        self._set_direction()
        apply_theme(application, self.look.theme, self.look.text_scale)

        self._hints.colorSchemeChanged.connect(self._update)
        self._needs.contrastPreferenceChanged.connect(self._update)
        self._needs.motionPreferenceChanged.connect(self._update)
        preferences.changed.connect(self._follow_settings)

    @property
    def plain_theme(self) -> Theme:
        """The theme in use, without the player's choice of cloth and back."""
        return self._named_theme() or self.system_theme

    def use_language(self, code: str) -> None:
        self.language.use(code)
        self._set_direction()
        self.reload_themes()
        self.language_changed.emit()

    def use_saved_language(self) -> None:
        if self.language.wanted != self.preferences.settings.language:
            self.use_language(self.preferences.settings.language)

    def reload_themes(self) -> None:
        self.themes, self._errors = load_themes(self._folders.themes)
        self._update()
        self.complain()

    def complain(self) -> None:
        """Tell once of each broken theme, and of each name in the settings that means nothing."""
        for name in self._unknown_names() - self._missing:
            self._missing.add(name)
            self.theme_broken.emit(partial(_no_such_look, name))
        for error in self._errors:
            told = self._complaints.get(error.path)
            if told is None or told.args != error.args:
                self._complaints[error.path] = error
                self.theme_broken.emit(partial(self._complaint, error.path))

    def _unknown_names(self) -> set[str]:
        settings = self.preferences.settings
        broken = [error.path.stem for error in self._errors]
        known = {"theme": [*self.themes, *broken], "cloth": CLOTHS, "card_back": BACKS}
        chosen = ((getattr(settings, setting), names) for setting, names in known.items())
        return {name for name, names in chosen if name.lower() not in ["", *map(str.lower, names)]}

    def _complaint(self, path: Path) -> str:
        """The latest about a file, so that its open notice follows a change of cause."""
        return str(self._complaints[path])

    def _set_direction(self) -> None:
        ways, is_reversed = Qt.LayoutDirection, self.language.is_right_to_left
        self._application.setLayoutDirection(ways.RightToLeft if is_reversed else ways.LeftToRight)

    def _wanted_look(self) -> Look:
        settings = self.preferences.settings
        mirrored = settings.mirrored
        is_still = self._needs.motionPreference() is Qt.MotionPreference.ReducedMotion
        return Look(
            theme=finished(self.plain_theme, settings.cloth.lower(), settings.card_back.lower()),
            deck=DeckStyle(
                large_print=settings.large_print,
                four_colours=settings.four_colours,
                shape_coded=settings.shape_coded,
                ranks=rank_labels(latin=settings.latin_courts),
                back="" if self.plain_theme.high_contrast else settings.card_back.lower(),
                inks=suit_inks(settings.suit_colours),
            ),
            zoom=settings.zoom / 100,
            text_scale=settings.text_scale / 100,
            mirrored=self.language.is_right_to_left if mirrored is None else mirrored,
            motion=not (settings.reduce_motion or is_still),
            speed=settings.animation_speed / 100,
            next_pass=settings.show_next_pass,
        )

    def _named_theme(self) -> Theme | None:
        wanted = self.preferences.settings.theme
        alike = (theme for id, theme in self.themes.items() if id.lower() == wanted.lower())
        return self.themes.get(wanted) or next(alike, None)

    @property
    def system_theme(self) -> Theme:
        scheme = self._hints.colorScheme()
        # A contrast theme of Windows is neither light nor dark to Qt.
        unknown = scheme is Qt.ColorScheme.Unknown
        dark = system_is_dark(self._application) if unknown else scheme is Qt.ColorScheme.Dark
        dark = dark or bool(self._portal and self._portal.prefers_dark)
        high_contrast = self._needs.contrastPreference() is Qt.ContrastPreference.HighContrast
        return self.themes[system_theme_id(dark, high_contrast)]

    def _update(self) -> None:
        old, self.look = self.look, self._wanted_look()
        if (old.theme, old.text_scale) != (self.look.theme, self.look.text_scale):
            apply_theme(self._application, self.look.theme, self.look.text_scale)
        if old != self.look:
            self.look_changed.emit()

    def _follow_settings(self, names: set[str]) -> None:
        if "language" in names:
            self.use_saved_language()
        self._update()


def _no_such_look(name: str) -> str:
    #: The cloth covers the table. A back is the design on the back of the cards.
    text = translate(
        "Theme", 'There is no theme, cloth or back called "{name}", so the usual one is shown.'
    )
    return text.format(name=name[:40])
