"""The game's own voice, for a player who runs no screen reader."""

from collections import deque
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QObject, QTimer, Signal

from canfield_qt.output.screen_reader import speaking_ms
from canfield_qt.storage.setting_fields import Settings

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech, QVoice

# An engine tells of the end of a text that was cut off, and only then of the start of the next.
_BETWEEN_TEXTS_MS = 30
# An engine that has not finished in this many times the usual time, and a start-up, never will.
_SLOWEST, _START_UP_MS = 5, 3000


def _tidied(voices: list["QVoice"]) -> list["QVoice"]:
    """eSpeak has a hundred variants of each accent. The usual accent has the shortest name."""
    plain = sorted(
        (each for each in voices if "+" not in each.name()), key=lambda each: len(each.name())
    )
    stem = f"{plain[0].name()}+" if plain else ""
    return plain + [each for each in voices if each.name().startswith(stem) and "+" in each.name()]


class OwnVoice(QObject):
    """A back end of `Speech`. The engine is loaded when it is first needed."""

    finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = Settings()
        self._tuned_to: object = None
        self._system_voice: QVoice | None = None
        self._waiting: deque[str] = deque()
        self._has_begun, self._patience_ms = False, 0
        self._end = QTimer(self, singleShot=True)
        self._end.timeout.connect(self._say_next)

    @property
    def is_available(self) -> bool:
        return self._engine is not None

    @property
    def is_speaking(self) -> bool:
        return self._end.isActive()

    def use(self, settings: Settings) -> None:
        self._settings = settings

    def names(self) -> list[str]:
        """The voices that speak the game's language."""
        self._tuned_to = None  # Qt may change the voice to list them.
        return list(dict.fromkeys(voice.name() for voice in self._voices()))

    def say(self, text: str, *, after: bool) -> None:
        if not after:
            self._waiting.clear()
        self._waiting.append(text)
        if not (after and self.is_speaking):
            self._say_next()

    def stop(self) -> None:
        # Only while it speaks: Speech Dispatcher would also silence every other program.
        if self.is_speaking and self._engine:
            self._waiting.clear()
            self._engine.stop()
            self._end.start(0)

    @cached_property
    def _engine(self) -> "QTextToSpeech | None":
        try:
            from PySide6.QtTextToSpeech import QTextToSpeech
        except ImportError:  # A system library is missing.
            return None
        engine = QTextToSpeech(self)
        # Its state says nothing: with no voice for the system's locale it is Error, and speaks.
        if engine.engine() in ("", "mock") or not engine.availableLocales():
            engine.deleteLater()
            return None
        if engine.engine() != "speechd":  # Which has no way to tell.
            self._system_voice = engine.voice()
        engine.stateChanged.connect(self._follow_state)
        return engine

    def _voices(self) -> list["QVoice"]:
        """The best comes first: one of the player's own region."""
        if not (engine := self._engine):
            return []
        wanted = QLocale()
        locales = [
            each for each in engine.availableLocales() if each.language() == wanted.language()
        ]
        locales.sort(key=lambda each: each.territory() != wanted.territory())
        # Qt does not know eSpeak's code for Mandarin, and files it under no language.
        name = "" if locales else QLocale.languageToString(wanted.language())
        voices = []
        for locale in locales or [QLocale.c()]:
            found = [each for each in engine.allVoices(locale) if each.name().startswith(name)]
            voices += _tidied(found) if engine.engine() == "speechd" else found
        return voices

    def _tune(self, engine: "QTextToSpeech") -> None:
        settings = self._settings
        wanted = (QLocale(), settings.voice_name, settings.voice_rate, settings.voice_volume)
        if wanted != self._tuned_to:
            voices = self._voices()
            chosen = [each for each in voices if each.name() == settings.voice_name]
            # The voice that the player chose for the whole system stands, if it has the language.
            usual = [each for each in voices if each == self._system_voice]
            for voice in (chosen or usual or voices)[:1]:
                engine.setVoice(voice)
            engine.setRate(settings.voice_rate / 50 - 1)
            engine.setVolume(settings.voice_volume / 100)
            self._tuned_to = wanted

    def _say_next(self) -> None:
        if self._waiting and (engine := self._engine):
            text, self._has_begun = self._waiting.popleft(), False
            self._tune(engine)
            self._end.start(_START_UP_MS + _SLOWEST * speaking_ms(text))
            self._patience_ms = self._end.interval()
            engine.say(text)
        else:
            self._end.stop()
            self.finished.emit()

    def _follow_state(self, state: "QTextToSpeech.State") -> None:
        if not self.is_speaking:
            return
        if state.name == "Speaking":
            self._has_begun = True
            self._end.start(self._patience_ms)
        elif self._has_begun or state.name == "Error":
            self._end.start(_BETWEEN_TEXTS_MS)
