"""Stands in for Speech Dispatcher and a braille display, and records what Orca sends them."""

import contextlib
import html
import json
import re
import socket
import socketserver
import threading
import time
from dataclasses import dataclass, field

CHARACTERS_PER_SECOND = 20  # Decides whether a stop came before the end of a phrase.

# Loaded by Orca. Sends each braille line to the recorder instead of to a display.
ORCA_CUSTOMIZATIONS = """
import json, os, socket
from orca import braille
flash_ms = int(os.environ["BRAILLE_FLASH_MS"])
if hasattr(braille, "_STATE"):  # Orca 51
    from orca import braille_presenter, typing_echo_presenter
    typing_echo_presenter.get_presenter().set_key_echo_enabled(False)
    braille_presenter.get_presenter().set_flash_message_duration(flash_ms)
    braille.has_braille_device = lambda: True
    def showing():
        lines = braille._STATE.lines
        return lines[braille._STATE.viewport[1]].get_info().string if lines else ""
else:
    from orca import settings
    settings.enableKeyEcho = False
    settings.brailleFlashTime = flash_ms
    def showing():
        line = braille.getShowingLine()
        return (getattr(line, "getLineInfo", None) or line.get_info)()[0]
link = socket.socket(socket.AF_UNIX)
link.connect(os.environ["SPEECHD_ADDRESS"].partition(":")[2])
def refresh(*args, original=braille.refresh, **kwargs):
    original(*args, **kwargs)
    link.sendall(f"BRAILLE {json.dumps(showing())}\\r\\n".encode())
braille.refresh = refresh
braille.init = lambda *args, **kwargs: False
"""


@dataclass
class Phrase:
    text: str
    delay_ms: int
    interrupted: bool = False


@dataclass
class Step:
    """What one action made Orca say, and the lines that it put on the braille display."""

    action: str
    speech: list[Phrase] = field(default_factory=list)
    braille: list[str] = field(default_factory=list)
    braille_times: list[float] = field(default_factory=list)

    def seconds_on_braille(self, line):
        """How long the line stayed, before the next one took its place."""
        at = self.braille.index(line)
        return self.braille_times[at + 1] - self.braille_times[at]

    @property
    def heard(self):
        """The phrases that were spoken to their end."""
        return [phrase.text for phrase in self.speech if not phrase.interrupted]

    @property
    def said(self):
        """Every phrase, cut off or not."""
        return [phrase.text for phrase in self.speech]

    def __str__(self):
        said = " | ".join(p.text + " [interrupted]" * p.interrupted for p in self.speech)
        said = f"{said}  ({self.speech[0].delay_ms} ms)" if said else "(silence)"
        braille = f"\n{'':13}braille: {' | '.join(self.braille)}" if self.braille else ""
        return f"{self.action:12} {said}{braille}"


class Recorder(socketserver.ThreadingTCPServer):
    """Files what arrives under the current step."""

    daemon_threads = True

    def __init__(self, path):
        self.address_family = socket.AF_UNIX  # Only now: Windows has none, and imports this.
        super().__init__(str(path), _SpeechConnection)
        self._lock = threading.Lock()
        self.braille = ""
        self.begin("")

    def begin(self, action):
        """Start a step, as a listener would who has heard the last one out."""
        with self._lock:
            self._began = self.last_speech = time.monotonic()
            self._queue = []  # Each phrase, and when it would end.
            self.step = Step(action)
            return self.step

    def say(self, text):
        with self._lock:
            now = self.last_speech = time.monotonic()
            phrase = Phrase(" ".join(text.split()), round((now - self._began) * 1000))
            if phrase.text:
                starts = max([now] + [ends for _, ends in self._queue])
                self._queue.append((phrase, starts + len(phrase.text) / CHARACTERS_PER_SECOND))
                self.step.speech.append(phrase)

    def stop(self):
        with self._lock:
            for phrase, ends in self._queue:
                phrase.interrupted = time.monotonic() < ends
            self._queue = []

    def show(self, line):
        with self._lock:
            self.braille = line.strip()
            if self.braille and [self.braille] != self.step.braille[-1:]:
                self.step.braille.append(self.braille)
                self.step.braille_times.append(time.monotonic())


class _SpeechConnection(socketserver.StreamRequestHandler):
    """Answers as much of the SSIP protocol as Orca needs."""

    def handle(self):
        has_spoken = False
        lines = (raw.decode().rstrip("\r\n") for raw in self.rfile)
        with contextlib.suppress(ConnectionError):
            for line in lines:
                verb, _, rest = line.partition(" ")
                if verb == "BRAILLE":
                    self.server.show(json.loads(rest))
                    continue
                has_spoken |= verb in ("SPEAK", "CHAR", "KEY")
                if verb == "SPEAK":
                    self.wfile.write(b"230 OK\r\n")
                    markup = " ".join(iter(lambda: next(lines, "."), "."))
                    self.server.say(html.unescape(re.sub("<[^>]*>", "", markup)))
                elif verb in ("CHAR", "KEY"):
                    self.server.say(rest)
                elif verb in ("CANCEL", "STOP") and has_spoken:
                    # A client stops only its own speech, so the game's idle voice stops nothing.
                    self.server.stop()
                wants_number = verb in ("SPEAK", "HISTORY", "GET")
                self.wfile.write(b"200-1\r\n" * wants_number + b"200 OK\r\n")
