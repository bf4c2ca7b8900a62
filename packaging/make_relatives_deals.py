"""Makes the relatives' spare deals: PYTHONPATH=. python packaging/make_relatives_deals.py

Run it after any change to the search's order, which decides what is quick to prove again.
"""

from collections.abc import Iterator
from itertools import count, islice

from canfield_qt.engine.deal import deal
from canfield_qt.engine.family import RELATIVES, Rules
from canfield_qt.solver.brief import brief_win
from canfield_qt.solver.dealer import opened
from canfield_qt.solver.plain_player import plain_win
from canfield_qt.solver.spare_deals import RELATIVES_FILE
from canfield_qt.solver.verdict import Level, levels_of

FIRST, APART, COUNT = 910_000_001, 1_000_000, 20
STEPS = 400  # Only the number is shipped, so the worker must find the win again at once.


def proven_numbers(rules: Rules, level: Level, first: int) -> Iterator[int]:
    for number in count(first):
        _, position = opened(deal(number, rules))
        if (level is Level.ANY or plain_win(position)) and brief_win(position, STEPS):
            yield number


def main() -> None:
    kinds = [(rules, level) for rules in RELATIVES.values() for level in levels_of(rules)]
    lines = []
    for (rules, level), first in zip(kinds, count(FIRST, APART), strict=False):
        numbers = islice(proven_numbers(rules, level, first), COUNT)
        lines.append(" ".join([rules.key, level, *map(str, numbers)]) + "\n")
    RELATIVES_FILE.write_bytes("".join(lines).encode())


if __name__ == "__main__":
    main()
