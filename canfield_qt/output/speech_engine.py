"""What the own voice needs of a system's speech, and how it picks a voice there."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QLocale, QObject, Signal

from canfield_qt.wording.voice import VoiceTrouble

_OTHER_CODES = {"cmn": "zh"}  # eSpeak NG files Chinese under Mandarin.


class Voice(NamedTuple):
    synthesiser: str
    name: str
    language: str  # It is a code such as "de" or "pt-BR".

    @property
    def is_variant(self) -> bool:
        """eSpeak NG has a hundred variants of each accent, such as "German+Adam"."""
        return "+" in self.name

    def speaks(self, code: str) -> bool:
        return self.language.lower().partition("-")[0] == code


class Manner(NamedTuple):
    voice: Voice | None  # None leaves the choice to the player's default synthesiser.
    rate: float  # It runs from -1 to 1, where 0 is the player's usual rate.
    volume: float  # It runs from 0 to 1.


class SpeechEngine(QObject):
    """No call waits for the system. What the engine finds out, it tells through `changed`."""

    changed = Signal()
    ended = Signal()  # The latest text is over, and was not ended by `stop` or `speak`.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.is_ready = False  # Whether it can be given a text.
        self.synthesiser = ""  # The player's default, once that is known.
        self.voices: list[Voice] = []  # It is empty until they have been listed.
        self.trouble: VoiceTrouble | None = None

    def open(self, locale: QLocale) -> None:
        """Get ready to speak this language, from the player's defaults afresh."""
        raise NotImplementedError

    def speak(self, text: str, manner: Manner) -> None:
        """Say this in place of whatever is being said."""
        raise NotImplementedError

    def stop(self) -> None:
        raise NotImplementedError

    def close(self) -> None:
        """Fall silent, and let go of the system's speech."""
        raise NotImplementedError


def voices_for(locale: QLocale, voices: Iterable[Voice], synthesiser: str) -> list[Voice]:
    """Those of a language. The best comes first: the player's own synthesiser, then region."""
    code, _, region = locale.name().lower().partition("_")
    codes = [code, *(other for other, usual in _OTHER_CODES.items() if usual == code)]
    found = [voice for voice in voices if any(map(voice.speaks, codes))]
    # The usual accent has the shortest name, and only its variants are worth offering.
    found.sort(
        key=lambda voice: (
            voice.is_variant,
            voice.synthesiser != synthesiser,
            voice.language.lower() != f"{code}-{region}",
            len(voice.name),
        )
    )
    return [
        voice
        for voice in found
        if not voice.is_variant or voice.name.startswith(f"{found[0].name}+")
    ]
