import os
import signal
import sys

import pytest

from tests.support.player import SILENT_WORKER, pause, wait_until


@pytest.mark.skipif(sys.platform == "win32", reason="it has no signal that stops a process")
def test_a_worker_that_hangs_is_replaced(player, monkeypatch):
    player.await_solver()
    monkeypatch.setattr("canfield_qt.model.solver_client._GRACE_SECONDS", 1.0)
    monkeypatch.setattr("canfield_qt.model.coach._THOROUGH_SECONDS", 1.0)
    first = player.model.solver.process_id
    os.kill(first, signal.SIGSTOP)
    player.press("3", "Space", "Space")
    player.set(autoplay=False)
    assert player.ask("K").startswith("Yes")
    assert player.model.solver.process_id not in (None, first)


STARVED_WORKER = """
import time
from canfield_qt.solver import worker

def run(job, cancelled, run=worker.run):
    for _ in range(60 * (getattr(job, "seconds", 0) == 0.5)):
        time.sleep(0.05)
        cancelled()
    return run(job, cancelled)

worker.run, worker._PULSE_SECONDS = run, 0.1
worker.main()
"""


def test_a_worker_that_gets_little_processor_time_is_left_to_finish(launch, monkeypatch):
    player = launch(2, 3, worker=[sys.executable, "-c", STARVED_WORKER])
    player.await_solver()
    first = player.model.solver.process_id
    monkeypatch.setattr("canfield_qt.model.solver_client._GRACE_SECONDS", 1.5)
    monkeypatch.setattr("canfield_qt.model.coach._QUICK_SECONDS", 0.5)
    player.ask("H")
    assert player.model.coach.hint
    assert player.model.solver.process_id == first


def test_the_worker_stays_for_a_game_and_ends_after_its_win(launch, monkeypatch, caplog):
    monkeypatch.setattr("canfield_qt.model.solver_client._LINGER_MS", 10)
    player = launch(2, 3)
    solver = player.model.solver
    player.await_solver(rating=True)
    pause(0.1)
    assert solver.process_id
    player.win()
    wait_until(lambda: solver.process_id is None)
    assert solver.is_idle
    player.press("F2")
    player.ask("H")
    assert player.model.coach.hint
    assert not caplog.records


def test_work_that_nobody_waits_for_leaves_the_start_alone(launch, monkeypatch):
    monkeypatch.setattr("canfield_qt.model.solver_client.UNASKED_AFTER_MS", 600_000)
    player = launch(2, 3)
    pause(0.05)
    assert not player.model.solver.is_idle and player.model.solver.process_id is None
    player.press("H")
    wait_until(lambda: player.model.coach.hint and player.model.solver.is_idle)


def test_a_proven_deal_is_resumed_with_its_way_back_and_no_new_proof(launch):
    launch(draw=3, level="gentle").press("Space")
    player = launch(worker=SILENT_WORKER)
    assert player.parts.dispatcher.is_enabled("way_back")
    player.press("U")
    solver = launch(worker=SILENT_WORKER).model.solver
    assert not any(map(solver.is_asked, ("start", "first turn")))
