"""What a synthesiser must be given, where that differs from what is written."""

import re
from collections.abc import Callable
from functools import lru_cache

from canfield_qt.wording.grammar import replacing, translate
from canfield_qt.wording.keys import keys_in_words

Rule = Callable[[str], str]


def spoken(text: str) -> str:
    """A text as it should be pronounced. Never show the result."""
    return pronounced(keys_in_words(text))


def pronounced(text: str) -> str:
    """The same, for a text that names no key."""
    #: Not a sentence. One line for each kind of count that a synthesiser misreads: the beginnings
    #: of the words that may follow it, a colon, and the numbers spelled out, such as
    #: "carta jogada: 1=uma, 2=duas, 21=vinte e uma". The first line that applies is used.
    counts = translate("Pronunciation", "No count needs spelling out.")
    #: Not a sentence. One line for each word that a synthesiser misreads, such as "山札=山ふだ".
    words = translate("Pronunciation", "No word needs a spoken form.")
    for rule in _rules(counts, words):
        text = rule(text)
    return text


@lru_cache(maxsize=1)
def _rules(counts: str, words: str) -> list[Rule]:
    rules = [_count_rule(line) for line in counts.splitlines() if "=" in line]
    if forms := _forms(words.splitlines()):
        rules.append(replacing(forms))
    return rules


def _count_rule(line: str) -> Rule:
    nouns, _, spellings = line.partition(":")
    following = "|".join(map(re.escape, nouns.split()))
    # Never the end of a longer number, such as 12, 0,2 or 1 002.
    before = r"(?<!\d)(?<!\d[.,\u00a0\u202f])"
    return replacing(_forms(spellings.split(",")), before, rf"(?=\s?(?:{following}))")


def _forms(entries: list[str]) -> dict[str, str]:
    pairs = (entry.split("=", 1) for entry in entries if "=" in entry)
    return {written.strip(): said.strip() for written, said in pairs}
