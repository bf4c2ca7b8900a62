"""A database that no longer holds what was written to it."""

import random
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from canfield_qt.engine.game import Game
from canfield_qt.storage.attempt import Attempt, DealKind, Ending
from canfield_qt.storage.notices import Notice, NoticeKind
from canfield_qt.storage.records import Records
from canfield_qt.storage.schema import FORMAT_VERSION
from canfield_qt.storage.store import Store
from tests.storage.games import ended, execute, play_on, played, reopened, state

PAGE = 4096


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """A folder with 30 results and a game in progress, that game, and the records."""
    path = tmp_path_factory.mktemp("sound") / "games.sqlite3"
    with closing(Store(path)) as store:
        store.save(ended(1000, seconds=1))
        store.reset_records(3)
        for deal in range(1, 31):
            store.save(ended(deal, Ending.WON if deal % 7 else Ending.LOST, seconds=200 - deal))
        store.save(attempt := played(40, seconds=12.5))
        return path.parent, state(attempt), store.records(3)


@pytest.fixture
def sound(original, path):
    shutil.copytree(original[0], path.parent, dirs_exist_ok=True)
    return original[1:]


@pytest.fixture(autouse=True)
def _folder(path):
    path.parent.mkdir(exist_ok=True)


def kept(path, number=1):
    return Notice(NoticeKind.DATABASE_DAMAGED, path.with_stem(f"games.damaged-{number}"))


def check_recovery(path, sound):
    """The bad file is kept, every finished game is back, and saving works again."""
    bad = path.read_bytes()
    with closing(Store(path)) as store:
        attempt, records = store.resume(), store.records(3)
        assert (state(attempt), records, store.take_notices()) == (*sound, [kept(path)])
        assert all(store.finished_game(result.attempt).done == 1 for result in records.recent)
        assert store.save(ended(500), left=attempt)
    assert (kept(path).path.read_bytes(), reopened(path)[1].played) == (bad, 31)


@pytest.mark.parametrize("cut", [0, 1, 99, PAGE, 5 * PAGE + 7, -PAGE])
def test_a_file_that_is_cut_short_comes_back_from_the_backup(path, sound, cut):
    path.write_bytes(path.read_bytes()[:cut])
    check_recovery(path, sound)


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE totals SET played = 'many'",
        "UPDATE results SET ending = 'drawn' WHERE deal = 20",
        "UPDATE results SET ms = 'soon' WHERE deal = 20",
        "UPDATE saved_games SET game = replace(game, 'draw,', 'KS-F,')",
        "UPDATE saved_games SET game = x'ff'",
        "UPDATE saved_games SET game = '[]'",
        "UPDATE results SET moves = x'00', daily_date = 'Monday' WHERE deal > 25",
        "DROP TABLE totals",
        "PRAGMA user_version = 0",
        "PRAGMA user_version = -5",
    ],
)
def test_so_does_one_whose_content_makes_no_sense(path, sound, sql):
    execute(path, sql)
    check_recovery(path, sound)


@pytest.mark.parametrize("count", [20, pytest.param(1000, marks=pytest.mark.soak)])
def test_garbling_anywhere_stops_nothing_and_never_reaches_the_backup(original, tmp_path, count):
    for seed in range(count):
        path = shutil.copytree(original[0], tmp_path / str(seed)) / "games.sqlite3"
        choices, bad = random.Random(seed), bytearray(path.read_bytes())
        length = choices.choice([1, 4, 64, 1000])
        # Headers are a small part of the file, and the part where most can go wrong.
        within = choices.randrange(choices.choice([16, 128, PAGE]))
        at = min(choices.randrange(0, len(bad), PAGE) + within, len(bad) - length)
        bad[at : at + length] = choices.randbytes(length)
        if FORMAT_VERSION < int.from_bytes(bad[60:64]) < 10_000:
            bad[60] = 1  # Or it would pass for a newer version.
        path.write_bytes(bad)
        with closing(Store(path)) as store:
            store.records(3)
            assert store.save(ended(500), left=store.resume()), seed
        copies = [path.with_stem("games.backup"), *path.parent.glob("*replaced*")]
        assert any(set(original[2].recent) <= set(reopened(each)[1].recent) for each in copies), (
            seed
        )
        shutil.rmtree(path.parent)


def test_damage_found_while_saving_costs_neither_the_game_nor_the_result(open_store, path, sound):
    store = open_store()
    attempt = play_on(store.resume(), 5)
    execute(path, "UPDATE totals SET won = 'some'")
    attempt.ending = Ending.WON
    assert store.save(attempt)
    assert store.take_notices() == [kept(path)]
    game, records = reopened(path)
    assert (game, records.played) == (state(attempt), 31)


def test_the_backup_has_a_result_as_soon_as_it_is_saved(open_store, path, sound):
    open_store().save(won := ended(500))
    path.write_bytes(b"rubbish")
    assert open_store().records(3).recent[0].attempt == won.id


GARBLINGS = [
    "UPDATE totals SET played = 'many'",
    "UPDATE results SET ms = 'soon' WHERE deal = 20",
    "UPDATE saved_games SET game = '[]'",
    "UPDATE finished_games SET game = x'ff' WHERE serial = 9",
    "UPDATE profile SET value = x'ff'",
]


@pytest.mark.parametrize("sql", GARBLINGS)
@pytest.mark.parametrize("resets", [False, True], ids=["added to", "copied whole"])
def test_damage_that_goes_unnoticed_never_reaches_the_backup(path, sound, sql, resets):
    execute(path, sql)
    with closing(Store(path)) as store:
        if resets:
            assert store.reset_records(1)
    backup = path.with_stem("games.backup")
    assert reopened(backup) == sound
    assert execute(backup, "SELECT typeof(value) FROM profile") == [("text",)]
    assert execute(backup, "SELECT count(*) FROM finished_games WHERE game LIKE '{%'") == [(30,)]


def test_totals_are_made_again_if_the_backup_has_the_same_damage(open_store, path, sound):
    for file in path.parent.iterdir():
        execute(file, GARBLINGS[0])
    check_recovery(path, sound)


def test_a_rescue_keeps_the_moves_that_the_backup_lacks(open_store, path, sound):
    store = open_store()
    store.save(attempt := play_on(store.resume(), 5))
    execute(path, GARBLINGS[0])
    assert (store.records(3), state(store.resume())) == (sound[1], state(attempt))


def test_a_rescue_with_no_backup_keeps_every_value_that_can_be_read(path):
    day = date(2026, 12, 1)
    daily = {"kind": DealKind.DAILY, "daily_date": day, "begun_on": day, "level": "hard"}
    with closing(Store(path)) as store:
        store.save(ended(1, seconds=5, helped=True, **daily))
        store.save(attempt := played(), left=ended(2, seconds=9, level="fair"))
        second, first = store.records(3).recent
    path.with_stem("games.backup").unlink()
    execute(path, "UPDATE results SET ms = 'soon' WHERE deal = 2")
    with closing(Store(path)) as store:
        records = store.records(3)
        assert (records.recent, records.best_seconds) == ((replace(second, seconds=0), first), None)
        assert (store.finished_game(first.attempt).done, store.was_helped(1)) == (1, True)
        assert state(store.resume()) == state(attempt)


def test_a_damaged_backup_is_made_anew(open_store, path, sound):
    (backup := path.with_stem("games.backup")).write_bytes(b"rubbish")
    assert open_store().save(ended(500))
    assert reopened(backup)[1].played == 31


def test_a_missing_file_comes_back_from_the_backup(open_store, path, sound):
    path.unlink()
    store = open_store()
    assert (state(store.resume()), store.records(3)) == sound
    assert store.take_notices() == [Notice(NoticeKind.DATABASE_MISSING, path)]


def test_more_columns_and_tables_are_no_damage(open_store, path, sound):
    for table in ("results", "totals", "saved_games"):
        execute(path, f"ALTER TABLE {table} ADD note TEXT")
    execute(path, "CREATE TABLE mine AS SELECT 1")
    assert reopened(path) == sound
    assert open_store().save(ended(500))
    assert reopened(path.with_stem("games.backup"))[1].played == 31
    assert execute(path, "SELECT * FROM mine") == [(1,)]


def test_a_mistake_in_our_own_statements_is_no_damage(open_store, path, sound, monkeypatch, caplog):
    store, before = open_store(), path.read_bytes()
    with pytest.raises(sqlite3.OperationalError):
        store.query(lambda db: db.execute("SELECT mistake FROM results"))
    monkeypatch.setattr("canfield_qt.storage.saved_game._IS_UNFINISHED", "mistake")
    assert not store.save(played())
    assert (store.take_notices(), path.read_bytes()) == ([], before)
    assert "no such column: mistake" in caplog.text


def test_a_game_that_breaks_the_rules_does_not_stop_every_start(store, path):
    broken = Game(replace(played().game.start, stock=()))
    assert store.save(Attempt(broken, begun=True), left=ended(1))
    assert (store.resume(), store.records(3).won, store.take_notices()) == (None, 1, [kept(path)])
    assert store.save(attempt := played())
    assert reopened(path)[0] == state(attempt)


def test_no_kept_file_is_ever_overwritten(open_store, path):
    for number in (1, 2, 3):
        path.write_text(f"letter {number}")
        with closing(open_store()) as store:
            assert (store.take_notices(), store.records(3)) == ([kept(path, number)], Records())
    assert [kept(path, n).path.read_text() for n in (1, 2)] == ["letter 1", "letter 2"]


def test_the_database_of_another_program_is_kept(open_store, path):
    execute(path, "CREATE TABLE games AS SELECT 'chess' AS name")
    assert open_store().save(played())
    assert execute(kept(path).path, "SELECT * FROM games") == [("chess",)]


def test_a_folder_in_place_of_the_file_is_moved_aside(open_store, path):
    (path / "inside").mkdir(parents=True)
    store = open_store()
    assert (store.save(played()), store.take_notices()) == (True, [kept(path)])
    assert (kept(path).path / "inside").is_dir()
