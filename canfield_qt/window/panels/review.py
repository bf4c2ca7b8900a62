"""The review's panel: the verdict, the chances as a chart and as a list, and the controls."""

from bisect import bisect_right

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, QTimer
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QSlider

from canfield_qt.engine.game import Game
from canfield_qt.engine.rules import Move
from canfield_qt.model.activities.review import Review
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.reports import Declined, Report
from canfield_qt.model.timeline import Kind, Moment
from canfield_qt.window.messages.announcer import ROUTINE
from canfield_qt.window.panels.host import PanelHost
from canfield_qt.window.panels.side_panel import SidePanel
from canfield_qt.window.widgets.charts import Line, LineChart, Plot
from canfield_qt.window.widgets.labels import Note
from canfield_qt.window.widgets.views import TextList
from canfield_qt.wording import review as words
from canfield_qt.wording.grammar import message, number, translate
from canfield_qt.wording.piles import playable
from canfield_qt.wording.refusals import refusal
from canfield_qt.wording.style import Style

_LEAST_OF_LIST = 4  # In lines of text.
_MOST_MOVES = 20_000  # Only a made-up file is longer, and replaying it would freeze the window.


def open_review(host: PanelHost, model: AppModel, game: Game | None = None) -> None:
    """Review the game on the table, or a finished one. The game in progress waits untouched."""
    if game is None and not model.session.game.done:
        host.announcer.tell(translate("Review", "There is no move to review yet."))
        return
    if (game or model.session.game).move_count > _MOST_MOVES:
        host.announcer.tell(translate("Review", "This game is too long to review."))
        return
    review = Review(model.session, model.solver, model.coach, game)
    model.activities.start(review)
    host.area.show_panel(ReviewPanel(host, model, review))
    host.announcer.tell(words.summary(review.game, None).title, about=ROUTINE)


class ReviewPanel(SidePanel):
    def __init__(self, host: PanelHost, model: AppModel, review: Review) -> None:
        super().__init__(host)
        self._model = model
        self._review, self._timeline = review, review.timeline
        self._verdict = ""
        self._title, self._text = Note(style="heading"), Note(style="")
        self._judgement, self._place = Note(style="caption"), Note(style="caption")
        self._place.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._chart, self._list = LineChart(""), TextList("", [])
        self._slider = QSlider(Qt.Orientation.Horizontal)
        self._slider.setMaximum(self._timeline.length)
        self._previous = self.button(lambda: review.step(-1))
        self._next = self.button(lambda: review.step(1))
        self._practise = self.button(review.toggle_practice)
        self._back, self._close = self.button(review.toggle_practice), self.button(review.end)
        self._lay_out()

        self._chart.picked.connect(self._pick_point)
        self._list.currentRowChanged.connect(self._pick_row)
        self._list.clicked.connect(lambda index: self._pick_row(index.row()))
        self._list.activated.connect(lambda: self._tell_moment(review.moment))
        self._slider.valueChanged.connect(review.step_to)
        self._fit_soon = QTimer(self, singleShot=True, interval=0)
        self._fit_soon.timeout.connect(self._fit_list)
        for widget in (self._list, self.content, self.scroll_area):
            widget.installEventFilter(self)
        review.shown.connect(self._follow_table)
        review.stepped.connect(self._tell_step)
        review.reached.connect(self._tell_moment)
        review.practice_began.connect(self._tell_practice)
        review.controls_wanted.connect(self.scroll_area.setFocus)
        self._timeline.escapes_found.connect(self._tell_escapes)
        self._timeline.judged.connect(self._tell_verdict)
        self._timeline.moments_changed.connect(self._show_moments)
        self._timeline.chances_changed.connect(self._show_chances)
        model.reported.connect(self._follow)
        self.retranslate()

    def retranslate(self) -> None:
        #: A panel's title: the analysis of a game.
        self.setAccessibleName(translate("Review", "Review"))
        self._chart.setAccessibleName(translate("Review", "Estimated chance to win"))
        #: A list of the turning points of the game.
        self._list.setAccessibleName(translate("Review", "Moments that mattered"))
        #: A slider: after how many moves the table is shown.
        self._slider.setAccessibleName(translate("Review", "Moves on the table"))
        self.scroll_area.setAccessibleName(translate("Review", "Verdict"))
        #: A button: to the previous move of the game.
        self._previous.setText(translate("Review", "Previous"))
        #: A button: to the next move of the game.
        self._next.setText(translate("Review", "Next"))
        self._previous.setAccessibleName(translate("Review", "Previous move"))
        self._next.setAccessibleName(translate("Review", "Next move"))
        #: A button: to practise from the position that is shown.
        self._practise.setText(translate("Review", "Play on from here"))
        self._back.setText(translate("Review", "Back to the review"))
        self._close.setText(translate("Review", "Close"))
        self._show_verdict()
        self._show_moments()
        self._show_chances()
        self._show_place()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.FocusIn and watched is self._list:
            self._reveal_row()
        elif event.type() is QEvent.Type.Resize:
            self._fit_soon.start()
        return False

    def _fit_list(self) -> None:
        """Either the list scrolls or the whole panel does, never one inside the other."""
        view, area = self._list, self.scroll_area
        least = _LEAST_OF_LIST * self.fontMetrics().height()
        # A layout's height for a width leaves out what ignores its size hint.
        chart = self._chart.minimumHeight()
        is_short = self.body.heightForWidth(area.width()) + chart + least > area.height()
        bars = Qt.ScrollBarPolicy
        view.setVerticalScrollBarPolicy(
            bars.ScrollBarAlwaysOff if is_short else bars.ScrollBarAsNeeded
        )
        view.doItemsLayout()
        rows = sum(view.visualItemRect(view.item(row)).height() for row in range(view.count()))
        edges = view.height() - view.viewport().height()
        view.setMinimumHeight(max(least, rows + edges) if is_short else least)
        words = self.body.heightForWidth(area.viewport().width() if is_short else area.width())
        self.content.setMinimumHeight(words + chart + view.minimumHeight())
        self._keep_row_in_view()

    def _keep_row_in_view(self) -> None:
        self._list.scrollTo(self._list.currentIndex())
        if self._list.hasFocus():
            self._reveal_row()

    def _reveal_row(self) -> None:
        row = self._list.visualRect(self._list.currentIndex())
        middle = self._list.viewport().mapTo(self.content, row.center())
        self.scroll_area.ensureVisible(middle.x(), middle.y(), 0, row.height())

    def _lay_out(self) -> None:
        line = self.fontMetrics().height()
        self._chart.setMaximumHeight(11 * line)
        # These two share the height that is left, so that the panel itself seldom has to scroll.
        for view, lines in (self._chart, 6), (self._list, _LEAST_OF_LIST):
            view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            view.setMinimumHeight(lines * line)
        for widget in (self._title, self._text, self._judgement):
            self.body.addWidget(widget)
        self.body.addWidget(self._chart, stretch=4)
        self.body.addWidget(self._list, stretch=5)
        self.scroll_area.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # To hear the verdict, or scroll.
        self.foot.addWidget(self._place)
        stepping = self._previous, self._slider, self._next
        for controls in stepping, (self._practise, self._back, self._close):
            row = QHBoxLayout()
            self.foot.addLayout(row)
            for control in controls:
                row.addWidget(control)

    def _show_verdict(self) -> None:
        title, text, judgement = words.summary(self._review.game, self._timeline.findings)
        summary = title, text, judgement or words.escapes(self._timeline)
        for label, text in zip((self._title, self._text, self._judgement), summary, strict=True):
            label.setText(text)
            label.setVisible(bool(text))
        self._verdict = message(*summary)
        self.scroll_area.setAccessibleDescription(self._verdict)
        self._fit_soon.start()

    def _show_moments(self) -> None:
        game, timeline = self._review.game, self._timeline
        texts = [words.moment_text(game, timeline, moment) for moment in timeline.moments]
        with QSignalBlocker(self._list):
            self._list.clear()
            self._list.addItems(texts)
        self._fit_soon.start()
        self._mark_row()

    def _show_chances(self) -> None:
        chances = self._timeline.chances
        notable = {moment.at for moment in self._timeline.moments if moment.caution}
        plot = Plot(
            lines=[Line(self._chart.accessibleName(), list(chances.values()))],
            labels=[number(at) for at in chances],
            scale=words.chart_scale(),
            marked={point for point, at in enumerate(chances) if at in notable},
        )
        self._chart.show_plot(plot)
        self._mark_point()

    def _show_place(self) -> None:
        review = self._review
        with QSignalBlocker(self._slider):
            self._slider.setValue(review.at)
        self._mark_row()
        self._mark_point()
        if review.is_practising:
            self._place.setText(words.practice(review.at, lambda _: ""))
        else:
            self._place.setText(words.place(review.at, self._timeline.length))
        # Two buttons, as a reader would tell of one's new name before the message.
        self._practise.setHidden(review.is_practising)
        self._back.setHidden(not review.is_practising)

    def _mark_row(self) -> None:
        """The moment on the table, or else the last one before it."""
        moments, review = self._timeline.moments, self._review
        row = bisect_right([moment.at for moment in moments], review.at) - 1
        with QSignalBlocker(self._list):
            self._list.setCurrentRow(
                moments.index(review.moment) if review.moment in moments else row
            )
        self._list.doItemsLayout()
        self._keep_row_in_view()

    def _mark_point(self) -> None:
        self._chart.set_current(bisect_right(list(self._timeline.chances), self._review.at) - 1)

    def _pick_row(self, row: int) -> None:
        moment = self._timeline.moments[row]
        self._review.go_to(moment.at, moment)

    def _pick_point(self, point: int) -> None:
        self._review.step_to(list(self._timeline.chances)[point])

    def _follow(self, report: Report) -> None:
        if report is Declined.NO_SOLVER and self._timeline.findings is None:
            self._title.setText(refusal(report))

    def _follow_table(self) -> None:
        if self._review.is_practising or self._back.hasFocus():
            self._host.access.focus()
        self._show_place()
        self._host.access.refresh()  # The review may advise against a card that fits.
        self._host.table.point_at((), self._move_to_point_at())

    def _tell_practice(self, by_move: bool) -> None:
        host = self._host
        text = words.practice(self._review.at, host.key_of)
        if by_move:
            host.announcer.add(text)
        else:
            host.announcer.tell(
                message(text, playable(self._model.session.position)), about=ROUTINE
            )

    def _tell_escapes(self) -> None:
        if text := words.escapes(self._timeline):
            self._show_verdict()
            self._host.announcer.add(text)

    def _move_to_point_at(self) -> Move | None:
        """The better move where the game was lost, and elsewhere the one that was played."""
        review, findings = self._review, self._timeline.findings
        if review.is_practising or review.at == self._timeline.length:
            return None
        if findings and findings.slip and findings.slip.at == review.at:
            return findings.slip.better.move
        return review.game.turns[review.at][0]

    def _tell_verdict(self) -> None:
        self._show_verdict()
        self._host.table.point_at((), self._move_to_point_at())
        text = message(self._verdict, words.keys(self._host.key_of))
        self._host.announcer.tell(text, about=ROUTINE)

    def _tell_step(self, before: int) -> None:
        style = Style.of(self._model.settings, self._model.coach.kept_down)
        text = words.step(self._review.game, self._review.at, before, style)
        self._host.announcer.tell(text, about=ROUTINE)

    def _tell_moment(self, moment: Moment | None) -> None:
        if moment is None:
            text = words.no_other_moment()
        elif moment.kind is Kind.SLIP:
            text = self._verdict
        else:
            text = words.moment_text(self._review.game, self._timeline, moment)
        self._host.announcer.tell(text, about=ROUTINE)
