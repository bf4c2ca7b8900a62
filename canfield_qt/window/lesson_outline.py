"""The lesson's steps at a glance, with a tick at those that lie behind."""

from PySide6.QtWidgets import QGridLayout, QWidget

from canfield_qt.model.activities.course import STEPS, Step
from canfield_qt.window.labels import plain_label
from canfield_qt.wording.lesson_text import step_text

_ROWS = (len(STEPS) + 1) // 2


class LessonOutline(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._signs = [plain_label(style="caption", wrap=False) for _ in STEPS]
        self._titles = [plain_label(style="caption") for _ in STEPS]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(self.fontMetrics().height() // 5)
        for index, (sign, title) in enumerate(zip(self._signs, self._titles, strict=True)):
            half, row = divmod(index, _ROWS)
            grid.addWidget(sign, row, 2 * half)
            grid.addWidget(title, row, 2 * half + 1)
            grid.setColumnMinimumWidth(2 * half, self.fontMetrics().height() * 3 // 4)
            grid.setColumnStretch(2 * half + 1, 1)

    def mark(self, current: Step, *, is_done: bool) -> None:
        done = STEPS.index(current) + is_done
        for index, step in enumerate(STEPS):
            font = self.font()
            font.setBold(step is current)
            self._titles[index].setFont(font)
            self._titles[index].setText(step_text(step.topic).title)
            self._signs[index].setText("✓" if index < done else "●" if step is current else "○")
