import subprocess
import sys
from pathlib import Path

import pytest

from canfield_qt.engine.cards import DECK
from canfield_qt.engine.deal import deal
from canfield_qt.engine.reading import read_moves
from canfield_qt.solver.dealer import opened
from canfield_qt.solver.jobs import run
from canfield_qt.solver.protocol import (
    DealJob,
    HintJob,
    SolveJob,
    decode,
    encode,
)
from canfield_qt.solver.verdict import Level, ProvenDeal
from tests.solver.oracle import assert_wins

ROOT = Path(__file__).parents[2]
EASY = SolveJob(opened(deal(3, 3))[1], autoplay=True, seconds=60)
HARD = SolveJob(opened(deal(351, 3))[1], autoplay=True, seconds=600)
MOVES = read_moves("draw 7H-F AC-2")
SEEN = frozenset(DECK[:9])
HINT = HintJob(EASY.position, SEEN, autoplay=True, seconds=60)


@pytest.fixture
def worker():
    command = [sys.executable, "-m", "canfield_qt.solver.worker"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, cwd=ROOT, **pipes) as process:
        yield process
        process.kill()


def send(worker, *lines):
    worker.stdin.write(b"".join(lines))
    worker.stdin.flush()


def answer(worker):
    return decode(next(filter(bytes.strip, worker.stdout)))


@pytest.mark.parametrize("value", [EASY, HINT, None, ProvenDeal(5, MOVES, Level.FAIR)])
def test_a_value_round_trips_as_one_line(value):
    line = encode(7, value)
    assert line.splitlines(keepends=True) == [line]
    assert decode(line) == (7, value)


@pytest.mark.parametrize("line", [b"", b"\xff\n", b"3\n", b"a warning\n", encode(1, EASY)[:40]])
def test_garbage_is_a_value_error(line):
    with pytest.raises(ValueError):
        decode(line)


@pytest.mark.parametrize("job", [EASY, DealJob(3, Level.ANY), HINT])
def test_a_cancelled_job_has_no_answer(job):
    assert run(job, cancelled=lambda: True) is None


def test_the_protocol_loads_no_search():
    code = "import sys, canfield_qt.solver.protocol; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert not {"canfield_qt.solver.model", "canfield_qt.solver.search"} & set(loaded)


def test_the_worker_solves_and_deals(worker):
    send(worker, encode(1, EASY))
    ticket, solution = answer(worker)
    assert ticket == 1
    assert_wins(EASY.position, solution.moves, autoplay=True)

    send(worker, encode(2, DealJob(1, Level.ANY)))
    ticket, proven = answer(worker)
    assert ticket == 2
    assert_wins(deal(proven.number, 1), proven.moves, autoplay=False)


@pytest.mark.parametrize("between", [b"", encode(3, None), b"nonsense\n"])
def test_a_new_line_cancels_the_running_job(worker, between):
    send(worker, encode(1, EASY))
    answer(worker)
    send(worker, encode(2, HARD))
    with pytest.raises(subprocess.TimeoutExpired):
        worker.wait(0.1)
    send(worker, between, encode(4, EASY))
    assert answer(worker)[0] == 4


@pytest.mark.parametrize("job", [None, HARD])
def test_the_worker_ends_quietly_when_its_input_closes(worker, job):
    assert worker.communicate(encode(1, job), timeout=30) == (b"", b"")
    assert worker.returncode == 0


def test_the_worker_ends_quietly_when_nobody_listens(worker):
    worker.stdout.close()
    send(worker, encode(1, EASY))
    assert worker.wait(30) == 0
    assert worker.stderr.read() == b""
