"""Short sounds, panned to the pile. All that is slow happens on a thread of its own."""

import atexit
import ctypes
import sys
import threading
import wave
from array import array
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from math import cos, pi, sin
from operator import add
from queue import Empty, SimpleQueue
from time import monotonic, sleep
from typing import NamedTuple, Protocol

from canfield_qt.paths import bundled

SAMPLE_RATE = 22_050
_BUFFER_MS = 25
_MOST_VOICES = 6
_LOUDEST = 32_767
_IDLE_SECONDS = 2.0  # Longer than any sound.
_SPEECH_FIRST_SECONDS = 0.02  # Loading miniaudio takes Python's lock from the main thread.
_STALE_SECONDS = 0.5  # A sound that comes later than this would seem to answer another key.
# A device whose server has died still claims to run, but asks for no more samples.
_DEAD_SECONDS = 0.5
_RETRY_SECONDS = 3.0  # How often a missing device is looked for, while there are sounds to play.

# It is sent a number of frames, and yields as many: 16-bit samples, left and right in turn.
Stream = Generator["array[int]", int, None]


class Sound(Enum):
    PICK_UP = auto()
    PUT_DOWN = auto()
    DRAW = auto()
    FOUNDATION = auto()
    REFUSAL = auto()
    EDGE = auto()
    TURN_OVER = auto()
    WIN = auto()


class Speakers(Protocol):
    running: bool

    def start(self, stream: Stream, /) -> None: ...
    def stop(self) -> None: ...
    def close(self) -> None: ...


@dataclass
class _Voice:
    samples: "array[int]"
    left: float
    right: float
    played: int = 0


class _Wanted(NamedTuple):
    sound: Sound
    pan: float
    asked_at: float


class _Mixer:
    def __init__(self) -> None:
        self.volume = 1.0
        self.last_read = 0.0  # When a device last asked for samples.
        self._voices: list[_Voice] = []
        self._lock = threading.Lock()

    def add(self, sound: Sound, pan: float) -> None:
        # Equal power: a sound is as loud at one side as in the middle.
        angle = (max(-1.0, min(pan, 1.0)) + 1) * pi / 4
        voice = _Voice(_samples(sound), cos(angle), sin(angle))
        with self._lock:
            # Four cards going up at once must not be four times as loud.
            others = [v for v in self._voices if v.played or v.samples is not voice.samples]
            self._voices = [*others, voice][-_MOST_VOICES:]

    def clear(self) -> None:
        with self._lock:
            self._voices = []

    def stream(self) -> Stream:
        self.last_read = monotonic()
        frames = yield array("h")
        while True:
            self.last_read = monotonic()
            frames = yield self._mix(frames)

    def _mix(self, frames: int) -> "array[int]":
        mixed = [0.0] * (2 * frames)
        with self._lock:
            if not self._voices:
                return array("h", bytes(4 * frames))
            for voice in self._voices:
                piece = voice.samples[voice.played : voice.played + frames]
                voice.played += len(piece)
                for side, gain in enumerate((voice.left, voice.right)):
                    part = slice(side, 2 * len(piece), 2)
                    mixed[part] = map(add, mixed[part], map((gain * self.volume).__mul__, piece))
            self._voices = [voice for voice in self._voices if voice.played < len(voice.samples)]
        if max(map(abs, mixed), default=0) > _LOUDEST:
            mixed = [max(-_LOUDEST, min(value, _LOUDEST)) for value in mixed]
        return array("h", map(round, mixed))


@cache
def _samples(sound: Sound) -> "array[int]":
    path = bundled("resources", "sounds", f"{sound.name.lower()}.wav")
    with suppress(OSError, EOFError, ValueError, wave.Error), wave.open(str(path)) as file:
        return array("h", file.readframes(file.getnframes()))
    return array("h")


def open_speakers() -> Speakers:
    """The system's default output. Raises if there is none."""
    import miniaudio  # type: ignore[import-untyped]

    if sys.platform == "linux":
        _quieten_alsa()
    # JACK complains on stderr when it has no server, and NULL would spin for nobody to hear.
    unwanted = {miniaudio.Backend.JACK, miniaudio.Backend.NULL, miniaudio.Backend.CUSTOM}
    device: Speakers = miniaudio.PlaybackDevice(
        sample_rate=SAMPLE_RATE,
        buffersize_msec=_BUFFER_MS,
        backends=[backend for backend in miniaudio.Backend if backend not in unwanted],
        app_name="Canfield",
    )
    return device


@cache
def _quieten_alsa() -> object:
    """ALSA prints a page of errors if there is no card. The cache keeps the handler alive."""
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    with suppress(OSError, AttributeError):
        alsa = ctypes.CDLL("libasound.so.2")
        alsa.snd_lib_error_set_handler(handler)
        atexit.register(alsa.snd_lib_error_set_handler, None)
    return handler


class SoundPlayer:
    """Plays sounds if it can. The device runs only while there is one to play."""

    def __init__(
        self,
        open_device: Callable[[], Speakers] = open_speakers,
        idle_seconds: float = _IDLE_SECONDS,
        retry_seconds: float = _RETRY_SECONDS,
    ) -> None:
        self._open_device = open_device
        self._idle_seconds, self._retry_seconds = idle_seconds, retry_seconds
        self._mixer = _Mixer()
        self._wanted: SimpleQueue[_Wanted | None] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._is_mono = False
        self._is_closed = False

    def set_volume(self, volume: float) -> None:
        """The volume runs from 0, which mutes, to 1."""
        self._mixer.volume = max(0.0, min(float(volume), 1.0))

    def set_mono(self, mono: bool) -> None:
        """Play every sound alike on both sides, for a player who hears with one ear."""
        self._is_mono = mono

    def play(self, sound: Sound, pan: float = 0.0) -> None:
        """Start a sound, from -1 (left) to 1 (right), and return at once."""
        if self._is_closed or not self._mixer.volume:
            return
        if self._thread is None:
            thread = threading.Thread(target=self._serve, name="sound", daemon=True)
            try:
                thread.start()
            except RuntimeError:  # The system has no thread to spare.
                return
            self._thread = thread
            atexit.register(self.close)  # The device must not call into a Python that has ended.
        self._wanted.put(_Wanted(sound, 0.0 if self._is_mono else pan, monotonic()))

    def close(self) -> None:
        self._is_closed = True
        if self._thread is not None:
            atexit.unregister(self.close)
            self._wanted.put(None)
            self._thread.join(timeout=1)
            self._thread = None

    def _serve(self) -> None:
        sleep(_SPEECH_FIRST_SECONDS)
        next_look, unplayed = 0.0, None
        while not self._is_closed and (wanted := unplayed or self._wanted.get()):
            unplayed = None
            if wanted.asked_at < next_look:
                continue
            try:
                device = self._open_device()
            except Exception:  # No miniaudio, no device, or whatever a driver comes up with.
                next_look = monotonic() + self._retry_seconds
                continue
            # A device that fails later was unplugged; the next sound opens the new default.
            with suppress(Exception), closing(device):
                unplayed = self._play_on(device, wanted)
            self._mixer.clear()

    def _play_on(self, device: Speakers, first: _Wanted) -> _Wanted | None:
        """Play until the player closes, or return the sound at which the device proved dead."""
        self._mixer.add(first.sound, first.pan)
        self._start(device)
        while wanted := self._next_sound(device):
            if device.running and monotonic() - self._mixer.last_read > _DEAD_SECONDS:
                return wanted
            if monotonic() - wanted.asked_at < _STALE_SECONDS:
                self._mixer.add(wanted.sound, wanted.pan)
            try:
                self._start(device)
            except Exception:  # Its server died while it was stopped.
                return wanted
        return None

    def _start(self, device: Speakers) -> None:
        if not device.running:
            stream = self._mixer.stream()
            next(stream)
            device.start(stream)

    def _next_sound(self, device: Speakers) -> _Wanted | None:
        try:
            return self._wanted.get(timeout=self._idle_seconds)
        except Empty:
            device.stop()
            return self._wanted.get()
