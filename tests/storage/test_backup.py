"""The backup file. `python -m tests.storage.test_backup` writes the fixture of a new format."""

import itertools
import json
import random
import shutil
import sqlite3
import tempfile
import tracemalloc
import unicodedata
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from canfield_qt.paths import Folders
from canfield_qt.storage import backup
from canfield_qt.storage.attempt import DealKind, Ending
from canfield_qt.storage.backup import (
    FORMAT_VERSION,
    BackupError,
    Flaw,
    read_backup,
    restore,
    write_backup,
)
from canfield_qt.storage.notices import NoticeKind
from canfield_qt.storage.restoring import tidy_up
from canfield_qt.storage.settings import SettingsFile, to_restore
from canfield_qt.storage.store import Store
from tests.storage.games import ended, execute, play_on, played, state
from tests.storage.test_faults import locked

FIXTURES = Path(__file__).parent / "fixtures"
FIXTURE = FIXTURES / f"backup-{FORMAT_VERSION}.zip"
MANIFEST, DATABASE, SETTINGS = "canfield-backup.json", "games.sqlite3", "settings.json"
TAKEN_BACK = NoticeKind.RESTORE_TAKEN_BACK
THEME = '{"version": 1, "name": "Nuit étoilée", "based_on": "dark"}'.encode()


def folders_in(home):
    return Folders(home / "config", home / "data", home / "log")


def back_up(store, folders, path):
    write_backup(path, store, folders.settings_file.read_bytes(), folders)


def restore_from(path, store, folders):
    return restore(read_backup(path), store, folders.settings_file.read_bytes(), folders)


def contents(path):
    found = read_backup(path)
    themes = {name: member.CRC for name, member in found.themes.items()}
    return found.made, found.games, found.settings, found.database.CRC, themes


def write_example(home, path):
    folders = folders_in(home)
    folders.themes.mkdir(parents=True)
    (folders.themes / "étoile.json").write_bytes(THEME)
    folders.settings_file.write_text('{"version": 1, "volume": 30}')
    with closing(Store(folders.database)) as store:
        daily = ended(11, seconds=370, kind=DealKind.DAILY, daily_date=date(2026, 12, 1))
        store.save(daily)
        store.save(played(7), ended(12, Ending.LOST, turns=4, draw=1, level="hard"))
        back_up(store, folders, path)


@pytest.fixture
def home(tmp_path):
    """A player with one result, one setting and two themes."""
    folders = folders_in(tmp_path / "home")
    folders.themes.mkdir(parents=True)
    for name in "étoile.json", "mine.json":
        (folders.themes / name).write_text("{}")
    folders.settings_file.write_text('{"version": 1, "volume": 90}')
    with closing(Store(folders.database)) as store:
        store.save(played(3, deal=5), ended(99))
        yield store, folders


def everything(store, folders):
    files = {path.name: path.read_bytes() for path in folders.themes.iterdir()}
    files["settings"] = SettingsFile(folders.settings_file).load()
    return state(store.resume()), store.records(3), store.records(1), files


def members():
    with ZipFile(FIXTURE) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(path, content):
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, data in content.items():
            if data is not None:
                archive.writestr(name, data)
    return path


def flaw_of(path):
    with pytest.raises(BackupError) as caught:
        read_backup(path)
    return caught.value.flaw


@pytest.mark.parametrize("version", [*range(1, FORMAT_VERSION + 1), "written now"])
def test_a_backup_of_any_version_restores_whole(home, tmp_path, version):
    store, folders = home
    path = FIXTURES / f"backup-{version}.zip"
    if version == "written now":
        write_example(tmp_path / "other", path := tmp_path / "backup.zip")
    found = read_backup(path)
    restore_from(path, store, folders)
    (won,), (lost,) = store.records(3).recent, store.records(1).recent
    assert (found.games, won.seconds, won.daily_date) == (2, 370, date(2026, 12, 1))
    assert (lost.level, store.finished_game(lost.attempt).deal_number) == ("hard", 12)
    assert store.resume().game.turns == played(7).game.turns
    assert SettingsFile(folders.settings_file).load()[0].volume == 30
    themes = {path.name: path.read_bytes() for path in folders.themes.iterdir()}
    assert themes == {"étoile.json": THEME, "mine.json": b"{}"}
    assert store.take_notices() == []


def test_what_a_restore_replaces_can_be_restored(home):
    before = everything(*home)
    kept = restore_from(FIXTURE, *home).replaced
    assert everything(*home) != before
    assert restore_from(kept, *home).replaced != kept
    assert everything(*home) == before


def test_a_restore_keeps_the_voice_and_the_switch_and_takes_the_rest():
    def restored(now, backed_up):
        data, kept_aids = to_restore(json.dumps(backed_up).encode(), json.dumps(now).encode())
        return json.loads(data), kept_aids

    aids = {"own_voice": "on", "voice_rate": 90, "switches": 1, "scan_ms": 4000, "text_scale": 150}
    now = aids | {"zoom": 150, "volume": 10, "keys": {"switch_next": ["F5"], "undo": ["Y"]}}
    old = {"switches": 2, "zoom": 200, "keys": {"switch_next": ["X"], "undo": ["Z"]}}
    keys = {"switch_next": ["F5"], "undo": ["Z"]}
    assert restored(now, old) == ({"version": 1, **aids, "zoom": 200, "keys": keys}, True)
    assert restored({}, old) == ({"version": 1, **old}, False)


def test_a_backup_holds_every_table(home, tmp_path):
    store, folders = home
    store.save(aside := played(draw="strict", helped=True))
    store.save(played(deal=7, draw=1))
    tables = "reviews", "errors", "puzzle_progress"
    for table in tables:
        execute(folders.database, f"INSERT INTO {table} DEFAULT VALUES")
    back_up(store, folders, path := tmp_path / "backup.zip")
    restore_from(FIXTURE, *home)
    restore_from(path, *home)
    assert (state(store.unfinished(aside.slot)), store.was_helped(2)) == (state(aside), True)
    for file in folders.database, folders.database.with_stem("games.backup"):
        assert all(execute(file, f"SELECT * FROM {table}") for table in tables)


def test_what_cannot_be_saved_is_backed_up_and_counts_once(home, tmp_path):
    store, folders = home
    won = store.resume()
    with closing(sqlite3.connect(folders.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")  # Like a full disk, it stops writing and not reading.
        won.ending = Ending.WON
        attempt = played(deal=6)
        assert not store.save(attempt, left=won)
        assert not store.save(play_on(attempt, 2))
        back_up(store, folders, path := tmp_path / "backup.zip")
    restore_from(path, *home)
    assert (state(store.resume()), store.records(3).played) == (state(attempt), 2)
    attempt.ending = Ending.LOST
    store.save(attempt)
    assert store.unfinished(won.slot) is None


def test_a_database_that_cannot_be_read_is_not_backed_up_as_an_empty_one(home, tmp_path):
    with locked(home[1].database, against_reading=True), pytest.raises(OSError):
        back_up(*home, tmp_path / "backup.zip")
    assert not list(tmp_path.glob("backup*"))


class Killed(BaseException):
    pass


@pytest.mark.parametrize("fault", [OSError, Killed])
def test_a_restore_that_fails_or_is_killed_at_any_step_is_all_or_nothing(home, tmp_path, fault):
    def fail(*arguments, really=Path.replace):
        if next(renames) == step:
            if fault is Killed:  # The files as a kill leaves them, with no cleaning up.
                shutil.copytree(tmp_path / f"{step}", tmp_path / f"{step} killed")
            raise fault
        return really(*arguments)

    before, outcomes = everything(*home), []
    for step in range(9):
        folders = folders_in(shutil.copytree(tmp_path / "home", tmp_path / f"{step}"))
        with closing(Store(folders.database)) as store, pytest.MonkeyPatch.context() as patch:
            renames, has_failed = itertools.count(), True
            patch.setattr(Path, "replace", fail)
            with suppress(fault):
                has_failed = not restore_from(FIXTURE, store, folders)
        if fault is Killed and has_failed:
            folders = folders_in(tmp_path / f"{step} killed")
        told = [notice.kind for notice in tidy_up(folders)]
        with closing(Store(folders.database)) as store:
            outcomes.append(after := everything(store, folders))
        assert (NoticeKind.RESTORE_FINISHED if after == before else TAKEN_BACK) not in told
        assert fault is Killed or has_failed == (after == before)
        files = [path.name for path in folders.data.parent.rglob("*")]
        assert not [name for name in files if name.endswith((".tmp", ".restoring"))]
    restore_from(FIXTURE, *home)
    restored, decided = everything(*home), outcomes.count(before)
    assert 3 < decided < 8 and outcomes == [before] * decided + [restored] * (9 - decided)


def test_a_large_backup_is_restored_and_written_in_little_memory(home, tmp_path):
    store, folders = home
    execute(folders.database, "CREATE TABLE ballast AS SELECT zeroblob(20000000)")
    tracemalloc.start()
    back_up(store, folders, path := tmp_path / "backup.zip")
    restore_from(path, *home)
    most = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert most < 6_000_000 < folders.database.stat().st_size


def packed_again(source, path, spell, encoding="utf-8"):
    """Written as other programs do, which do not mark a name as UTF-8."""
    with ZipFile(source) as archive:
        content = {spell(name).encode(encoding): archive.read(name) for name in archive.namelist()}
    stand_ins = {name: chr(65 + place) * len(name) for place, name in enumerate(content)}
    data = zipped(path, {stand_ins[name]: content[name] for name in content}).read_bytes()
    for name, stand_in in stand_ins.items():
        data = data.replace(stand_in.encode(), name)
    path.write_bytes(data)
    return path


@pytest.mark.parametrize(
    ("spell", "encoding"),
    [
        (str, "utf-8"),
        (str, "cp850"),
        (lambda name: unicodedata.normalize("NFD", f"my backup/{name}"), "utf-8"),
        (lambda name: f"my backup/{name}".replace("/", "\\"), "cp437"),
    ],
)
def test_a_backup_that_was_unpacked_and_packed_again_reads(tmp_path, spell, encoding):
    source = FIXTURES / "release-2" / "backup.zip"
    again = contents(packed_again(source, tmp_path / "again.zip", spell, encoding))
    assert (again, [*again[-1]]) == (contents(source), ["grün.json"])


def test_a_theme_keeps_its_name_through_any_code_page(home, tmp_path):
    (home[1].themes / "étoile.json").unlink()
    (home[1].themes / "ночь.json").write_bytes(THEME)
    back_up(*home, source := tmp_path / "backup.zip")
    assert contents(packed_again(source, tmp_path / "again.zip", str, "cp866")) == contents(source)


def test_only_themes_are_taken_for_themes(tmp_path):
    strays = dict.fromkeys(
        ["themes/../a.json", "themes/b/c.json", "/d.json", "themes/._f.json"], "{}"
    )
    found = read_backup(zipped(tmp_path / "backup.zip", members() | strays))
    assert list(found.themes) == ["étoile.json"]


def test_a_foreign_file_is_refused(tmp_path):
    (empty := tmp_path / "empty.zip").touch()
    other = zipped(tmp_path / "photos.zip", {"cat.jpg": "?"})
    assert {flaw_of(each) for each in (empty, other, FIXTURES / "games-1.sqlite3")} == {
        Flaw.FOREIGN
    }


@pytest.mark.parametrize(
    "change",
    [
        {DATABASE: None},
        {DATABASE: b""},
        {DATABASE: b"SQLite format 3\0" + bytes(5000)},
        {SETTINGS: None},
        {MANIFEST: "[]"},
        {MANIFEST: '{"version": "1"}'},
        {MANIFEST: '{"version": 1, "made": "Tuesday", "games": 2}'},
        {MANIFEST: '{"version": 1, "made": "2026-12-01", "games": -1}'},
    ],
)
def test_a_missing_or_garbled_part_is_damage(tmp_path, change):
    assert flaw_of(zipped(tmp_path / "backup.zip", members() | change)) is Flaw.DAMAGED


def test_a_cut_or_garbled_file_is_refused_or_reads_the_same(tmp_path):
    whole, path, chance = FIXTURE.read_bytes(), tmp_path / "backup.zip", random.Random(1)
    for length in range(60, len(whole), len(whole) // 20):
        path.write_bytes(whole[:length])
        assert flaw_of(path) is Flaw.DAMAGED
    sound = contents(FIXTURE)
    for place in [*chance.sample(range(len(whole)), 100), *range(len(whole) - 280, len(whole))]:
        path.write_bytes(whole[:place] + bytes([whole[place] ^ 0x55]) + whole[place + 1 :])
        with suppress(BackupError):
            assert contents(path) == sound, place


@pytest.mark.parametrize("part", [MANIFEST, SETTINGS, DATABASE])
def test_a_newer_file_is_refused(tmp_path, part):
    data = json.dumps({"version": 99})
    if part == DATABASE:
        with closing(sqlite3.connect(":memory:")) as db:
            db.deserialize(members()[DATABASE])
            db.execute("PRAGMA user_version = 99")
            data = db.serialize()
    assert flaw_of(zipped(tmp_path / "backup.zip", members() | {part: data})) is Flaw.NEWER


def test_too_much_is_neither_read_nor_written(tmp_path, monkeypatch, home):
    monkeypatch.setattr(backup, "MOST_MEGABYTES", 1)
    (large := tmp_path / "large.zip").write_bytes(bytes(1_000_001))
    swells = zipped(tmp_path / "small.zip", members() | {DATABASE: bytes(1_000_001)})
    assert flaw_of(large) is flaw_of(swells) is Flaw.TOO_LARGE
    (home[1].themes / "huge.json").write_bytes(bytes(1_000_001))
    with pytest.raises(BackupError):
        back_up(*home, tmp_path / "never.zip")


if __name__ == "__main__":
    assert not FIXTURE.exists(), "a fixture never changes"
    with tempfile.TemporaryDirectory() as folder:
        write_example(Path(folder), FIXTURE)
