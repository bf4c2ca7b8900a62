"""Measures the fair player on winnable deals: python -m benchmarks.fair_player --help"""

import argparse
import statistics
import time
from itertools import count

from canfield_qt.engine.deal import deal
from canfield_qt.engine.position import DRAW_MODES
from canfield_qt.solver.dealer import opened
from canfield_qt.solver.fair.player import fair_game
from canfield_qt.solver.plain_player import plain_win
from canfield_qt.solver.search import solve
from canfield_qt.solver.verdict import Verdict
from tests.solver.oracle import assert_wins

_SOLVER_SECONDS = 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--draw", type=int, choices=DRAW_MODES, required=True)
    parser.add_argument("--first", type=int, default=900_000_001)
    parser.add_argument("--count", type=int, default=300, help="how many winnable deals")
    arguments = parser.parse_args()
    times, won, plain = list[float](), 0, 0
    for number in count(arguments.first):
        _, position = opened(deal(number, arguments.draw))
        verdict = solve(position, autoplay=True, seconds=_SOLVER_SECONDS).verdict
        if verdict is not Verdict.WINNABLE:
            print(f"{number}: {verdict}", flush=True)
            continue
        started = time.process_time()
        game = fair_game(position)
        times.append(time.process_time() - started)
        if game.won:
            assert_wins(position, game.moves, autoplay=True, may_circle=True)
        won, plain = won + game.won, plain + bool(plain_win(position))
        print(f"{number}: {'won' if game.won else 'lost'}, {won} of {len(times)}", flush=True)
        if len(times) == arguments.count:
            break
    print(f"won {won / len(times):.1%}; the plain player {plain / len(times):.1%}")
    print(f"CPU a game: mean {statistics.mean(times):.2f} s, most {max(times):.1f} s")


if __name__ == "__main__":
    main()
