"""The means that cases, suffixes and particles need."""

import re

import pytest
from PySide6.QtCore import QCoreApplication, QTranslator

from canfield_qt.engine.cards import DECK
from canfield_qt.window.frame.mnemonics import mnemonic_of, with_mnemonics
from canfield_qt.wording import card_search
from canfield_qt.wording.grammar import Noun, listed, replacing
from tests.support.catalogues import CARD_FIELDS, ROOT

POLISH = [Noun("dama pik|gen=damy pik"), Noun("as kier|gen=asa kier")]
TURKISH = [Noun("kupa kızı|acc=kupa kızını"), Noun("maça ası|acc=maça asını")]
KOREAN = [Noun("하트 2|gender=v"), Noun("하트 퀸|gender=c")]


@pytest.mark.parametrize(
    ("sentence", "names", "text"),
    [
        ("{cards}", POLISH, "dama pik, as kier"),
        ("{cards:gen}", [*POLISH, "pusta"], "damy pik, asa kier, pusta"),
        ("{cards:last:acc}", TURKISH, "kupa kızı, maça asını"),
        ("{cards}{cards:v=가|c=이}", KOREAN, "하트 2, 하트 퀸이"),
        ("{cards}{cards:v=가|c=이}", KOREAN[:1], "하트 2가"),
    ],
)
def test_a_list_takes_the_forms_of_its_names(speak, sentence, names, text):
    speak("en")
    assert sentence.format(cards=listed(names)) == text


def test_a_list_can_end_with_and(speak):
    speak("en")
    assert [listed("abc"[:count], with_and=True) for count in (1, 2, 3)] == [
        "a",
        "a and b",
        "a, b and c",
    ]
    assert f"{listed(POLISH, with_and=True):gen}" == "damy pik and asa kier"


class Declining(QTranslator):
    """English in which every sentence asks for another form of every name."""

    def translate(self, context, source, comment=None, count=-1):
        if context in ("Card", "Rank") and source != "A J Q K":
            return "PLAIN|gen=DECLINED"
        if comment:  # It offers a name for its gender, such as "of {card}".
            source += comment.removeprefix("of ").replace("}", ":m=|f=}")
        names = "|".join([*CARD_FIELDS, "rank"])
        return None if context == "Braille" else re.sub(rf"{{({names})}}", r"{\1:gen}", source)


def test_every_card_placeholder_takes_a_form(speak, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    from language_samples import SECTIONS

    speak("en")
    translator = Declining()
    QCoreApplication.installTranslator(translator)
    try:
        texts = {
            text for title, samples in SECTIONS.items() if title != "Braille" for text in samples()
        }
    finally:
        QCoreApplication.removeTranslator(translator)
    assert sum("DECLINED" in text for text in texts) > 100
    # Only a card just drawn stands as a sentence of its own.
    assert [text for text in texts if re.search(r"(?<!\. )(?<!^)PLAIN|PLAIN(?!\.)", text)] == []


def test_spoken_forms_can_inflect_the_number_of_a_column():
    inflect = replacing({"столбца 2": "второго столбца", "в столбце 2": "во втором столбце"})
    said = inflect("Туз из столбца 2. В столбце 2 пусто.")
    assert said == "Туз из второго столбца. Во втором столбце пусто."


def test_a_turkish_capital_is_still_the_same_word():
    assert replacing({"iki": "2", "kız": "Q"})("İki, iki, KIZ") == "2, 2, Q"


@pytest.mark.parametrize(("name", "typed"), [("kupa kızı", "KUPA KIZI"), ("żołądź", "zoladz")])
def test_a_card_is_found_without_the_letters_that_a_keyboard_may_lack(
    speak, monkeypatch, name, typed
):
    speak("en")
    monkeypatch.setattr(card_search, "card_name", lambda card: Noun(name * (card == DECK[0])))
    assert card_search.cards_called(typed) == [DECK[0]]


@pytest.mark.parametrize(
    ("texts", "letters"),
    [(["İleri", "Işık", "ıi"], "lic"), (["Łatwy", "Ćwicz"], "aw"), (["게임", "보기"], "ab")],
)
def test_access_keys_are_letters_with_a_key_of_their_own(texts, letters):
    marked = with_mnemonics(texts, "abc")
    assert sorted(map(mnemonic_of, marked)) == sorted(letters)
