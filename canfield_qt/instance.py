"""One window for each data folder: a later launch hands its request to the first."""

import ctypes
import json
import os
import sys
import zlib
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from PySide6.QtCore import QDir, QLockFile, QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

# The first instance answers once its event loop runs, so this must outlast a slow start.
ANSWER_WAIT_MS = 5000


@dataclass(frozen=True)
class LaunchRequest:
    """What a launch asked for."""

    file: str | None = None  # An absolute path.
    deal: int | None = None
    draw: int | str | None = None  # A mode of Canfield, or the key of a relative.
    language: str | None = None
    daily: bool = False
    lesson: bool = False
    voice: bool = False
    switches: int | None = None
    activation_token: str | None = None  # Wayland's leave to bring a window to the front.


class SingleInstance(QObject):
    """Create it after the QCoreApplication."""

    requested = Signal(object)  # A LaunchRequest from a later launch.

    def __init__(self, data_folder: Path, *, answer_wait_ms: int = ANSWER_WAIT_MS) -> None:
        super().__init__()
        self._folder, self._wait_ms = Path(os.path.realpath(data_folder)), answer_wait_ms
        self._name = f"canfield-{zlib.crc32(os.fsencode(self._folder)):08x}"
        if sys.platform != "win32":  # There it names a pipe, and elsewhere a file.
            self._name = f"{os.getenv('XDG_RUNTIME_DIR') or QDir.tempPath()}/{self._name}"
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)

    def claim(self, request: LaunchRequest) -> bool:
        """True if this launch is to open a window; False if another has taken the request."""
        lock = QLockFile(str(self._folder / "instance.lock"))  # Launches take turns.
        with suppress(OSError):  # Without the lock, two windows are better than none.
            self._folder.mkdir(parents=True, exist_ok=True)
            lock.tryLock(self._wait_ms)
        is_first = not self._hand_over(request)
        if is_first:
            QLocalServer.removeServer(self._name)  # That of a killed or a hung instance.
            self._server.listen(self._name)
        lock.unlock()
        return is_first

    def release(self) -> None:
        """Stop listening, so that the next launch opens a window."""
        self._server.close()

    def _hand_over(self, request: LaunchRequest) -> bool:
        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(self._wait_ms):
            return False
        if sys.platform == "win32":  # Pass on our right to the foreground.
            ctypes.windll.user32.AllowSetForegroundWindow(-1)
        socket.write(f"{json.dumps(asdict(request))}\n".encode())
        socket.flush()
        is_taken = socket.waitForReadyRead(self._wait_ms)
        socket.abort()
        return is_taken

    def _accept(self) -> None:
        while self._server.hasPendingConnections():
            socket = self._server.nextPendingConnection()
            socket.disconnected.connect(socket.deleteLater)
            socket.readyRead.connect(self._receive)

    def _receive(self) -> None:
        socket = self.sender()
        if not isinstance(socket, QLocalSocket) or not socket.canReadLine():
            return
        try:
            request = LaunchRequest(**json.loads(bytes(socket.readLine().data())))
        except (TypeError, ValueError):  # A later release sent it, and opens its own window.
            socket.abort()
            return
        socket.write(b"\n")
        socket.flush()
        # A launch that gave up waiting has opened its own window.
        if socket.state() == QLocalSocket.LocalSocketState.ConnectedState:
            self.requested.emit(request)
