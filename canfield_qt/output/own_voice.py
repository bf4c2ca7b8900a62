"""The game's own voice, for a player who runs no screen reader."""

import sys
from collections import deque

from PySide6.QtCore import QLocale, QObject, QTimer, Signal

from canfield_qt.output.screen_reader import speaking_ms
from canfield_qt.output.speech_engine import Manner, SpeechEngine, Voice, voices_for
from canfield_qt.storage.setting_fields import Settings
from canfield_qt.wording.pronunciation import spoken
from canfield_qt.wording.voice import VoiceTrouble, no_voice_in_english

# An engine that has not finished in this many times the usual time, and a start-up, never will.
SLOWEST, START_UP_MS = 5, 6000


def system_engine(parent: QObject) -> SpeechEngine:
    """The system's speech, which is loaded late as most players never need it."""
    if sys.platform in ("win32", "darwin"):
        from canfield_qt.output.qt_speech import QtSpeech as Engine
    else:
        from canfield_qt.output.speech_dispatcher import SpeechDispatcher as Engine
    return Engine(parent)


class OwnVoice(QObject):
    """Says texts in turn. It holds the system's speech only while it is on or has words left."""

    finished = Signal()
    changed = Signal()  # Its trouble or its list of voices has.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.trouble: VoiceTrouble | None = None
        self._settings, self._is_on = Settings(), False
        self._engine: SpeechEngine | None = None
        self._opened_for: tuple[QLocale, str] | None = None
        self._voices: list[Voice] = []  # Those of the game's language, best first.
        self._texts: deque[str] = deque()  # The first is being said.
        self._given: tuple[str, Voice | None] | None = None  # The first, as the engine has it.
        self._has_explained = False
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(self._start_afresh)

    @property
    def is_speaking(self) -> bool:
        return bool(self._texts)

    def use(self, settings: Settings, *, is_on: bool) -> None:
        """Call this when the language changes, too."""
        self._settings, self._is_on = settings, is_on
        if is_on:
            self._open()
        elif not self._texts:
            self.close()

    def names(self) -> list[str]:
        """The voices of the game's language, as far as they are known yet."""
        return list(dict.fromkeys(voice.name for voice in self._voices))

    def say(self, text: str, *, after: bool) -> None:
        if not after:
            self._forget_texts()
        self._texts.append(text)
        self._open()
        self._go_on()

    def stop(self) -> None:
        if self._texts and self._engine:
            self._engine.stop()
            self._forget_texts()
            self._finish()

    def close(self) -> None:
        self._forget_texts()
        if self._engine and self._opened_for:
            self._opened_for = None
            self._engine.close()
            self._follow_engine()

    def _open(self) -> None:
        if not self._engine:
            self._engine = system_engine(self)
            self._engine.changed.connect(self._follow_engine)
            self._engine.ended.connect(self._follow_end)
        if (wanted := (QLocale(), self._settings.voice_name)) != self._opened_for:
            self._opened_for, self._given, self._has_explained = wanted, None, False
            self._engine.open(QLocale())
            self._follow_engine()

    def _go_on(self) -> None:
        """Give the engine the first text, unless it is saying that in the right voice already."""
        if not (self._texts and (engine := self._engine)):
            return
        if self.trouble:
            self._forget_texts()
            self._finish()
            return
        if not self._patience.isActive():
            self._patience.start(START_UP_MS + SLOWEST * speaking_ms(self._texts[0]))
        voice = self._voice(engine)
        synthesiser = voice.synthesiser if voice else engine.synthesiser
        text = spoken(self._texts[0], by_espeak="espeak" in synthesiser)
        if engine.is_ready and (text, voice) != self._given:
            self._given = text, voice
            engine.speak(text, self._manner(voice))

    def _manner(self, voice: Voice | None) -> Manner:
        return Manner(voice, self._settings.voice_rate / 50 - 1, self._settings.voice_volume / 100)

    def _voice(self, engine: SpeechEngine) -> Voice | None:
        chosen = [voice for voice in self._voices if voice.name == self._settings.voice_name]
        best = next(iter(chosen or self._voices), None)
        if best and not chosen and best.synthesiser == engine.synthesiser:
            # It knows better which of its voices the player likes, if it knows the language's code.
            return None if best.speaks(QLocale().name().partition("_")[0]) else best
        return best

    def _follow_engine(self) -> None:
        engine = self._engine
        assert engine
        before = self.trouble, self._voices
        self._voices = voices_for(QLocale(), engine.voices, engine.synthesiser)
        # Any voice makes something of English, however its synthesiser names its language.
        is_english = QLocale().language() is QLocale.Language.English
        lacks_language = bool(engine.voices) and not (self._voices or is_english)
        self.trouble = engine.trouble or (
            VoiceTrouble.NO_VOICE_FOR_LANGUAGE if lacks_language else None
        )
        if not engine.is_ready:
            self._given = None  # The text was lost with the connection, and is said again.
        elif self.trouble and not self._has_explained:
            self._explain(engine)
        self._go_on()
        if (self.trouble, self._voices) != before:
            self.changed.emit()

    def _explain(self, engine: SpeechEngine) -> None:
        """A voice of another language would read nonsense, but an English one can say why not."""
        self._has_explained = True
        engine.stop()
        english = voices_for(QLocale("en"), engine.voices, engine.synthesiser)
        if english and self._is_on and not engine.trouble:
            engine.speak(no_voice_in_english(), self._manner(english[0]))

    def _follow_end(self) -> None:
        if self._texts:
            self._texts.popleft()
            self._given = None
            self._patience.stop()
            if self._texts:
                self._go_on()
            else:
                self._finish()

    def _start_afresh(self) -> None:
        """The engine is stuck, and opening it again either cures that or finds out why."""
        self._texts.popleft()
        self._opened_for = None
        self._open()
        if not self._texts:
            self._finish()

    def _forget_texts(self) -> None:
        self._texts.clear()
        self._given = None
        self._patience.stop()

    def _finish(self) -> None:
        if not self._is_on:
            self.close()
        self.finished.emit()
