import json
import random
from dataclasses import asdict, replace
from pathlib import Path

import pytest

from canfield_qt.storage.notices import Notice, NoticeKind
from canfield_qt.storage.settings import Settings, SettingsFile

CHOSEN = Settings(
    draw=1,
    autoplay=False,
    language="العربية",
    zoom=250,
    mirrored=False,
    volume=100,
    keys={"draw": ("Space", "D"), "sound": ()},
    welcomed=True,
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


@pytest.fixture
def file(path):
    file = SettingsFile(path)
    assert file.save(CHOSEN)
    return file


def edit(path, **values):
    path.write_text(json.dumps(json.loads(path.read_text()) | values))
    return path.read_bytes()


def test_a_first_start_has_the_defaults_and_writes_nothing(path):
    assert SettingsFile(path).load() == (Settings(), [])
    assert not path.exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_settings_come_back_from_any_editor(file, path, encoding):
    text = json.dumps(json.loads(path.read_text()), ensure_ascii=False, indent=1)
    path.write_text(text, encoding=encoding, newline="\r\n")
    assert file.load() == (CHOSEN, [])


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("draw", True),
        ("draw", 2),
        ("draw", 1.0),
        ("level", ["any"]),
        ("autoplay", 0),
        ("zoom", 301),
        ("zoom", "200"),
        ("volume", -1),
        ("volume", float("nan")),
        ("mirrored", 1),
        ("language", None),
        ("language", "\ud800"),
        ("keys", []),
    ],
)
def test_one_bad_setting_resets_only_itself(file, path, name, value):
    bad = edit(path, **{name: value})
    expected = replace(CHOSEN, **{name: getattr(Settings(), name)})
    kept = path.with_name("settings.damaged-1.json")
    assert file.load() == (expected, [Notice(NoticeKind.SETTINGS_RESET, kept, (name,))])
    assert kept.read_bytes() == bad
    assert file.load() == (expected, [])


def test_one_bad_key_resets_only_itself(file, path):
    edit(path, keys={"undo": "U", "redo": [1], "hint": ["H"]})
    settings, (notice,) = file.load()
    assert (settings.keys, notice.names) == ({"hint": ("H",)}, ("keys",))


def test_unknown_settings_survive_a_save(file, path):
    edit(path, felt={"colour": "blue"})
    assert file.load() == (CHOSEN, [])
    assert file.save(Settings())
    assert json.loads(path.read_text())["felt"] == {"colour": "blue"}


def test_a_file_cut_anywhere_keeps_its_whole_lines_and_invents_nothing(file, path):
    data, defaults = path.read_bytes().rstrip(), asdict(Settings())
    for cut in range(len(data)):
        path.write_bytes(data[:cut])
        settings, (notice,) = file.load()
        assert (notice.kind, notice.path.read_bytes()) == (NoticeKind.SETTINGS_DAMAGED, data[:cut])
        notice.path.unlink()
        assert settings.keys.items() <= CHOSEN.keys.items()
        settings = replace(settings, keys=CHOSEN.keys)
        for name, chosen in asdict(CHOSEN).items():
            is_whole = f'"{name}": {json.dumps(chosen)},'.encode() in data[:cut]
            assert getattr(settings, name) in (chosen, chosen if is_whole else defaults[name])


def test_the_keys_before_a_cut_are_kept(file, path):
    path.write_text(path.read_text().partition('"sound": []')[0])
    assert file.load()[0].keys == {"draw": ("Space", "D")}


def test_garbling_costs_only_the_settings_that_it_hits(file, path):
    data, choices = path.read_bytes(), random.Random(1)
    for _ in range(200):
        at = choices.randrange(len(data))
        path.write_bytes(data[:at] + choices.randbytes(4) + data[at + 4 :])
        settings, _ = file.load()
        assert sum(getattr(settings, name) != value for name, value in asdict(CHOSEN).items()) <= 2
        assert file.load() == (settings, [])


@pytest.mark.parametrize("text", ["[]", "null", '{"version": "one"}', "[" * 9000, "9" * 9000])
def test_a_file_of_another_kind_is_kept_and_no_kept_one_is_overwritten(path, text):
    for number in (1, 2):
        path.write_text(text)
        kept = path.with_name(f"settings.damaged-{number}.json")
        assert SettingsFile(path).load() == (
            Settings(),
            [Notice(NoticeKind.SETTINGS_DAMAGED, kept)],
        )
        assert kept.read_text() == text


def test_a_file_that_goes_bad_during_play_is_kept_by_the_save(file, path):
    path.write_text("{oops")
    assert file.save(CHOSEN)
    assert path.with_name("settings.damaged-1.json").read_text() == "{oops"


def test_a_folder_in_place_of_the_file_is_moved_aside(path):
    path.mkdir()
    _, (notice,) = SettingsFile(path).load()
    assert notice.path.is_dir()
    assert path.is_file()


def test_a_newer_file_is_used_but_never_written(file, path):
    newer = edit(path, version=2, zoom="huge")
    assert file.load() == (replace(CHOSEN, zoom=100), [Notice(NoticeKind.SETTINGS_NEWER, path)])
    assert not file.save(Settings())
    assert [each.read_bytes() for each in path.parent.iterdir()] == [newer]


def test_a_file_that_cannot_be_read_now_is_not_replaced_by_defaults(file, path, monkeypatch):
    def refuse(_):
        raise PermissionError

    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", refuse)
        assert file.load() == (Settings(), [])
        assert not file.save(Settings(volume=5))
    assert file.save(Settings(volume=5))
    assert SettingsFile(path).load() == (replace(CHOSEN, volume=5), [])
    assert file.save(Settings())
    assert SettingsFile(path).load() == (replace(CHOSEN, volume=60), [])


def test_an_unwritable_folder_fails_quietly(path):
    path.touch()
    file = SettingsFile(path / "settings.json")
    assert (file.load(), file.save(CHOSEN)) == ((Settings(), []), False)


def test_a_linked_file_stays_linked(file, path):
    (link := path.with_name("link.json")).symlink_to(path)
    assert SettingsFile(link).save(Settings())
    assert (link.is_symlink(), file.load()) == (True, (Settings(), []))
