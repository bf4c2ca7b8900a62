"""Decides which messages the eye gets."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from canfield_qt.input.dispatcher import Dispatcher
from canfield_qt.look.look import Look
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.reports import (
    Coaching,
    CursorMoved,
    Explained,
    NotProven,
    Played,
    Refusal,
    Report,
    ToldWhy,
    WentBack,
)
from canfield_qt.output.speech import Speech
from canfield_qt.solver.coach.why import Why
from canfield_qt.table.presenter import TablePresenter
from canfield_qt.window.messages.announcer import Announcer
from canfield_qt.window.messages.banner import BannerButton
from canfield_qt.window.table_area import TableArea

if TYPE_CHECKING:
    from canfield_qt.window.widgets.why_view import WhyView


class Callouts(QObject):
    """The table shows a move by itself. A callout is for what it cannot show."""

    def __init__(
        self,
        area: TableArea,
        model: AppModel,
        table: TablePresenter,
        dispatcher: Dispatcher,
        announcer: Announcer,
        speech: Speech,
        why_view: Callable[[Why, Look], "WhyView"],
    ) -> None:
        super().__init__(area)
        self._area, self._callout, self._table = area, area.callout, table
        self._model, self._dispatcher, self._speech = model, dispatcher, speech
        self._why_view = why_view
        self._picture: WhyView | None = None
        self._text = ""  # It waits until the table has followed its report.
        announcer.shown.connect(self._hear)
        area.view.touched.connect(self._callout.dismiss)
        speech.listener_changed.connect(self._follow_audience)
        model.preferences.changed.connect(self._follow_audience)
        model.preferences.changed.connect(self._follow_settings)
        model.activities.changed.connect(self._callout.dismiss)
        self._follow_audience()

    def follow(self, report: Report) -> None:
        text, self._text = self._text, ""
        if text and self._needs_callout(report):
            self._show(text, report)
        elif not isinstance(report, NotProven) and not (
            # Tab may lead on to its buttons.
            isinstance(report, CursorMoved) and self._callout.offers
        ):
            self._callout.dismiss()

    def close(self) -> bool:
        """Returns whether there was one."""
        had_one = not self._callout.isHidden()
        self._callout.dismiss()
        return had_one

    def set_look(self, look: Look) -> None:
        if self._picture:
            self._picture.set_look(look)

    def _follow_settings(self, names: set[str]) -> None:
        if "autoplay" in names:  # The coach's answers hold only for the setting that they assumed.
            self._callout.dismiss()

    def _hear(self, text: str, report: object) -> None:
        if isinstance(report, Report):
            self._text = text
        elif report is None and text and not self._area.bar.has_transcript:
            self._show(text, None)
        else:
            self._callout.dismiss()

    def _needs_callout(self, report: Report) -> bool:
        if self._area.bar.has_transcript:  # That shows the words, but no button and no picture.
            return bool(self._offers(report)) or isinstance(report, ToldWhy)
        if isinstance(report, Played):
            return report.after_idle_pass and not report.standing.stuck
        is_in_panel = isinstance(report, Explained)
        return isinstance(report, Coaching | WentBack | Refusal) and not is_in_panel

    def _offers(self, report: Report | None) -> tuple[str, ...]:
        return () if report is None else self._model.coach.offers(report)

    def _show(self, text: str, report: Report | None) -> None:
        dispatcher = self._dispatcher
        buttons = [
            BannerButton(dispatcher.actions[id].name, partial(dispatcher.press, id))
            for id in self._offers(report)
        ]
        look, has_transcript = self._area.view.look, self._area.bar.has_transcript
        self._picture = self._why_view(report.why, look) if isinstance(report, ToldWhy) else None
        self._callout.show_message(text, buttons, self._picture, with_text=not has_transcript)

    def _follow_audience(self) -> None:
        has_listener = self._speech.has_listener
        self._area.show_transcript(has_listener or self._model.settings.show_messages)
        self._table.set_has_listener(has_listener)
