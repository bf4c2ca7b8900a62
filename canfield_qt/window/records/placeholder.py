"""What an empty page shows."""

from PySide6.QtCore import Qt

from canfield_qt.window.labels import Note


class Placeholder(Note):
    """Says what will appear. It takes the focus, so that it is heard as well."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text, style="placeholder")
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMargin(self.fontMetrics().height())
