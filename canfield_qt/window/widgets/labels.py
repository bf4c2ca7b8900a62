"""Labels that never take their text for markup."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel


def plain_label(text: str = "", *, style: str = "", wrap: bool = True) -> QLabel:
    """`style` is an object name that the style sheet knows."""
    label = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    label.setObjectName(style)
    label.setText(text)
    return label


class Note(QLabel):
    """Text for the eye, which the ear gets as a description or a message.

    When a dialog opens, Orca reads out every label that labels nothing. So a note labels itself.
    """

    def __init__(self, text: str = "", *, style: str = "note") -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setObjectName(style)
        self.setBuddy(self)
        self.setText(text)

    def setText(self, text: str) -> None:
        super().setText(text.replace("&", "&&"))  # With a buddy, "&" would mark an access key.
