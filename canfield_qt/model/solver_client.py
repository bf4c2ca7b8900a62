"""Runs solver jobs in a worker process, most urgent first."""

import logging
import sys
import threading
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import count
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QProcess, Qt, QTimer, Signal

from canfield_qt.solver.protocol import Answer, Job, decode_answer, encode_job

_FAILURES_BEFORE_FALLBACK = 3
_log = logging.getLogger(__name__)


class Urgency(IntEnum):
    AWAITED = 0
    CHECK = 1
    AHEAD = 2


@dataclass(frozen=True, eq=False)
class _Request:
    name: Hashable
    job: Job
    urgency: Urgency
    deliver: Callable[[Any], None]


def worker_command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, "--worker"]
    return [sys.executable, "-m", "canfield_qt", "--worker"]


class SolverClient(QObject):
    """A worker that dies is restarted. If none will run, a thread does the work."""

    _answered_by_thread = Signal(int, object)

    def __init__(self, command: Sequence[str]) -> None:
        super().__init__()
        self._command = command
        self._requests: dict[Hashable, _Request] = {}
        self._running: _Request | None = None
        self._tickets = count(1)
        self._ticket = 0
        self._failures = 0
        self._closed = False
        self._process: QProcess | None = None
        self._thread: threading.Thread | None = None
        self._answered_by_thread.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        # Deferred, so that neither a key's message nor the first paint waits for the worker.
        self._dispatch_soon = QTimer(self, singleShot=True, interval=0)
        self._dispatch_soon.timeout.connect(self._dispatch)

    @property
    def process_id(self) -> int | None:
        return self._process.processId() if self._process else None

    @property
    def is_idle(self) -> bool:
        return not self._requests

    def is_asked(self, name: Hashable) -> bool:
        return name in self._requests

    def submit(
        self, name: Hashable, job: Job, urgency: Urgency, deliver: Callable[[Any], None]
    ) -> None:
        """Queue a job in place of any other of the same name, whose answer then never comes."""
        self._requests[name] = _Request(name, job, urgency, deliver)
        self._dispatch_soon.start()

    def cancel(self, name: Hashable) -> None:
        if self._requests.pop(name, None):
            self._dispatch_soon.start()

    def close(self) -> None:
        self._closed, self._ticket = True, 0
        self._requests.clear()
        if process := self._process:
            self._process = None
            process.kill()
            process.waitForFinished(1000)
        if self._thread:
            self._thread.join()

    def _dispatch(self) -> None:
        request = min(self._requests.values(), key=lambda request: request.urgency, default=None)
        if self._closed or request is self._running:
            return
        self._running, self._ticket = request, next(self._tickets)
        if self._failures >= _FAILURES_BEFORE_FALLBACK:
            if request:
                self._run_in_thread(self._ticket, request.job)
        elif request or self._process:
            process = self._process or self._start_worker()
            if process is self._process:
                process.write(encode_job(self._ticket, request.job if request else None))

    def _start_worker(self) -> QProcess:
        process = self._process = QProcess(self)
        # From here `-m` finds this very package, and nothing in the player's current folder.
        process.setWorkingDirectory(str(Path(__file__).resolve().parents[2]))
        process.readyReadStandardOutput.connect(self._read)
        process.stateChanged.connect(self._follow_state)
        process.start(self._command[0], list(self._command[1:]))
        return process

    def _follow_state(self, state: QProcess.ProcessState) -> None:
        if state is QProcess.ProcessState.NotRunning and (process := self._process):
            complaint = bytes(process.readAllStandardError().data()).decode(errors="replace")
            _log.warning("The solver worker ended. %s", complaint)
            process.deleteLater()
            self._process = self._running = None
            self._failures += 1
            self._dispatch_soon.start()

    def _read(self) -> None:
        while self._process and self._process.canReadLine():
            try:
                ticket, answer = decode_answer(bytes(self._process.readLine().data()))
            except ValueError:
                _log.exception("The solver worker sent something that is no answer.")
                self._process.kill()
                return
            self._failures = 0
            self._deliver(ticket, answer)

    def _run_in_thread(self, ticket: int, job: Job) -> None:
        from canfield_qt.solver.jobs import run  # The search is otherwise never loaded here.

        def work() -> None:
            if answer := run(job, lambda: self._ticket != ticket):
                self._answered_by_thread.emit(ticket, answer)

        if self._thread:
            self._thread.join()  # It has just been cancelled.
        self._thread = threading.Thread(target=work, daemon=True)
        self._thread.start()

    def _deliver(self, ticket: int, answer: Answer) -> None:
        request = self._running
        if ticket != self._ticket or request is None:
            return
        self._running = None
        self._dispatch_soon.start()
        if self._requests.get(request.name) is request:
            del self._requests[request.name]
            request.deliver(answer)
