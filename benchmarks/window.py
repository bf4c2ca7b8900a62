"""How quickly the real window answers and draws, and what it costs at rest. Linux, with a display.

xvfb-run -a -s "-screen 0 1920x1080x24" .venv/bin/python -m benchmarks.window [PART...]
"""

import gc
import os
import random
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.records import fill
from benchmarks.start import resident_mb
from canfield_qt.app import Canfield
from canfield_qt.engine.deal import deal
from canfield_qt.engine.position import Pile
from canfield_qt.engine.rules import DRAW, Move, legal_moves
from canfield_qt.instance import LaunchRequest
from canfield_qt.model.place import Place
from canfield_qt.model.reports import Hinted, Report
from canfield_qt.model.solver_client import Urgency
from canfield_qt.paths import Folders
from canfield_qt.solver.protocol import SolveJob

KEYS = ["Space"] * 6 + ["1", "2", "3", "4", "R", "W", "W", "U", "T", "Shift+2", "Shift+S"]
HINTED_GAMES, WON_GAMES = 100, 550
LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def report(name: str, seconds: list[float]) -> None:
    ms = sorted(1000 * each for each in seconds)
    median, high = ms[len(ms) // 2], ms[int(len(ms) * 0.99)]
    print(f"{name}: median {median:.1f} ms, 99% {high:.1f} ms, worst {ms[-1]:.1f} ms (n={len(ms)})")


@cache
def _pause() -> tuple[QEventLoop, QTimer]:
    """One for all waits, so that waiting adds nothing to the memory that is measured."""
    loop = QEventLoop()
    timer = QTimer(loop, singleShot=True)
    timer.timeout.connect(loop.quit)
    return loop, timer


def run_for(seconds: float) -> None:
    loop, timer = _pause()
    timer.start(round(seconds * 1000))
    loop.exec()


def run_until(condition: Callable[[], object]) -> None:
    while not condition():
        run_for(0.001)


@contextmanager
def canfield() -> Iterator[Canfield]:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        app = Canfield(Folders(home, home, home), LaunchRequest(deal=2, draw=3))
        app.window.setGeometry(0, 0, 1920, 1080)
        app.window.activateWindow()
        gc.freeze()  # As the game does.
        run_for(2)
        yield app
        app.close()
        app.deleteLater()
        run_for(0.1)


def await_solver(app: Canfield) -> None:
    app.model.solver.cancel("rating")  # It takes seconds, and none of them are the window's.
    run_until(lambda: app.model.solver.is_idle)


def press(app: Canfield, key: str) -> None:
    chord = QKeySequence(key)[0]  # type: ignore[index]
    QTest.keyClick(app.window.windowHandle(), chord.key(), chord.keyboardModifiers())


def key_to_message(app: Canfield, presses: int) -> list[float]:
    """Keys come 130 ms apart, in mid-animation, but not so fast that messages are merged."""
    rng, left, times = random.Random(1), list[float](), []
    app.window.speech.sent.connect(lambda: left.append(time.perf_counter()))
    for _ in range(presses):
        left.clear()
        began = time.perf_counter()
        press(app, rng.choice(KEYS))
        run_for(0.13)
        times.append(left[0] - began)
    return times


def messages(app: Canfield) -> None:
    report("key to message", key_to_message(app, 500))


class FrameClock(QObject):
    """Times each turn of the event loop that paints the table, with all else done in that turn."""

    def __init__(self, app: Canfield) -> None:
        super().__init__()
        self._animator = app.window.view.table_scene.animator
        self._times: list[tuple[float, float]] = []
        self._painted = False
        app.window.view.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self._painted |= event.type() is QEvent.Type.Paint
        return False

    def turn(self, act: Callable[[], object] = lambda: None) -> None:
        self._painted, began, cpu_began = False, time.perf_counter(), time.thread_time()
        act()
        QApplication.processEvents()
        QApplication.sendPostedEvents()
        if self._painted:
            self._times.append((time.perf_counter() - began, time.thread_time() - cpu_began))
        time.sleep(0.001)

    def animate(self, act: Callable[[], object]) -> None:
        self.turn(act)
        while self._animator.is_busy:
            self.turn()

    def report(self, name: str) -> None:
        report(name, [elapsed for elapsed, _ in self._times])
        report("  in CPU time", [cpu for _, cpu in self._times])
        self._times.clear()


def keep_solver_busy(app: Canfield, number: int = 1) -> None:
    job = SolveJob(deal(number, 3), autoplay=False, seconds=10)
    app.model.solver.submit("busy", job, Urgency.AHEAD, lambda _: keep_solver_busy(app, number + 1))


def next_move(app: Canfield) -> Move:
    return next(app.model.coach.knowledge.line(app.model.session.position))


def frames(app: Canfield) -> None:
    view, model, clock = app.window.view, app.model, FrameClock(app)
    keep_solver_busy(app)
    for number in range(10, 30):
        clock.animate(partial(model.dealer.deal_number, number, 3))
    clock.report("frames while dealing")

    handle = app.window.windowHandle()
    for pile in [Pile.RESERVE, Pile.COLUMN_1, Pile.COLUMN_2] * 3:
        point = view.mapTo(app.window, view.table.rect(Place(pile)).toAlignedRect().center())
        QTest.mousePress(handle, LEFT, PLAIN, point)
        for step in range(1, 90):
            to = point + QPoint(8 * step, -3 * step)
            clock.turn(partial(QTest.mouseMove, handle, to))
            time.sleep(0.008)
        clock.animate(partial(QTest.mouseRelease, handle, LEFT, PLAIN, to))
    clock.report("frames while dragging")

    model.dealer.deal_number(2, 3)
    run_until(lambda: any(model.coach.knowledge.line(model.session.position)))
    while not model.session.position.is_won:
        clock.animate(partial(model.session.play, next_move(app)))
    clock.report("frames of a whole game, with its win")


def cpu_seconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def idle(app: Canfield) -> None:
    for name in ("before the first move", "with the clock running"):
        await_solver(app)
        run_for(4)
        pids = [os.getpid(), app.model.solver.process_id or 0]
        before = [cpu_seconds(pid) for pid in pids]
        run_for(20)
        window, worker = ((cpu_seconds(p) - b) / 20 for p, b in zip(pids, before, strict=True))
        print(f"idle CPU {name}: window {window:.2%}, worker {worker:.2%}")
        press(app, "Space")


def hints(app: Canfield) -> None:
    model, rng = app.model, random.Random(1)
    model.preferences.change(reduce_motion=True)
    on_line, after_detour, answers = list[float](), list[float](), list[float]()

    def note(report: Report) -> None:
        if isinstance(report, Hinted):
            answers.append(time.perf_counter())

    def time_hint(times: list[float]) -> None:
        await_solver(app)
        answers.clear()
        began = time.perf_counter()
        press(app, "H")
        run_until(lambda: answers)
        times.append(answers[0] - began)

    model.reported.connect(note)
    for game in range(HINTED_GAMES):
        model.dealer.new_game((3, 1)[game % 2])
        await_solver(app)  # A shipped deal comes without its winning line.
        for _ in range(rng.randrange(30)):
            if not model.session.position.is_won:
                model.session.play(next_move(app))
        if model.session.position.is_won:
            continue
        time_hint(on_line)
        while any(model.coach.knowledge.line(model.session.position)):
            model.session.play(rng.choice(list(legal_moves(model.session.position))))
        if not model.session.position.is_won and not model.session.stuck:
            time_hint(after_detour)
    report("hint on the known line", on_line)
    report("hint after a random detour", after_detour)


def growth(app: Canfield) -> None:
    model = app.model
    model.preferences.change(level="any")  # Wins would raise it to one that takes seconds a deal.
    for game in range(1, WON_GAMES + 1):
        model.dealer.new_game((3, 1)[game % 2])
        press(app, "H")
        run_until(lambda: not model.coach.is_thinking)
        while not model.session.position.is_won:
            model.session.play(next_move(app))
        run_for(0.03)
        await_solver(app)
        if game % 100 == WON_GAMES % 100:
            gc.collect()
            print(f"after {game} games won: {resident_mb(os.getpid()):.1f} MB resident")


def scale(app: Canfield) -> None:
    """`benchmarks.records` times the records themselves."""
    fill(app.window.parts.folders.database, 100_000)
    for _ in range(50_000):
        app.model.session.game.append(DRAW, new_turn=True)
    press(app, "Space")
    run_for(0.5)
    report("key to message, 100,000 games and 50,000 moves", key_to_message(app, 200))
    resuming = []
    for _ in range(10):
        began = time.perf_counter()
        app.store.resume()
        resuming.append(time.perf_counter() - began)
    report("reading that game at start", resuming)


def main() -> None:
    parts = {part.__name__: part for part in (messages, frames, idle, hints, growth, scale)}
    _application = QApplication(["benchmark", "-style", "fusion"])
    for name in sys.argv[1:] or parts:
        with canfield() as app:
            parts[name](app)


if __name__ == "__main__":
    main()
