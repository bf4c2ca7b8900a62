"""Measures the solver. Run from the project's root: python -m benchmarks.solver --help"""

import argparse
import csv
import random
import statistics
import sys
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from canfield_qt.engine.deal import deal
from canfield_qt.engine.position import DRAW_MODES, Position
from canfield_qt.engine.rules import legal_moves
from canfield_qt.solver.dealer import opened, proven_deal
from canfield_qt.solver.search import solve
from canfield_qt.solver.verdict import Level, Solution, Verdict
from tests.solver.oracle import assert_wins, turn

VERDICTS = Path(__file__).parents[1] / "tests" / "cases" / "verdicts.tsv"
SECONDS = 10


def timed(position: Position, autoplay: bool = True) -> tuple[Solution, float]:
    """The solution, checked in the engine, and the CPU seconds that it took."""
    started = time.process_time()
    solution = solve(position, autoplay=autoplay, seconds=SECONDS)
    seconds = time.process_time() - started
    if solution.verdict is Verdict.WINNABLE:
        assert_wins(position, solution.moves, autoplay)
    return solution, seconds


def spread(values: Sequence[float]) -> str:
    ninetieth = statistics.quantiles(values, n=10)[-1]
    return f"median {statistics.median(values):.0f}, 90% {ninetieth:.0f}, most {max(values):.0f}"


def deals(arguments: argparse.Namespace) -> None:
    """Speed, line length and the winnable share on a range of deals."""
    verdicts, times, decided, steps = Counter[str](), [], [], []
    for number in range(arguments.first, arguments.first + arguments.count):
        start = deal(number, arguments.draw)
        opening, position = opened(start) if arguments.autoplay else ((), start)
        solution, seconds = timed(position, arguments.autoplay)
        verdicts[solution.verdict.value] += 1
        times.append(seconds * 1000)
        if solution.verdict is not Verdict.UNKNOWN:
            decided.append(seconds)
        if solution.verdict is Verdict.WINNABLE:
            steps.append(len(opening + solution.moves))
    for verdict, count in verdicts.items():
        print(f"{verdict}: {count} ({count / arguments.count:.2%})")
    for limit in (1, SECONDS):
        count = sum(seconds <= limit for seconds in decided)
        print(f"decided within {limit} s: {count} ({count / arguments.count:.2%})")
    print(f"CPU ms: {spread(times)}\nsteps: {spread(steps)}")


def detours(arguments: argparse.Namespace) -> None:
    """Follow a winning line to a random turn, make 1 to 10 random moves, and solve again."""
    rng, times, verdicts = random.Random(arguments.seed), list[float](), Counter[str]()
    while len(times) < arguments.count:
        proven = proven_deal(arguments.draw, rng=rng)
        assert proven is not None
        opening, position = opened(deal(proven.number, arguments.draw))
        done, stop = len(opening), rng.randrange(len(proven.moves) * 2 // 3)
        while done < stop:
            steps = turn(position, proven.moves[done], autoplay=True)
            position, done = steps[-1].position, done + len(steps)
        for _ in range(rng.randint(1, 10)):
            if moves := list(legal_moves(position)):
                position = turn(position, rng.choice(moves), autoplay=True)[-1].position
        solution, seconds = timed(position)
        verdicts[solution.verdict.value] += 1
        times.append(seconds * 1000)
    print(f"{dict(verdicts)}\nCPU ms: {spread(times)}")


def dealer(arguments: argparse.Namespace) -> None:
    """How long a new deal of each level takes."""
    rng = random.Random(arguments.seed)
    for level in Level:
        times = []
        for _ in range(arguments.count):
            started = time.process_time()
            proven_deal(arguments.draw, level, rng=rng)
            times.append((time.process_time() - started) * 1000)
        print(f"{level}, CPU ms: {spread(times)}")


def verdicts(_arguments: argparse.Namespace) -> None:
    """Compare with every verdict of Solvitaire's in tests/cases/verdicts.tsv."""
    tally = Counter[tuple[str, str]]()
    with VERDICTS.open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            start = deal(int(row["deal"]), int(row["draw"]))
            for autoplay, known in (True, row["autoplay_on"]), (False, row["autoplay_off"]):
                found = timed(opened(start)[1] if autoplay else start, autoplay)[0].verdict
                tally[known, found.value] += 1
    for (theirs, ours), count in sorted(tally.items()):
        print(f"Solvitaire {theirs}, here {ours}: {count}")
    if tally["winnable", "unwinnable"] or tally["unwinnable", "winnable"]:
        sys.exit("The solvers contradict each other.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    for measure in deals, detours, dealer, verdicts:
        command = commands.add_parser(measure.__name__, help=measure.__doc__)
        command.set_defaults(measure=measure)
        if measure is not verdicts:
            command.add_argument("--draw", type=int, choices=DRAW_MODES, required=True)
            command.add_argument("--count", type=int, default=600 if measure is deals else 200)
        if measure is deals:
            command.add_argument("--first", type=int, default=700_001)
            command.add_argument("--no-autoplay", dest="autoplay", action="store_false")
        elif measure is not verdicts:
            command.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    arguments.measure(arguments)


if __name__ == "__main__":
    main()
