"""Measures the fair player, and the chances that the review gives it."""

import argparse
import math
import statistics
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

from benchmarks.compiled_plans import use_compiled_plans
from canfield_qt.engine.deal import deal
from canfield_qt.engine.position import DRAW_MODES, Position
from canfield_qt.engine.rules import play
from canfield_qt.solver.dealer import opened
from canfield_qt.solver.fair.chances import KNOWN_RESERVE, best_odds, fair_chance
from canfield_qt.solver.fair.network import CERTAIN, ONE
from canfield_qt.solver.fair.player import fair_game
from canfield_qt.solver.model import Model
from canfield_qt.solver.plain_player import plain_win
from canfield_qt.solver.review.choices import PATIENCE, STEPS
from canfield_qt.solver.search import solve
from canfield_qt.solver.verdict import Verdict
from tests.solver.oracle import assert_wins

_FIRST = {"wins": 900_000_001, "calibrate": 800_000_001}
_SOLVER_SECONDS = 3


class Played(NamedTuple):
    start: Position
    won: bool
    seconds: float
    odds: list[int]  # The network's, as each reserve card turned up.


class Forecast(NamedTuple):
    game: int  # The forecasts of one game are not independent.
    chance: float
    won: bool


def games(first: int, draw: int) -> Iterator[Played]:
    for number in count(first):
        _, start = opened(deal(number, draw))
        began = time.process_time()
        game = fair_game(start)
        seconds = time.process_time() - began
        if game.won:
            assert_wins(start, game.moves, autoplay=True, may_circle=True)
        firsts, position = {len(start.reserve): start}, start
        for move in game.moves:
            position = play(position, move).position
            firsts.setdefault(len(position.reserve), position)
        models = (
            Model(table, autoplay=True) for size, table in firsts.items() if size > KNOWN_RESERVE
        )
        distinct = {model.start: model for model in models}.values()
        yield Played(
            start, game.won, seconds, [best_odds(each, STEPS, PATIENCE) for each in distinct]
        )


def share(hits: int, total: int) -> str:
    part = hits / total
    return f"{part:.1%} ± {100 * math.sqrt(part * (1 - part) / total):.1f} of {total}"


def print_calibration(forecasts: Sequence[Forecast]) -> None:
    """For the forecasts within 10 points of each mark, with a standard error by games."""
    for mark in (0.2, 0.5, 0.8):
        if near := [each for each in forecasts if abs(each.chance - mark) <= 0.1]:
            said, won = (statistics.fmean(values) for values in list(zip(*near, strict=True))[1:])
            misses = dict.fromkeys((each.game for each in near), 0.0)
            for each in near:
                misses[each.game] += each.won - each.chance - (won - said)
            error = math.hypot(*misses.values()) / len(near)
            print(
                f"Said {said:.1%}, won {won:.1%} ± {100 * error:.1f}: "
                f"{len(near)} positions of {len(misses)} games"
            )


def wins(played: Iterator[Played], winnable: int) -> None:
    times, outcomes, forecasts, plain = list[float](), Counter[str](), list[Forecast](), 0
    for index, (start, won, seconds, odds) in enumerate(played):
        forecasts += [Forecast(index, fair_chance(start.draw, each), won) for each in odds]
        outcome = (
            "won" if won else solve(start, autoplay=True, seconds=_SOLVER_SECONDS).verdict.value
        )
        outcomes[outcome] += 1
        if outcome in ("won", Verdict.WINNABLE):
            times.append(seconds)
            plain += bool(plain_win(start))
            if len(times) % 50 == 0:
                print(f"Won {outcomes['won']} of {len(times)}", flush=True)
        if len(times) == winnable:
            break
    print(f"Won {share(outcomes['won'], winnable)}; the plain player {share(plain, winnable)}")
    print("All deals:", dict(outcomes))
    print(f"CPU a game: mean {statistics.mean(times):.2f} s, most {max(times):.1f} s")
    print_calibration(forecasts)


def calibrate(played: Iterator[Played]) -> None:
    """A logistic regression of the result on the network's log-odds, by repeated least squares."""
    results = [(game.won, game.odds) for game in played]
    rows = [(odds / ONE, won) for won, every in results for odds in every if abs(odds) < CERTAIN]
    shift = slope = 0.0
    for _ in range(500):
        misses = [4 * (won - 1 / (1 + math.exp(-shift - slope * odds))) for odds, won in rows]
        step = statistics.linear_regression([odds for odds, _ in rows], misses)
        shift, slope = shift + step.intercept, slope + step.slope
    print(f"Won {share(sum(won for won, _ in results), len(results))}, winnable or not")
    print(f"For _CALIBRATION in solver/fair/chances.py: ({shift:.2f}, {slope:.2f})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=_FIRST)
    parser.add_argument("--draw", type=int, choices=DRAW_MODES, required=True)
    parser.add_argument("--count", type=int, default=600, help="deals; for wins, winnable ones")
    parser.add_argument("--compiled", action="store_true", help="the same games, in less time")
    asked = parser.parse_args()
    if asked.compiled:
        use_compiled_plans()
    played = games(_FIRST[asked.part], asked.draw)
    if asked.part == "wins":
        wins(played, asked.count)
    else:
        calibrate(islice(played, asked.count))


if __name__ == "__main__":
    main()
