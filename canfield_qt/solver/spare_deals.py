"""Proven deals that ship with the game, where finding one could keep the player waiting."""

from pathlib import Path

from canfield_qt.engine.family import MODES, Rules
from canfield_qt.solver.verdict import Level

# Each line has a deal number for each of Canfield's modes.
SPARE_FILE = Path(__file__).with_name("data") / "fair.txt"
# Each line has a relative's key, a level and its deal numbers.
RELATIVES_FILE = SPARE_FILE.with_name("relatives.txt")
# The same for the gentle and the hard deals of "Grows with you".
LEARNERS_FILE = SPARE_FILE.with_name("learners.txt")


def spare_deals(rules: Rules, level: Level, *, for_learner: bool = False) -> list[int]:
    """The shipped deals of this game and level. There are none where a search is quick."""
    if rules.is_canfield and level is Level.FAIR:
        return spare_fair_deals(rules.draw)
    file = LEARNERS_FILE if for_learner else RELATIVES_FILE
    rows = (line.split() for line in file.read_text(encoding="utf-8").splitlines())
    return [int(number) for row in rows if row[:2] == [rules.key, level] for number in row[2:]]


def spare_fair_deals(draw: int) -> list[int]:
    lines = SPARE_FILE.read_bytes().splitlines()
    return [int(line.split()[list(MODES).index(draw)]) for line in lines]
