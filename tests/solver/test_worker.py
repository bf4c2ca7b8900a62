import subprocess
import sys
from pathlib import Path

import pytest

from canfield_qt.engine.cards import DECK
from canfield_qt.engine.deal import deal
from canfield_qt.engine.reading import read_moves
from canfield_qt.solver.coach.advice import Advice, Caution, Harm, Hint, Purpose, Reason
from canfield_qt.solver.coach.findings import Chance, Escape, Escapes, Findings, Play, Result, Slip
from canfield_qt.solver.dealer import opened
from canfield_qt.solver.jobs import run
from canfield_qt.solver.protocol import (
    ChanceJob,
    DealJob,
    EscapesJob,
    HintJob,
    ReviewJob,
    SolveJob,
    decode_answer,
    decode_job,
    encode_answer,
    encode_job,
)
from canfield_qt.solver.verdict import Level, ProvenDeal, Solution, Verdict
from tests.solver.oracle import assert_wins

ROOT = Path(__file__).parents[2]
EASY = SolveJob(opened(deal(3, 3))[1], autoplay=True, seconds=60)
HARD = SolveJob(opened(deal(351, 3))[1], autoplay=True, seconds=600)
MOVES = read_moves("draw 7H-F AC-2")
SEEN = frozenset(DECK[:9])
HINT = HintJob(EASY.position, SEEN, autoplay=True, seconds=60)
PLAY = Play(EASY.position, SEEN, (MOVES[:1], MOVES[1:]), autoplay=True)
CAUTION = Caution(MOVES[2], Harm.TAKES_PLACE, DECK[0], frees_reserve=True)
PLAN = Hint(MOVES, Reason(Purpose.PLACE_FOR_RESERVE, DECK[0], 2), (CAUTION,))
GARBAGE = [b"", b"\xff\n", b"3\n", b"[]\n", b"{}\n", b"[" * 100_000, b'{"ticket": 1e999}']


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
    return decode_answer(worker.stdout.readline())


@pytest.mark.parametrize(
    "job",
    [
        *(EASY, SolveJob(deal(9, 1), False, 0.5), DealJob(1, Level.HARD), None),
        *(HINT, ReviewJob(PLAY), EscapesJob(PLAY), ChanceJob(EASY.position, SEEN, False)),
    ],
)
def test_a_job_round_trips(job):
    assert decode_job(encode_job(7, job)) == (7, job)


@pytest.mark.parametrize(
    "sent",
    [
        *(Solution(Verdict.WINNABLE, MOVES), Solution(Verdict.UNKNOWN)),
        *(ProvenDeal(5, MOVES), ProvenDeal(5, MOVES, Level.FAIR)),
        Advice(Solution(Verdict.WINNABLE, MOVES), PLAN),
        Findings(Result.LOST, Slip(3, CAUTION, PLAN, True, (0.25, 0.5))),
        Escapes((Escape(3, CAUTION),)),
        Chance(0.0),
    ],
)
def test_an_answer_round_trips(sent):
    assert repr(decode_answer(encode_answer(7, sent))) == repr((7, sent))


@pytest.mark.parametrize("decode", [decode_job, decode_answer])
@pytest.mark.parametrize(
    "line",
    [
        *GARBAGE,
        b'{"ticket": 1, "verdict": "perhaps", "moves": "", "draw": 2, "level": "any"}',
        b'{"ticket": 1, "deal": 1, "moves": "XX-9", "position": "Draw: 3"}',
        b'{"ticket": 1, "deal": 1, "moves": 5, "position": 5}',
        b'{"ticket": 1, "kind": "Popen", "fields": []}',
        b'{"ticket": 1, "kind": "Chance", "fields": [1, 2]}',
        b'{"ticket": 1, "kind": "ReviewJob", "fields": [["Draw: 3", [99], [], true]]}',
    ],
    ids=lambda line: repr(line[:40]),
)
def test_garbage_is_a_value_error(decode, line):
    with pytest.raises(ValueError):
        decode(line)


@pytest.mark.parametrize(
    "job", [EASY, DealJob(3, Level.ANY), HINT, ReviewJob(PLAY._replace(actions=()))]
)
def test_a_cancelled_job_has_no_answer(job):
    assert run(job, cancelled=lambda: True) is None


def test_the_protocol_loads_no_search():
    code = "import sys, canfield_qt.solver.protocol; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert {name.rpartition(".")[2] for name in loaded if ".solver." in name} == {
        *("protocol", "verdict", "coach", "advice", "findings", "plain_data"),
    }


def test_the_worker_solves_and_deals(worker):
    send(worker, encode_job(1, EASY))
    ticket, solution = answer(worker)
    assert ticket == 1
    assert_wins(EASY.position, solution.moves, autoplay=True)

    send(worker, encode_job(2, DealJob(1, Level.ANY)))
    ticket, proven = answer(worker)
    assert ticket == 2
    assert_wins(deal(proven.number, 1), proven.moves, autoplay=False)


@pytest.mark.parametrize("between", [b"", encode_job(3, None), b"nonsense\n"])
def test_a_new_line_cancels_the_running_job(worker, between):
    send(worker, encode_job(1, EASY))
    answer(worker)
    send(worker, encode_job(2, HARD))
    with pytest.raises(subprocess.TimeoutExpired):
        worker.wait(0.1)
    send(worker, between, encode_job(4, EASY))
    assert answer(worker)[0] == 4


@pytest.mark.parametrize("job", [None, HARD])
def test_the_worker_ends_quietly_when_its_input_closes(worker, job):
    assert worker.communicate(encode_job(1, job), timeout=30) == (b"", b"")
    assert worker.returncode == 0


def test_the_worker_ends_quietly_when_nobody_listens(worker):
    worker.stdout.close()
    send(worker, encode_job(1, EASY))
    assert worker.wait(30) == 0
    assert worker.stderr.read() == b""
