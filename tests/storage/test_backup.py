"""The backup file. `python -m tests.storage.test_backup` writes the fixture of a new format."""

import json
import random
import sqlite3
import tempfile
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
    take_backup,
    write_backup,
)
from canfield_qt.storage.settings import SettingsFile
from canfield_qt.storage.store import Store
from tests.storage.games import ended, played, state

FIXTURES = Path(__file__).parent / "fixtures"
FIXTURE = FIXTURES / f"backup-{FORMAT_VERSION}.zip"
MANIFEST, DATABASE, SETTINGS = "canfield-backup.json", "games.sqlite3", "settings.json"
THEME = '{"version": 1, "name": "Nuit étoilée", "based_on": "dark"}'.encode()


def folders_in(home):
    return Folders(home / "config", home / "data", home / "log")


def write_example(home, path):
    folders = folders_in(home)
    folders.themes.mkdir(parents=True)
    (folders.themes / "étoile.json").write_bytes(THEME)
    folders.settings_file.write_text('{"version": 1, "volume": 30}')
    with closing(Store(folders.database)) as store:
        daily = ended(11, seconds=370, kind=DealKind.DAILY, daily_date=date(2026, 12, 1))
        store.save(daily)
        store.save(played(7), ended(12, Ending.LOST, turns=4, draw=1, level="hard"))
        write_backup(take_backup(store, folders), path)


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
    files = {path: path.read_bytes() for path in folders.config.rglob("*.json")}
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
    restore(found, store, folders)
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
    kept = restore(read_backup(FIXTURE), *home)
    assert everything(*home) != before
    assert restore(read_backup(kept), *home) != kept
    assert everything(*home) == before


@pytest.mark.parametrize("failing", ["before-restore-1.zip", SETTINGS, "étoile.json", DATABASE])
def test_a_restore_that_fails_at_any_step_changes_nothing(home, monkeypatch, failing):
    def write(path, data, really=backup.write_atomically):
        if path.name == failing:
            raise OSError("disk full")
        really(path, data)

    before = everything(*home)
    monkeypatch.setattr(backup, "write_atomically", write)
    if failing == DATABASE:
        monkeypatch.setattr(home[0], "restore", lambda image: write(Path(DATABASE), image))
    with pytest.raises(OSError, match="disk full"):
        restore(read_backup(FIXTURE), *home)
    assert everything(*home) == before


def test_a_backup_that_was_unpacked_and_packed_again_reads(tmp_path):
    content = {f"my backup/{name}": data for name, data in members().items()}
    content["__MACOSX/my backup/themes/._étoile.json"] = b"\0"
    assert read_backup(zipped(tmp_path / "again.zip", content)) == read_backup(FIXTURE)


def test_only_themes_are_taken_for_themes(tmp_path):
    strays = dict.fromkeys(["themes/../a.json", "themes/b/c.json", "/d.json", "themes/e.txt"], "{}")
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
    sound = read_backup(FIXTURE)
    for place in [*chance.sample(range(len(whole)), 100), *range(len(whole) - 280, len(whole))]:
        path.write_bytes(whole[:place] + bytes([whole[place] ^ 0x55]) + whole[place + 1 :])
        with suppress(BackupError):
            assert read_backup(path) == sound, place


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
        write_backup(take_backup(*home), tmp_path / "never.zip")


if __name__ == "__main__":
    assert not FIXTURE.exists(), "a fixture never changes"
    with tempfile.TemporaryDirectory() as folder:
        write_example(Path(folder), FIXTURE)
