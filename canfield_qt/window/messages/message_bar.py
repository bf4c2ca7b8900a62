"""The foot of the window: a quiet line of status, and for those who want it, every message."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QWidget

from canfield_qt.window.widgets.labels import plain_label

_GAP = 8
_SEPARATOR = "\u2003"  # A wide space: a dot would read as the Arabic zero.
_NARROWEST_SIDE_BY_SIDE = 30  # This is in heights of a line of text.


class MessageBar(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.facts: Sequence[Sequence[str]] = ()  # They come in lines, as the bar may have two.
        self.message, self.status = plain_label(style="message"), plain_label(style="status")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._row = QHBoxLayout(self)
        self._row.setSizeConstraint(QHBoxLayout.SizeConstraint.SetNoConstraint)
        self._row.setContentsMargins(_GAP * 3 // 2, 2, _GAP * 3 // 2, 2)
        self._row.addWidget(self.message, stretch=1)
        self._row.addWidget(self.status)
        self.set_transcript(False)

    def set_transcript(self, shown: bool) -> None:
        self.has_transcript = shown
        self.message.setVisible(shown)
        self.setObjectName("messageBar" if shown else "statusLine")
        edge = Qt.AlignmentFlag.AlignTrailing if shown else Qt.AlignmentFlag.AlignLeading
        self.status.setAlignment(edge | Qt.AlignmentFlag.AlignVCenter)
        for widget in (self, self.status):
            # This is skipped at the start, where asking for the style would take 10 ms.
            if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
                widget.style().unpolish(widget)
                widget.style().polish(widget)

    def fit(self, width: int) -> tuple[int, int]:
        """Returns the usual height, and the height that is needed now."""
        self.ensurePolished()
        line, status_line = (
            each.fontMetrics().lineSpacing() for each in (self.message, self.status)
        )
        stacked = not self.has_transcript or width < _NARROWEST_SIDE_BY_SIDE * line
        directions = QBoxLayout.Direction
        self._row.setDirection(directions.TopToBottom if stacked else directions.LeftToRight)
        self._row.setSpacing(0 if stacked else 2 * _GAP)
        lines = [_SEPARATOR.join(facts) for facts in self.facts]
        self.status.setText((_SEPARATOR if stacked else "\n").join(lines))
        self.status.setWordWrap(stacked)
        self._row.invalidate()
        usual = (2 * line + _GAP if self.has_transcript else 5) + stacked * status_line
        return usual, max(usual, self.heightForWidth(width))
