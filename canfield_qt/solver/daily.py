"""Today's deal: one for each mode and date, the same for everyone and in every release."""

from datetime import date
from pathlib import Path

from canfield_qt.engine.position import DRAW_MODES

FIRST_DAY = date(2026, 12, 1)
DAYS = (date(2036, 12, 1) - FIRST_DAY).days
# A line for each day, with a deal number for each of DRAW_MODES.
DAILY_FILE = Path(__file__).with_name("data") / "daily.txt"


def daily_deal(day: date, draw: int) -> int:
    """The number of that day's deal, proven winnable. The ten years repeat, backwards too."""
    lines = DAILY_FILE.read_bytes().splitlines()
    line = lines[(day.toordinal() - FIRST_DAY.toordinal()) % DAYS]
    return int(line.split()[DRAW_MODES.index(draw)])
