"""The child process that solves for the window: jobs on standard input, answers on its output.

During a long job it writes an empty line now and then, to show that it is still at work.
It uses the file descriptors, since a windowed bundle on Windows has no `sys.stdin`.
"""

import gc
import os
import signal
import sys
import threading
import time
from contextlib import suppress
from queue import SimpleQueue
from typing import BinaryIO

from canfield_qt.solver.jobs import run
from canfield_qt.solver.protocol import decode, encode
from canfield_qt.solver.search import release_memory

if sys.platform == "win32":
    import ctypes

_STDIN, _STDOUT = 0, 1
_NICENESS = 10
_PULSE_SECONDS = 1.0
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


def main() -> int:
    """Answer jobs until standard input closes."""
    _lower_priority()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is for the window.
    lines: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(lines,), daemon=True).start()
    with suppress(OSError), open(_STDOUT, "wb", closefd=False) as answers:
        while True:
            answers.write(_answer(lines, answers))
            answers.flush()
            if lines.empty():
                release_memory()
                gc.collect()  # This also empties Python's lists of spare tuples.
    return 0


def _answer(lines: SimpleQueue[bytes], answers: BinaryIO) -> bytes:
    """Wait for the next line and do its job, unless another line comes first."""
    try:
        ticket, job = decode(lines.get())
    except ValueError:
        return b""
    last_pulse = time.monotonic()

    def is_cancelled() -> bool:
        nonlocal last_pulse
        if (now := time.monotonic()) - last_pulse > _PULSE_SECONDS:
            last_pulse = now
            answers.write(b"\n")
            answers.flush()
        return not lines.empty()

    answer = job and run(job, cancelled=is_cancelled)
    return encode(ticket, answer) if answer else b""


def _listen(lines: SimpleQueue[bytes]) -> None:
    with suppress(OSError), open(_STDIN, "rb", closefd=False) as jobs:
        for line in jobs:
            lines.put(line)
    os._exit(0)  # The window is gone. There is nothing to save, and a search is slow to unwind.


def _lower_priority() -> None:
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(OSError):
            os.nice(_NICENESS)


if __name__ == "__main__":
    sys.exit(main())
