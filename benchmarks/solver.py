"""Measures the solver. Run from the project's root: python -m benchmarks.solver --help"""

import argparse
import csv
import math
import random
import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from canfield_qt.engine.deal import deal
from canfield_qt.engine.family import MODES, RELATIVES, rules_of
from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import legal_moves
from canfield_qt.solver.dealer import opened, proven_deal
from canfield_qt.solver.search import solve
from canfield_qt.solver.verdict import Solution, Verdict, levels_of
from tests.solver.oracle import assert_wins, turn

CASES = Path(__file__).parents[1] / "tests" / "cases"
SECONDS = 10


def timed(
    position: Position, autoplay: bool = True, limit: float = SECONDS
) -> tuple[Solution, float]:
    """The solution, checked in the engine, and the CPU seconds that it took."""
    started = time.process_time()
    solution = solve(position, autoplay=autoplay, seconds=limit)
    seconds = time.process_time() - started
    if solution.verdict is Verdict.WINNABLE:
        assert_wins(position, solution.moves, autoplay)
    return solution, seconds


def spread(values: Sequence[float]) -> str:
    ninetieth = statistics.quantiles(values, n=10)[-1]
    return f"median {statistics.median(values):.0f}, 90% {ninetieth:.0f}, most {max(values):.0f}"


def wilson(count: int, total: int, z: float = 1.96) -> tuple[float, float]:
    """Wilson's interval for a share."""
    margin = z * math.sqrt(count * (total - count) / total + z * z / 4)
    middle, scale = count + z * z / 2, total + z * z
    return (middle - margin) / scale, (middle + margin) / scale


def deals(arguments: argparse.Namespace) -> None:
    """Speed, line length and the winnable share on a range of deals."""
    verdicts, times, decided, steps = Counter[str](), [], [], []
    for number in range(arguments.first, arguments.first + arguments.count):
        start = deal(number, arguments.draw)
        opening, position = opened(start) if arguments.autoplay else ((), start)
        solution, seconds = timed(position, arguments.autoplay, arguments.seconds)
        verdicts[solution.verdict.value] += 1
        times.append(seconds * 1000)
        if solution.verdict is not Verdict.UNKNOWN:
            decided.append(seconds)
        if solution.verdict is Verdict.WINNABLE:
            steps.append(len(opening + solution.moves))
    for verdict, count in verdicts.items():
        print(f"{verdict}: {count} ({count / arguments.count:.2%})")
    for limit in sorted({1, arguments.seconds}):
        count = sum(seconds <= limit for seconds in decided)
        print(f"decided within {limit} s: {count} ({count / arguments.count:.2%})")
    print(f"CPU ms: {spread(times)}\nsteps: {spread(steps)}")
    least = wilson(verdicts["winnable"], arguments.count)[0]
    most = wilson(arguments.count - verdicts["unwinnable"], arguments.count)[1]
    print(f"winnable share of all deals, with 95% confidence: {least:.1%} to {most:.1%}")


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
    for level in levels_of(rules_of(arguments.draw)):
        times = []
        for _ in range(arguments.count):
            started = time.process_time()
            proven_deal(arguments.draw, level, rng=rng)
            times.append((time.process_time() - started) * 1000)
        print(f"{level}, CPU ms: {spread(times)}")


def known_verdicts(arguments: argparse.Namespace) -> Iterator[tuple[Position, bool, str]]:
    """Each deal, whether auto-play is on, and the verdict that the other solvers gave."""
    path = CASES / ("family/verdicts.tsv" if arguments.relatives else "verdicts.tsv")
    with path.open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            if not arguments.relatives:
                start = deal(int(row["deal"]), int(row["draw"]))
                yield opened(start)[1], True, row["autoplay_on"]
                yield start, False, row["autoplay_off"]
            elif row["verdict"] != Verdict.UNKNOWN:
                yield opened(deal(int(row["deal"]), row["rules"]))[1], True, row["verdict"]


def verdicts(arguments: argparse.Namespace) -> None:
    """Compare with the verdicts of other solvers in tests/cases."""
    tally = Counter[tuple[str, str]]()
    for position, autoplay, known in known_verdicts(arguments):
        tally[known, timed(position, autoplay, arguments.seconds)[0].verdict.value] += 1
    for (theirs, ours), count in sorted(tally.items()):
        print(f"listed {theirs}, here {ours}: {count}")
    if tally["winnable", "unwinnable"] or tally["unwinnable", "winnable"]:
        sys.exit("The solvers contradict each other.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    for measure in deals, detours, dealer, verdicts:
        command = commands.add_parser(measure.__name__, help=measure.__doc__)
        command.set_defaults(measure=measure)
        if measure in (deals, verdicts):
            command.add_argument("--seconds", type=float, default=SECONDS)
        if measure is verdicts:
            command.add_argument("--relatives", action="store_true")
        else:
            rules = command.add_mutually_exclusive_group(required=True)
            rules.add_argument("--draw", type=int, choices=MODES)
            rules.add_argument("--rules", dest="draw", choices=RELATIVES)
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
