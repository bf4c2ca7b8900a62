"""The View menu."""

from PySide6.QtCore import Qt

from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.input.actions import Menu
from canfield_qt.storage.setting_fields import range_of
from canfield_qt.window.actions.rows import action
from canfield_qt.window.parts import Parts
from canfield_qt.wording.grammar import percent, translate


def _zoom(parts: Parts, direction: int) -> None:
    """One step larger or smaller; with 0, back to the size that fits."""
    now = parts.model.settings.zoom
    further = [zoom for zoom in range_of("zoom")[:: direction or 1] if (zoom - now) * direction > 0]
    zoom = next(iter(further), now) if direction else 100
    parts.model.preferences.change(zoom=zoom)
    parts.tell(translate("Window", "Card size {size}.").format(size=percent(zoom / 100)))


def _toggle_full_screen(parts: Parts) -> None:
    window = parts.window
    window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)
    if window.isFullScreen():
        parts.tell(translate("Window", "Full screen is on."))
    else:
        parts.tell(translate("Window", "Full screen is off."))


# fmt: off
MENU = Menu(QT_TRANSLATE_NOOP("Action", "View"), (
    action("zoom_in", QT_TRANSLATE_NOOP("Action", "Larger cards"), "Ctrl++ Ctrl+=",
           lambda p: _zoom(p, 1), repeats=True),
    action("zoom_out", QT_TRANSLATE_NOOP("Action", "Smaller cards"), "Ctrl+-",
           lambda p: _zoom(p, -1), repeats=True),
    action("zoom_reset", QT_TRANSLATE_NOOP("Action", "Fit the cards to the window"),
           "Ctrl+0", lambda p: _zoom(p, 0)),
    None,
    action("full_screen", QT_TRANSLATE_NOOP("Action", "Full screen"), "F11", _toggle_full_screen),
))
# fmt: on
