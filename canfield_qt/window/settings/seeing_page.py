"""The Seeing page of the settings."""

from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.look.appearance import Appearance
from canfield_qt.window.settings.amount import Unit
from canfield_qt.window.settings.look_pickers import add_backs, add_cloths, add_suit_colours
from canfield_qt.window.settings.rows import AUTOMATIC, SettingRows
from canfield_qt.wording.names import rank_labels


def fill(rows: SettingRows, appearance: Appearance) -> None:
    with rows.only_while(lambda _: not appearance.plain_theme.high_contrast):
        add_cloths(rows, appearance)
        add_backs(rows, appearance)
    rows.choice(
        "mirrored",
        #: On which side of the table the stock lies.
        QT_TRANSLATE_NOOP("Settings", "Side of the stock"),
        [
            (None, AUTOMATIC),
            (False, QT_TRANSLATE_NOOP("Settings", "Left")),
            (True, QT_TRANSLATE_NOOP("Settings", "Right")),
        ],
    )
    #: Card faces with very large ranks and suits.
    rows.check("large_print", QT_TRANSLATE_NOOP("Settings", "Large-print cards"))
    with rows.only_while(lambda _: rank_labels(latin=False) != rank_labels(latin=True)):
        rows.check("latin_courts", QT_TRANSLATE_NOOP("Settings", "Always use the letters A J Q K"))
    rows.check(
        "shape_coded",
        QT_TRANSLATE_NOOP("Settings", "Outline the red suits"),
        QT_TRANSLATE_NOOP("Settings", "Red and black then differ in shape as well as colour."),
    )
    rows.check("four_colours", QT_TRANSLATE_NOOP("Settings", "Four suit colours"))
    add_suit_colours(rows, appearance)
    rows.check(
        "show_messages",
        QT_TRANSLATE_NOOP("Settings", "Describe every move in words"),
        QT_TRANSLATE_NOOP("Settings", "The words appear in a bar under the table."),
    )
    rows.check("reduce_motion", QT_TRANSLATE_NOOP("Settings", "Reduce motion"))
    with rows.only_while(lambda settings: not settings.reduce_motion):
        speed = QT_TRANSLATE_NOOP("Settings", "Speed of the cards")
        rows.amount("animation_speed", speed, Unit.PERCENT)
