"""The files of every format version must always open whole.

`python -m tests.storage.test_fixtures` writes the database of the present version into `fixtures`.
Run it after each change to a migration that is not yet released. Never change a released one's.
"""

import json
import shutil
from contextlib import closing
from dataclasses import replace
from datetime import date, datetime
from functools import partial
from pathlib import Path
from unittest.mock import Mock

import pytest

from canfield_qt.engine.family import DRAW_1, DRAW_3
from canfield_qt.storage import recovery, schema, settings
from canfield_qt.storage.attempt import DealKind, Ending, Slot
from canfield_qt.storage.daily_results import daily_results
from canfield_qt.storage.database import Database, UnavailableError
from canfield_qt.storage.records import Records
from canfield_qt.storage.setting_fields import Settings
from canfield_qt.storage.settings import SettingsFile
from canfield_qt.storage.store import Store
from tests.storage.games import ended, execute, played, reopened, state

FIXTURES = Path(__file__).parent / "fixtures"

# Every setting of version 1, none at its default.
SETTINGS = Settings(
    draw=1,
    level="hard",
    autoplay=False,
    autofinish=False,
    show_clock=False,
    watch_winnable=True,
    show_me_ms=800,
    language="de",
    latin_courts=True,
    theme="dark",
    large_print=True,
    four_colours=True,
    shape_coded=True,
    zoom=150,
    text_scale=125,
    mirrored=True,
    reduce_motion=True,
    verbosity="brief",
    speech_channel="description",
    sound=False,
    volume=35,
    one_click=True,
    cooldown_ms=400,
    switches=2,
    scan_ms=2500,
    keys={"undo": ("Z", "Ctrl+Z")},
    window_geometry="AdnQyw==",
    welcomed=True,
)


def game_in_progress():
    attempt = played(40, seconds=83.5, helped=True, id="in-progress")
    attempt.game.go_to(35)
    return attempt


def set_aside():
    day = date(2026, 12, 31)
    daily = played(5, id="daily", kind=DealKind.DAILY, daily_date=day, begun_on=day)
    return [daily, played(8, draw="rainbow", id="relative")]


@pytest.mark.parametrize("version", range(1, settings.FORMAT_VERSION + 1))
def test_settings_of_each_version_open(tmp_path, version):
    path = Path(shutil.copy(FIXTURES / f"settings-{version}.json", tmp_path))
    assert SettingsFile(path).load() == (SETTINGS, [])


def test_the_settings_that_the_second_release_added_open(tmp_path):
    """The format is still version 1. No setting in this file is at its default."""
    path = Path(shutil.copy(FIXTURES / "settings-1-release-2.json", tmp_path))
    stored = json.loads(path.read_text())
    added = {name: stored[name] for name in [*stored][[*stored].index("own_voice") :]}
    assert SettingsFile(path).load() == (replace(SETTINGS, **added), [])


@pytest.mark.parametrize("version", range(1, schema.FORMAT_VERSION + 1))
def test_a_database_of_each_version_opens(tmp_path, version):
    path = Path(shutil.copy(FIXTURES / f"games-{version}.sqlite3", tmp_path))
    with closing(Store(path)) as store:
        assert state(store.resume()) == state(game_in_progress())
        three, one = store.records(3), store.records(1)
        assert three == Records(3, 2, 2 / 3, 0, 2, 95.5, 7, three.recent)
        assert [result.deal_number for result in three.recent] == [13, 12, 11]
        assert (one.played, one.recent[0].repeat) == (1, True)
        kept = store.finished_game(three.recent[2].attempt)
        assert (kept and kept.turns) == (ended(11, turns=7).game.turns if version > 1 else None)
        assert [store.was_helped(deal) for deal in (11, 12, 13)] == [False, True, True]
        assert state(store.unfinished(Slot(DRAW_3))) == state(game_in_progress())
        if version > 2:
            assert store.records("storehouse").won == 1
            assert all(state(store.unfinished(each.slot)) == state(each) for each in set_aside())
        assert store.save(ended(14))
        assert store.take_notices() == []


def test_the_fixture_of_this_version_has_the_tables_that_the_migrations_make():
    query = "SELECT name, sql FROM sqlite_master ORDER BY name"
    with closing(schema.in_memory()) as new:
        stored = execute(FIXTURES / f"games-{schema.FORMAT_VERSION}.sqlite3", query)
        assert stored == new.execute(query).fetchall()


def test_the_daily_deals_of_version_2_keep_their_streak_and_win_back_one_past_midnight(tmp_path):
    path = Path(shutil.copy(FIXTURES / "release-2" / "data" / "games.sqlite3", tmp_path))
    just_after = datetime(2026, 12, 31, 0, 1).timestamp() * 1000
    late = f"finished_on = '2026-12-31', finished_ms = {just_after:.0f}, ms = 240000"
    execute(path, f"UPDATE results SET {late} WHERE daily_date = '2026-12-30'")
    with closing(Store(path)) as store:
        assert store.query(partial(daily_results, rules=DRAW_1)).streak(date(2026, 12, 31)) == 2


@pytest.fixture
def killed(tmp_path):
    """What the first release left when it was killed: 5 results, and 3 more in its log."""
    for file in FIXTURES.glob("games-1-killed.*"):
        shutil.copy(file, tmp_path / file.name.replace("-1-killed", ""))
    return tmp_path / "games.sqlite3"


def test_version_1_opens_whole_with_the_log_of_a_kill(killed):
    game, records = reopened(killed)
    assert game == state(game_in_progress())
    assert [result.deal_number for result in records.recent] == [*range(8, 0, -1)]
    assert (records.recent[0].cards_up, records.recent[0].kind) == (None, DealKind.UNKNOWN)
    names = {file.name for file in killed.parent.iterdir()}
    assert names == {"games.sqlite3", "games.backup.sqlite3", "games.version-1.sqlite3"}
    query = "SELECT serial, attempt, ending, deal, helped, repeat, moves, finished_ms FROM results"
    assert execute(killed, query) == execute(killed.with_stem("games.version-1"), query)
    assert execute(killed, "PRAGMA journal_mode") == [("delete",)]


@pytest.mark.parametrize("version", range(1, schema.FORMAT_VERSION + 1))
def test_that_log_does_not_ruin_a_backup_put_in_place(killed, version):
    shutil.copyfile(FIXTURES / f"games-{version}.sqlite3", killed)
    assert [result.deal_number for result in reopened(killed)[1].recent] == [13, 12, 11]


def test_a_migration_that_fails_changes_nothing(killed, monkeypatch):
    with monkeypatch.context() as patch:
        *earlier, last = schema._MIGRATIONS
        patch.setattr(schema, "_MIGRATIONS", (*earlier, f"{last}; SELECT mistake"))
        with closing(Database(killed)) as database, pytest.raises(UnavailableError):
            database.write(lambda _: None, flush=True)
        assert database.notices == []
    assert execute(killed, "PRAGMA user_version") == [(1,)]
    assert reopened(killed)[0] == state(game_in_progress())


def test_version_1_plays_on_while_there_is_no_room_to_migrate_it(killed, monkeypatch):
    with monkeypatch.context() as full:
        full.setattr("canfield_qt.storage.recovery.copy", Mock(side_effect=OSError))
        store = Store(killed)
        attempt = store.resume()
        assert (state(attempt), store.records(3).won) == (state(game_in_progress()), 8)
        assert not store.save(attempt)
    with closing(store):
        assert (store.save(attempt), store.records(3).won, store.take_notices()) == (True, 8, [])


def test_a_reset_takes_the_copy_from_before_the_migration_too(killed):
    with closing(Store(killed)) as store:
        assert store.reset_records(3)
    assert not killed.with_stem("games.version-1").exists()


def test_a_damaged_version_1_has_no_backup_and_gives_up_its_results(tmp_path):
    path, data = tmp_path / "games.sqlite3", (FIXTURES / "games-1.sqlite3").read_bytes()
    path.write_bytes(data[:-4096])
    with closing(Store(path)) as store:
        assert [result.deal_number for result in store.records(3).recent] == [13, 12, 11]
        assert [notice.path.read_bytes() for notice in store.take_notices()] == [data[:-4096]]


def write_fixture():
    path = FIXTURES / f"games-{schema.FORMAT_VERSION}.sqlite3"
    path.unlink(missing_ok=True)
    with closing(Store(path)) as store:
        store.save(ended(10))
        store.reset_records(3)
        store.save(ended(11, seconds=95.5, turns=7))
        store.save(ended(12, seconds=20, helped=True))
        store.save(ended(13, Ending.SOLVED, helped=True))
        for attempt in (ended(15, draw="storehouse"), *set_aside()):
            store.save(attempt)
        store.save(game_in_progress(), left=ended(11, Ending.LOST, draw=1))
    recovery.backup_of(path).unlink()


if __name__ == "__main__":
    write_fixture()
