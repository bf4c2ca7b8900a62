"""Fair deals that ship with the game, since finding one takes seconds. Internal."""

from pathlib import Path

from canfield_qt.engine.position import DRAW_MODES

# Each line has a deal number for each of DRAW_MODES.
SPARE_FILE = Path(__file__).with_name("data") / "fair.txt"


def spare_fair_deals(draw: int) -> list[int]:
    lines = SPARE_FILE.read_bytes().splitlines()
    return [int(line.split()[DRAW_MODES.index(draw)]) for line in lines]
