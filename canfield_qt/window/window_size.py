"""How large the main window is."""

from PySide6.QtCore import QByteArray, QSize
from PySide6.QtWidgets import QWidget

_SMALLEST = QSize(640, 480)


def restore_size(window: QWidget, saved: str) -> None:
    if not window.restoreGeometry(QByteArray.fromBase64(saved.encode())):
        room = window.screen().availableSize()
        window.resize(min(1180, room.width() * 9 // 10), min(860, room.height() * 9 // 10))


def saved_size(window: QWidget) -> str:
    return bytes(window.saveGeometry().toBase64().data()).decode()


def set_least_size(window: QWidget, text_scale: float) -> None:
    """Larger text needs a larger window, or the menus and messages would crowd the table out."""
    wanted = _SMALLEST * ((1 + text_scale) / 2)
    room = window.screen().availableSize() * 0.95
    window.setMinimumSize(wanted.boundedTo(room).expandedTo(_SMALLEST))
