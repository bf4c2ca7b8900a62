"""Runs solver jobs in a worker process, most urgent first."""

import logging
import sys
from collections.abc import Callable, Hashable, Sequence
from enum import IntEnum
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QProcess, QTimer, Signal

from canfield_qt.solver.protocol import Job, decode, encode

_MOST_FAILURES = 3  # Only failures in a row count.
# A worker that gives no sign of life for a job's own limit and this long is taken to hang.
_GRACE_SECONDS = 5.0
_SECONDS_WITHOUT_LIMIT = 120.0  # Some jobs, such as finding a deal, have no limit.
UNASKED_AFTER_MS = 400  # Work that nobody waits for leaves the processor to the first paint.
_LINGER_MS = 2000  # One job often leads to another.
_log = logging.getLogger(__name__)


class Urgency(IntEnum):
    AWAITED = 0
    CHECK = 1
    AHEAD = 2
    SPARE_TIME = 3


class _Order(NamedTuple):
    name: Hashable
    job: Job
    urgency: Urgency
    deliver: Callable[[Any], None]


def worker_command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, "--worker"]
    return [sys.executable, "-m", "canfield_qt", "--worker"]


class SolverClient(QObject):
    """A worker that dies or hangs is replaced, and its job begun again."""

    gave_up = Signal()  # No worker will run, and the player was waiting. A later job tries anew.

    def __init__(self, command: Sequence[str]) -> None:
        super().__init__()
        self._command = command
        self._orders: dict[Hashable, _Order] = {}
        self._running: _Order | None = None
        self._tickets = count(1)
        self._ticket = 0
        self._failures = 0
        self._closed = False
        self._process: QProcess | None = None
        # It is deferred, so that neither a key's message nor the first paint waits for the worker.
        self._dispatch_soon = QTimer(self, singleShot=True, interval=0)
        self._dispatch_soon.timeout.connect(self._dispatch)
        self._starting = QTimer(self, singleShot=True)
        self._starting.timeout.connect(self._dispatch)
        self._starting.start(UNASKED_AFTER_MS)
        self._watchdog = QTimer(self, singleShot=True)
        self._watchdog.timeout.connect(self._end_worker)
        self._is_on_call = True
        self._linger = QTimer(self, singleShot=True, interval=_LINGER_MS)
        self._linger.timeout.connect(self._dismiss_worker)

    @property
    def process_id(self) -> int | None:
        return self._process.processId() if self._process else None

    @property
    def is_idle(self) -> bool:
        return not self._orders

    def is_asked(self, name: Hashable) -> bool:
        return name in self._orders

    def submit(
        self, name: Hashable, job: Job, urgency: Urgency, deliver: Callable[[Any], None]
    ) -> None:
        """Queue a job in place of any other of the same name, whose answer then never comes."""
        self._orders[name] = _Order(name, job, urgency, deliver)
        self._dispatch_soon.start()

    def cancel(self, name: Hashable) -> None:
        if self._orders.pop(name, None):
            self._dispatch_soon.start()

    def keep_on_call(self, is_on_call: bool) -> None:
        """A worker on call answers sooner. Otherwise it ends when idle, and frees its memory."""
        if is_on_call != self._is_on_call:
            self._is_on_call = is_on_call
            self._dispatch_soon.start()

    def close(self) -> None:
        self._closed, self._ticket = True, 0
        self._orders.clear()
        if process := self._process:
            self._process = None
            process.kill()
            process.waitForFinished(1000)

    def _dispatch(self) -> None:
        order = min(self._orders.values(), key=lambda order: order.urgency, default=None)
        (self._linger.stop if order or self._is_on_call else self._linger.start)()
        if self._closed or order is self._running:
            return
        can_wait = order is None or order.urgency is not Urgency.AWAITED
        if can_wait and self._starting.isActive() and not self._process:
            return
        self._running, self._ticket = order, next(self._tickets)
        self._watchdog.stop()
        if order or self._process:
            process = self._process or self._start_worker()
            if process is self._process:
                process.write(encode(self._ticket, order.job if order else None))
                if order:
                    self._watch_over(order.job)

    def _watch_over(self, job: Job) -> None:
        seconds = getattr(job, "seconds", _SECONDS_WITHOUT_LIMIT) + _GRACE_SECONDS
        # The last worker may only have been slow to start, on a busy machine.
        self._watchdog.start(round(1000 * seconds * 3**self._failures))

    def _start_worker(self) -> QProcess:
        process = self._process = QProcess(self)
        # From here `-m` finds this very package, and nothing in the player's current folder.
        process.setWorkingDirectory(str(Path(__file__).resolve().parents[2]))
        process.readyReadStandardOutput.connect(self._read)
        process.stateChanged.connect(self._follow_state)
        process.start(self._command[0], list(self._command[1:]))
        return process

    def _dismiss_worker(self) -> None:
        if self.is_idle and (process := self._process):
            self._process = None
            process.stateChanged.disconnect(self._follow_state)  # This is no failure.
            process.finished.connect(process.deleteLater)
            process.kill()

    def _end_worker(self) -> None:
        if self._process:
            self._process.kill()

    def _follow_state(self, state: QProcess.ProcessState) -> None:
        if state is QProcess.ProcessState.NotRunning and (process := self._process):
            complaint = bytes(process.readAllStandardError().data()).decode(errors="replace")
            _log.warning("The solver worker ended. %s", complaint)
            process.deleteLater()
            self._process = self._running = None
            self._failures += 1
            if self._failures == _MOST_FAILURES:
                self._give_up()
            self._dispatch_soon.start()

    def _give_up(self) -> None:
        orders, self._orders, self._failures = self._orders, {}, 0
        if any(order.urgency is Urgency.AWAITED for order in orders.values()):
            self.gave_up.emit()

    def _read(self) -> None:
        while self._process and self._process.canReadLine():
            if (line := bytes(self._process.readLine().data())).isspace():
                # It is still searching. Its limits are processor time, of which it may get little.
                if self._watchdog.isActive():
                    self._watchdog.start()
                continue
            try:
                ticket, answer = decode(line)
            except ValueError:
                _log.exception("The solver worker sent something that is no answer.")
                self._end_worker()
                return
            self._failures = 0
            self._deliver(ticket, answer)

    def _deliver(self, ticket: int, answer: object) -> None:
        order = self._running
        if ticket != self._ticket or order is None:
            return
        self._running = None
        self._watchdog.stop()
        self._dispatch_soon.start()
        if self._orders.get(order.name) is order:
            del self._orders[order.name]
            order.deliver(answer)
