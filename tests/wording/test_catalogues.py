import pytest

from tests.support.catalogues import (
    CARD_FIELDS,
    CODES,
    ROOT,
    Key,
    catalogue,
    fields,
    plural_forms,
    template,
    translated,
)

every_language = pytest.mark.parametrize("code", CODES)
every_translation = pytest.mark.parametrize("code", [code for code in CODES if code != "en"])


def forms_of(entry):
    return dict(form.split("=") for form in entry.split("|")[1:])


def test_the_sixteen_languages_are_shipped():
    assert " ".join(sorted(CODES)) == "ar de en es fr it ja ko nl pl pt_BR ru tr uk zh_CN zh_TW"


def test_english_has_every_plural_form(tmp_path):
    wanted, given = template("en", tmp_path), catalogue("en")
    assert sorted(wanted.keys() - given.keys()) == [], "run `dev.py strings en`, and fill them in"
    for key, (forms, finished) in given.items():
        assert finished and len(forms) == 2 and all(forms), key
        assert not any("(s)" in form for form in forms), key


@pytest.fixture(scope="module")
def source_strings(tmp_path_factory):
    return template("de", tmp_path_factory.mktemp("template")).keys()


@every_translation
def test_every_source_string_is_translated(code, source_strings):
    given = catalogue(code)
    done = {key for key, (forms, finished) in given.items() if finished and all(forms)}
    missing, obsolete = source_strings - done, given.keys() - source_strings
    examples = sorted(missing | obsolete)[:5]
    assert not examples, f"{len(missing)} missing, {len(obsolete)} obsolete: run `dev.py strings`"


@every_language
def test_plurals_have_as_many_forms_as_the_language(code, tmp_path):
    counts = {len(forms) for key, (forms, _) in catalogue(code).items() if "%Ln" in key.source}
    assert counts == {plural_forms(code, tmp_path)}


@every_language
def test_placeholders_match(code):
    for key, forms in translated(code).items():
        needed = {name for name, _ in fields(key.source)}
        allowed = needed | {name for name, _ in fields(key.comment)}
        for text in forms:
            assert needed <= {name for name, form in fields(text) if "=" not in form}, key
            assert {name for name, _ in fields(text)} <= allowed, key
            assert "%n" not in text, f"{key}: %Ln writes the number as the locale does"
        # A form that stands for one number alone may spell it out.
        assert ("%Ln" in forms[-1]) == ("%Ln" in key.source), key


@every_language
def test_sentences_ask_only_for_forms_that_every_name_has(code):
    messages = translated(code)
    nouns = {
        kind: [
            forms_of(forms[0])
            for key, forms in messages.items()
            if key.context == kind and key.source != "A J Q K"
        ]
        for kind in ("Card", "Rank")
    }
    for key, forms in messages.items():
        for name, form in (field for text in forms for field in fields(text) if field[1]):
            assert name in CARD_FIELDS | {"rank"} and key.context != "Braille", key
            if name == "cards":
                form = form.removeprefix("last:")
            for noun in nouns["Rank" if name == "rank" else "Card"]:
                if "=" in form:
                    assert noun.get("gender") in forms_of(f"|{form}"), key
                else:
                    assert form in noun, key


@every_translation
def test_the_desktop_file_speaks_the_language(code):
    entry = (ROOT / "packaging" / "linux" / "canfield-qt.desktop").read_text(encoding="utf-8")
    assert f"\nGenericName[{code}]=" in entry and f"\nComment[{code}]=" in entry


@every_translation
def test_names_can_be_told_apart(code):
    messages = translated(code)
    for context in ("Card", "Rank", "Pile"):
        names = [forms[-1] for key, forms in messages.items() if key.context == context]
        assert len({name.partition("|")[0] for name in names}) == len(names), context
    (letters,) = messages[Key("Rank", "A J Q K", "")]
    assert len(set(letters.split())) == 4
