"""Keeps the scanner on whichever window is in front, and shows its offer there."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QWidget
from shiboken6 import isValid

from canfield_qt.input.control_choices import dialog_choices, usable
from canfield_qt.input.switch_input import SwitchInput
from canfield_qt.model.reports import Change, Report
from canfield_qt.output.control_names import introduction
from canfield_qt.window.actions.parts import Parts
from canfield_qt.window.switches.scan_ring import ScanRing
from canfield_qt.window.switches.switch_trial import SwitchTrial
from canfield_qt.window.switches.table_choices import table_choices


class SwitchPlay(QObject):
    """Made when switches are first turned on."""

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.window)
        self._parts, self._scanner = parts, parts.scanner
        self._input = SwitchInput(
            parts.stream, parts.keymap, parts.dispatcher, parts.model.preferences
        )
        SwitchTrial(parts, self._input)
        self._ring: ScanRing | None = None
        self._grabber: QWidget | None = None
        self._known_controls: list[QWidget] = []
        self._starts_over, self._message = True, ""
        # Once all of an action's consequences are in: its report, its banner, its dialog.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._catch_up)
        self._input.menus_left.connect(self._soon.start)
        self._scanner.offered.connect(self._show)
        parts.announcer.shown.connect(self._follow_message)
        parts.model.activities.changed.connect(self._start_over)
        parts.model.activities.offers_changed.connect(self._start_over)
        parts.model.preferences.changed.connect(self._follow_settings)
        parts.area.controls_changed.connect(self._watch_controls)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusWindowChanged.connect(self._follow_front)
        self._watch_controls()
        self._follow_settings({"switches"})

    def follow(self, report: Report) -> None:
        # A review's buttons are pressed again and again, so there the offer stays.
        if isinstance(report, Change) and self._parts.model.activities.current.takes_moves:
            self._start_over()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.Hide):
            self._soon.start()
        return False

    def _watch_controls(self) -> None:
        for control in self._parts.area.controls:
            control.installEventFilter(self)
        self._soon.start()

    def _start_over(self) -> None:
        if not isinstance(self._scanner.window, QDialog):
            self._starts_over = True
        self._soon.start()

    def _follow_front(self) -> None:
        if self._front() is not self._scanner.window:
            self._scanner.stop()
            self._soon.start()

    def _follow_message(self, text: str) -> None:
        self._message = text
        self._soon.start()

    def _follow_settings(self, names: set[str]) -> None:
        if names & {"switches", "language", "pointer_switch"}:
            self._soon.start()

    def _front(self) -> QWidget | None:
        active = QApplication.activeWindow()
        if not (self._parts.model.settings.switches and active):
            return None
        return QApplication.activeModalWidget() or active

    def _catch_up(self) -> None:
        parts, scanner, front = self._parts, self._scanner, self._front()
        said, self._message = self._message, ""
        self._grab_pointer(front)
        if front is parts.window:
            controls = usable(parts.area.controls)
            new = [each for each in controls if each not in self._known_controls]
            if new or self._starts_over or front is not scanner.window:
                scanner.scan(front, partial(table_choices, parts, new))
            self._known_controls, self._starts_over = controls, False
            scanner.offer_again(said)
        elif front is None:
            scanner.stop()
        elif front is scanner.window:
            scanner.offer_again()
        else:
            parts.speech.reader.allow_for(introduction(front))  # Which a reader says by itself.
            scanner.scan(front, partial(dialog_choices, front, parts.speech))

    def _grab_pointer(self, front: QWidget | None) -> None:
        """A dialog would otherwise have Qt drop every press outside it."""
        takes_pointer = self._parts.model.settings.pointer_switch
        wanted = front if isinstance(front, QDialog) and takes_pointer else None
        if wanted is not self._grabber:
            if self._grabber and isValid(self._grabber):
                self._grabber.releaseMouse()
            if wanted:
                wanted.grabMouse()
            self._grabber = wanted

    def _show(self) -> None:
        parts, scanner, window = self._parts, self._scanner, self._scanner.window
        choice = None if scanner.resting else scanner.choice
        on_table = window is parts.window
        parts.model.session.clock.hold("scanning rests", scanner.resting)
        parts.area.show_offer(scanner.text if on_table else "")
        parts.table.show_offer(choice.move if choice else None)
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
