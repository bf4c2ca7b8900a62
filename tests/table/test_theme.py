import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from canfield_qt.look.theme import COLOURS, load_themes, system_theme_id
from canfield_qt.paths import bundled
from canfield_qt.storage.setting_fields import BUILT_IN_THEMES

MANUAL = Path(__file__).parents[2] / "docs" / "developers" / "themes.md"


def load(folder, content, name="mine.json"):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_themes(folder)


def test_without_a_folder_there_are_the_built_in_themes(tmp_path):
    themes, errors = load_themes(tmp_path / "missing")
    assert (tuple(themes), errors) == (BUILT_IN_THEMES, [])
    assert len(set(themes.values())) == len(BUILT_IN_THEMES)


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize("high_contrast", [False, True])
def test_the_system_theme_suits_the_system(tmp_path, dark, high_contrast):
    theme = load_themes(tmp_path)[0][system_theme_id(dark, high_contrast)]
    assert (theme.dark, theme.high_contrast) == (dark, high_contrast)
    assert (theme.id == "classic") is not (dark or high_contrast)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_theme_overrides_only_what_it_names(tmp_path, encoding):
    text = '{"version": 1, "name": "Crème", "based_on": "dark", "colours": {"cloth": "#402"}}'
    themes, errors = load(tmp_path, text.encode(encoding))
    assert errors == []
    assert themes["mine"] == replace(themes["dark"], id="mine", name="Crème", cloth="#402")


def test_every_key_is_optional(tmp_path):
    themes, _ = load(tmp_path, "{}", "Plain.JSON")
    assert themes["Plain"] == replace(themes["classic"], id="Plain", name="Plain")


@pytest.mark.parametrize("theme_id", BUILT_IN_THEMES)
def test_a_copy_of_a_built_in_file_is_a_valid_theme(tmp_path, theme_id):
    original = bundled("resources", "themes", f"{theme_id}.json")
    themes, _ = load(tmp_path, original.read_bytes())
    assert themes["mine"] == replace(themes[theme_id], id="mine")


BROKEN = {
    "syntax": ('{\n"name": "x"\n"dark": true}', "not valid JSON at line 3"),
    "empty": ("", "not valid JSON at line 1"),
    "binary": (b"\x89PNG\r\n\x1a\n\0\0", "not valid JSON"),
    "list": ("[]", "not a JSON object"),
    "deep": ("[" * 30_000 + "]" * 30_000, "not a JSON object"),
    "large": (" " * 70_000 + "{}", "too large"),
    "newer": ('{"version": 2, "sparkle": true}', "newer version"),
    "version": ('{"version": true}', 'true for "version"'),
    "version 0": ('{"version": 0}', '0 for "version"'),
    "key": ('{"{zzz}": 1}', 'unknown key "{zzz}".'),
    "spelling": ('{"colors": {}}', 'Did you mean "colours"?'),
    "colour key": ('{"colours": {"clath": "#000"}}', 'unknown key "clath"'),
    "not a colour key": ('{"colours": {"id": "#000"}}', 'unknown key "id"'),
    "colour": ('{"colours": {"red": "#12345"}}', '"#12345" for "red", not a colour'),
    "colour type": ('{"colours": {"red": [1, 2, 3]}}', 'for "red", not a colour'),
    "colours type": ('{"colours": null}', 'null for "colours"'),
    "base": ('{"based_on": "pink"}', 'based on "pink"'),
    "flag": ('{"dark": "yes"}', '"yes" for "dark"'),
}


@pytest.mark.parametrize(("content", "cause"), BROKEN.values(), ids=BROKEN)
def test_a_broken_theme_names_its_cause_and_spoils_no_other(tmp_path, content, cause):
    (tmp_path / "sound.json").write_text("{}")
    themes, (error,) = load(tmp_path, content)
    assert tuple(themes) == (*BUILT_IN_THEMES, "sound")
    assert "mine.json" in str(error)
    assert cause in str(error)


def test_an_unreadable_theme_is_reported(tmp_path):
    (tmp_path / "folder.json").mkdir()
    assert [*map(str, load_themes(tmp_path)[1])] == ["The theme folder.json can't be read."]


def test_a_built_in_theme_cannot_be_replaced(tmp_path):
    themes, (error,) = load(tmp_path, '{"name": "Mine"}', "dark.json")
    assert themes["dark"].name == "Dark"
    assert "Rename it" in str(error)


@pytest.mark.parametrize("name", ["notes.txt", "._mine.json", "mine.json~"])
def test_other_files_are_ignored(tmp_path, name):
    themes, errors = load(tmp_path, "not JSON", name)
    assert (tuple(themes), errors) == (BUILT_IN_THEMES, [])


KEYS = st.sampled_from(["version", "name", "based_on", "dark", "colours", "cloth", "id"])
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.text("a{é\n")
    | st.sampled_from(["#abc", "dark"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=2),
    max_leaves=4,
)


@given(st.dictionaries(KEYS, VALUES, max_size=3))
def test_any_json_gives_a_theme_or_an_error(tmp_path_factory, data):
    themes, errors = load(tmp_path_factory.mktemp("themes"), json.dumps(data))
    assert len(set(themes.values())) + len(errors) == len(BUILT_IN_THEMES) + 1


def test_the_manual_lists_every_colour_and_its_example_loads(tmp_path):
    manual = MANUAL.read_text(encoding="utf-8")
    assert [name for name in COLOURS if f"`{name}`" not in manual] == []
    themes, errors = load(tmp_path, re.search("```json(.*?)```", manual, re.DOTALL)[1])
    assert (themes["mine"].name, errors) == ("Claret", [])
