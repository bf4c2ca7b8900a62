"""What goes to a synthesiser."""

import re
import shutil
import subprocess
import sys
from datetime import date

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from canfield_qt.wording import language, pronunciation
from canfield_qt.wording.deals import about_deal
from canfield_qt.wording.grammar import capitalized, clock, duration
from canfield_qt.wording.pronunciation import spoken
from tests.support.catalogues import CODES, ROOT


@pytest.mark.parametrize(
    ("code", "written", "said"),
    [
        ("en", "Press Ctrl+, or Ctrl+Shift+Z.", "Press Control comma or Control Shift Z."),
        ("en", "Ctrl++, Ctrl+-, ⇧⌘Z", "Control plus, Control minus, Shift Command Z"),
        ("en", "Press Shift+4, 1. 2 cards.", "Press Shift 4, 1. 2 cards."),
        ("ru", "Столбец 2, 2 карты, 21 карта", "Столбец 2, две карты, двадцать одна карта"),
        ("ru", "1 карту, 12 карт, 2 хода, 0,2 секунды", "одну карту, 12 карт, 2 хода, 0,2 секунды"),
        ("pt_BR", "2 de paus, 2 cartas", "2 de paus, duas cartas"),
        ("es", "21 cartas, 21 segundos", "veintiuna cartas, veintiún segundos"),
        ("fr", "21 cartes", "vingt et une cartes"),
        ("zh_CN", "第2列，共2张，共12张", "第2列，共两张，共12张"),
        ("ja", "山札、組札", "山ふだ、組ふだ"),
        ("pt_BR", "Ás de paus. 2 cartas.", "Ás de paus. Duas cartas."),
        ("nl", "Klaar. Klaverenaas, klaverenboer.", "Klaar. Klaveren aas, klaveren boer."),
        ("zh_CN", "按F1", "按F 1"),
        ("de", "Esc hat die Meldung geschlossen.", "Escape hat die Meldung geschlossen."),
        ("pl", "Wiersz 3: krok 2 z 15:", "Wiersz 3: krok 2 z piętnastu:"),
    ],
)
def test_the_spoken_form(speak, code, written, said):
    speak(code)
    assert spoken(written) == said


def test_espeak_alone_is_given_the_catalogues_readings(monkeypatch):
    tables = {
        "eSpeak NG can read every word.": "山札=やまふだ\n山=やま",
        "No word needs a spoken form.": "山札=山ふだ",
    }
    monkeypatch.setattr(pronunciation, "translate", lambda _, text: tables.get(text, text))
    assert (spoken("山札と山"), spoken("山札と山", by_espeak=True)) == (
        "山ふだと山",
        "やまふだとやま",
    )


def test_a_reader_gets_the_spoken_name_of_a_pile(launch):
    launch(2, 3, language="ja")
    focused = QAccessible.queryAccessibleInterface(QApplication.focusWidget())
    assert focused.text(QAccessible.Text.Name).startswith("山ふだ")


def test_a_date_that_ends_in_an_abbreviation_gets_no_second_full_stop(speak):
    speak("ru")
    assert re.search(r"2026\sг\.$", about_deal("", date(2026, 12, 26)))


def test_capitals_follow_the_locale(speak):
    QLocale.setDefault(QLocale("tr"))
    assert capitalized("iki") == "İki"


def test_a_language_in_another_script_is_not_the_nearest(monkeypatch):
    monkeypatch.setattr(language, "available", lambda: ["en", "zh_CN"])
    assert language.nearest(["zh-HK"]) == "en"
    monkeypatch.setattr(language, "available", lambda: ["en", "zh_CN", "zh_TW"])
    assert [language.nearest([name]) for name in ("zh-HK", "zh-SG")] == ["zh_TW", "zh_CN"]


def test_arabic_counts_have_the_digits_of_the_cards(speak):
    speak("ar")
    assert (clock(370), duration(300)) == ("6:10", "5 دقائق")


def hear(*arguments):
    command = [sys.executable, "-X", "utf8", ROOT / "packaging" / "hear_language.py", *arguments]
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout


def test_a_translator_can_read_a_game():
    lines = hear("ru", "messages", "piles", "records").splitlines()
    assert lines[0] == "# Piles" and "# Records" in lines
    assert any(re.search(r"  \[.*2→две", line) for line in lines)


@pytest.mark.soak
@pytest.mark.parametrize("code", CODES)
def test_every_kind_of_message_assembles_in_every_language(code):
    text = hear(code, "messages")
    assert 250 < len(text.splitlines()) <= 400
    assert not re.search(r"[{}|]|%L?n|\(s\)", text)


@pytest.mark.soak
@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="espeak-ng is not installed")
def test_a_translator_can_read_the_phonemes():
    assert re.search(r"2 карты.*2→две.*\t.*, dv", hear("ru", "phonemes"))
