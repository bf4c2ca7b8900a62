"""Start-up time against an empty PySide6 window, and memory at rest. Linux, with a display.

xvfb-run -a -s "-screen 0 1920x1080x24" .venv/bin/python -m benchmarks.start
"""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 15

# Both programs report at the same point: when their window has first been painted.
REPORT_FIRST_PAINT = """
from PySide6.QtWidgets import QApplication
def exec_and_report(application):
    (window,) = [w for w in application.topLevelWidgets() if w.isVisible()]
    while not window.windowHandle().isExposed():
        application.processEvents()
    application.processEvents()
    print(flush=True)
    return real_exec()
real_exec, QApplication.exec = QApplication.exec, exec_and_report
"""
EMPTY = """
from PySide6.QtWidgets import QMainWindow
application = QApplication([])
window = QMainWindow()
window.resize(1180, 860)
window.show()
application.exec()
"""
CANFIELD = """
from canfield_qt.__main__ import main
main([])
"""
WIN_A_GAME = """
from PySide6.QtCore import QTimer
def play_and_exec(application):
    (model,) = [w.model for w in application.topLevelWidgets() if w.isVisible()]
    timer = QTimer(interval=50)
    is_ready = lambda: not (model.session.position.is_won or model.coach.is_thinking)
    timer.timeout.connect(lambda: is_ready() and model.coach.play_hint())
    timer.start()
    return exec_and_report(application)
QApplication.exec = play_and_exec
"""


def memory_mb(pid: int | str, field: str) -> float:
    found = re.search(rf"^{field}:\s+(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.M)
    return int(found[1]) * 1024 / 1e6 if found else 0.0


def launch(program: str, home: str, *, weigh_after: float = 0) -> float:
    """The seconds until the first paint."""
    env = os.environ | {f"XDG_{name}_HOME": home for name in ("CONFIG", "DATA", "STATE")}
    env.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed app has its bytecode.
    command = [sys.executable, "-c", REPORT_FIRST_PAINT + program]
    began = time.perf_counter()
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        assert process.stdout.readline(), "the program did not start"
        seconds = time.perf_counter() - began
        if weigh_after:
            time.sleep(weigh_after)
            workers = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
            window, worker = (
                memory_mb(process.pid, "Rss"),
                sum(memory_mb(w, "Rss") for w in workers),
            )
            print(
                f"  resident: {window:.0f} MB + worker {worker:.0f} MB = {window + worker:.0f} MB"
            )
        process.terminate()
    return seconds


def main() -> None:
    empty, first, resumed = [], [], []
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as home:
            empty.append(launch(EMPTY, home))
            first.append(launch(CANFIELD, home))
            resumed.append(launch(CANFIELD, home))
    floor = statistics.median(empty)
    for name, times in ("empty window", empty), ("resumed table", resumed), ("first start", first):
        median = statistics.median(times)
        print(
            f"{name}: median {median:.3f} s ({median / floor:.2f} times), worst {max(times):.3f} s"
        )
    with tempfile.TemporaryDirectory() as home:
        print("empty window")
        launch(EMPTY, home, weigh_after=5)
        launch(CANFIELD, home)
        print("resumed table, idle worker")
        launch(CANFIELD, home, weigh_after=5)
        print("after a won game, with sound")
        launch(WIN_A_GAME + CANFIELD, home, weigh_after=25)


if __name__ == "__main__":
    main()
