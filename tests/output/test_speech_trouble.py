"""The own voice when the system's speech is missing, stuck, or goes away and comes back."""

import signal

import pytest

from tests.support.player import pause, wait_until
from tests.support.speech_server import hear, speech_server


@pytest.fixture
def player(ear, launch):
    player = launch(2, 3, own_voice="on", reduce_motion=True)
    hear(player, ear)
    return player


@pytest.fixture
def impatient(monkeypatch):
    for name in "START_MS", "RETRY_IN_TROUBLE_MS":
        monkeypatch.setattr(f"canfield_qt.output.speech_dispatcher.{name}", 400)


def notice(player):
    banner = player.area.notice_banner
    return banner.text if banner.isVisible() else ""


def test_a_text_that_a_restart_cuts_off_is_said_again(player, ear):
    ear.take_seconds(2)
    ear.forget()
    player.press("3")
    wait_until(lambda: ear.said)
    ear.stop()
    ear.take_seconds(0)
    ear.forget()
    ear.start()
    assert hear(player, ear).startswith("10 of clubs to column 2.")
    assert notice(player) == ""


def test_it_starts_the_server_if_none_runs(ear, launch, monkeypatch, tmp_path):
    ear.stop()
    (program := tmp_path / "server").write_text(f'#!/bin/sh\necho "$@" > {tmp_path}/asked\n')
    program.chmod(0o700)
    monkeypatch.setenv("SPEECHD_CMD", str(program))
    player = launch(2, 3, own_voice="on")
    wait_until(lambda: (tmp_path / "asked").exists() and (tmp_path / "asked").read_text())
    asked = (tmp_path / "asked").read_text().split()
    assert (asked[0], asked[-1]) == ("--spawn", ear.address.partition(":")[2])
    ear.start()
    assert "New game" in hear(player, ear)


def test_without_the_server_the_game_plays_and_says_what_to_install(impatient, ear, launch):
    ear.stop()
    player = launch(2, 3, own_voice="on")
    assert "install speech-dispatcher speech-dispatcher-espeak-ng" in notice(player)
    assert player.press("3").startswith("10 of clubs to column 2.")
    ear.start()
    assert hear(player, ear).startswith("The game's own voice is back.")
    assert notice(player) == ""


def test_a_stuck_server_does_not_hold_the_game(impatient, ear, launch):
    ear.process.send_signal(signal.SIGSTOP)
    try:
        player = launch(2, 3, own_voice="on")
        assert player.press("3").startswith("10 of clubs to column 2.")
        wait_until(lambda: "does not answer" in notice(player))
    finally:
        ear.process.send_signal(signal.SIGCONT)
    # The move's own message, which has waited, may come first.
    wait_until(lambda: any("voice is back" in text for text in ear.said))
    assert notice(player) == ""


def test_a_server_without_a_synthesiser_is_named_as_such(launch, monkeypatch):
    with speech_server(synthesisers=()) as server:
        monkeypatch.setenv("SPEECHD_ADDRESS", server.address)
        player = launch(2, 3, own_voice="on")
        wait_until(lambda: "has no synthesiser" in notice(player))


def test_a_language_without_a_voice_is_not_read_as_nonsense(player, ear):
    wait_until(player.window.speech.voice.names)
    ear.forget()
    player.set(language="ko")
    player.press("3")
    wait_until(lambda: ear.heard)
    pause(0.1)
    assert (ear.said, ear.manner[0]) == (["This computer has no voice for Korean."], "en")
    assert notice(player)
    player.set(language="en")
    assert "base rank" in hear(player, ear, "B")
    assert notice(player) == ""


def test_it_keeps_to_the_players_synthesiser_and_rate_unless_asked(launch, monkeypatch):
    with speech_server(synthesisers=("other", "record"), usual_rate=40) as ear:
        monkeypatch.setenv("SPEECHD_ADDRESS", ear.address)
        player = launch(2, 3, own_voice="on")
        hear(player, ear)
        wait_until(player.window.speech.voice.names)
        assert player.window.speech.voice.names() == ["plain", "bright", "alien"]
        for name, voice in ("", "plain"), ("alien", "alien"), ("", "plain"):
            player.set(voice_name=name)
            hear(player, ear, "B")
            assert (ear.manner[1], float(ear.manner[2])) == (voice, 40)


def test_it_ends_with_the_window(player, ear):
    ear.take_seconds(3)  # A busy machine may need a second to close the window.
    ear.forget()
    player.press("A")
    wait_until(lambda: ear.said)
    pause(0.05)
    player.quit()
    pause(3.2)
    assert ear.heard == []
