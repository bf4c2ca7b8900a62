"""The lesson's panel: it shows and speaks each step, and points at its cards."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout

from canfield_qt.engine.rules import Move
from canfield_qt.model.activities.course import saved_step
from canfield_qt.model.activities.lesson import Lesson, Phase
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.input_in_use import Device
from canfield_qt.output.speech import Speech
from canfield_qt.window.messages.announcer import ROUTINE
from canfield_qt.window.panels.host import PanelHost
from canfield_qt.window.panels.lesson_outline import LessonOutline
from canfield_qt.window.panels.side_panel import SidePanel
from canfield_qt.window.widgets.labels import plain_label
from canfield_qt.wording import lesson as words
from canfield_qt.wording.grammar import message, translate
from canfield_qt.wording.lesson import Input

# These are in lines of ordinary text.
_ROOMY = 26  # A lower panel has one line for its heading, and one row of buttons.
_AIRY = 48  # A higher panel has more space between things.
_NARROWEST = 15
_LEAST_TEXT = 16  # Most steps need less, so the buttons under them stay where they are.


def open_lesson(
    host: PanelHost, model: AppModel, speech: Speech, leads_to: Callable[[], object]
) -> None:
    """It goes on where it was left. The game in progress waits untouched."""
    lesson = Lesson(model.session, model.coach, saved_step(model.settings.lesson_step))
    lesson.passed.connect(leads_to)
    panel = LessonPanel(host, model, speech, lesson)
    model.activities.start(lesson)
    host.area.show_panel(panel)


class LessonPanel(SidePanel):
    def __init__(self, host: PanelHost, model: AppModel, speech: Speech, lesson: Lesson) -> None:
        super().__init__(host)
        self._model = model
        self._lesson, self._speech = lesson, speech
        self._pressed: QObject | None = None
        self._is_new_table = False
        self._correction: str | None = None  # It answers a wrong move, and is not yet told.
        self._progress, self._title = plain_label(style="caption"), plain_label(style="title")
        self._heading = plain_label(style="heading")
        self._idea, self._gesture = plain_label(style="prose"), plain_label(style="prose")
        self._task, self._warning = plain_label(style="task"), plain_label(style="warning")
        self._next = self.button(lesson.go_on)
        self._do = self.button(lambda: host.dispatcher.run("play_hint"))
        self._back, self._leave = self.button(lesson.go_back), self.button(lesson.end)
        self._rows = QBoxLayout(QBoxLayout.Direction.TopToBottom)
        self._outline = LessonOutline()
        self._lay_out()
        lesson.laid_out.connect(self._follow_table)
        lesson.changed.connect(self._follow_step)
        lesson.strayed.connect(self._follow_wrong_move)
        model.preferences.changed.connect(self._show)
        model.in_use.changed.connect(self._show)
        self._show()

    @property
    def _lines(self) -> float:
        return self.height() / self.fontMetrics().height()

    def retranslate(self) -> None:
        self._warning.hide()
        self._show()

    def sizeHint(self) -> QSize:
        """Whoever needs large text needs large cards too, so they keep most of the width."""
        hint, room = super().sizeHint(), self._host.area.width()
        most = max(room * 2 // 5, _NARROWEST * self.fontMetrics().height())
        return QSize(min(max(hint.width(), room * 2 // 9), most), hint.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A double click's second half must not press the button that has taken the place."""
        if event.type() is QEvent.Type.MouseButtonPress:
            self._pressed = watched
        return event.type() is QEvent.Type.MouseButtonDblClick and watched is not self._pressed

    def _lay_out(self) -> None:
        self._warning.hide()
        self._next.setDefault(True)
        headings = (self._progress, self._title, self._heading)
        for label in (*headings, self._idea, self._task, self._gesture, self._warning):
            self.body.addWidget(label)
        self.body.addStretch()
        self.foot.addLayout(self._rows)
        lesser = QHBoxLayout()
        for button in (self._next, self._do, self._back, self._leave):
            # A click leaves the keys with the table.
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.installEventFilter(self)
            (self._rows if button in (self._next, self._do) else lesser).addWidget(button)
        self._rows.addLayout(lesser)
        self.foot.addWidget(self._outline)
        self.foot.addStretch()
        self.scroll_area.verticalScrollBar().rangeChanged.connect(self._follow_overflow)

    def _follow_overflow(self, _: int, hidden: int) -> None:
        """Text that has to scroll is a stop for Tab and the switches."""
        policy = Qt.FocusPolicy.TabFocus if hidden else Qt.FocusPolicy.NoFocus
        if policy is not self.scroll_area.focusPolicy():
            self.scroll_area.setFocusPolicy(policy)
            self._host.area.controls_changed.emit()
        self.scroll_area.verticalScrollBar().setValue(0 if self._warning.isHidden() else hidden)

    def _page(self, *, spoken: bool = False) -> words.LessonPage:
        return words.page(self._lesson, self._using(spoken=spoken), self._host.key_of)

    def _using(self, *, spoken: bool = False) -> Input:
        settings = self._model.settings
        pointers = {Device.POINTER: Input.MOUSE, Device.TOUCH: Input.TOUCH}
        using = pointers.get(self._model.in_use.device, Input.KEYS)
        if spoken or self._speech.has_listener:
            using = Input.KEYS
        if settings.switches:
            using = Input.ONE_SWITCH if settings.switches == 1 else Input.TWO_SWITCHES
        elif settings.one_click and using is not Input.KEYS:
            using = Input.ONE_CLICK
        return using

    def _show(self) -> None:
        page, lesson = self._page(), self._lesson
        self.setAccessibleName(translate("Lesson", "Lesson"))
        self.scroll_area.setAccessibleName(page.heading)
        is_low = self._lines < _ROOMY
        self.put(self._progress, "" if is_low else page.progress)
        self.put(self._title, "" if is_low else page.title)
        self.put(self._heading, page.heading if is_low else "")
        self.put(self._idea, page.idea)
        self.put(self._task, page.task)
        self.put(self._gesture, page.gesture)
        self.put(self._next, page.button)
        #: A button: the lesson makes the move that it has asked for.
        self.put(self._do, "" if lesson.awaits_next else translate("Lesson", "Do it for me"))
        #: A button, short for "Back one step".
        self.put(self._back, translate("Lesson", "Back") if lesson.can_go_back else "")
        self._back.setAccessibleName(translate("Lesson", "Back one step"))
        #: A button, short for "Leave the lesson".
        self.put(self._leave, translate("Lesson", "Leave"))
        self._leave.setAccessibleName(translate("Lesson", "Leave the lesson"))
        self._outline.mark(
            lesson.step, is_done=lesson.phase is Phase.WON, airy=self._lines >= _AIRY
        )
        self._fit(is_low=is_low)

    def _fit(self, *, is_low: bool) -> None:
        """The buttons lie right under the text."""
        is_airy = self._lines >= _AIRY
        ways, margins = QBoxLayout.Direction, self.foot.contentsMargins()
        self._rows.setDirection(ways.LeftToRight)
        fits = self._rows.sizeHint().grownBy(margins).width() <= self.width()
        self._rows.setDirection(ways.LeftToRight if is_low and fits else ways.TopToBottom)
        inside = self.size().shrunkBy(margins)
        needed = self.body.heightForWidth(inside.width())
        least = (_LEAST_TEXT + is_airy) * self.fontMetrics().height()
        room = inside.height() - self._rows.sizeHint().height()
        room -= 2 * self.foot.spacing()
        text_height = max(needed, least)
        has_outline = not is_low and self._outline.fit(inside.width(), room - text_height)
        self._outline.setVisible(has_outline)
        self.scroll_area.setMaximumHeight(text_height)

    def _follow_table(self) -> None:
        self._is_new_table = True
        self._host.access.focus()

    def _follow_step(self) -> None:
        self._correction = None
        self._warning.hide()
        self.scroll_area.verticalScrollBar().setValue(0)
        self._show()
        self._model.once_reported(self._tell)

    def _follow_wrong_move(self, move: Move | None) -> None:
        self._correction = words.correction(self._lesson.step, move, self._using())
        self.put(self._warning, self._correction)
        self._show()
        self._model.once_reported(self._tell)

    def _tell(self) -> None:
        """The lesson hears of a move before the window does, and speaks after it."""
        if self._model.activities.current is not self._lesson:
            return
        host, lesson, page = self._host, self._lesson, self._page(spoken=True)
        host.table.point_at(lesson.step.piles, lesson.wanted_move)
        if self._correction is not None:
            host.announcer.add(message(self._correction, page.task, page.gesture))
        elif self._is_new_table:
            # The heading replaces any message about the game that was on the table.
            host.announcer.tell(page.heading, about=ROUTINE)
            host.announcer.add(message(page.idea, page.task, page.gesture))
        else:
            host.announcer.add(message(page.heading, page.idea, page.task, page.gesture))
        self._is_new_table = False
