"""A connection to Speech Dispatcher, in its protocol SSIP. It never waits for an answer."""

import os
import shutil
from collections import deque
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, QSignalBlocker, Signal
from PySide6.QtNetwork import QLocalSocket

Answer = Callable[[list[str]], object]  # It is given the lines of data in a reply.
_TEXT_BEGINS = "701"
_TEXT_IS_OVER = ("702", "703")  # The events for a text's end, and for its cancellation.


def socket_path() -> str:
    """Where every client of Speech Dispatcher looks for it."""
    method, _, path = os.getenv("SPEECHD_ADDRESS", "").partition(":")
    if method == "unix_socket" and path:
        return path
    folder = os.getenv("XDG_RUNTIME_DIR") or os.getenv("XDG_CACHE_HOME") or Path.home() / ".cache"
    return f"{folder}/speech-dispatcher/speechd.sock"


def server_program() -> str | None:
    return shutil.which(os.getenv("SPEECHD_CMD") or "speech-dispatcher")


def start_server(program: str) -> None:
    """Starting it is up to its clients. It declines if the player's configuration forbids that."""
    process = QProcess()
    process.setProgram(program)
    process.setArguments(["--spawn", "-c", "unix_socket", "-S", socket_path()])
    process.setStandardOutputFile(QProcess.nullDevice())
    process.setStandardErrorFile(QProcess.nullDevice())
    process.startDetached()


class Connection(QObject):
    """Commands are answered in order, with the server's events in between."""

    lost = Signal()
    text_began = Signal()
    text_ended = Signal(str)  # It carries the id that the server gave to the text.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._answers: deque[Answer | None] = deque()
        self._data: list[str] = []
        self._socket = QLocalSocket(self)
        self._socket.readyRead.connect(self._read)
        self._socket.disconnected.connect(self.lost)

    @property
    def is_open(self) -> bool:
        return self._socket.state() is QLocalSocket.LocalSocketState.ConnectedState

    def open(self) -> bool:
        self.close()
        self._socket.connectToServer(socket_path())
        if self.is_open:
            self.send("SET self CLIENT_NAME player:canfield:voice")
        return self.is_open

    def close(self) -> None:
        with QSignalBlocker(self._socket):
            self._socket.flush()
            self._socket.abort()
        self._answers.clear()
        self._data = []

    def send(self, command: str, then: Answer | None = None) -> None:
        if self.is_open:
            self._answers.append(then)
            self._socket.write(f"{command}\r\n".encode(errors="replace"))

    def speak(self, text: str, then: Answer) -> None:
        """`then` is given the text's id. A lone character is named, even if it is a sign."""
        line = " ".join(text.split())
        if len(line) == 1:
            self.send(f"CHAR {line}", then)
        else:
            self.send("SPEAK")
            self.send("." * line.startswith(".") + f"{line}\r\n.", then)
        self.flush()

    def flush(self) -> None:
        """Send now, and not only after the window has been painted."""
        self._socket.flush()

    def _read(self) -> None:
        while self._socket.canReadLine():
            line = bytes(self._socket.readLine().data()).decode(errors="replace").rstrip("\r\n")
            code, goes_on = line[:3], line[3:4] == "-"
            if goes_on:
                self._data.append(line[4:])
                continue
            data, self._data = self._data, []
            if code == _TEXT_BEGINS:
                self.text_began.emit()
            elif code in _TEXT_IS_OVER and data:
                self.text_ended.emit(data[0])
            elif not code.startswith("7") and self._answers and (then := self._answers.popleft()):
                then(data)
