"""The Look page of the settings."""

from functools import partial

from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.look.appearance import Appearance
from canfield_qt.window.settings.look_pickers import add_backs, add_cloths, add_suit_colours
from canfield_qt.window.settings.rows import LIKE_SYSTEM, SettingRows
from canfield_qt.wording.names import rank_labels


def fill(rows: SettingRows, appearance: Appearance) -> None:
    themes = [(id, partial(_theme_name, appearance, id)) for id in appearance.themes]
    rows.choice("theme", QT_TRANSLATE_NOOP("Settings", "Theme"), [("", LIKE_SYSTEM), *themes])
    rows.amount(
        "zoom",
        QT_TRANSLATE_NOOP("Settings", "Card size, percent"),
        QT_TRANSLATE_NOOP(
            "Settings", "Cards too large for the window show only their rank and suit."
        ),
    )
    rows.amount("text_scale", QT_TRANSLATE_NOOP("Settings", "Text size, percent"))
    rows.heading(QT_TRANSLATE_NOOP("Settings", "Table"))
    add_cloths(rows, appearance)
    rows.choice(
        "mirrored",
        #: On which side of the table the stock lies.
        QT_TRANSLATE_NOOP("Settings", "Side of the stock"),
        [
            (None, QT_TRANSLATE_NOOP("Settings", "Automatic")),
            (False, QT_TRANSLATE_NOOP("Settings", "Left")),
            (True, QT_TRANSLATE_NOOP("Settings", "Right")),
        ],
    )
    rows.check("reduce_motion", QT_TRANSLATE_NOOP("Settings", "Reduce motion"))
    with rows.only_while(lambda settings: not settings.reduce_motion):
        rows.amount("animation_speed", QT_TRANSLATE_NOOP("Settings", "Animation speed, percent"))
    rows.heading(QT_TRANSLATE_NOOP("Settings", "Cards"))
    add_backs(rows, appearance)
    rows.choice(
        "large_print",
        QT_TRANSLATE_NOOP("Settings", "Card faces"),
        [
            (False, QT_TRANSLATE_NOOP("Settings", "Traditional")),
            #: Card faces with very large ranks and suits.
            (True, QT_TRANSLATE_NOOP("Settings", "Large print")),
        ],
    )
    latin = rows.check(
        "latin_courts", QT_TRANSLATE_NOOP("Settings", "Always use the letters A J Q K")
    )
    rows.only_in_languages(latin, lambda: rank_labels(latin=False) != rank_labels(latin=True))
    rows.heading(QT_TRANSLATE_NOOP("Settings", "Suit colours"))
    rows.check("four_colours", QT_TRANSLATE_NOOP("Settings", "Four suit colours"))
    rows.check(
        "shape_coded",
        QT_TRANSLATE_NOOP("Settings", "Outline the red suits"),
        QT_TRANSLATE_NOOP("Settings", "Red and black then differ in shape as well as colour."),
    )
    add_suit_colours(rows, appearance)


def _theme_name(appearance: Appearance, id: str) -> str:
    theme = appearance.themes.get(id)
    return theme.name if theme else id
