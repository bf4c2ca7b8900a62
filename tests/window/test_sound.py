import subprocess
import sys
import threading
import time
import wave
from array import array
from pathlib import Path

import pytest

from canfield_qt.output.sound import SAMPLE_RATE, Sound, SoundPlayer
from canfield_qt.paths import bundled

ROOT = Path(__file__).parents[2]


def recording(sound, folder=None):
    folder = folder or bundled("resources", "sounds")
    with wave.open(str(folder / f"{sound.name.lower()}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
        assert file.getframerate() == SAMPLE_RATE
        return list(array("h", file.readframes(file.getnframes())))


class FakeDevice:
    """Its stream is read by the test, so no sound moves on by itself."""

    def __init__(self):
        self.running = self.closed = False
        self.starts = 0
        self.stopped = threading.Semaphore(0)

    def start(self, stream):
        self.stream, self.running = stream, True
        self.starts += 1

    def stop(self):
        self.running = False
        self.stopped.release()

    def close(self):
        self.closed = True

    def listen(self, frames):
        """Left and right, in small buffers, once the player has taken in every sound."""
        assert self.stopped.acquire(timeout=10)
        samples = []
        while len(samples) < 2 * frames:
            samples += self.stream.send(500)
        return samples[: 2 * frames : 2], samples[1 : 2 * frames : 2]


@pytest.fixture
def device():
    return FakeDevice()


@pytest.fixture
def player(device):
    player = SoundPlayer(lambda: device, idle_seconds=0.05)
    yield player
    player.close()


@pytest.mark.parametrize(
    ("pan", "volume", "gains"),
    [(-1, 1, (1, 0)), (1, 1, (0, 1)), (0, 1, (0.7071, 0.7071)), (-7, 0.25, (0.25, 0))],
)
def test_a_sound_is_panned_and_scaled(player, device, pan, volume, gains):
    player.set_volume(volume)
    player.play(Sound.FOUNDATION, pan)
    source = [*recording(Sound.FOUNDATION), *[0] * 1000]
    for side, gain in zip(device.listen(len(source)), gains, strict=True):
        assert side == pytest.approx([value * gain for value in source], abs=1)


def test_overlapping_sounds_are_added(player, device):
    player.play(Sound.WIN, -1)
    player.play(Sound.EDGE, -1)
    pairs = list(zip(recording(Sound.WIN), recording(Sound.EDGE), strict=False))
    assert device.listen(len(pairs))[0] == [a + b for a, b in pairs]


def test_the_same_sound_many_times_at_once_is_no_louder(player, device):
    for _ in range(20):
        player.play(Sound.FOUNDATION, -1)
    source = recording(Sound.FOUNDATION)
    assert device.listen(len(source))[0] == source


def test_muting_silences_a_sound_that_is_playing(player, device):
    player.play(Sound.WIN)
    player.set_volume(0)
    assert device.listen(2000) == ([0] * 2000, [0] * 2000)


def test_no_device_is_opened_until_a_sound_is_to_be_heard():
    opened = []
    player = SoundPlayer(lambda: opened.append(True))
    player.set_volume(0)
    player.play(Sound.WIN)
    assert "sound" not in [thread.name for thread in threading.enumerate()]
    player.close()
    assert not opened


def test_the_device_stops_when_idle_and_starts_for_the_next_sound(player, device):
    for starts in (1, 2):
        player.play(Sound.EDGE)
        assert any(device.listen(2000)[0])
        assert (device.running, device.starts) == (False, starts)
    player.close()
    player.play(Sound.EDGE)
    assert device.closed


def test_play_does_not_wait_for_a_slow_device(device):
    may_open = threading.Event()
    player = SoundPlayer(lambda: may_open.wait(10) and device, idle_seconds=0.05)
    player.play(Sound.DRAW)
    assert device.starts == 0
    may_open.set()
    assert any(device.listen(1000)[0])
    player.close()


def test_sounds_come_back_when_a_device_does(qtbot, device):
    plugged_in, looks = threading.Event(), []

    def open_device():
        looks.append(time.monotonic())
        if not plugged_in.is_set():
            raise OSError("no device")
        return device

    def play_until(condition):
        qtbot.waitUntil(lambda: player.play(Sound.DRAW) or condition(), timeout=30_000)

    player = SoundPlayer(open_device, idle_seconds=0.05, retry_seconds=0.2)
    play_until(lambda: len(looks) >= 2)
    assert looks[1] - looks[0] >= 0.2  # Not once for each sound.
    plugged_in.set()
    play_until(lambda: device.starts > 0)
    assert any(device.listen(1000)[0])
    player.close()


def test_a_mono_sound_is_the_same_on_both_sides(player, device):
    player.set_mono(True)
    player.play(Sound.FOUNDATION, -1)
    left, right = device.listen(2000)
    assert any(left)
    assert left == pytest.approx(right, abs=1)


def test_an_unplugged_device_gives_way_to_the_next(qtbot, device):
    unplugged = FakeDevice()
    unplugged.start = lambda stream: 1 / 0
    player = SoundPlayer(iter([unplugged, device]).__next__, idle_seconds=0.05)
    player.play(Sound.DRAW)
    qtbot.waitUntil(lambda: unplugged.closed, timeout=30_000)
    player.play(Sound.EDGE, -1)
    source = recording(Sound.EDGE)
    assert device.listen(len(source))[0] == source
    player.close()


def test_sounds_come_back_after_the_audio_server_died_in_mid_sound(qtbot, device, monkeypatch):
    monkeypatch.setattr("canfield_qt.output.sound._DEAD_SECONDS", 0.02)
    dead = FakeDevice()  # It claims to run, and nothing reads it.
    player = SoundPlayer(iter([dead, device]).__next__, idle_seconds=60)
    player.play(Sound.WIN)
    qtbot.waitUntil(lambda: dead.running)
    time.sleep(0.03)
    player.play(Sound.EDGE, -1)
    qtbot.waitUntil(lambda: device.running)
    assert list(device.stream.send(200)[::2]) == recording(Sound.EDGE)[:200]
    player.close()
    assert dead.closed


@pytest.mark.parametrize("preparation", ["", "sys.modules['miniaudio'] = None"])
def test_without_speakers_or_miniaudio_nothing_is_printed(tmp_path, preparation):
    script = f"""
import sys, threading
from canfield_qt.output.sound import Sound, SoundPlayer, open_speakers
tried = threading.Event()
def open_device():
    try:
        return open_speakers()
    finally:
        tried.set()
player = SoundPlayer(open_device)
assert "miniaudio" not in sys.modules
{preparation}
player.set_volume(1e-9)
player.play(Sound.WIN)
assert tried.wait(30)
"""
    nowhere = {"HOME": str(tmp_path), "PULSE_SERVER": f"unix:{tmp_path}/none"}
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT, env=nowhere, capture_output=True)
    assert (run.returncode, run.stderr) == (0, b"")


def test_miniaudio_plays_the_stream_to_its_end(qtbot):
    import miniaudio

    heard = []

    class Tapped(miniaudio.PlaybackDevice):
        def start(self, stream):
            def tap():
                frames = yield
                while True:
                    samples = stream.send(frames)
                    heard.extend(samples[::2])
                    frames = yield samples

            next(tapped := tap())
            super().start(tapped)

    null = [miniaudio.Backend.NULL]
    player = SoundPlayer(lambda: Tapped(sample_rate=SAMPLE_RATE, buffersize_msec=25, backends=null))
    player.play(Sound.DRAW, -1)
    source = recording(Sound.DRAW)
    qtbot.waitUntil(lambda: len(heard) >= len(source), timeout=30_000)
    player.close()
    assert heard[: len(source)] == source


@pytest.mark.parametrize("sound", Sound)
def test_each_sound_is_short_soft_and_free_of_clicks(sound):
    samples = recording(sound)
    assert len(samples) / SAMPLE_RATE <= (1 if sound is Sound.WIN else 0.25)
    assert 0.2 < max(map(abs, samples)) / 32767 < 0.35
    assert samples[0] == samples[-1] == 0


def test_the_files_are_what_the_script_makes(tmp_path):
    subprocess.run([sys.executable, ROOT / "packaging" / "make_sounds.py", tmp_path], check=True)
    for sound in Sound:
        assert recording(sound) == pytest.approx(recording(sound, tmp_path), abs=1)
