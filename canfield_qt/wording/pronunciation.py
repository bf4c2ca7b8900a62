"""What a synthesiser must be given, where that differs from what is written."""

import re
from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QLocale

from canfield_qt.wording.grammar import replacing, translate
from canfield_qt.wording.keys import keys_in_words

Rule = Callable[[str], str]


def spoken(text: str, *, by_espeak: bool = False) -> str:
    """A text as it should be pronounced. Never show the result."""
    text = keys_in_words(text)
    if QLocale().language() is QLocale.Language.Chinese:
        # eSpeak NG takes a digit after a letter for the tone of a syllable in pinyin.
        text = re.sub(r"(?<=[A-Za-z])(?=\d)", " ", text)
    return pronounced(text, by_espeak=by_espeak)


def pronounced(text: str, *, by_espeak: bool = False) -> str:
    """The same, for a text that names no key."""
    #: Not a sentence. One line for each kind of count that a synthesiser misreads: the beginnings
    #: of the words that may follow it, a colon, and the numbers spelled out, such as
    #: "carta jogada: 1=uma, 2=duas, 21=vinte e uma". The first line that applies is used.
    counts = translate("Pronunciation", "No count needs spelling out.")
    #: Not a sentence. One line for each word that a synthesiser misreads, such as "山札=山ふだ".
    words = translate("Pronunciation", "No word needs a spoken form.")
    #: Not a sentence. One line for each word that eSpeak NG alone cannot read, such as
    #: "山札=やまふだ". Japanese needs one for every word that has a kanji.
    readings = translate("Pronunciation", "eSpeak NG can read every word.") if by_espeak else ""
    for rule in _rules(counts, words, readings):
        text = rule(text)
    return text


@lru_cache(maxsize=2)
def _rules(counts: str, words: str, readings: str) -> list[Rule]:
    rules = [_count_rule(line) for line in counts.splitlines() if "=" in line]
    # The readings come first, as they are of words as they are written.
    tables = (_forms(table.splitlines()) for table in (readings, words))
    return rules + [replacing(forms) for forms in tables if forms]


def _count_rule(line: str) -> Rule:
    nouns, _, spellings = line.partition(":")
    following = "|".join(map(re.escape, nouns.split()))
    # This is never the end of a longer number, such as 12, 0,2 or 1 002.
    before = r"(?<!\d)(?<!\d[.,\u00a0\u202f])"
    return replacing(_forms(spellings.split(",")), before, rf"(?=\s?(?:{following}))")


def _forms(entries: list[str]) -> dict[str, str]:
    pairs = (entry.split("=", 1) for entry in entries if "=" in entry)
    return {written.strip(): said.strip() for written, said in pairs}
