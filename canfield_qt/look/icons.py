"""The icons of the toolbar, the menus and the app."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication, QIcon, QPixmap
from PySide6.QtSvg import QSvgRenderer

from canfield_qt.look.art.drawing import picture
from canfield_qt.look.theme import Theme
from canfield_qt.paths import bundled

# Qt takes the nearest size above the device pixels that it needs.
_SIZES = (16, 24, 32, 48, 96)
_APP_SIZES = (16, 32, 48, 64, 128, 256)
_RIGHT_TO_LEFT = {"undo": "redo", "redo": "undo"}


def icon(name: str, theme: Theme, sizes: Sequence[int] = _SIZES) -> QIcon:
    """A line icon in the theme's colours. Undo and redo follow the app's reading direction."""
    if QGuiApplication.isRightToLeft():
        name = _RIGHT_TO_LEFT.get(name, name)
    drawing = _drawing(name)
    usual = theme.text if theme.high_contrast else theme.accent
    result = QIcon()
    for mode, colour in ((QIcon.Mode.Normal, usual), (QIcon.Mode.Disabled, theme.disabled)):
        renderer = QSvgRenderer(drawing.replace(b"currentColor", colour.encode()))
        for size in sizes:
            result.addPixmap(_pixmap(renderer, size), mode)
    return result


def app_icon() -> QIcon:
    renderer = QSvgRenderer(_drawing("canfield"))
    result = QIcon()
    for size in _APP_SIZES:
        result.addPixmap(_pixmap(renderer, size))
    return result


def _drawing(name: str) -> bytes:
    return bundled("resources", "icons", f"{name}.svg").read_bytes()


def _pixmap(renderer: QSvgRenderer, size: int) -> QPixmap:
    return picture(QRectF(0, 0, size, size), 1, renderer.render)
