"""The Look page of the settings."""

from functools import partial

from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.look.appearance import Appearance
from canfield_qt.window.dialogs.setting_rows import LIKE_SYSTEM, SettingRows


def fill(rows: SettingRows, appearance: Appearance) -> None:
    themes = [(id, partial(_theme_name, appearance, id)) for id in appearance.themes]
    rows.choice("theme", QT_TRANSLATE_NOOP("Settings", "Theme"), [("", LIKE_SYSTEM), *themes])
    rows.choice(
        "large_print",
        QT_TRANSLATE_NOOP("Settings", "Deck"),
        [
            (False, QT_TRANSLATE_NOOP("Settings", "Classic")),
            (True, QT_TRANSLATE_NOOP("Settings", "Large print")),
        ],
    )
    rows.amount("zoom", QT_TRANSLATE_NOOP("Settings", "Card size, percent"))
    rows.amount("text_scale", QT_TRANSLATE_NOOP("Settings", "Text size, percent"))
    rows.choice(
        "mirrored",
        QT_TRANSLATE_NOOP("Settings", "Table"),
        [
            (None, QT_TRANSLATE_NOOP("Settings", "Follow the language")),
            (False, QT_TRANSLATE_NOOP("Settings", "Stock on the left")),
            (True, QT_TRANSLATE_NOOP("Settings", "Mirrored, stock on the right")),
        ],
    )
    rows.check("four_colours", QT_TRANSLATE_NOOP("Settings", "Four suit colours"))
    rows.check(
        "shape_coded",
        QT_TRANSLATE_NOOP("Settings", "Outline the red suits"),
        QT_TRANSLATE_NOOP("Settings", "Red and black then differ in shape as well as colour."),
    )
    rows.check("latin_courts", QT_TRANSLATE_NOOP("Settings", "Always use the letters A J Q K"))
    rows.check("reduce_motion", QT_TRANSLATE_NOOP("Settings", "Reduce motion"))


def _theme_name(appearance: Appearance, id: str) -> str:
    theme = appearance.themes.get(id)
    return theme.name if theme else id
