"""The entries of the review's panel: each error, and the last position that could be won."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import DRAW, Move, target_of
from canfield_qt.look.art.cards import paint_back
from canfield_qt.look.look import Look
from canfield_qt.model.timeline import Moment, Timeline
from canfield_qt.solver.review.findings import Mistake
from canfield_qt.window.widgets.card_sketch import (
    BETWEEN_MOVES,
    CARD_HEIGHT,
    CARD_WIDTH,
    EDGE,
    MOVE_WIDTH,
    Sketch,
    SketchView,
)
from canfield_qt.window.widgets.labels import Note
from canfield_qt.wording import review as words
from canfield_qt.wording.grammar import number, translate


class ReviewEntry(QFrame):
    """Words with a button beside them. A click anywhere else on it goes to its moment."""

    picked = Signal(object)

    def __init__(
        self, timeline: Timeline, moment: Moment | None, button: QPushButton | None
    ) -> None:
        super().__init__()
        self.setObjectName("entry")
        self._timeline, self.moment, self._button = timeline, moment, button
        self._is_active = True
        self._rows, self._words, top = QVBoxLayout(self), QVBoxLayout(), QHBoxLayout()
        gap = self.fontMetrics().height() // 2
        self._rows.setContentsMargins(gap, gap, gap, gap)
        self._rows.setSpacing(gap // 2)
        self._rows.addLayout(top)
        self._words.setSpacing(0)
        top.addLayout(self._words, stretch=1)
        if button:
            top.addWidget(button, alignment=Qt.AlignmentFlag.AlignTop)

    def refresh(self, *, is_current: bool, is_active: bool) -> None:
        self._is_active = is_active
        if self._button:
            self._button.setVisible(is_active)
        if self.property("current") != is_current:
            self.setProperty("current", is_current)
            self.style().polish(self)
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.moment and self._is_active:
            self.picked.emit(self.moment)


class ProofEntry(ReviewEntry):
    def __init__(self, timeline: Timeline, moment: Moment | None, show: QPushButton | None) -> None:
        super().__init__(timeline, moment, show)
        self._text = Note(style="")
        self._words.addWidget(self._text)

    def refresh(self, *, is_current: bool, is_active: bool) -> None:
        super().refresh(is_current=is_current, is_active=is_active)
        self._text.setText(words.proof(self._timeline))
        if self._button:
            #: A button: put the position that a sentence speaks of on the table.
            self._button.setText(translate("Review", "Show"))
            name = translate("Review", "Show the last position that could be won")
            self._button.setAccessibleName(name)


class ErrorEntry(ReviewEntry):
    def __init__(
        self, timeline: Timeline, error: Moment, why: QPushButton, look: Callable[[], Look]
    ) -> None:
        super().__init__(timeline, error, why)
        assert error.mistake, "the moment is an error"
        self._error, self._mistake, self._why = error, error.mistake, why
        self._title, self._cost = Note(style="entryTitle"), Note(style="caption")
        self._words.addWidget(self._title)
        self._words.addWidget(self._cost)
        self._rows.addWidget(
            _MovesView(timeline.game.position_after(error.turn), error.mistake, look)
        )

    def refresh(self, *, is_current: bool, is_active: bool) -> None:
        super().refresh(is_current=is_current, is_active=is_active)
        self._title.setText(words.error_title(self._error.turn, self._mistake))
        self._cost.setText(words.cost_in_brief(self._timeline, self._error))
        #: A button beside a mistake.
        self._why.setText(translate("Review", "Why?"))
        name = translate("Review", "Why was move {number} a mistake?")
        self._why.setAccessibleName(name.format(number=number(self._error.turn + 1)))
        self._why.setAccessibleDescription(words.moment_text(self._timeline, self._error))


class _MovesView(SketchView):
    def __init__(self, position: Position, mistake: Mistake, look: Callable[[], Look]) -> None:
        super().__init__()
        self._position, self._mistake, self._look = position, mistake, look

    def sketch(self, width: int) -> Sketch:
        return _MovesSketch(self, self._look(), width, self._position, self._mistake)


class _MovesSketch(Sketch):
    """The move that was played and the better one, side by side where there is room."""

    def __init__(
        self, view: QWidget, look: Look, width: int, position: Position, mistake: Mistake
    ) -> None:
        super().__init__(view, look, width)
        columns = 2 if self._room >= 2 * MOVE_WIDTH + BETWEEN_MOVES else 1
        share, row = self._room / columns, (CARD_HEIGHT + 1 + 2 * EDGE) * self._line
        left = (share - MOVE_WIDTH) / 2
        #: Under the picture of a move, as are the next two. Keep each to about 20 letters.
        self._any_move(position, mistake.played, left, translate("Review", "You played"))
        if columns == 2:
            left += share
        else:
            self.bottom += row
        better = translate("Review", "Better")
        if DRAW in mistake.better[:-1]:
            better = translate("Review", "Better, after drawing")
        self._any_move(words.before_better(position, mistake), mistake.better[-1], left, better)
        self.bottom += row

    def _any_move(self, position: Position, move: Move, left: float, caption: str) -> None:
        if move.card:
            onto = position.top(target_of(position, move.card, move.column))
            self._move(move.card, onto, left, caption)
        else:
            self._card(paint_back, self._box(left))
            word = self._box(left + CARD_WIDTH, MOVE_WIDTH - CARD_WIDTH)
            self._label(translate("Move", "Draw."), word)
            self._caption(caption, left)
