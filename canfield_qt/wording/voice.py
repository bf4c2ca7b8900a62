"""What the game's own voice says of itself."""

from enum import Enum, auto

from PySide6.QtCore import QLocale

from canfield_qt.wording.grammar import translate

_SYNTHESISER = "speech-dispatcher-espeak-ng"


class VoiceTrouble(Enum):
    """Why the own voice cannot speak."""

    NO_SERVER = auto()
    SERVER_SILENT = auto()
    SERVER_WITHOUT_SYNTHESISER = auto()
    NO_SYSTEM_VOICE = auto()
    NO_SPEAKERS = auto()
    NO_VOICE_FOR_LANGUAGE = auto()


def what_is_missing(trouble: VoiceTrouble) -> str:
    match trouble:
        case VoiceTrouble.NO_SERVER:
            #: Speech Dispatcher is the name of a program.
            return translate(
                "Voice",
                "The game's own voice needs Speech Dispatcher. On Debian or Ubuntu, install "
                "{packages}.",
            ).format(packages=f"speech-dispatcher {_SYNTHESISER}")
        case VoiceTrouble.SERVER_SILENT:
            return translate(
                "Voice",
                "Speech Dispatcher does not answer. The game's own voice will come back when it "
                "does.",
            )
        case VoiceTrouble.SERVER_WITHOUT_SYNTHESISER:
            return translate(
                "Voice",
                "Speech Dispatcher has no synthesiser to speak with. On Debian or Ubuntu, install "
                "{packages}, and start Canfield again.",
            ).format(packages=_SYNTHESISER)
        case VoiceTrouble.NO_SYSTEM_VOICE:
            return translate(
                "Voice",
                "This computer has no voice to speak with. Add one in its speech settings, and "
                "start Canfield again.",
            )
        case VoiceTrouble.NO_SPEAKERS:
            return translate(
                "Voice", "To hear the game's own voice, connect speakers or headphones."
            )
        case VoiceTrouble.NO_VOICE_FOR_LANGUAGE:
            #: Name your own language in place of "the game's language".
            return translate(
                "Voice",
                "This computer has no voice for the game's language. Add one and start Canfield "
                "again, or choose another language.",
            )


def no_voice_in_english() -> str:
    """An English voice says this when no voice could say its translation."""
    return f"This computer has no voice for {QLocale.languageToString(QLocale().language())}."


def is_on() -> str:
    return translate("Window", "The game's own voice is on.")


def is_off() -> str:
    return translate("Window", "The game's own voice is off.")


def is_back() -> str:
    #: It had fallen silent, and can speak again.
    return translate("Voice", "The game's own voice is back.")


def how_to_turn_on(key: str) -> str:
    #: The first thing that a new player hears. Keep it short. {key} is such as "Ctrl+T".
    return translate("Voice", "To hear Canfield read aloud, press {key}.").format(key=key)
