"""Made the daily deals, in four minutes: PYTHONPATH=. python packaging/make_daily_deals.py FILE

The shipped file never changes, since a day's deal is the same in every release. A run gives the
same numbers on every machine, but a later solver may accept other ones.
"""

import random
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from canfield_qt.engine.deal import LAST_DEAL, deal
from canfield_qt.engine.position import DRAW_MODES
from canfield_qt.solver.brief import brief_win
from canfield_qt.solver.daily import DAYS
from canfield_qt.solver.dealer import opened

STEPS = 600  # Wins about nine winnable Draw 3 deals in ten, so most hard ones are among them.


def proven_numbers(draw: int) -> Iterator[int]:
    rng = random.Random(f"daily, draw {draw}")
    while True:
        number = rng.randint(1, LAST_DEAL)
        if brief_win(opened(deal(number, draw))[1], STEPS):
            yield number


def main() -> None:
    (name,) = sys.argv[1:]
    days = islice(zip(*map(proven_numbers, DRAW_MODES), strict=True), DAYS)
    text = "".join(" ".join(map(str, numbers)) + "\n" for numbers in days)
    Path(name).write_bytes(text.encode())


if __name__ == "__main__":
    main()
