"""The review's panel: how the game went, its chart, its errors, and the controls."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QHBoxLayout, QSlider, QVBoxLayout, QWidget

from canfield_qt.engine.game import Game
from canfield_qt.engine.rules import Move
from canfield_qt.look.look import Look
from canfield_qt.model.activities.review import Review
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.reports import Declined, Report
from canfield_qt.model.timeline import Moment
from canfield_qt.solver.review.findings import Mistake, Swing
from canfield_qt.window.dialogs.confirm import confirm
from canfield_qt.window.messages.announcer import ROUTINE
from canfield_qt.window.panels.host import PanelHost
from canfield_qt.window.panels.review_chart import ReviewChart
from canfield_qt.window.panels.review_entries import ErrorEntry, ProofEntry, ReviewEntry
from canfield_qt.window.panels.side_panel import SidePanel
from canfield_qt.window.widgets.labels import Note
from canfield_qt.wording import review as words
from canfield_qt.wording.grammar import message, translate
from canfield_qt.wording.piles import playable
from canfield_qt.wording.refusals import refusal
from canfield_qt.wording.style import Style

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
    host.announcer.tell(words.headline(review.timeline), about=ROUTINE)


class ReviewPanel(SidePanel):
    """During practice it shows only that, and the way back, so that no click can end it."""

    def __init__(self, host: PanelHost, model: AppModel, review: Review) -> None:
        super().__init__(host)
        self._model, self._review, self._timeline = model, review, review.timeline
        self._title, self._text = Note(style="heading"), Note(style="")
        self._note, self._place = Note(style="caption"), Note(style="caption")
        self._place.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._chart = ReviewChart(review.game.start.reserve, self._look)
        self._findings, self._stepping = QWidget(), QWidget()
        self._column = QVBoxLayout(self._findings)
        self._entries: list[ReviewEntry] = []
        self._slider = QSlider(Qt.Orientation.Horizontal)
        self._slider.setMaximum(self._timeline.length)
        self._previous = self.button(lambda: review.step(-1))
        self._next = self.button(lambda: review.step(1))
        self._resume = self.button(review.resume_practice)
        self._practise = self.button(review.practise)
        self._back, self._close = self.button(review.leave_practice), self.button(review.close)
        self._lay_out()

        self._chart.picked.connect(self._pick)
        self._slider.valueChanged.connect(review.step_to)
        review.shown.connect(self._follow_table)
        review.stepped.connect(self._tell_step)
        review.reached.connect(self._tell_moment)
        review.practice_began.connect(self._tell_practice)
        review.no_plan_to_show.connect(self._tell_why)
        review.practice_at_stake.connect(self._ask_to_close)
        review.controls_wanted.connect(self.scroll_area.setFocus)
        self._timeline.judged.connect(self._take_judgement)
        self._timeline.proven.connect(self._take_proof)
        model.reported.connect(self._follow)
        self.retranslate()

    def retranslate(self) -> None:
        #: A panel's title: the analysis of a game.
        self.setAccessibleName(translate("Review", "Review"))
        #: The line of a chart: the estimated chance to win.
        self._chart.setAccessibleName(translate("Review", "Chance to win"))
        #: A slider: after how many moves the table is shown.
        self._slider.setAccessibleName(translate("Review", "Moves played"))
        self.scroll_area.setAccessibleName(translate("Review", "Verdict"))
        #: A button: to the previous move of the game.
        self._previous.setText(translate("Review", "Previous"))
        #: A button: to the next move of the game.
        self._next.setText(translate("Review", "Next"))
        self._previous.setAccessibleName(translate("Review", "Previous move"))
        self._next.setAccessibleName(translate("Review", "Next move"))
        #: A button: to practise from the position that is shown.
        self._practise.setText(translate("Review", "Play on from here"))
        #: A button: back to a practice game that was left for the review.
        self._resume.setText(translate("Review", "Continue your practice"))
        self._back.setText(translate("Review", "Back to the review"))
        self._close.setText(translate("Review", "Close"))
        self._refresh()

    def _look(self) -> Look:
        return self._host.table.view.look

    def _lay_out(self) -> None:
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(self.body.spacing())
        self._column.addWidget(self._chart)
        for widget in (self._title, self._text, self._findings, self._note):
            self.body.addWidget(widget)
        self.body.addStretch()
        # The verdict can then be heard and scrolled.
        self.scroll_area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        stepping, buttons = QHBoxLayout(self._stepping), QHBoxLayout()
        stepping.setContentsMargins(0, 0, 0, 0)
        for control in (self._previous, self._slider, self._next):
            stepping.addWidget(control)
        for widget in (self._place, self._stepping, self._resume):
            self.foot.addWidget(widget)
        self.foot.addLayout(buttons)
        for button in (self._practise, self._back, self._close):
            buttons.addWidget(button)

    def _refresh(self) -> None:
        review, timeline, practice = self._review, self._timeline, self._review.practice
        if practice:
            title, text, note = words.practice_title(practice.turn), words.practice_note(), ""
        else:
            title, text = words.headline(timeline), words.costliest_error(timeline)
            note = words.autoplay_note(timeline)
        for label, said in (self._title, title), (self._text, text), (self._note, note):
            self.put(label, said)
        proof = words.proof(timeline) if timeline.has_judge and not practice else ""
        self.scroll_area.setAccessibleDescription(message(title, text, proof, note))
        self._refresh_findings()
        with QSignalBlocker(self._slider):
            self._slider.setValue(review.at)
        self._place.setText(words.place(review.at, timeline.length))
        # Two buttons take turns, as a reader would tell of one's new name before the message.
        self._back.setVisible(bool(practice))
        self._resume.setVisible(bool(review.set_aside and not practice))
        for widget in (self._place, self._stepping, self._practise, self._close):
            widget.setVisible(not practice)

    def _refresh_findings(self) -> None:
        """Practice keeps only the error that it starts from, as a reminder."""
        review, timeline = self._review, self._timeline
        swings = timeline.judgement.swings if timeline.judgement else ()
        passed = [swing for swing in swings if timeline.turn_of(swing.at) <= review.at]
        current = (review.moment and review.moment.swing) or next(reversed(passed), None)
        self._chart.show_swings(swings, current)
        self._chart.setAccessibleDescription(words.chart_text(swings) if swings else "")
        self._chart.setVisible(bool(swings) and not review.practice)
        for entry in self._entries:
            is_here = entry.moment is not None and entry.moment == self._moment_here()
            entry.refresh(is_current=is_here, is_active=not review.practice)
            entry.setVisible(not review.practice or (is_here and isinstance(entry, ErrorEntry)))

    def _moment_here(self) -> Moment | None:
        review = self._review
        return (None if review.practice else review.moment) or self._timeline.error_at(review.at)

    def _take_judgement(self) -> None:
        for error in self._timeline.errors:
            why = self.button(partial(self._review.explain, error))
            self._add(ErrorEntry(self._timeline, error, why, self._look))
        self._tell_verdict()

    def _take_proof(self) -> None:
        timeline, moment = self._timeline, self._timeline.last_winnable
        if not timeline.has_judge:
            self._tell_verdict()
        elif text := words.proof(timeline):
            show = self.button(partial(self._review.visit, moment)) if moment else None
            self._add(ProofEntry(timeline, moment, show))
            self._refresh()
            self._host.area.controls_changed.emit()
            self._host.announcer.add(text)

    def _add(self, entry: ReviewEntry) -> None:
        self._entries.append(entry)
        self._column.addWidget(entry)
        entry.picked.connect(self._review.visit)

    def _pick(self, swing: Swing) -> None:
        if moment := next((each for each in self._timeline.moments if each.swing == swing), None):
            self._review.visit(moment)
        else:
            self._review.step_to(self._timeline.turn_of(swing.at))

    def _follow(self, report: Report) -> None:
        if report is Declined.NO_SOLVER and not (self._timeline.judgement or self._timeline.proof):
            self._title.setText(refusal(report))

    def _follow_table(self) -> None:
        if self._review.practice or self._back.hasFocus():
            self._host.access.focus()
        self._refresh()
        self._host.access.refresh()  # The review may advise against a card that fits.
        self._host.table.point_at((), self._move_to_point_at())

    def _move_to_point_at(self) -> Move | None:
        """The arrow recommends a move, so it is drawn only for the better one at an error."""
        error = None if self._review.practice else self._timeline.error_at(self._review.at)
        return error.mistake.better[0] if error and error.mistake else None

    def _ask_to_close(self) -> None:
        confirm(
            self.window(),
            translate("Review", "Close the review?"),
            translate("Review", "Your practice is not finished, and closing the review ends it."),
            translate("Review", "Close the review"),
            self._review.end,
        )

    def _tell_verdict(self) -> None:
        self._follow_table()
        self._host.area.controls_changed.emit()
        timeline, key_of = self._timeline, self._host.key_of
        text = message(
            words.headline(timeline), words.costliest_error(timeline), words.autoplay_note(timeline)
        )
        if self._review.practice:
            self._host.announcer.add(text)
        else:
            self._host.announcer.tell(message(text, words.keys(key_of)), about=ROUTINE)

    def _tell_practice(self, by_move: bool) -> None:
        host = self._host
        text = words.practice(self._review.at, host.key_of)
        if by_move:
            host.announcer.add(text)
        else:
            host.announcer.tell(
                message(text, playable(self._model.session.position)), about=ROUTINE
            )

    def _tell_step(self, before: int) -> None:
        style = Style.of(self._model.settings, self._model.coach.kept_down)
        self._tell(words.step(self._timeline, self._review.at, before, style))

    def _tell_moment(self, moment: Moment | None) -> None:
        if moment is None:
            #: The player asked for the previous or the next mistake, stroke of luck or the like.
            self._host.announcer.tell(
                translate("Review", "There is no other turning point that way.")
            )
        else:
            self._tell(
                words.moment_text(self._timeline, moment),
                is_in_panel=not moment.swing or bool(moment.mistake),
            )

    def _tell(self, text: str, *, is_in_panel: bool = True) -> None:
        """Say where the table is now, and bring any entry about that into view."""
        at = self._review.at
        why = (
            words.why_key(self._host.key_of) if is_in_panel and self._timeline.error_at(at) else ""
        )
        self._host.announcer.tell(message(text, why), about=ROUTINE if is_in_panel else None)
        for entry in self._entries:
            if entry.moment and entry.moment == self._moment_here():
                self.scroll_area.ensureWidgetVisible(entry, 0, 0)

    def _tell_why(self, mistake: Mistake | None) -> None:
        no_error = translate("Review", "The review has no mistake to explain here.")
        self._host.announcer.tell(words.why_draw(mistake) if mistake else no_error)
