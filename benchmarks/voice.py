"""From Ctrl+T until the own voice begins, and how long it holds the window. Linux.

.venv/bin/python -m benchmarks.voice [PATH OF sd_espeak-ng]

It starts a Speech Dispatcher of its own, with eSpeak NG and no audio device.
"""

import os
import socket
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, QObject, Qt, QTimer
from PySide6.QtNetwork import QLocalSocket
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from canfield_qt.app import Canfield
from canfield_qt.instance import LaunchRequest
from canfield_qt.paths import Folders

RUNS = 7
WATCH_MS = 1500  # Long enough for the list of voices to arrive.
_CONFIG = """AudioOutputMethod "libao"
AddModule "espeak-ng" "{module}" ""
SocketPath "{home}/socket"
"""
_SERVER = '#!/bin/sh\nexec speech-dispatcher -C "$HOME" -L "$HOME" -P "$HOME/pid" -t 1 "$@"\n'


def wait(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def watch_for_speech(descriptor: int, began: list[float]) -> None:
    """See the server's word that it speaks, while the window is still too busy to read it."""
    with socket.fromfd(descriptor, socket.AF_UNIX, socket.SOCK_STREAM) as server:
        while not began:
            with suppress(BlockingIOError):
                if b"701 BEGIN" in server.recv(4096, socket.MSG_PEEK | socket.MSG_DONTWAIT):
                    began.append(time.perf_counter())
            time.sleep(0.001)


def turn_it_on() -> None:
    """Print the seconds until speech began, the CPU time until its text left, and the most CPU
    time in one turn of the window."""
    application, home = QApplication([]), Path.home()
    game = Canfield(Folders(home, home, home), LaunchRequest(deal=2, draw=3, language="en"))
    game.model.solver.cancel("rating")
    wait(2500)  # The deal is still being animated.
    began: list[float] = []
    turns = [time.thread_time()]
    ticker = QTimer(interval=1)
    ticker.timeout.connect(lambda: turns.append(time.thread_time()))
    ticker.start()
    left: list[float] = []

    def follow_first_text() -> None:
        left.append(time.thread_time())
        for each in game.window.speech.findChildren(QLocalSocket) if len(left) == 1 else ():
            if each.isOpen():
                arguments = (each.socketDescriptor(), began)
                threading.Thread(target=watch_for_speech, args=arguments, daemon=True).start()

    game.window.speech.sent.connect(follow_first_text)
    start = time.perf_counter()
    QTest.keyClick(game.window.windowHandle(), Qt.Key.Key_T, Qt.KeyboardModifier.ControlModifier)
    for part in game.window.speech.findChildren(QObject):
        if text_began := getattr(part, "text_began", None):
            text_began.connect(lambda: began.append(time.perf_counter()))
    wait(WATCH_MS)
    while not began and time.perf_counter() < start + 10:
        wait(100)
    longest = max(later - earlier for earlier, later in pairwise(turns))
    print(began[0] - start, left[0] - turns[0], longest)
    game.close()
    application.shutdown()


def measure(module: str, *, is_running: bool) -> list[float]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        home = Path(name)
        (home / "speechd.conf").write_text(_CONFIG.format(module=module, home=home))
        (home / ".libao").write_text("default_driver=null\n")
        (server := home / "server").write_text(_SERVER)
        server.chmod(0o700)
        env = os.environ | {"HOME": name, "XDG_RUNTIME_DIR": name, "QT_QPA_PLATFORM": "offscreen"}
        env |= {"SPEECHD_ADDRESS": f"unix_socket:{name}/socket", "SPEECHD_CMD": str(server)}
        running = None
        if is_running:
            command = [str(server), "-s", "-t", "0", "-c", "unix_socket", "-S", f"{name}/socket"]
            running = subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL)
        child = [sys.executable, "-m", "benchmarks.voice", "--once"]
        try:
            printed = subprocess.check_output(child, env=env)
        finally:
            if running:
                running.kill()
                running.wait()
        return [1000 * float(each) for each in printed.split()]


def main(module: str = "sd_espeak-ng") -> None:
    for is_running, title in (True, "The server runs"), (False, "The game starts the server"):
        runs = [measure(module, is_running=is_running) for _ in range(RUNS)]
        waits, works, holds = zip(*runs, strict=True)
        print(
            f"{title}: speech after {statistics.median(waits):.0f} ms (worst {max(waits):.0f}); "
            f"in CPU time, the text left after {statistics.median(works):.0f} ms, and the "
            f"window's longest turn took {max(holds):.0f} ms"
        )


if __name__ == "__main__":
    turn_it_on() if "--once" in sys.argv else main(*sys.argv[1:])
