"""What Windows and macOS get, as far as it can be run on Linux."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QLocale, QObject
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QDialog

from canfield_qt.output.own_voice import OwnVoice
from canfield_qt.storage.setting_fields import Settings
from canfield_qt.wording.voice import VoiceTrouble, what_is_missing
from tests.support.player import wait_until


@pytest.fixture
def with_a_windows_reader(monkeypatch):
    for module in "output.speech", "window.widgets.reader":
        monkeypatch.setattr(f"canfield_qt.{module}.USES_AT_SPI", False)
    monkeypatch.setattr("canfield_qt.output.reader_watch.ReaderWatch.has_reader", lambda _: True)


def test_a_move_and_the_lessons_next_step_are_one_announcement(with_a_windows_reader, player):
    player.choose("lesson")
    lesson = player.model.activities.current
    while lesson.awaits_next:
        player.press("Enter")
    *first, last = player.keys_for(lesson.wanted_move)
    player.press(*first)
    wait_until(lambda: not player.window.speech.has_waiting)
    sent, before = [], len(player.log)
    player.window.speech.sent.connect(sent.append)
    player.press(last)
    wait_until(lambda: sent)
    assert len(messages := list(player.log)[before:]) == 2
    assert sent == [" ".join(messages)]


def test_down_in_the_help_goes_by_paragraph(with_a_windows_reader, player):
    player.press("F1")
    text = player.dialog.text
    for number in range(1, 6):
        player.press("Down")
        assert text.textCursor() == QTextCursor(text.document().findBlockByNumber(number))


def test_under_a_newer_orca_a_dialog_opens_late_and_keeps_what_was_typed(player, monkeypatch):
    monkeypatch.setattr(player.window.speech.reader.watch, "hears_announcements", lambda: True)
    monkeypatch.setattr("canfield_qt.window.dialogs.dialog_speech._KEY_NEWS_MS", 500)
    player.press("Ctrl+L", "3", "Esc")
    assert player.dialog is None
    wait_until(lambda: not player.window.findChild(QDialog))  # It has opened, and been closed.
    player.attend()
    assert (player.dialog, player.game.move_count) == (None, 0)
    player.press("Ctrl+L")
    wait_until(lambda: player.dialog)


@pytest.fixture
def qt_speech(qtbot, monkeypatch):
    """Qt's stand-in for a synthesiser takes the place of the system's."""
    module = pytest.importorskip("canfield_qt.output.qt_speech", exc_type=ImportError)
    monkeypatch.setattr(module, "SYNTHESISERS", ("mock",))
    monkeypatch.setattr("canfield_qt.output.own_voice.system_engine", module.QtSpeech)
    QLocale.setDefault(QLocale("en_GB"))
    return module


@pytest.mark.qt_log_ignore(".*", extend=True)  # Qt names each audio library that is missing.
def test_on_windows_the_voice_asks_for_speakers_and_speaks_once_there_are_some(
    qt_speech, monkeypatch
):
    outputs = []
    monkeypatch.setattr(qt_speech, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(qt_speech.QMediaDevices, "audioOutputs", lambda: outputs)
    voice = OwnVoice(parent := QObject())
    voice.use(Settings(), is_on=True)
    assert "connect speakers" in what_is_missing(voice.trouble)
    outputs.append("headphones")
    parent.findChild(qt_speech.QMediaDevices).audioOutputsChanged.emit()
    assert (voice.trouble, bool(voice.names())) == (None, True)
    voice.close()


def test_qts_engine_says_texts_in_turn_and_is_remade_with_the_outputs(qt_speech, qtbot):
    voice = OwnVoice(parent := QObject())
    voice.use(Settings(voice_rate=100), is_on=True)
    assert (voice.trouble, bool(voice.names())) == (None, True)
    with qtbot.waitSignal(voice.finished):
        voice.say("One.", after=False)
        voice.say("Two.", after=True)
        first = parent.findChild(qt_speech.QTextToSpeech)
        parent.findChild(qt_speech.QMediaDevices).audioOutputsChanged.emit()
        second = parent.findChildren(qt_speech.QTextToSpeech)[-1]
        assert (second is not first, second.state().name) == (True, "Speaking")
    QLocale.setDefault(QLocale("ko"))
    voice.use(Settings(), is_on=True)
    assert voice.trouble is VoiceTrouble.NO_VOICE_FOR_LANGUAGE
    QLocale.setDefault(QLocale("en"))
    voice.close()
    # Three times the usual rate, in the scale of each.
    assert (qt_speech.rate_for("sapi", 1), 1 + 5 * qt_speech.rate_for("winrt", 1)) == (1, 3)
