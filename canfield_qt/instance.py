"""One window for each data folder: a later launch hands its request to the first.

The first instance listens on a local socket with a random name, in a folder that only the user
can enter, and leaves the address in the data folder. No lock outlives a launch: an instance is
alive if it answers.
"""

import json
import os
import sys
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QDeadlineTimer, QDir, QLockFile, QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from canfield_qt.engine.deal import LAST_DEAL
from canfield_qt.engine.position import DRAW_MODES

# The first instance answers once its event loop runs, so this must outlast a slow start.
ANSWER_WAIT_MS = 5000
_LOCK_WAIT_MS = 1000
_MOST_BYTES = 1 << 16
_PREFIX = "canfield-qt-"


@dataclass(frozen=True)
class LaunchRequest:
    """What a launch asked for."""

    file: str | None = None  # An absolute path.
    deal: int | None = None
    draw: int | None = None
    language: str | None = None
    daily: bool = False
    lesson: bool = False
    voice: bool = False
    switches: int | None = None
    activation_token: str | None = None  # Wayland's leave to bring a window to the front.


class _Address(NamedTuple):
    folder: str  # A copy of a data folder must not lead to the original's window.
    channel: str
    answer: str  # A secret, so that nobody else can pose as the first instance.


class SingleInstance(QObject):
    """Create it after the QCoreApplication."""

    requested = Signal(object)  # A LaunchRequest from a later launch.

    def __init__(self, data_folder: Path, *, answer_wait_ms: int = ANSWER_WAIT_MS) -> None:
        super().__init__()
        self._folder = Path(os.path.realpath(data_folder))
        self._address_file = self._folder / "instance.json"
        self._answer_wait_ms = answer_wait_ms
        self._address: _Address | None = None
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)

    def claim(self, request: LaunchRequest) -> bool:
        """True if this launch is to open a window; False if another has taken the request."""
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
        while self._address is None:
            known = self._read_address()
            if known and _hand_over(request, known, self._answer_wait_ms):
                return False
            lock = QLockFile(str(self._folder / "instance.lock"))
            lock.setStaleLockTime(_LOCK_WAIT_MS)
            lock.tryLock(_LOCK_WAIT_MS)  # Without the lock, two windows are better than none.
            try:
                if self._read_address() in (known, None):  # Or another launch was quicker.
                    self._listen()
                    break
            finally:
                lock.unlock()
        return True

    def release(self) -> None:
        """Stop listening, so that the next launch opens a window."""
        self._server.close()
        if self._address is None:
            return
        if self._read_address() == self._address:
            with suppress(OSError):
                self._address_file.unlink()
        _remove_channel(self._address.channel)
        self._address = None

    def _read_address(self) -> _Address | None:
        with suppress(OSError, ValueError, TypeError, RecursionError):
            address = _Address(**json.loads(self._address_file.read_bytes()))
            is_text = all(isinstance(part, str) and "\0" not in part for part in address)
            if is_text and address.folder == str(self._folder):
                return address
        return None

    def _listen(self) -> None:
        for channel in _channel_names():
            with suppress(OSError):
                if sys.platform != "win32":
                    Path(channel).parent.mkdir(mode=0o700)
                if self._server.listen(channel):
                    self._address = _Address(str(self._folder), channel, os.urandom(16).hex())
                    self._publish(self._address)
                    return
                _remove_channel(channel)

    def _publish(self, address: _Address) -> None:
        try:
            self._address_file.unlink(missing_ok=True)
            self._address_file.touch(mode=0o600)
            self._address_file.write_text(json.dumps(address._asdict()), encoding="ascii")
        except OSError:
            self.release()

    def _accept(self) -> None:
        while self._server.hasPendingConnections():
            socket = self._server.nextPendingConnection()
            socket.disconnected.connect(socket.deleteLater)
            socket.readyRead.connect(self._receive)

    def _receive(self) -> None:
        socket = self.sender()
        assert isinstance(socket, QLocalSocket)
        if not socket.canReadLine() and socket.bytesAvailable() < _MOST_BYTES:
            return
        request = _parse(bytes(socket.readLine(_MOST_BYTES).data()))
        if request is None or self._address is None:
            socket.abort()
            return
        socket.write(f"{self._address.answer}\n".encode())
        socket.flush()
        # A launch that gave up waiting has opened its own window.
        is_waiting = socket.state() == QLocalSocket.LocalSocketState.ConnectedState
        socket.disconnectFromServer()
        if is_waiting:
            self.requested.emit(request)


def _channel_names() -> list[str]:
    """Names to try in turn: a socket's path may be no longer than about 100 bytes."""
    name = _PREFIX + os.urandom(8).hex()
    if sys.platform == "win32":
        return [name]
    places = [os.environ.get("XDG_RUNTIME_DIR", ""), QDir.tempPath(), "/tmp"]
    return [str(Path(place, name, "socket")) for place in places if Path(place).is_absolute()]


def _is_private(channel: str) -> bool:
    """Whether the socket is in one of our folders, which no other user can have made."""
    if sys.platform == "win32":
        return channel.startswith(_PREFIX)
    folder = Path(channel).parent
    try:
        found = folder.lstat()
    except (OSError, ValueError):
        return False
    is_closed = found.st_uid == os.getuid() and not found.st_mode & 0o077
    return is_closed and folder.name.startswith(_PREFIX) and Path(channel).name == "socket"


def _remove_channel(channel: str) -> None:
    if sys.platform != "win32" and _is_private(channel):
        with suppress(OSError):
            Path(channel).unlink(missing_ok=True)
            Path(channel).parent.rmdir()


def _hand_over(request: LaunchRequest, address: _Address, wait_ms: int) -> bool:
    if not _is_private(address.channel):
        return False
    deadline = QDeadlineTimer(wait_ms)
    socket = QLocalSocket()
    socket.connectToServer(address.channel)
    try:
        if not socket.waitForConnected(wait_ms):
            _remove_channel(address.channel)  # Left by a crash.
            return False
        socket.write(f"{json.dumps(asdict(request))}\n".encode())
        socket.flush()
        while not socket.canReadLine():
            if deadline.hasExpired() or not socket.waitForReadyRead(deadline.remainingTime()):
                break
        return bytes(socket.readLine().data()).decode("latin-1") == f"{address.answer}\n"
    finally:
        socket.abort()


def _parse(line: bytes) -> LaunchRequest | None:
    try:
        values = json.loads(line)
        file, deal, draw, language, *more = (values[name] for name in asdict(LaunchRequest()))
    except (ValueError, TypeError, KeyError, RecursionError):
        return None
    is_valid = (
        (file is None or (type(file) is str and "\0" not in file and Path(file).is_absolute()))
        and (deal is None or (type(deal) is int and 1 <= deal <= LAST_DEAL))
        and (draw is None or (type(draw) is int and draw in DRAW_MODES))
        and (language is None or type(language) is str)
    )
    return LaunchRequest(file, deal, draw, language, *more) if is_valid else None
