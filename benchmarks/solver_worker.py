"""Measures the worker's memory and how soon it obeys, on Linux.

python -m benchmarks.solver_worker [--rules RELATIVE] [--deal N] [--seconds S]
"""

import argparse
import statistics
import subprocess
import sys
import time
from pathlib import Path

from canfield_qt.engine.deal import deal
from canfield_qt.engine.family import RELATIVES, RulesName
from canfield_qt.solver.dealer import opened
from canfield_qt.solver.protocol import SolveJob, decode, encode
from canfield_qt.solver.verdict import Solution


class Worker(subprocess.Popen[bytes]):
    def __init__(self) -> None:
        command = [sys.executable, "-m", "canfield_qt", "--worker"]
        super().__init__(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def send(self, job: SolveJob) -> None:
        assert self.stdin is not None
        self.stdin.write(encode(1, job))
        self.stdin.flush()

    def ask(self, job: SolveJob) -> Solution:
        assert self.stdout is not None
        self.send(job)
        # An empty line only shows that the worker is still at work.
        _, answer = decode(next(line for line in self.stdout if line.strip()))
        assert isinstance(answer, Solution)
        return answer

    def megabytes(self, field: str) -> float:
        lines = Path(f"/proc/{self.pid}/status").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith(field)) * 1024 / 1e6


def job(number: int, seconds: float, rules: RulesName = 3) -> SolveJob:
    return SolveJob(opened(deal(number, rules))[1], autoplay=True, seconds=seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", choices=RELATIVES, default=3)
    parser.add_argument("--deal", type=int, default=282, help="a hard Draw 3 deal")
    parser.add_argument("--seconds", type=float, default=60)
    arguments = parser.parse_args()
    trivial, hard = job(4, 0), job(arguments.deal, arguments.seconds, arguments.rules)
    with Worker() as worker:
        worker.ask(job(3, 10))
        print(f"idle: {worker.megabytes('VmRSS'):.0f} MB")
        started = time.monotonic()
        verdict = worker.ask(hard).verdict
        print(f"large search: {verdict} after {time.monotonic() - started:.0f} s")
        time.sleep(1)
        print(f"peak: {worker.megabytes('VmHWM'):.0f} MB")
        print(f"idle again: {worker.megabytes('VmRSS'):.0f} MB")
        for seconds in (0.1, 1, 5):
            delays = []
            for _ in range(5):
                worker.send(hard)
                time.sleep(seconds)
                started = time.monotonic()
                worker.ask(trivial)
                delays.append(time.monotonic() - started)
            print(
                f"next answer, {seconds} s into a search: {statistics.median(delays) * 1e3:.0f} ms"
            )


if __name__ == "__main__":
    main()
