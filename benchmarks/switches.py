"""Counts what a win costs with one switch: the presses, and the offers that are waited out.

The player makes the coach's moves. Where one offer makes several of them, they take that offer.
"""

import argparse
import statistics
from collections.abc import Iterator, Sequence
from itertools import islice

from benchmarks.coach import winnable_games
from canfield_qt.engine.assists import Assists, autofinish
from canfield_qt.engine.chances import all_up, draws_to_playable
from canfield_qt.engine.game import Game
from canfield_qt.engine.rules import Move
from canfield_qt.model.switch_offers import PileMoves, table_offers
from canfield_qt.solver.coach.player import hinted_turns

_ACTIONS = {"draw_on": draws_to_playable, "send_up": all_up}


def coached_moves(game: Game) -> Iterator[Move]:
    for _, turn in hinted_turns(game.position, game.seen):
        yield from turn.moves
        if autofinish(turn.after):
            return


def _ways(game: Game) -> Iterator[tuple[Sequence[Move], int, int]]:
    """What each offer plays, with the presses and the waits that reach it."""
    for waits, offer in enumerate(table_offers(game)):
        if isinstance(offer, PileMoves):
            yield from (([move], 2, waits + inside) for inside, move in enumerate(offer.moves))
        else:
            yield _ACTIONS[offer](game.position) if isinstance(offer, str) else [offer], 1, waits


def cost_of_win(game: Game, line: Sequence[Move]) -> tuple[int, int]:
    coached, progress = game.copy(), {}
    for count, move in enumerate(line):
        if not coached.position.is_won:
            coached.play(move, Assists())
            progress[_table(coached)] = count
    presses = waits = 0
    while not game.position.is_won:
        ways = []
        for moves, pressed, waited in _ways(game):
            after = game.copy()
            after.play_all(moves, Assists())
            ways.append((-progress.get(_table(after), -1), pressed, waited, after))
        behind, pressed, waited, after = min(ways, key=lambda way: way[:3])
        assert -behind > progress.get(_table(game), -1), "the coach's move is not offered"
        game, presses, waits = after, presses + pressed, waits + waited
    return presses, waits


def _table(game: Game) -> object:
    """Neither the order of the columns nor that of the foundations matters."""
    position = game.position
    return position.up, position.reserve, frozenset(position.columns), position.waste


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--draw", type=int, choices=[1, 3], default=3)
    parser.add_argument("--first", type=int, default=900_001, help="the first deal to try")
    parser.add_argument("--count", type=int, default=50, help="how many wins")
    asked = parser.parse_args()
    games = islice(winnable_games(asked.first, asked.draw, autoplay=True), asked.count)
    costs = [cost_of_win(game, list(coached_moves(game))) for game in games]
    for name, counts in zip(
        ("Presses", "Offers waited out"), zip(*costs, strict=True), strict=True
    ):
        mean, median = statistics.mean(counts), statistics.median(counts)
        print(f"{name}: mean {mean:.1f}, median {median:.0f}, most {max(counts)}")


if __name__ == "__main__":
    main()
