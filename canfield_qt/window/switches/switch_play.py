"""Keeps the scanner on whichever window is in front, and shows its offer there."""

from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QDialog, QWidget
from shiboken6 import isValid

from canfield_qt.input.control_choices import dialog_choices
from canfield_qt.input.controls import leave_menus, usable
from canfield_qt.input.dispatcher import Dispatcher
from canfield_qt.input.presses import Press
from canfield_qt.input.scanner import Scanner
from canfield_qt.input.stream import InputStream
from canfield_qt.look.application import the_application
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.reports import Change, Hinted, Judged, Report, ToldWhy
from canfield_qt.output.control_names import introduction
from canfield_qt.output.speech import Speech
from canfield_qt.table.presenter import TablePresenter
from canfield_qt.window.messages.announcer import Announcer
from canfield_qt.window.switches.scan_ring import ScanRing
from canfield_qt.window.switches.switch_trial import SwitchTrial
from canfield_qt.window.switches.table_choices import TableChoices
from canfield_qt.window.table_area import TableArea


class SwitchPlay(QObject):
    """It is made when switches are first turned on."""

    def __init__(
        self,
        model: AppModel,
        stream: InputStream,
        dispatcher: Dispatcher,
        scanner: Scanner,
        speech: Speech,
        announcer: Announcer,
        area: TableArea,
        table: TablePresenter,
    ) -> None:
        super().__init__(area.window())
        self._model, self._dispatcher, self._scanner = model, dispatcher, scanner
        self._speech, self._area, self._table = speech, area, table
        self._choices = TableChoices(model, dispatcher, area, speech)
        self._trial = SwitchTrial(area.window(), model.preferences, stream, speech)
        self._ring: ScanRing | None = None
        self._grabber: QWidget | None = None
        self._controls: list[QWidget] = []  # Those beside the cards that the scan knows of.
        self._controls_at_last_press: list[QWidget] = []
        self._starts_over, self._message = True, ""
        self._is_answer = False  # The coach has just answered, so the player expects its buttons.
        stream.pressed.connect(self._note_controls)
        stream.switch_pressed.connect(self._press)
        scanner.offered.connect(self._show)
        announcer.shown.connect(self._follow_message)
        model.reported.connect(self._follow_report)
        model.activities.changed.connect(self._start_over)
        model.activities.offers_changed.connect(self._start_over)
        model.preferences.changed.connect(self._follow_settings)
        area.controls_changed.connect(self._watch_controls)
        the_application().focusWindowChanged.connect(self._follow_front)
        self._watch_controls()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.Hide):
            self._update()
        return False

    def _press(self, press: Press, action_id: str) -> None:
        if leave_menus():  # A key or the mouse has opened them over the scan.
            self._update()
        else:
            with self._trial.watching(press):
                self._dispatcher.run(action_id)

    def _note_controls(self) -> None:
        self._controls_at_last_press = self._controls

    def _watch_controls(self) -> None:
        for control in self._area.controls:
            control.installEventFilter(self)
        self._update()

    def _follow_report(self, report: Report) -> None:
        self._is_answer |= isinstance(report, Hinted | Judged | ToldWhy)
        # A review's buttons are pressed again and again, so there the offer stays.
        if isinstance(report, Change) and self._model.activities.current.takes_moves:
            self._start_over()

    def _follow_message(self, text: str) -> None:
        self._message = text
        self._update()

    def _follow_settings(self, names: set[str]) -> None:
        if names & {"switches", "language", "pointer_switch"}:
            self._update()

    def _follow_front(self) -> None:
        if self._front() is not self._scanner.window:
            self._update()

    def _start_over(self) -> None:
        self._starts_over |= not isinstance(self._scanner.window, QDialog)
        self._update()

    def _update(self) -> None:
        """The offers follow a move's message and its banner."""
        self._model.once_reported(self._scan)

    def _front(self) -> QWidget | None:
        active = QApplication.activeWindow()
        if not (self._model.settings.switches and active):
            return None
        return QApplication.activeModalWidget() or active

    def _scan(self) -> None:
        scanner, front = self._scanner, self._front()
        said, is_answer = self._message, self._is_answer
        self._message, self._is_answer = "", False
        self._grab_pointer(front)
        if front is None:
            scanner.stop()
        elif front is self._area.window():
            known, self._controls = self._controls, usable(self._area.controls)
            has_new = any(each not in known for each in self._controls)
            new = [each for each in self._controls if each not in self._controls_at_last_press]
            if (has_new and is_answer) or self._starts_over or front is not scanner.window:
                self._starts_over = False
                scanner.scan(front, partial(self._choices.all, new))
            elif has_new:
                scanner.lead_on_to(front, partial(self._choices.all, new))
            scanner.offer_again(said)
        elif front is scanner.window:
            scanner.offer_again()
        else:
            self._speech.reader.allow_for(introduction(front))  # A reader says that by itself.
            scanner.scan(front, partial(dialog_choices, front, self._speech))

    def _grab_pointer(self, front: QWidget | None) -> None:
        """A dialog would otherwise have Qt drop every press outside it."""
        takes_pointer = self._model.settings.pointer_switch
        wanted = front if isinstance(front, QDialog) and takes_pointer else None
        if wanted is not self._grabber:
            if self._grabber and isValid(self._grabber):
                self._grabber.releaseMouse()
            if wanted:
                wanted.grabMouse()
            self._grabber = wanted

    def _show(self) -> None:
        scanner, window = self._scanner, self._scanner.window
        choice = None if scanner.resting else scanner.choice
        on_table = window is self._area.window()
        self._model.session.clock.hold("scanning rests", scanner.resting)
        self._area.show_offer(scanner.text if on_table else "")
        self._table.show_offer(choice.move if choice else None)
        control = choice.control if choice else None
        needs_words = not (on_table or (choice and control and not choice.labelled))
        label = scanner.text if needs_words else ""
        if self._ring and isValid(self._ring):
            if self._ring.parentWidget() is window and (control or label):
                self._ring.surround(control, choice.part if choice else None, label)
                return
            self._ring.hide()
            self._ring.deleteLater()
        self._ring = ScanRing(window) if window and (control or label) else None
        if self._ring:
            self._ring.surround(control, choice.part if choice else None, label)
