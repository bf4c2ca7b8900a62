"""The Hearing page of the settings."""

from functools import partial

from PySide6.QtGui import QAccessible

from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.output.own_voice import OwnVoice
from canfield_qt.output.reader_watch import USES_AT_SPI
from canfield_qt.output.screen_reader import Channel
from canfield_qt.output.speech import Speech
from canfield_qt.storage.setting_fields import Settings
from canfield_qt.window.settings.amount import Unit
from canfield_qt.window.settings.rows import AUTOMATIC, Options, SettingRows
from canfield_qt.wording.grammar import translate
from canfield_qt.wording.narration import example
from canfield_qt.wording.style import Verbosity


def fill(rows: SettingRows, speech: Speech) -> None:
    rows.choice(
        "own_voice",
        QT_TRANSLATE_NOOP("Settings", "Speak aloud"),
        [
            ("off", QT_TRANSLATE_NOOP("Settings", "Off")),
            ("on", QT_TRANSLATE_NOOP("Settings", "On, unless a screen reader runs")),
            ("always", QT_TRANSLATE_NOOP("Settings", "Always on")),
        ],
    )
    with rows.only_while(lambda settings: settings.own_voice != "off"):
        rows.changing_choice(
            "voice_name", QT_TRANSLATE_NOOP("Settings", "Voice"), partial(_voices, speech.voice)
        )
        rows.amount("voice_rate", QT_TRANSLATE_NOOP("Settings", "Speed of the voice"), Unit.NONE)
        rows.amount("voice_volume", QT_TRANSLATE_NOOP("Settings", "Voice volume"), Unit.PERCENT)
    with rows.only_while(lambda settings: settings.sound):
        rows.check("mono", QT_TRANSLATE_NOOP("Settings", "The same sound in both ears"))
    with rows.only_while(lambda settings: speech.has_listener or settings.show_messages):
        _add_verbosity(rows)
    if USES_AT_SPI:  # Elsewhere there is only one way.
        with rows.only_while(
            lambda settings: QAccessible.isActive() or settings.speech_channel != Channel.AUTO.value
        ):
            _add_channel(rows)


def _add_verbosity(rows: SettingRows) -> None:
    rows.heading(QT_TRANSLATE_NOOP("Settings", "How much is said"))
    for verbosity, text in (
        (Verbosity.BRIEF, QT_TRANSLATE_NOOP("Settings", "Brief messages")),
        (Verbosity.NORMAL, QT_TRANSLATE_NOOP("Settings", "Normal messages")),
        (Verbosity.DETAILED, QT_TRANSLATE_NOOP("Settings", "Detailed messages")),
        (Verbosity.BRAILLE, QT_TRANSLATE_NOOP("Settings", "Messages for a braille display")),
    ):
        rows.radio("verbosity", verbosity.value, text, partial(_example, verbosity))
    #: A card that has just turned up.
    rows.check("tell_fits", QT_TRANSLATE_NOOP("Settings", "Tell where a new card can go"))


def _add_channel(rows: SettingRows) -> None:
    rows.choice(
        "speech_channel",
        #: A label before a list of the means.
        QT_TRANSLATE_NOOP("Settings", "How messages reach a screen reader"),
        [
            (Channel.AUTO.value, AUTOMATIC),
            #: A means by which messages reach a screen reader. So is "Descriptions".
            (Channel.ANNOUNCEMENT.value, QT_TRANSLATE_NOOP("Settings", "Announcements")),
            (Channel.DESCRIPTION.value, QT_TRANSLATE_NOOP("Settings", "Descriptions")),
        ],
        QT_TRANSLATE_NOOP(
            "Settings", "Change this only if your screen reader misses the game's messages."
        ),
    )


def _voices(voice: OwnVoice, settings: Settings) -> Options:
    names = [] if settings.own_voice == "off" else voice.names()
    return [("", AUTOMATIC), *((name, partial(str, name)) for name in names)]


def _example(verbosity: Verbosity) -> str:
    #: {message} is several whole sentences.
    return translate("Settings", "For example: {message}").format(message=example(verbosity))
