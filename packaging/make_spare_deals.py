"""Makes the spare fair deals, in a minute or two: PYTHONPATH=. python packaging/make_spare_deals.py

Run it after any change to the fair player. It needs a C++ compiler.
"""

from collections.abc import Iterator
from itertools import count, islice

from benchmarks.compiled_plans import use_compiled_plans
from canfield_qt.engine.deal import deal
from canfield_qt.engine.position import DRAW_MODES
from canfield_qt.solver.dealer import opened
from canfield_qt.solver.levels import has_level
from canfield_qt.solver.spare_deals import SPARE_FILE
from canfield_qt.solver.verdict import Level

FIRST, COUNT = 900_000_001, 30


def fair_numbers(draw: int) -> Iterator[int]:
    return (n for n in count(FIRST) if has_level(opened(deal(n, draw))[1], Level.FAIR))


def main() -> None:
    use_compiled_plans()
    lines = islice(zip(*map(fair_numbers, DRAW_MODES), strict=True), COUNT)
    SPARE_FILE.write_bytes("".join(f"{one} {other}\n" for one, other in lines).encode())


if __name__ == "__main__":
    main()
