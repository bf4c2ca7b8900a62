import os
import signal
import sys

import pytest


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
