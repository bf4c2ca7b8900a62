"""Measures the hints, in processor time. docs/developers/performance.md has the figures."""

import argparse
import random
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import count, islice

from canfield_qt.engine.assists import Assists, autofinish
from canfield_qt.engine.family import RELATIVES, RulesName
from canfield_qt.engine.game import Game
from canfield_qt.engine.position import Pile
from canfield_qt.engine.rules import legal_moves, moves_of
from canfield_qt.solver.coach.hints import advise
from canfield_qt.solver.coach.player import hinted_turns
from canfield_qt.solver.search import solve
from canfield_qt.solver.verdict import Verdict


def winnable_games(first: int, rules: RulesName, autoplay: bool) -> Iterator[Game]:
    for number in count(first):
        game = Game.dealt(number, rules)
        game.settle(Assists(autoplay))
        if solve(game.position, autoplay=True, seconds=0.3).verdict is Verdict.WINNABLE:
            yield game


def spread(name: str, values: list[float], unit: str = "") -> None:
    values = sorted(values)
    median, high = statistics.median(values), values[len(values) * 9 // 10]
    print(f"{name}: median {median:.0f}{unit}, 90% {high:.0f}{unit}, worst {values[-1]:.0f}{unit}")


def hints(games: Iterator[Game], autoplay: bool) -> None:
    kinds, reserve = Counter[str](), Counter[str]()
    times, lengths = list[float](), list[float]()
    for game in games:
        position, began, length = game.position, time.process_time(), 0
        for hint, turn in hinted_turns(game.position, game.seen, autoplay=autoplay):
            times.append(1000 * (time.process_time() - began))
            length += len(turn.moves)
            if (card := position.top(Pile.RESERVE)) and moves_of(position, card):
                reserve["played" if hint.move.card == card else "passed over"] += 1
            kinds[hint.purpose.value if hint.purpose else "none"] += 1
            position = turn.after
            if autofinish(position):
                break
            began = time.process_time()
        lengths.append(length)
    print("Where the reserve card could play, it was:", dict(reserve))
    print("Reasons:", dict(kinds.most_common()))
    spread(f"{len(times)} hints", times, " ms")
    spread("Moves a game", lengths)


def detours(games: Iterator[Game], autoplay: bool) -> None:
    times = defaultdict[Verdict, list[float]](list)
    for game in games:
        rng = random.Random(game.deal_number)
        for _ in range(5):
            for _ in range(rng.randint(1, 8)):
                if moves := list(legal_moves(game.position)):
                    game.play(rng.choice(moves), Assists(autoplay))
            began = time.process_time()
            advice = advise(game.position, frozenset(game.seen), autoplay=autoplay, seconds=3)
            times[advice.solution.verdict].append(1000 * (time.process_time() - began))
    for verdict, values in times.items():
        spread(f"{len(values)} answers after a detour, {verdict}", values, " ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["hints", "detours"])
    parser.add_argument("--draw", type=int, choices=[1, 3], default=3)
    parser.add_argument("--rules", choices=RELATIVES)
    parser.add_argument("--first", type=int, default=900_001, help="the first deal to try")
    parser.add_argument("--count", type=int, default=50, help="how many games")
    parser.add_argument("--no-autoplay", dest="autoplay", action="store_false")
    asked = parser.parse_args()
    games = winnable_games(asked.first, asked.rules or asked.draw, asked.autoplay)
    part = hints if asked.part == "hints" else detours
    part(islice(games, asked.count), asked.autoplay)


if __name__ == "__main__":
    main()
