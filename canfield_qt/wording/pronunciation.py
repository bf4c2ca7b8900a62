"""What a synthesiser must be given, where that differs from what is written."""

import re
from collections.abc import Callable
from functools import lru_cache

from canfield_qt.wording.grammar import translate
from canfield_qt.wording.keys import keys_in_words

Rule = Callable[[str], str]


def spoken(text: str) -> str:
    """A text as it should be pronounced. Never show the result."""
    #: Not a sentence. One line for each kind of count that a synthesiser misreads: the beginnings
    #: of the words that may follow it, a colon, and the numbers spelled out, such as
    #: "carta jogada: 1=uma, 2=duas, 21=vinte e uma". The first line that applies is used.
    counts = translate("Pronunciation", "No count needs spelling out.")
    #: Not a sentence. One line for each word that a synthesiser misreads, such as "山札=山ふだ".
    words = translate("Pronunciation", "No word needs a spoken form.")
    text = keys_in_words(text)
    for rule in _rules(counts, words):
        text = rule(text)
    return text


@lru_cache(maxsize=1)
def _rules(counts: str, words: str) -> list[Rule]:
    rules = [_count_rule(line) for line in counts.splitlines() if "=" in line]
    if forms := _forms(words.splitlines()):
        longest_first = "|".join(map(re.escape, sorted(forms, key=len, reverse=True)))
        rules.append(_replacing(longest_first, forms))
    return rules


def _count_rule(line: str) -> Rule:
    nouns, _, spellings = line.partition(":")
    forms = _forms(spellings.split(","))
    numbers, following = ("|".join(map(re.escape, each)) for each in (forms, nouns.split()))
    # Never the end of a longer number, such as 12, 0,2 or 1 002.
    return _replacing(rf"(?<!\d)(?<!\d[.,\u00a0\u202f])(?:{numbers})(?=\s?(?:{following}))", forms)


def _forms(entries: list[str]) -> dict[str, str]:
    pairs = (entry.split("=", 1) for entry in entries if "=" in entry)
    return {written.strip().lower(): said.strip() for written, said in pairs}


def _replacing(pattern: str, forms: dict[str, str]) -> Rule:
    compiled = re.compile(pattern, re.IGNORECASE)
    return lambda text: compiled.sub(lambda found: forms.get(found[0].lower(), found[0]), text)
