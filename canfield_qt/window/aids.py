"""The aids that reach into every window. The own voice loads when first used."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication

from canfield_qt.input.steady_presses import SteadyPresses
from canfield_qt.model.input_in_use import Device
from canfield_qt.window.actions.parts import Parts
from canfield_qt.window.voice.voice_key import VoiceKey
from canfield_qt.wording import notices

if TYPE_CHECKING:
    from canfield_qt.window.voice.narrator import Narrator


class Aids(QObject):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.window)
        self._parts = parts
        self._narrator: Narrator | None = None
        SteadyPresses(self, parts.model.preferences)
        VoiceKey(parts)
        parts.model.preferences.changed.connect(self._follow_settings)
        parts.speech.listener_changed.connect(self._switch)
        parts.model.in_use.changed.connect(self._switch)
        self._follow_settings({"own_voice"})

    def _follow_settings(self, names: set[str]) -> None:
        speech, settings = self._parts.speech, self._parts.model.settings
        speech.use(settings)
        if "own_voice" in names and settings.own_voice != "off" and not speech.voice.is_available:
            self._parts.notices.show(notices.no_voice)
        self._switch()

    def _switch(self) -> None:
        voice, switches = self._parts.speech.uses_voice, bool(self._parts.model.settings.switches)
        if voice and not self._narrator:
            from canfield_qt.window.voice.narrator import Narrator

            self._narrator = Narrator(self._parts.speech)
        if self._narrator:
            self._narrator.reads_focus = not switches
            self._narrator.switch(voice)
        # None of these can reach into the system's own file dialog.
        attribute = Qt.ApplicationAttribute.AA_DontUseNativeDialogs
        QApplication.setAttribute(
            attribute, voice or switches or self._parts.model.in_use.device is Device.PAD
        )
