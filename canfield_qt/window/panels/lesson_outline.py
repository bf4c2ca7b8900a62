"""The lesson's steps, or the puzzles, as beads on a thread. Those that lie behind are ticked."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from canfield_qt.model.activities.course import LESSON, Step, series_of
from canfield_qt.window.widgets.labels import plain_label
from canfield_qt.wording.lesson_text import step_text

# In heights of a line of text.
_RADIUS = 0.4
_INDENT = 1.4
_TICK = (QPointF(-0.45, 0.05), QPointF(-0.12, 0.38), QPointF(0.45, -0.3))  # In radii.


class LessonOutline(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._titles = [plain_label(style="caption") for _ in LESSON]
        self._steps: Sequence[Step] = ()
        self._current = self._done = 0
        self._column = QVBoxLayout(self)
        for title in self._titles:
            self._column.addWidget(title)

    def mark(self, current: Step, *, is_done: bool, airy: bool) -> None:
        self._steps = series_of(current)
        self._current = self._steps.index(current)
        self._done = self._current + is_done
        line, font = self.fontMetrics().height(), self.font()
        font.setPointSizeF(self.fontInfo().pointSizeF() * (1.15 if airy else 1))
        indent = round(_INDENT * line)
        before, after = (0, indent) if self.isRightToLeft() else (indent, 0)
        self._column.setContentsMargins(before, line * 2 if airy else line * 3 // 4, after, 0)
        self._column.setSpacing(line if airy else line // 4)
        for index, title in enumerate(self._titles):
            title.setVisible(index < len(self._steps))
        for step, title in zip(self._steps, self._titles, strict=False):
            font.setBold(step is current)
            title.setFont(font)
            title.setText(step_text(step.topic).title)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, radius = self.palette(), _RADIUS * self.fontMetrics().height()
        beads = [self._bead(title, radius) for title in self._titles[: len(self._steps)]]
        stroke, down = max(1.0, radius / 5), QPointF(0, radius)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, bead in enumerate(beads):
                ink = palette.accent() if index <= self._current else palette.placeholderText()
                painter.setPen(QPen(ink, stroke))
                if index:
                    painter.drawLine(QLineF(beads[index - 1] + down, bead - down))
                painter.setBrush(ink if index < self._done else Qt.BrushStyle.NoBrush)
                painter.drawEllipse(bead, radius, radius)
                if index < self._done:
                    painter.setPen(QPen(palette.base(), 1.2 * stroke))
                    painter.drawPolyline([bead + point * radius for point in _TICK])
                elif index == self._current:
                    painter.setBrush(ink)
                    painter.drawEllipse(bead, radius * 0.4, radius * 0.4)

    def _bead(self, title: QLabel, radius: float) -> QPointF:
        inset = 1.25 * radius
        x = self.width() - inset if self.isRightToLeft() else inset
        return QPointF(x, title.y() + title.height() / 2)
