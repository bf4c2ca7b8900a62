import json
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from canfield_qt.paths import bundled
from canfield_qt.storage.files import write_atomically
from canfield_qt.storage.notices import Notice, NoticeKind
from canfield_qt.storage.setting_fields import Settings
from canfield_qt.storage.settings import SettingsFile

unix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix files")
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
        ("draw", 1.5),
        ("level", ["any"]),
        ("autoplay", 0),
        ("zoom", 301),
        ("zoom", "big"),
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
    edit(path, keys={"undo": None, "redo": [1], "hint": ["H"]})
    settings, (notice,) = file.load()
    assert (settings.keys, notice.names) == ({"hint": ("H",)}, ("keys",))


def test_what_is_plain_in_a_file_typed_by_hand_is_read(path):
    keys = {"Undo": ["z", "ctrl+z"], "hint": "f2"}
    typed = {"Large print": "Yes", "zoom": "150", "verbosity": " Brief", "mirrored": "False"}
    path.write_text(json.dumps({"theme": "Dark", "keys": keys, **typed}))
    keys = {"undo": ("Z", "Ctrl+Z"), "hint": ("F2",)}
    meant = {"large_print": True, "zoom": 150, "verbosity": "brief", "mirrored": False}
    assert SettingsFile(path).load() == (Settings(theme="dark", keys=keys, **meant), [])


def test_comments_and_a_last_comma_do_no_harm(path):
    text = '// Mine\n{"version": "1", "cloth": "#fff,]", "zoom": 150.0, # "big"\n}'
    path.write_text(text)
    assert SettingsFile(path).load() == (Settings(cloth="#fff,]", zoom=150), [])


def test_every_built_in_theme_can_be_typed_and_a_players_own_keeps_its_case(file, path):
    for theme in bundled("resources", "themes").glob("*.json"):
        edit(path, theme=theme.stem.replace("-", " ").title())
        assert file.load()[0].theme == theme.stem
    edit(path, theme="My Felt")
    assert file.load()[0].theme == "My Felt"


def test_an_unknown_setting_is_named_once_and_survives_a_save(file, path):
    edit(path, felt={"colour": "blue"})
    assert file.load() == (CHOSEN, [Notice(NoticeKind.SETTINGS_UNKNOWN, path, ("felt",))])
    assert file.load() == (CHOSEN, [])
    assert file.save(Settings())
    assert json.loads(path.read_text())["felt"] == {"colour": "blue"}


def test_a_file_that_is_cut_short_is_kept_and_the_last_good_settings_return(file, path):
    data = path.read_bytes()
    for cut in (0, 1, 100, len(data) - 3):
        path.write_bytes(data[:cut])
        settings, (notice,) = file.load()
        assert (notice.kind, notice.path.read_bytes()) == (NoticeKind.SETTINGS_DAMAGED, data[:cut])
        assert (settings, notice.line) == (CHOSEN, data[:cut].count(b"\n") + 1)
        assert file.load() == (CHOSEN, [])


def test_settings_that_were_only_ever_read_return_too(path):
    path.write_text('{"own_voice": "on"}')
    SettingsFile(path).load()
    path.write_text('{"own_voice": "on",\n "zoom": big}')
    settings, (notice,) = SettingsFile(path).load()
    assert (settings, notice.line, notice.restored) == (Settings(own_voice="on"), 2, True)


def test_a_write_protected_file_is_left_as_it_is(file, path):
    bad = edit(path, zoom=1)
    path.chmod(0o444)
    assert file.load()[1] == [Notice(NoticeKind.SETTINGS_RESET, path, ("zoom",))]
    assert not file.save(Settings())
    with pytest.raises(PermissionError):
        write_atomically(path, b"a game")
    assert path.read_bytes() == bad


@unix_only
def test_a_save_keeps_the_permissions_of_the_file(file, path):
    path.chmod(0o600)
    assert file.save(Settings())
    assert path.stat().st_mode & 0o777 == 0o600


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
    assert (path.read_bytes(), list(path.parent.glob("*damaged*"))) == (newer, [])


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


@unix_only
def test_a_linked_file_stays_linked(file, path):
    (link := path.with_name("link.json")).symlink_to(path)
    assert SettingsFile(link).save(Settings())
    assert (link.is_symlink(), file.load()) == (True, (Settings(), []))
