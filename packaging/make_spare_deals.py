"""Makes Canfield's spare deals, in a few minutes: PYTHONPATH=. python packaging/make_spare_deals.py

Run it after any change to the fair player. It needs a C++ compiler.
"""

from collections.abc import Iterator
from itertools import count, islice

from benchmarks.compiled_plans import use_compiled_plans
from canfield_qt.engine.deal import deal
from canfield_qt.engine.family import MODES
from canfield_qt.engine.position import DRAW_MODES
from canfield_qt.solver.dealer import opened
from canfield_qt.solver.levels import has_level, suits_learner
from canfield_qt.solver.spare_deals import LEARNERS_FILE, SPARE_FILE
from canfield_qt.solver.verdict import Level

FIRST, COUNT = 900_000_001, 30
# A spare is dealt only while the worker has none ready, so a few will do. Every first game is
# a gentle Draw 1 spare, so there are more of those.
FOR_LEARNERS = {(1, Level.GENTLE): 20, (3, Level.GENTLE): 5, (1, Level.HARD): 5, (3, Level.HARD): 5}


def fair_numbers(draw: int) -> Iterator[int]:
    return (n for n in count(FIRST) if has_level(opened(deal(n, draw))[1], Level.FAIR))


def learners_line(draw: int, level: Level) -> str:
    first = FIRST + 1_000_000 * draw  # A deal that was played in the other mode is spent.
    numbers = (n for n in count(first) if suits_learner(opened(deal(n, draw))[1], level))
    chosen = islice(numbers, FOR_LEARNERS[draw, level])
    return " ".join([MODES[draw].key, level, *map(str, chosen)]) + "\n"


def main() -> None:
    use_compiled_plans()
    lines = islice(zip(*map(fair_numbers, DRAW_MODES), strict=True), COUNT)
    SPARE_FILE.write_bytes("".join(f"{one} {other}\n" for one, other in lines).encode())
    LEARNERS_FILE.write_bytes("".join(learners_line(*kind) for kind in FOR_LEARNERS).encode())


if __name__ == "__main__":
    main()
