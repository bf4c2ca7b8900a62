"""Decides which messages the eye gets, and beside which cards."""

from functools import partial

from PySide6.QtCore import QObject, QRectF

from canfield_qt.engine.position import Pile
from canfield_qt.model.reports import (
    Coaching,
    CursorMoved,
    EmptyPile,
    Explained,
    Illegal,
    NoSpot,
    NotProven,
    Played,
    Refusal,
    Report,
    WentBack,
)
from canfield_qt.table.marking import move_ends
from canfield_qt.window.actions.parts import Parts
from canfield_qt.window.messages.banner import Button


class Callouts(QObject):
    """The table shows a move by itself. A callout is for what it cannot show."""

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.area)
        self._parts, self._area, self._callout = parts, parts.area, parts.area.callout
        self._report: Report | None = None
        self._text = ""  # It waits until the table has followed its report.
        self._callout.find_subject = self._subject
        self._callout.losing_focus.connect(parts.access.spots.focus)
        parts.announcer.shown.connect(self._hear)
        parts.table.view.touched.connect(self._callout.dismiss)
        parts.speech.listener_changed.connect(self._follow_audience)
        parts.model.preferences.changed.connect(self._follow_audience)
        parts.model.activities.changed.connect(self._callout.dismiss)
        parts.appearance.language_changed.connect(self._callout.dismiss)
        self._follow_audience()

    def follow(self, report: Report) -> None:
        text, self._text = self._text, ""
        if text and self._needs_callout(report):
            self._show(text, report)
        elif not isinstance(report, NotProven) and not (
            isinstance(report, CursorMoved) and self._callout.offers  # On the way to its buttons.
        ):
            self._callout.dismiss()

    def close(self) -> bool:
        """Returns whether there was one that is worth telling of."""
        worth_telling = self._callout.offers or not self._area.bar.has_transcript
        had_one = not self._callout.isHidden()
        self._callout.dismiss()
        return had_one and bool(worth_telling)

    def _hear(self, text: str, report: object) -> None:
        if isinstance(report, Report):
            self._text = text
        elif report is None and text and not self._area.bar.has_transcript:
            self._show(text, None)
        else:
            self._callout.dismiss()

    def _needs_callout(self, report: Report) -> bool:
        if isinstance(report, Explained):  # Its panel shows it.
            return False
        if isinstance(report, Coaching | WentBack):
            return bool(self._offers(report)) or not self._area.bar.has_transcript
        if isinstance(report, Played) and not self._area.bar.has_transcript:
            return report.after_idle_pass and not report.standing.stuck
        return isinstance(report, Refusal)

    def _offers(self, report: Report | None) -> tuple[str, ...]:
        return () if report is None else self._parts.model.coach.offers(report)

    def _show(self, text: str, report: Report | None) -> None:
        dispatcher = self._parts.dispatcher
        self._report = report
        buttons = [
            Button(dispatcher.actions[id].name, partial(dispatcher.press, id))
            for id in self._offers(report)
        ]
        self._callout.present("", text, buttons)

    def _subject(self) -> QRectF | None:
        view = self._parts.table.view
        table, state = view.table, view.state
        match self._report:
            case Illegal(move=move) if move.column is not None:
                return table.top_rect(move.column)
            case Illegal(move=move) if move.card is not None:
                return table.run_rect(move.card)
            case EmptyPile(pile=pile):
                return table.top_rect(pile)
            case NoSpot(card=card):
                return table.run_rect(card)
            case Played(after_idle_pass=True):
                return table.top_rect(Pile.STOCK)
        if state.retraced:
            return table.top_rect(state.retraced.target)
        if state.hint and isinstance(self._report, Coaching | WentBack):
            return move_ends(table, state.hint)[0]
        return None

    def _follow_audience(self) -> None:
        has_listener = self._parts.speech.has_listener
        self._area.show_transcript(has_listener or self._parts.model.settings.show_messages)
        self._parts.table.view.set_has_listener(has_listener)
