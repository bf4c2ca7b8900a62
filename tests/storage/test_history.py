"""The figures that SQL works out, against the same worked out plainly."""

import sqlite3
from contextlib import closing
from functools import partial
from statistics import mean

import pytest

from benchmarks.records import made_up_games
from canfield_qt.engine.family import DRAW_3
from canfield_qt.storage import history
from canfield_qt.storage.history import Tally
from canfield_qt.storage.records import add_entries
from canfield_qt.storage.store import Store


def tally(games):
    wins = [game for game in games if game.ending == "won"]
    return Tally(len(games), len(wins), sum(not game.helped for game in wins))


@pytest.mark.parametrize("count", [0, 1, 15, 16, 21, 333, 1500])
def test_progress_and_levels(tmp_path, count):
    path, games = tmp_path / "games.sqlite3", list(made_up_games(count))
    Store(path).close()
    with closing(sqlite3.connect(path)) as db, db:
        for game in games:  # With games of the other mode in between.
            add_entries(db, [game, game._replace(attempt=f"other {game.attempt}", rules="draw1")])
    with closing(Store(path)) as store:
        stretches = store.query(partial(history.progress, rules=DRAW_3))
        levels = store.query(partial(history.by_level, rules=DRAW_3))

    assert len(stretches) <= history.MOST_STRETCHES
    covered = {game for each in stretches for game in range(each.first, each.last + 1)}
    assert covered == set(range(1, count + 1))
    for stretch in stretches:
        part = games[stretch.first - 1 : stretch.last]
        cards = [game.cards_up for game in part if game.ending != "won"]
        assert len(part) >= min(stretch.last, history.SHORTEST_STRETCH)
        assert (stretch.tally, stretch.finished_at) == (tally(part), part[-1].finished_ms / 1000)
        assert stretch.cards_up == (pytest.approx(mean(cards)) if cards else None)
    assert levels == {
        level or "": tally([game for game in games if game.level == level])
        for level in {game.level for game in games}
    }
