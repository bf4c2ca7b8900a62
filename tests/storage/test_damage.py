"""A database that no longer holds what was written to it."""

import os
import random
from contextlib import closing
from dataclasses import replace

import pytest

from canfield_qt.engine.game import Game
from canfield_qt.storage.attempt import Attempt, Ending
from canfield_qt.storage.notices import Notice, NoticeKind
from canfield_qt.storage.records import Records
from canfield_qt.storage.store import Store
from tests.storage.games import ended, execute, played, reopened, state

PAGE = 4096
SEEDS = int(os.environ.get("CANFIELD_DAMAGE_SEEDS", "150"))
MISLEADING_INDEX = 1519  # A seed that points an index at a sound row from before the reset.


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """The bytes of a database with 90 results and a long game, that game, and its records."""
    path = tmp_path_factory.mktemp("sound") / "games.sqlite3"
    with closing(Store(path)) as store:
        store.save(ended(1000, seconds=1))
        store.reset_records(3)
        for deal in range(1, 91):
            store.save(ended(deal, Ending.WON if deal % 7 else Ending.LOST, seconds=200 - deal))
        store.save(attempt := played(400, seconds=12.5))
        records = store.records(3)
    return path.read_bytes(), attempt, records


@pytest.fixture(autouse=True)
def _folder(path):
    path.parent.mkdir()


def kept(path, number=1):
    return Notice(NoticeKind.DATABASE_DAMAGED, path.with_stem(f"games.damaged-{number}"))


def check_recovery(path, bad, sound):
    """Whatever the damage: nothing is invented, no loss is silent, and saving works again."""
    _, attempt, records = sound
    path.write_bytes(bad)
    with closing(Store(path)) as store:
        resumed, found = store.resume(), store.records(3)
        assert store.save(new := ended(500), left=resumed)
        after = store.records(3)
        notices = store.take_notices()
    if resumed:
        assert resumed.game.turns == attempt.game.turns[: len(resumed.game.turns)]
    # The result from before the reset comes back only if the reset and the totals are both lost.
    assert {r for r in found.recent if r.deal_number != 1000 or not notices} <= set(records.recent)
    if notices:
        assert notices == [kept(path)]
        assert execute(path, "PRAGMA integrity_check") == [("ok",)]
    else:
        assert (state(resumed), found) == (state(attempt), records)
    assert after.played == found.played + 1
    assert reopened(path) == (state(new), after)
    return resumed, found, notices


def test_a_file_cut_anywhere_gives_up_all_its_whole_pages(tmp_path, sound):
    data, _, records = sound
    cuts = [1, 99, len(data) - 1, *range(0, len(data), PAGE)]
    cuts += random.Random(1).sample(range(len(data)), 30)
    ids = execute_on(tmp_path, data, "SELECT attempt || ending, deal FROM results")
    for cut in set(cuts):
        (tmp_path / str(cut)).mkdir()
        path = tmp_path / str(cut) / "games.sqlite3"
        _, found, notices = check_recovery(path, data[:cut], sound)
        assert notices[0].path.read_bytes() == data[:cut]
        whole = data[: cut - cut % PAGE]
        survivors = {deal for text, deal in ids if text.encode() in whole} - {None, 1000}
        assert survivors <= {result.deal_number for result in found.recent}
        if cut >= 8 * PAGE:  # The totals survived, and still count what is gone.
            assert (found.played, found.best_seconds) == (records.played, records.best_seconds)


def execute_on(folder, data, sql):
    (folder / "copy").write_bytes(data)
    return execute(folder / "copy", sql)


@pytest.mark.parametrize("seed", [*range(SEEDS), MISLEADING_INDEX])
def test_garbling_anywhere_is_harmless_or_repaired(path, sound, seed):
    choices, bad = random.Random(seed), bytearray(sound[0])
    length = choices.choice([1, 1, 4, 64, 1000])
    # Headers are a small part of the file, and the part where most can go wrong.
    within = choices.randrange(choices.choice([16, 128, PAGE, PAGE]))
    at = min(choices.randrange(0, len(bad), PAGE) + within, len(bad) - length)
    bad[at : at + length] = choices.randbytes(length)
    if 1 < int.from_bytes(bad[60:64]) < 10_000:
        bad[60] = 1  # Or it would pass for a newer version.
    _, found, _ = check_recovery(path, bad, sound)
    assert found.played == 90 or length > 1


@pytest.mark.parametrize("start", [b"\0" * PAGE, b"not a database"])
def test_everything_is_salvaged_from_behind_a_ruined_first_page(path, sound, start):
    data, attempt, records = sound
    resumed, found, notices = check_recovery(path, start + data[len(start) :], sound)
    assert (state(resumed), found, notices) == (state(attempt), records, [kept(path)])


@pytest.mark.parametrize("moves", ["'drew'", "'draw KS-F'", "''", "NULL", "x'ff'", "7"])
def test_the_turns_before_a_damaged_one_are_kept(path, sound, moves):
    bad = changed(path, sound, f"UPDATE turns SET moves = {moves} WHERE key % 1024 = 64")
    resumed, found, notices = check_recovery(path, bad, sound)
    assert (resumed.game.done, found, notices) == (64, sound[2], [kept(path)])
    assert resumed.game.position == sound[1].game.position_after(64)


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE totals SET played = 'many'",
        "UPDATE totals SET best_ms = 1",
        "DELETE FROM totals",
        "DROP TABLE totals",
        "DROP INDEX results_by_deal",
        "PRAGMA user_version = 0",
        "PRAGMA user_version = -5",
    ],
)
def test_wrong_tables_and_totals_are_rebuilt_from_the_results(path, sound, sql):
    resumed, found, notices = check_recovery(path, changed(path, sound, sql), sound)
    assert (state(resumed), found, notices) == (state(sound[1]), sound[2], [kept(path)])


def changed(path, sound, sql):
    path.write_bytes(sound[0])
    execute(path, sql)
    return path.read_bytes()


def test_damage_found_while_saving_costs_neither_the_game_nor_the_result(open_store, path, sound):
    path.write_bytes(sound[0])
    store = open_store()
    attempt = store.resume()
    execute(path, "UPDATE totals SET won = 'some'")
    attempt.ending = Ending.WON
    assert store.save(attempt)
    assert store.take_notices() == [kept(path)]
    game, records = reopened(path)
    assert (game, records.played) == (state(attempt), 91)


def test_a_garbled_result_still_counts(path, sound):
    bad = changed(path, sound, "UPDATE results SET ms = 'soon' WHERE deal = 50")
    _, found, _ = check_recovery(path, bad, sound)
    assert (found.played, found.won, len(found.recent)) == (90, sound[2].won, 89)


def test_a_reset_holds_even_if_its_row_is_lost(path, sound):
    bad = changed(path, sound, "DELETE FROM results WHERE ending = 'reset'")
    assert check_recovery(path, b"?" + bad[1:], sound)[1] == sound[2]


def test_a_game_that_breaks_the_rules_does_not_stop_every_start(store, path):
    broken = Game(replace(played().game.start, stock=()))
    assert store.save(Attempt(broken), left=ended(1))
    assert (store.resume(), store.records(3).won, store.take_notices()) == (None, 1, [kept(path)])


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
