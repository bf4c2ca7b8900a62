"""The first page of the settings: the few that most players want."""

from functools import partial

from PySide6.QtCore import QSignalBlocker

from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.look.appearance import Appearance
from canfield_qt.window.settings.amount import Unit
from canfield_qt.window.settings.rows import AUTOMATIC, SettingRows
from canfield_qt.window.settings.theme_picker import ThemePicker
from canfield_qt.wording import language


def fill(rows: SettingRows, appearance: Appearance) -> None:
    rows.wide(QT_TRANSLATE_NOOP("Settings", "Theme"), ThemePicker(appearance))
    rows.amount("zoom", QT_TRANSLATE_NOOP("Settings", "Card size"), Unit.PERCENT)
    rows.amount("text_scale", QT_TRANSLATE_NOOP("Settings", "Text size"), Unit.PERCENT)
    _add_language(rows, appearance)
    rows.check("sound", QT_TRANSLATE_NOOP("Settings", "Play sounds"))
    with rows.only_while(lambda settings: settings.sound):
        rows.amount("volume", QT_TRANSLATE_NOOP("Settings", "Sound volume"), Unit.PERCENT)
    rows.check(
        "autoplay",
        #: The game sends safe cards to the foundations by itself.
        QT_TRANSLATE_NOOP("Settings", "Auto-play"),
        QT_TRANSLATE_NOOP(
            "Settings", "Cards that nothing else could need go to the foundations by themselves."
        ),
    )
    rows.check(
        "autofinish",
        #: The game plays the last moves of a sure win by itself.
        QT_TRANSLATE_NOOP("Settings", "Auto-finish"),
        QT_TRANSLATE_NOOP("Settings", "The game plays itself out once the rest is routine."),
    )
    rows.check("show_clock", QT_TRANSLATE_NOOP("Settings", "Show the clock"))
    rows.check(
        "watch_winnable",
        QT_TRANSLATE_NOOP("Settings", "Always show whether I can still win"),
        QT_TRANSLATE_NOOP("Settings", "A win then counts as a win with help."),
    )


def _add_language(rows: SettingRows, appearance: Appearance) -> None:
    codes = language.available()
    names = [(code, partial(language.own_name, code)) for code in codes]
    box = rows.choice(
        "language", QT_TRANSLATE_NOOP("Settings", "Language"), [("", AUTOMATIC), *names]
    )
    # The command line has chosen another language for this run.
    if appearance.language.wanted != appearance.preferences.settings.language:
        with QSignalBlocker(box):
            box.setCurrentIndex(1 + codes.index(appearance.language.code))
        box.currentIndexChanged.connect(appearance.use_saved_language)
