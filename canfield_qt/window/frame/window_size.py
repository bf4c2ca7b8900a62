"""How large the main window is."""

from PySide6.QtCore import QByteArray, QSize
from PySide6.QtWidgets import QWidget

_SMALLEST = QSize(640, 480)
_SHARE = 0.88  # How much of a large screen's width and height the first window takes.
_LAPTOP = QSize(1366, 800)  # A screen no larger than this is filled.
_FRAME = QSize(16, 48)  # The title bar and the borders, which have no size until they are shown.


def restore_size(window: QWidget, saved: str) -> None:
    screen = window.screen().availableSize()
    if not window.restoreGeometry(QByteArray.fromBase64(saved.encode())):
        size = (screen * _SHARE).expandedTo(_LAPTOP).boundedTo(_room(window))
        # Any more of a very wide screen would be bare cloth.
        window.resize(min(size.width(), size.height() * 21 // 10), size.height())
    elif not (window.isMaximized() or window.isFullScreen()):
        window.resize(window.size().boundedTo(screen))


def saved_size(window: QWidget) -> str:
    return bytes(window.saveGeometry().toBase64().data()).decode()


def set_least_size(window: QWidget, text_scale: float) -> None:
    """Larger text needs a larger window, or the menus and messages would crowd the table out."""
    window.setMinimumSize((_SMALLEST * ((1 + text_scale) / 2)).boundedTo(_room(window)))


def _room(window: QWidget) -> QSize:
    return window.screen().availableSize() - _FRAME
