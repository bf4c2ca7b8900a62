"""Start-up time against an empty PySide6 window, and memory at rest. Linux, with a display.

xvfb-run -a -s "-screen 0 1920x1080x24" .venv/bin/python -m benchmarks.start [time|memory]
"""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

RUNS = 15
REST_SECONDS = 12  # The celebration of a win is over by then.

# Both programs report at the same point: when their window has first been painted.
REPORT_FIRST_PAINT = """
import time
def watch(then=None):
    from PySide6.QtWidgets import QApplication
    def exec_and_report(application):
        (window,) = [w for w in application.topLevelWidgets() if w.isVisible() and not w.parent()]
        while not window.windowHandle().isExposed():
            time.sleep(0.0005)
            application.processEvents()
        application.processEvents()
        print(time.process_time(), flush=True)
        if then:
            then(window)
        return real_exec()
    real_exec, QApplication.exec = QApplication.exec, exec_and_report
"""
EMPTY = """
from PySide6.QtWidgets import QApplication, QMainWindow
watch()
application = QApplication([])
window = QMainWindow()
window.resize(1180, 860)
window.show()
application.exec()
"""
# The watch begins where the game itself loads Qt, so that the order of its imports is its own.
CANFIELD = """
def play(arguments, then=None):
    from canfield_qt import preflight
    from canfield_qt.__main__ import main
    look = preflight.obstacle
    preflight.obstacle = lambda: look() or watch(then)
    main(arguments)

def once(is_done, step=lambda model: None):
    def begin(window):
        from PySide6.QtCore import QTimer
        model, timer = window.parts.model, QTimer(window, interval=100)
        def tick():
            if model.solver.is_idle and is_done(model):
                timer.stop()
                print(flush=True)
            elif not model.coach.is_thinking and not is_done(model):
                step(model)
        timer.timeout.connect(tick)
        QTimer.singleShot(1000, timer.start)
    return begin
"""
# The welcome would otherwise come back at each start, and a resumed table has none.
FIRST = CANFIELD + (
    "play([], once(lambda model: not model.settings.welcome_waits,"
    " lambda model: model.preferences.change(welcome_waits=False)))"
)
START = CANFIELD + "play([], once(lambda model: True))"
PLAY = CANFIELD + (
    "play([], once(lambda model: model.session.game.done, lambda m: m.coach.play_hint()))"
)
WIN = CANFIELD + (
    "play([], once(lambda model: model.session.position.is_won, lambda m: m.coach.play_hint()))"
)


class Launch(NamedTuple):
    process: "subprocess.Popen[bytes]"
    seconds: float  # Until the first paint.
    cpu_seconds: float

    def await_rest(self) -> None:
        """Until the game has done what it was to, and the worker has found the next deals."""
        assert self.process.stdout is not None
        assert self.process.stdout.readline(), "the program ended"


@contextmanager
def launch(program: str, home: str) -> Iterator[Launch]:
    env = os.environ | {f"XDG_{name}_HOME": home for name in ("CONFIG", "DATA", "STATE", "CACHE")}
    env |= {"SPEECHD_ADDRESS": f"unix_socket:{home}/none", "SPEECHD_CMD": f"{home}/none"}
    env.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed app has its bytecode.
    command = [sys.executable, "-c", REPORT_FIRST_PAINT + program]
    began = time.perf_counter()
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout is not None
            cpu_seconds = process.stdout.readline()
            assert cpu_seconds, "the program did not start"
            yield Launch(process, time.perf_counter() - began, float(cpu_seconds))
        finally:
            process.terminate()


def resident_mb(pid: int | str) -> float:
    found = re.search(r"^Rss:\s+(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.M)
    return int(found[1]) * 1024 / 1e6 if found else 0.0


def weight(pid: int) -> str:
    workers = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    window, worker = resident_mb(pid), sum(map(resident_mb, workers))
    return f"{window:.1f} MB + worker {worker:.1f} MB = {window + worker:.1f} MB"


def weigh(name: str, program: str, home: str) -> None:
    with launch(program, home) as run:
        if program is not EMPTY:
            run.await_rest()
        print(name)
        print("  as its work ends:", weight(run.process.pid))
        time.sleep(REST_SECONDS)
        print("  at rest:", weight(run.process.pid))


def time_starts(home: str) -> None:
    runs: dict[str, list[Launch]] = {"empty window": [], "resumed table": [], "first start": []}
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as fresh:
            for name, program, folder in zip(
                runs, (EMPTY, START, START), (home, home, fresh), strict=True
            ):
                with launch(program, folder) as run:
                    runs[name].append(run)
    for clock in "seconds", "cpu_seconds":
        print(clock)
        floor = statistics.median(getattr(run, clock) for run in runs["empty window"])
        for name, launches in runs.items():
            times = [getattr(run, clock) for run in launches]
            median, worst = statistics.median(times), max(times)
            print(f"  {name}: median {median:.3f} ({median / floor:.2f} times), worst {worst:.3f}")


def main() -> None:
    parts = sys.argv[1:] or ["time", "memory"]
    with tempfile.TemporaryDirectory() as home:
        with launch(FIRST, home) as first:  # It leaves a game to resume.
            first.await_rest()
        if "time" in parts:
            time_starts(home)
        if "memory" in parts:
            weigh("empty window", EMPTY, home)
            weigh("resumed table", START, home)
            weigh("in a game, with sound and a hint", PLAY, home)
            weigh("after a won game, with sound", WIN, home)


if __name__ == "__main__":
    main()
