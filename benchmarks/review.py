"""Checks the review against games that the fair player plays out."""

import argparse
import random
import statistics
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, islice

from benchmarks.compiled_plans import use_compiled_plans
from benchmarks.fair_player import Forecast, print_calibration
from canfield_qt.engine.assists import Assists
from canfield_qt.engine.game import Game
from canfield_qt.engine.position import DRAW_MODES, Position
from canfield_qt.engine.rules import DRAW, Move, play
from canfield_qt.solver.dealer import opened
from canfield_qt.solver.fair.player import fair_game
from canfield_qt.solver.plain_player import plain_game
from canfield_qt.solver.review.findings import Cause
from canfield_qt.solver.review.judgement import judge
from canfield_qt.solver.review.play import Decision, readings_of
from canfield_qt.solver.review.proof import prove
from canfield_qt.solver.unseen import reshuffled

_FIRST = 700_000_001
_ASSISTS = Assists(autofinish=False)


def plain_games(draw: int) -> Iterator[Game]:
    """Games by the plain player. In every other one, it looks through the stock first."""
    for number in count(_FIRST):
        game = Game.dealt(number, draw)
        game.settle(_ASSISTS)
        while number % 2 and game.position.stock:
            game.play(DRAW, _ASSISTS)
        moves, made = plain_game(game.position).moves, 0
        while made < len(moves):
            made += len(game.play(moves[made], _ASSISTS).steps)
        yield game


def mean(values: Sequence[float]) -> str:
    error = statistics.stdev(values) / len(values) ** 0.5
    return f"{100 * statistics.fmean(values):+.1f} ± {100 * error:.1f} points"


def times(games: Iterator[Game]) -> None:
    first, whole = list[float](), list[float]()
    for game in games:
        began = time.process_time()
        judge(readings := readings_of(game))
        first.append(time.process_time() - began)
        prove(readings)
        whole.append(time.process_time() - began)
    for name, seconds in ("The first sentence", first), ("The whole review", whole):
        print(f"{name}: median {statistics.median(seconds):.2f} s, worst {max(seconds):.1f} s")


def _wins_after(table: Position, decision: Decision, moves: Sequence[Move]) -> bool:
    for move in moves:
        table = play(table, move).position
    return fair_game(opened(table)[1], decision.seen.union(table.waste)).won


def errors(games: Iterator[Game], wanted: int, playouts: int) -> None:
    """Each error is played out from both moves, on the same new orders of the unseen cards."""
    rng, kinds, forecasts = random.Random(0), Counter[str](), list[Forecast]()
    costs, gains, lucks, unchanged = list[float](), list[float](), list[float](), 0
    for index, game in enumerate(games):
        (reading,) = readings_of(game)
        judgement = judge([reading])
        shuffled = reading._replace(start=reshuffled(reading.start, game.seen, rng))
        unchanged += judge([shuffled]) == judgement
        lucks.append(judgement.luck)
        decisions = {decision.at: decision for decision in reading.decisions()}
        swings = (swing for swing in judgement.swings if swing.cause is Cause.MISTAKE)
        for mistake, swing in zip(judgement.mistakes, swings, strict=True):
            decision, gain = decisions[mistake.at], 0
            for _ in range(playouts):
                table = reshuffled(decision.position, decision.seen, rng)
                better = _wins_after(table, decision, mistake.better)
                played = _wins_after(table, decision, [mistake.played])
                forecasts += (
                    Forecast(index, swing.before, better),
                    Forecast(index, swing.after, played),
                )
                gain += better - played
            costs.append(mistake.cost)
            gains.append(gain / playouts)
            kinds[mistake.kind.value] += 1
            if len(costs) % 25 == 0:
                print(
                    f"{len(costs)} errors cost {mean(costs)}, and gained {mean(gains)}", flush=True
                )
        if len(costs) >= wanted:
            break
    print(f"{len(costs)} errors in {len(lucks)} games:", dict(kinds.most_common()))
    print(f"Their cost: {mean(costs)}. The better move won more often by {mean(gains)}.")
    print(f"Luck a game: {mean(lucks)}. {unchanged} reviews were the same after a shuffle.")
    print_calibration(forecasts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["times", "errors"])
    parser.add_argument("--draw", type=int, choices=DRAW_MODES, required=True)
    parser.add_argument("--count", type=int, default=200, help="how many games, or errors")
    parser.add_argument("--playouts", type=int, default=2, help="from each move of an error")
    asked = parser.parse_args()
    if asked.part == "times":
        times(islice(plain_games(asked.draw), asked.count))
    else:
        use_compiled_plans()
        errors(plain_games(asked.draw), asked.count, asked.playouts)


if __name__ == "__main__":
    main()
