"""Speech on Windows and macOS, through Qt's engines."""

import sys

from PySide6.QtCore import QLocale, QObject, QTimer
from PySide6.QtMultimedia import QMediaDevices
from PySide6.QtTextToSpeech import QTextToSpeech, QVoice

from canfield_qt.output.speech_engine import Manner, SpeechEngine, Voice
from canfield_qt.wording.voice import VoiceTrouble

# The system's own comes first. Windows has two, and neither lists the other's voices.
SYNTHESISERS = ("winrt", "sapi", "darwin")
# An engine tells of the end of a text that was cut off, and only then of the start of the next.
_BETWEEN_TEXTS_MS = 30
_FASTEST = 3  # Times the usual rate.


def rate_for(synthesiser: str, rate: float) -> float:
    """Qt's rate from 0 to 1 is up to three times as fast in `sapi`, but six times in `winrt`."""
    return (_FASTEST**rate - 1) / 5 if synthesiser == "winrt" and rate > 0 else rate


class QtSpeech(SpeechEngine):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._locale = QLocale()
        self._engines: dict[str, QTextToSpeech] = {}
        self._qt_voices: dict[Voice, QVoice] = {}
        self._speaking: QTextToSpeech | None = None
        self._has_begun = self._lacks_output = False
        self._end = QTimer(self, singleShot=True, interval=_BETWEEN_TEXTS_MS)
        self._end.timeout.connect(self.ended)
        self._outputs = QMediaDevices(self)
        self._outputs.audioOutputsChanged.connect(self._follow_outputs)

    def open(self, locale: QLocale) -> None:
        self.close()
        self._locale = locale
        # On Windows, making an engine ends the program if there is nothing to play through.
        self._lacks_output = sys.platform == "win32" and not QMediaDevices.audioOutputs()
        engines = [] if self._lacks_output else QTextToSpeech.availableEngines()
        for name in filter(engines.__contains__, SYNTHESISERS):
            self._add(name)
        self.synthesiser, self.voices = next(iter(self._engines), ""), list(self._qt_voices)
        self.is_ready = bool(self._engines)
        lack = VoiceTrouble.NO_SPEAKERS if self._lacks_output else VoiceTrouble.NO_SYSTEM_VOICE
        self.trouble = None if self._engines else lack
        self.changed.emit()

    def speak(self, text: str, manner: Manner) -> None:
        self.stop()
        name = manner.voice.synthesiser if manner.voice else self.synthesiser
        self._speaking = engine = self._engines[name]
        if manner.voice and engine.voice() != self._qt_voices[manner.voice]:
            engine.setVoice(self._qt_voices[manner.voice])
        engine.setRate(rate_for(name, manner.rate))
        engine.setVolume(manner.volume)
        engine.say(text)

    def stop(self) -> None:
        engine, self._speaking, self._has_begun = self._speaking, None, False
        self._end.stop()
        if engine:
            engine.stop()

    def close(self) -> None:
        self.stop()
        for engine in self._engines.values():
            engine.deleteLater()
        self._engines, self._qt_voices, self._lacks_output = {}, {}, False
        self.is_ready, self.synthesiser, self.voices, self.trouble = False, "", [], None

    def _add(self, name: str) -> None:
        engine = QTextToSpeech(name, self)
        usual = engine.voice()  # Qt may change the voice to list them.
        voices = [each for locale in engine.availableLocales() for each in engine.allVoices(locale)]
        # Its state says nothing: with no voice for the system's locale it is Error, and speaks.
        if not voices:
            engine.deleteLater()
            return
        # The voice that the player chose for the whole system stands, if it has the language.
        locale = self._locale
        own = [each for each in voices if each.locale().language() == locale.language()]
        own.sort(key=lambda each: (each != usual, each.locale().territory() != locale.territory()))
        if own:
            engine.setVoice(own[0])
        for each in voices:
            self._qt_voices[Voice(name, each.name(), each.locale().name().replace("_", "-"))] = each
        engine.stateChanged.connect(self._follow_state)
        self._engines[name] = engine

    def _follow_outputs(self) -> None:
        """`winrt` would keep to the output that it began with, though that is unplugged."""
        if self._engines or self._lacks_output:
            self.close()
            self.changed.emit()
            self.open(self._locale)

    def _follow_state(self, state: QTextToSpeech.State) -> None:
        if self.sender() is not self._speaking:
            return
        if state is QTextToSpeech.State.Speaking:
            self._has_begun = True
            self._end.stop()
        elif self._has_begun or state is QTextToSpeech.State.Error:
            self._end.start()
