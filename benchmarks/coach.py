"""Measures the hints and the review, in processor time. docs/performance.md has the figures."""

import argparse
import random
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice

from canfield_qt.engine.assists import Assists, autofinish
from canfield_qt.engine.cards import Card
from canfield_qt.engine.game import Game
from canfield_qt.engine.position import Pile
from canfield_qt.engine.rules import DRAW, legal_moves, moves_of
from canfield_qt.solver.coach.advice import Harm, Hint, Purpose
from canfield_qt.solver.coach.chances import chance
from canfield_qt.solver.coach.findings import Play
from canfield_qt.solver.coach.hints import advise
from canfield_qt.solver.coach.options import table_options
from canfield_qt.solver.coach.player import hinted_turns
from canfield_qt.solver.coach.review import review
from canfield_qt.solver.search import solve
from canfield_qt.solver.verdict import Verdict

_IDLE_DRAWS = 70
_WITHOUT_A_GOAL = (Purpose.NOT_NEEDED, Purpose.FOR_UNSEEN, Purpose.AT_HAND, Purpose.SAFE)


def winnable_games(first: int, draw: int, autoplay: bool) -> Iterator[Game]:
    for number in count(first):
        game = Game.dealt(number, draw)
        game.settle(Assists(autoplay))
        if solve(game.position, autoplay=True, seconds=0.3).verdict is Verdict.WINNABLE:
            yield game


def plainly_lost(game: Game, autoplay: bool) -> Play | None:
    """The game as played by always taking the first obvious move, if that loses it."""
    start, seen, draws = game.position, frozenset(game.seen), 0
    while draws < _IDLE_DRAWS // start.draw and not game.position.is_won:
        option = next(table_options(game.position, autoplay), None)
        for move in option.moves if option else [DRAW]:
            game.play(move, Assists(autoplay, autofinish=False))
        draws = 0 if option else draws + 1
    return None if game.position.is_won else Play(start, seen, tuple(game.turns), autoplay)


def spread(name: str, values: list[float], unit: str = "") -> None:
    values = sorted(values)
    median, high = statistics.median(values), values[len(values) * 9 // 10]
    print(f"{name}: median {median:.0f}{unit}, 90% {high:.0f}{unit}, worst {values[-1]:.0f}{unit}")


def _fate_of(card: Card, hint: Hint) -> str:
    if hint.move.card == card:
        return "played"
    harms = {caution.harm for caution in hint.cautions if caution.move.card == card}
    if not harms:
        return "passed over in silence"
    return "not proven to win" if Harm.UNPROVEN in harms else "proven to lose"


def hints(games: Iterator[Game], autoplay: bool) -> None:
    kinds, harms = Counter[str](), Counter[str]()
    reserve = Counter[str]()
    times, lengths, draws = list[float](), list[float](), list[float]()
    for game in games:
        position, began, length = game.position, time.process_time(), 0
        for hint, turn in hinted_turns(game.position, game.seen, autoplay=autoplay):
            times.append(1000 * (time.process_time() - began))
            length += len(turn.moves)
            harms.update(caution.harm.value for caution in hint.cautions)
            if (card := position.top(Pile.RESERVE)) and moves_of(position, card):
                reserve[_fate_of(card, hint)] += 1
            position = turn.after
            if hint.draws:
                draws.append(hint.draws)
            elif turn.ready.reserve:
                kinds[hint.reason.purpose.value if hint.reason else "none"] += 1
            if autofinish(turn.after):
                break
            began = time.process_time()
        lengths.append(length)
    share = 1 - kinds["none"] / kinds.total()
    print(f"A reason for {share:.1%} of {kinds.total()} card moves before the reserve is gone")
    aimless = kinds["none"] + sum(kinds[purpose.value] for purpose in _WITHOUT_A_GOAL)
    print(f"A reason with a goal that can be seen for {1 - aimless / kinds.total():.1%}")
    print(f"{reserve.total()} hints where the reserve card could play:", dict(reserve))
    print("Reasons:", dict(kinds.most_common()))
    print("Obvious moves passed over:", dict(harms.most_common()))
    spread(f"{len(times)} hints", times, " ms")
    spread("Moves a game", lengths)
    spread("Draws a hint", draws)


def detours(games: Iterator[Game], autoplay: bool) -> None:
    times, verdicts = list[float](), Counter[str]()
    for game in games:
        rng = random.Random(game.deal_number)
        for _ in range(5):
            for _ in range(rng.randint(1, 8)):
                if moves := list(legal_moves(game.position)):
                    game.play(rng.choice(moves), Assists(autoplay))
            began = time.process_time()
            advice = advise(game.position, frozenset(game.seen), autoplay=autoplay, seconds=3)
            times.append(1000 * (time.process_time() - began))
            verdicts[advice.solution.verdict.value] += 1
    spread(f"{len(times)} hints after a detour", times, " ms")
    print("Verdicts:", dict(verdicts))


def reviews(plays: Iterator[Play]) -> None:
    times, points, verdicts = list[float](), list[float](), Counter[str]()
    for play in plays:
        began = time.process_time()
        result, slip, *_ = review(play)
        times.append(1000 * (time.process_time() - began))
        verdicts[("mistake" if slip.is_mistake else "bad luck") if slip else result.value] += 1
        began = time.process_time()
        chance(*list(play.turns())[len(play.actions) // 4], play.autoplay)
        points.append(1000 * (time.process_time() - began))
    spread(f"{len(times)} verdicts", times, " ms")
    spread("A point of the chart", points, " ms")
    print("Verdicts:", dict(verdicts))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["hints", "detours", "reviews"])
    parser.add_argument("--draw", type=int, choices=[1, 3], default=3)
    parser.add_argument("--first", type=int, default=900_001, help="the first deal to try")
    parser.add_argument("--count", type=int, default=50, help="how many games")
    parser.add_argument("--no-autoplay", dest="autoplay", action="store_false")
    asked = parser.parse_args()
    games = winnable_games(asked.first, asked.draw, asked.autoplay)
    if asked.part == "reviews":
        plays = filter(None, (plainly_lost(game, asked.autoplay) for game in games))
        reviews(islice(plays, asked.count))
    else:
        part = hints if asked.part == "hints" else detours
        part(islice(games, asked.count), asked.autoplay)


if __name__ == "__main__":
    main()
