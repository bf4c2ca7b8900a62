"""The lesson's steps as beads on a thread. Those that lie behind are ticked."""

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from canfield_qt.model.activities.course import LESSON, LessonStep
from canfield_qt.window.widgets.labels import plain_label
from canfield_qt.wording.lesson_text import step_text

_FEWEST_STEPS = 5
# These are in heights of a line of text.
_RADIUS = 0.4
_INDENT = 1.4
_TICK = (QPointF(-0.45, 0.05), QPointF(-0.12, 0.38), QPointF(0.45, -0.3))  # This is in radii.


class LessonOutline(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._titles = [plain_label(style="caption") for _ in LESSON]
        self._current = self._done = 0
        self._shown = range(len(LESSON))
        self._column = QVBoxLayout(self)
        for title in self._titles:
            self._column.addWidget(title)

    def mark(self, current: LessonStep, *, is_done: bool, airy: bool) -> None:
        self._current = LESSON.index(current)
        self._done = self._current + is_done
        line, font = self.fontMetrics().height(), self.font()
        font.setPointSizeF(self.fontInfo().pointSizeF() * (1.15 if airy else 1))
        indent = round(_INDENT * line)
        before, after = (0, indent) if self.isRightToLeft() else (indent, 0)
        self._column.setContentsMargins(before, line * 2 if airy else line * 3 // 4, after, 0)
        self._column.setSpacing(line if airy else line // 4)
        for step, title in zip(LESSON, self._titles, strict=True):
            font.setBold(step is current)
            title.setFont(font)
            title.setText(step_text(step.topic).title)
        self.update()

    def fit(self, width: int, height: int) -> bool:
        """Keep as many steps round the current one as there is room for. False if too few."""
        for count in range(len(LESSON), _FEWEST_STEPS - 1, -1):
            first = max(0, min(self._current - count // 2, len(LESSON) - count))
            rows = self._titles[first : first + count]
            margins = self._column.contentsMargins()
            text_width = width - margins.left() - margins.right()
            needed = sum(title.heightForWidth(text_width) for title in rows)
            if margins.top() + needed + (count - 1) * self._column.spacing() <= height:
                self._shown = range(first, first + count)
                for index, title in enumerate(self._titles):
                    title.setVisible(index in self._shown)
                return True
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, radius = self.palette(), _RADIUS * self.fontMetrics().height()
        beads = {index: self._bead(self._titles[index], radius) for index in self._shown}
        stroke, down = max(1.0, radius / 5), QPointF(0, radius)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, bead in beads.items():
                ink = palette.accent() if index <= self._current else palette.placeholderText()
                painter.setPen(QPen(ink, stroke))
                if index - 1 in beads:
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
