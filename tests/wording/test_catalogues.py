import pytest

from tests.support.catalogues import CODES, Key, catalogue, fields, template

CARD_FIELDS = {"card", "first", "under", "next"}
every_language = pytest.mark.parametrize("code", CODES)


def forms_of(entry):
    return dict(form.split("=") for form in entry.split("|")[1:])


def test_the_nine_languages_are_shipped():
    assert set(CODES) >= {"en", "de", "es", "fr", "pt_BR", "ru", "ja", "zh_CN", "ar"}


@every_language
def test_every_source_string_is_translated_with_all_its_plural_forms(code, tmp_path):
    wanted, given = template(code, tmp_path), catalogue(code)
    assert sorted(wanted.keys() - given.keys()) == [], "missing: run `dev.py strings`"
    assert sorted(given.keys() - wanted.keys()) == [], "obsolete: run `dev.py strings`"
    assert [key for key, (forms, finished) in given.items() if not (finished and all(forms))] == []
    assert [key for key in given if len(given[key].forms) != len(wanted[key].forms)] == []


@every_language
def test_placeholders_match(code):
    for key, (forms, _) in catalogue(code).items():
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
    messages = catalogue(code)
    nouns = {
        kind: [
            forms_of(forms[0])
            for key, (forms, _) in messages.items()
            if key.context == kind and key.source != "A J Q K"
        ]
        for kind in ("Card", "Rank")
    }
    for key, (forms, _) in messages.items():
        for name, form in (field for text in forms for field in fields(text) if field[1]):
            assert name in CARD_FIELDS | {"rank"}, key
            for noun in nouns["Rank" if name == "rank" else "Card"]:
                if "=" in form:
                    assert noun.get("gender") in forms_of(f"|{form}"), key
                else:
                    assert form in noun, key


@pytest.mark.parametrize("code", [code for code in CODES if code != "en"])
def test_names_can_be_told_apart(code):
    messages = catalogue(code)
    for context in ("Card", "Rank", "Pile"):
        names = [forms[-1] for key, (forms, _) in messages.items() if key.context == context]
        assert len({name.partition("|")[0] for name in names}) == len(names), context
    (letters,) = messages[Key("Rank", "A J Q K", "")].forms
    assert len(set(letters.split())) == 4
