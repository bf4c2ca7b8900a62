"""What saving, resuming and reading a game cost. Run `python -m benchmarks.storage`."""

import io
import random
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TypeVar

from canfield_qt.engine.assists import Assists
from canfield_qt.engine.game import Game
from canfield_qt.engine.packing import pack
from canfield_qt.engine.reading import read_file
from canfield_qt.engine.rules import DRAW, legal_moves
from canfield_qt.engine.writing import write_game
from canfield_qt.storage.attempt import Attempt, Ending
from canfield_qt.storage.records import Entry, add_entries
from canfield_qt.storage.store import Store

T = TypeVar("T")


def timed(label: str, action: Callable[[], T], times: int = 1) -> T:
    cpu, wall = [], []
    for _ in range(times):
        cpu_before, wall_before = time.process_time(), time.perf_counter()
        answer = action()
        cpu.append((time.process_time() - cpu_before) * 1000)
        wall.append((time.perf_counter() - wall_before) * 1000)
    median = statistics.median
    print(f"{label:46} {median(cpu):7.1f} ms CPU {median(wall):7.1f} ms, worst {max(wall):.1f}")
    return answer


def random_game(turns: int) -> Game:
    game, choices = Game.dealt(2, 3), random.Random(1)
    for _ in range(turns):
        game.play(choices.choice([*legal_moves(game.position)]), Assists())
    return game


def move(store: Store, attempt: Attempt) -> None:
    attempt.game.play(DRAW, Assists())
    assert store.save(attempt)


def with_results(path: Path, count: int) -> None:
    game = random_game(100)
    Store(path).close()
    with closing(sqlite3.connect(path)) as db, db:
        text = pack(game)
        add_entries(
            db, (Entry(f"{n:024}", "draw3", "won", n, game=text) for n in range(1, count + 1))
        )
    Store(path).close()
    with closing(timed(f"{count:,} results: open", partial(Store, path))) as store:
        timed("  a move and its save", partial(move, store, Attempt(game.copy())), 100)
        timed("  a result and its backup", lambda: store.save(Attempt(game, ending=Ending.WON)), 20)


def with_long_game(path: Path, size: int) -> None:
    start = write_game(random_game(3000))
    data = (start + ("draw " * 15 + "draw\n") * ((size - len(start)) // 80)).encode()
    game = timed(f"{size // 10**6} MB game: read", lambda: read_file(io.BytesIO(data)))
    with closing(Store(path)) as store:
        timed("  first save", lambda: store.save(Attempt(game)))
        attempt = timed("  resume", store.resume)
        assert attempt
        timed("  a move and its save", partial(move, store, attempt), 20)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for count in (100, 100_000):
            with_results(Path(folder, f"results-{count}.sqlite3"), count)
        for size in (1_000_000, 5_000_000):
            with_long_game(Path(folder, f"long-{size}.sqlite3"), size)


if __name__ == "__main__":
    main()
