"""The View menu."""

import sys

from PySide6.QtCore import Qt

from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.input.actions import Menu
from canfield_qt.storage.setting_fields import range_of
from canfield_qt.table.lens import card_under
from canfield_qt.window.actions.parts import Parts
from canfield_qt.window.actions.rows import action
from canfield_qt.window.messages.announcer import ROUTINE
from canfield_qt.wording.grammar import message, percent, translate
from canfield_qt.wording.moves import turn
from canfield_qt.wording.names import card_name
from canfield_qt.wording.style import Style

_FULL_SCREEN_KEY = "Ctrl+Meta+F" if sys.platform == "darwin" else "F11"


def _zoom(parts: Parts, direction: int) -> None:
    """Go to the next size that looks different or, with 0, back to the size that fits."""
    now, had_tiles = parts.model.settings.zoom, parts.table.has_tiles
    further = [zoom for zoom in range_of("zoom")[:: direction or 1] if (zoom - now) * direction > 0]
    different = (zoom for zoom in further if parts.table.looks_different_at(zoom / 100))
    zoom = next(different, further[-1] if further else now) if direction else 100
    parts.model.preferences.change(zoom=zoom)
    #: {size} is a percentage, such as "120%".
    size = translate("Window", "Card size {size}.").format(size=percent(zoom / 100))
    tiles = translate("Window", "The cards now show only their rank and suit, very large.")
    became_tiles = parts.table.has_tiles and not had_tiles
    parts.tell(message(size, tiles if became_tiles else ""))


def _magnify(parts: Parts) -> None:
    table = parts.table
    card = card_under(parts.position, parts.model.hand.cursor)
    table.magnify(not table.magnified)
    if not table.magnified:
        parts.announcer.tell(translate("Window", "The magnifier is off."), about=ROUTINE)
    elif card:
        #: That card is now shown enlarged.
        text = translate("Window", "Magnified: {card}.").format(card=card_name(card))
        parts.announcer.tell(text, about=ROUTINE)
    else:
        parts.tell(translate("Window", "The magnifier is on. Move the cursor to a card."))


def _show_last_move(parts: Parts) -> None:
    game, settings = parts.model.session.game, parts.model.settings
    if not game.done:
        parts.tell(translate("Window", "No move has been made yet."))
        return
    outcome = game.outcome_at(game.done - 1)
    parts.table.retrace(outcome)
    parts.tell(turn(outcome, Style.of(settings)))


def _toggle_next_pass(parts: Parts) -> None:
    shown = not parts.model.settings.show_next_pass
    parts.model.preferences.change(show_next_pass=shown)
    if shown:
        text = translate(
            "Window",
            "The table now shows which cards come to the top on the next pass through the stock, "
            "if you have seen them.",
        )
        parts.tell(text)
    else:
        parts.announcer.tell(translate("Window", "The next pass is hidden."), about=ROUTINE)


def _toggle_toolbar(parts: Parts) -> None:
    shown = not parts.model.settings.show_toolbar
    parts.model.preferences.change(show_toolbar=shown)
    if shown:
        parts.announcer.tell(translate("Window", "The toolbar is shown."), about=ROUTINE)
    else:
        parts.tell(translate("Window", "The toolbar is hidden. The View menu brings it back."))


def _toggle_full_screen(parts: Parts) -> None:
    window = parts.window
    window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)
    if window.isFullScreen():
        parts.tell(translate("Window", "Full screen is on."))
    else:
        parts.announcer.tell(translate("Window", "Full screen is off."), about=ROUTINE)


# fmt: off
#: A menu's title.
MENU = Menu(QT_TRANSLATE_NOOP("Action", "View"), (
    action("zoom_in", QT_TRANSLATE_NOOP("Action", "Larger cards"), "Ctrl++ Ctrl+=",
           lambda p: _zoom(p, 1), repeats=True),
    action("zoom_out", QT_TRANSLATE_NOOP("Action", "Smaller cards"), "Ctrl+-",
           lambda p: _zoom(p, -1), repeats=True),
    action("zoom_reset", QT_TRANSLATE_NOOP("Action", "Fit the cards to the window"),
           "Ctrl+0", lambda p: _zoom(p, 0)),
    action("magnify", QT_TRANSLATE_NOOP("Action", "Magnify the card at the cursor"), "Z", _magnify,
           is_on=lambda p: p.table.magnified),
    None,
    action("last_move", QT_TRANSLATE_NOOP("Action", "Show the last move"), "Shift+L",
           _show_last_move, lambda p: p.model.session.game.done),
    action("next_pass_strip", QT_TRANSLATE_NOOP("Action", "Show the next pass through the stock"),
           "", _toggle_next_pass, is_on=lambda p: p.model.settings.show_next_pass),
    None,
    action("toolbar", QT_TRANSLATE_NOOP("Action", "Show the toolbar"), "",
           _toggle_toolbar, is_on=lambda p: p.model.settings.show_toolbar),
    action("full_screen", QT_TRANSLATE_NOOP("Action", "Full screen"), _FULL_SCREEN_KEY,
           _toggle_full_screen, is_on=lambda p: p.window.isFullScreen()),
))
# fmt: on
