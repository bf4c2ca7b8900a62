"""Keeps every window within reach of the own voice, a switch and a gamepad."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication, QMainWindow

from canfield_qt.input.steady_presses import SteadyPresses
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.input_in_use import Device
from canfield_qt.output.speech import Speech


class Aids(QObject):
    """No aid can reach into the system's own file dialog, or into its menu bar."""

    def __init__(self, window: QMainWindow, model: AppModel, speech: Speech) -> None:
        super().__init__(window)
        self._window, self._model, self._speech = window, model, speech
        SteadyPresses(self, model.preferences)
        for signal in (model.preferences.changed, model.in_use.changed, speech.listener_changed):
            signal.connect(self._stay_in_reach)
        self._stay_in_reach()

    def _stay_in_reach(self) -> None:
        is_aided = self._speech.uses_voice or bool(self._model.settings.switches)
        QApplication.setAttribute(
            Qt.ApplicationAttribute.AA_DontUseNativeDialogs,
            is_aided or self._model.in_use.device is Device.PAD,
        )
        if is_aided:  # It stays in the window until the next start, as Qt would not refill it.
            self._window.menuBar().setNativeMenuBar(False)
