"""Labels that never take their text for markup."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel


def plain_label(text: str = "", *, style: str = "", wrap: bool = True) -> QLabel:
    """`style` is an object name that the style sheet knows."""
    label = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    label.setObjectName(style)
    label.setText(text)
    return label
