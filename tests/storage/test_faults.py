"""A sound database that cannot be written, for a while or for good."""

import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from canfield_qt.storage.attempt import Ending
from canfield_qt.storage.notices import Notice, NoticeKind
from canfield_qt.storage.records import Records
from canfield_qt.storage.store import Store
from tests.storage.games import ended, execute, play_on, played, reopened, state

unix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix files and limits")


def in_child(script, path):
    start = """
import os, resource, sys
from pathlib import Path
from canfield_qt.storage.settings import SettingsFile
from canfield_qt.storage.setting_fields import Settings
from tests.storage.games import *
path = Path(sys.argv[1])
def room(size=resource.RLIM_INFINITY):
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
"""
    command = [sys.executable, "-B", "-c", start + script, path]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert run.stderr == ""
    return run.returncode


@contextmanager
def locked(path, *, against_reading=False):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        if against_reading:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
        db.execute("BEGIN EXCLUSIVE")
        yield


def test_results_wait_out_a_lock(store, path):
    store.save(attempt := played(seconds=40))
    with locked(path):
        attempt.ending = Ending.WON
        assert not store.save(attempt)
        attempt.seconds = 50
        assert not store.save(attempt)
        assert not store.save(ended(2, seconds=1))
        attempt = played(deal=5)
        assert not store.save(attempt)
        assert not store.reset_records(3)
        waiting = store.records(3)
    assert (waiting.won, waiting.best_seconds, waiting.recent[0].repeat) == (2, 40, True)
    assert store.save(attempt)
    assert reopened(path) == (state(attempt), waiting)


def test_closing_writes_the_results_that_wait(store, path):
    with locked(path):
        assert not store.save(ended(1))
    store.close()
    assert reopened(path)[1].won == 1


def test_a_database_that_is_locked_at_the_start_still_resumes(open_store, path):
    with closing(open_store()) as store:
        store.save(attempt := played(), left=ended(1))
    with locked(path, against_reading=True):
        store = open_store()
        resumed = store.resume()
        assert (state(resumed), store.records(3).won) == (state(attempt), 1)
        assert not store.save(play_on(resumed, 3))
    assert store.save(resumed)
    assert reopened(path)[0] == state(resumed)


def test_a_game_that_could_not_be_read_comes_back_after_the_next(open_store, path, tmp_path):
    with closing(open_store()) as store:
        store.save(earlier := played())
    path.parent.rename(tmp_path / "away")
    path.parent.touch()
    store = open_store()
    assert store.resume() is None
    later = played(deal=9)
    assert not store.save(later)
    path.parent.unlink()
    (tmp_path / "away").rename(path.parent)

    assert store.save(later)
    assert reopened(path) == (state(later), Records())
    later.ending = Ending.WON
    assert store.save(later)
    assert (state(store.unfinished(earlier.slot)), store.records(3).played) == (state(earlier), 1)


def test_a_folder_that_cannot_be_made_is_tried_again(open_store, path):
    path.parent.touch()
    store = open_store()
    assert not store.save(attempt := ended(1))
    assert (store.records(3).won, store.take_notices()) == (1, [])
    path.parent.unlink()
    assert store.save(attempt)
    assert reopened(path)[1].won == 1


@unix_only
@pytest.mark.parametrize("delete", [Path.unlink, lambda path: shutil.rmtree(path.parent)])
def test_a_file_deleted_during_play_is_written_again_whole(store, path, delete):
    store.save(attempt := played(), left=ended(1))
    delete(path)
    assert store.save(play_on(attempt, 1))
    game, records = reopened(path)
    assert (game, records.won) == (state(attempt), 1)


@pytest.mark.parametrize("put", [shutil.copyfile, pytest.param(Path.replace, marks=unix_only)])
def test_an_older_file_put_in_place_during_play_loses_no_result(open_store, path, tmp_path, put):
    with closing(open_store()) as store:
        store.save(ended(1))
    backup = shutil.copy(path, tmp_path / "backup")
    store = open_store()
    store.save(attempt := played(), left=ended(3))
    put(backup, path)
    assert store.save(attempt)
    kept = path.with_stem("games.replaced-1")
    assert store.take_notices() == [Notice(NoticeKind.DATABASE_REPLACED, kept)]
    game, records = reopened(path)
    assert (game, records.won, reopened(kept)[1].won) == (state(attempt), 1, 2)


@unix_only
@pytest.mark.parametrize("size", [0, 5000, 40_000])
def test_a_disk_that_fills_up_loses_nothing(path, size):
    script = f"""
store = Store(path)
assert store.save(ended(1)) and store.save(played())
room({size})
saved = [store.save(ended(deal)) for deal in (2, 3, 4)]
assert not all(saved) and store.records(3).won == 4
room()
assert store.save(attempt := played())
assert reopened(path)[0] == state(attempt) and not store.take_notices()
"""
    assert in_child(script, path) == 0
    assert reopened(path)[1].streak == 4


@unix_only
def test_a_disk_that_is_full_at_the_start_still_resumes(store, path):
    store.save(played(), left=ended(1))
    store.close()
    script = """
room(0)
store = Store(path)
attempt = store.resume()
assert attempt.game.done == 10 and store.records(3).won == 1
assert not store.save(play_on(attempt, 1))
room()
assert store.save(attempt) and store.resume().game.done == 11
"""
    assert in_child(script, path) == 0


@unix_only
def test_a_read_only_folder_and_file_resume_and_save_once_they_can():
    script = """
if os.getuid() == 0:  # Permissions mean nothing to root.
    os.chown(path.parent, 65534, 65534)
    os.setuid(65534)
with closing(Store(path)) as store:
    assert store.save(played(), left=ended(1))
path.chmod(0o400)
path.parent.chmod(0o500)
store = Store(path)
attempt = store.resume()
assert attempt.game.done == 10 and store.records(3).won == 1 and not store.save(attempt)
path.parent.chmod(0o700)
assert not store.save(attempt)
path.chmod(0o600)
assert store.save(attempt) and not store.take_notices()
"""
    with tempfile.TemporaryDirectory() as folder:  # Another user cannot reach pytest's own.
        assert in_child(script, Path(folder, "games.sqlite3")) == 0


@unix_only
def test_a_damaged_file_stays_until_there_is_room_to_keep_it(store, path):
    store.save(played(), left=ended(1))
    store.close()
    path.write_bytes(bad := b"rubbish" + path.read_bytes()[7:])
    script = """
room(0)
store = Store(path)
attempt = store.resume()
assert store.records(3).won == 1 and not store.save(attempt)
assert path.read_bytes().startswith(b"rubbish") and not list(path.parent.glob("*damaged*"))
room()
assert store.save(attempt) and len(store.take_notices()) == 1
"""
    assert in_child(script, path) == 0
    assert path.with_stem("games.damaged-1").read_bytes() == bad
    assert reopened(path)[1].won == 1


@unix_only
def test_a_backup_put_in_place_of_a_damaged_file_is_not_overwritten(store, path):
    store.save(ended(1))
    store.close()
    path.rename(path.with_name("backup"))
    path.write_text("rubbish")
    script = """
room(0)
store = Store(path)
path.with_name("backup").replace(path)
room()
assert store.save(played()) and store.records(3).won == 1
"""
    assert in_child(script, path) == 0


@unix_only
def test_settings_survive_a_full_disk(tmp_path):
    script = """
file = SettingsFile(path)
assert file.save(Settings(draw=1))
room(20)
assert not file.save(Settings(zoom=200))
assert file.load() == (Settings(draw=1), []) and not list(path.parent.glob("*.tmp"))
"""
    assert in_child(script, tmp_path / "settings.json") == 0


KILLED_AFTER_A_WIN = """
store = Store(path)
store.save(played(25), left=ended(1))
os.kill(os.getpid(), 9)
"""
KILLED_IN_A_SAVE = """
Store(path).save(played(25), left=ended(1))
db = sqlite3.connect(path, isolation_level=None)
db.executescript('''PRAGMA cache_size = 1; BEGIN; PRAGMA user_version = 3; DELETE FROM results;
    DELETE FROM totals; UPDATE saved_games SET game = zeroblob(200000)''')
os.kill(os.getpid(), 9)
"""


@unix_only
def test_after_a_kill_the_one_file_is_a_whole_backup(path, tmp_path):
    assert in_child(KILLED_AFTER_A_WIN, path) == -signal.SIGKILL
    game, records = reopened(shutil.copy(path, tmp_path / "elsewhere.sqlite3"))
    assert (game["game"], records.won) == (state(played(25))["game"], 1)


@unix_only
def test_a_save_that_a_kill_cut_short_is_taken_back(path):
    assert in_child(KILLED_IN_A_SAVE, path) == -signal.SIGKILL
    assert Path(f"{path}-journal").exists()
    game, records = reopened(path)
    assert (game["game"], records.won) == (state(played(25))["game"], 1)


@unix_only
def test_the_journal_of_such_a_save_does_not_ruin_a_backup_put_in_place(path, tmp_path):
    with closing(Store(backup := tmp_path / "backup.sqlite3")) as store:
        for deal in range(1, 9):
            store.save(ended(deal))
    assert in_child(KILLED_IN_A_SAVE, path) == -signal.SIGKILL
    shutil.copyfile(backup, path)
    assert reopened(path) == reopened(backup)
    assert reopened(path.with_stem("games.replaced-1"))[1].won == 1


def test_a_newer_database_is_never_touched(open_store, path):
    open_store().close()
    execute(path, "PRAGMA user_version = 99")
    before = {file: file.read_bytes() for file in path.parent.iterdir()}
    store = open_store()
    assert store.resume() is None
    assert not store.save(ended(1))
    assert not store.reset_records(3)
    assert store.records(3).won == 1
    store.close()
    assert store.take_notices() == [Notice(NoticeKind.DATABASE_NEWER, path)]
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == before


def test_a_database_that_turns_newer_during_play_is_left_alone(store, path):
    execute(path, "PRAGMA user_version = 99")
    assert not store.save(played())
    assert store.take_notices() == [Notice(NoticeKind.DATABASE_NEWER, path)]
    assert execute(path, "SELECT * FROM saved_games") == []
