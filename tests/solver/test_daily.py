import subprocess
import sys
from datetime import date, timedelta
from hashlib import sha256

import pytest

from canfield_qt.engine.deal import deal
from canfield_qt.solver.brief import brief_win
from canfield_qt.solver.daily import DAILY_FILE, DAYS, FIRST_DAY, daily_deal
from canfield_qt.solver.dealer import opened
from canfield_qt.solver.plain_player import plain_win
from tests.solver.oracle import assert_wins

each_mode = pytest.mark.parametrize("draw", [3, 1])


def starts(draw, every):
    for offset in range(0, DAYS, every):
        yield opened(deal(daily_deal(FIRST_DAY + timedelta(offset), draw), draw))[1]


def test_the_deals_are_the_same_in_every_release():
    numbers = DAILY_FILE.read_bytes().split()
    assert len(set(numbers)) == len(numbers) == 2 * DAYS
    assert sha256(b" ".join(numbers)).hexdigest()[:16] == "bd828c0b1a192515"
    assert (daily_deal(date(2026, 12, 1), 3), daily_deal(date(2026, 12, 1), 1)) == (
        81420975,
        547622939,
    )


@each_mode
def test_the_ten_years_repeat_in_both_directions(draw):
    assert daily_deal(date(2036, 12, 1), draw) == daily_deal(date(2026, 12, 1), draw)
    assert daily_deal(date(2026, 11, 30), draw) == daily_deal(date(2036, 11, 30), draw)
    assert daily_deal(date.min, draw) != daily_deal(date.max, draw)


@each_mode
@pytest.mark.parametrize("every", [150, pytest.param(1, marks=pytest.mark.soak)])
def test_daily_deals_replay_to_a_win(draw, every):
    for position in starts(draw, every):
        moves = brief_win(position, 200_000)
        assert moves, position
        assert_wins(position, moves, autoplay=True)


def test_most_draw_3_deals_need_more_than_plain_play():
    won = [plain_win(position) is not None for position in starts(3, 60)]
    assert sum(won) < len(won) / 5


def test_looking_up_a_day_loads_no_search():
    code = "import sys, canfield_qt.solver.daily; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=DAILY_FILE.parents[3])
    assert b"solver.model" not in loaded
