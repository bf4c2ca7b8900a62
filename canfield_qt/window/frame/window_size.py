"""How large the main window is."""

from PySide6.QtCore import QByteArray, QSize
from PySide6.QtWidgets import QWidget

_SMALLEST, _USUAL = QSize(640, 480), QSize(1180, 860)
_FRAME = QSize(16, 48)  # The title bar and the borders, which have no size until they are shown.


def restore_size(window: QWidget, saved: str) -> None:
    room = _room(window)
    if not window.restoreGeometry(QByteArray.fromBase64(saved.encode())):
        window.resize(_USUAL.boundedTo(room))
    elif not (window.isMaximized() or window.isFullScreen()):
        window.resize(window.size().boundedTo(window.screen().availableSize()))


def saved_size(window: QWidget) -> str:
    return bytes(window.saveGeometry().toBase64().data()).decode()


def set_least_size(window: QWidget, text_scale: float) -> None:
    """Larger text needs a larger window, or the menus and messages would crowd the table out."""
    window.setMinimumSize((_SMALLEST * ((1 + text_scale) / 2)).boundedTo(_room(window)))


def _room(window: QWidget) -> QSize:
    return window.screen().availableSize() - _FRAME
