"""Gives the entries of a menu their access keys, so that no translation can make two clash."""

import string
import unicodedata
from collections.abc import Sequence


def with_mnemonics(texts: Sequence[str], english: Sequence[str]) -> list[str]:
    """Mark one letter of each text with "&", a different one for each."""
    taken: set[str] = set()
    chosen: dict[int, int] = {}
    # Every entry has its pick of first letters before any takes a letter within a word.
    for initials_only in (True, False):
        for entry, text in enumerate(texts):
            places = [] if entry in chosen else _candidates(text, initials_only)
            place = next((place for place in places if text[place].lower() not in taken), None)
            if place is not None:
                chosen[entry] = place
                taken.add(text[place].lower())

    marked = []
    for entry, text in enumerate(texts):
        if (place := chosen.get(entry)) is not None:
            marked.append(f"{_escaped(text[:place])}&{_escaped(text[place:])}")
            continue
        # A script that is typed through an input method gets a Latin letter in brackets.
        letters = english[entry].lower() + string.ascii_lowercase
        letter = next(letter for letter in letters if letter.isalpha() and letter not in taken)
        taken.add(letter)
        stem = text.removesuffix("…")
        marked.append(f"{_escaped(stem)}(&{letter.upper()}){text[len(stem) :]}")
    return marked


def mnemonic_of(text: str) -> str:
    """The marked letter, in lower case, or nothing."""
    return text.replace("&&", "").partition("&")[2][:1].lower()


def _candidates(text: str, initials_only: bool) -> list[int]:
    places = [
        place
        for place, char in enumerate(text)
        if not (initials_only and text[place - 1 : place].isalpha()) and _has_own_key(char)
    ]
    return sorted(places, key=lambda place: not text[place].isdigit())


def _has_own_key(char: str) -> bool:
    """Whether every usual keyboard types it without a dead key, AltGr or an input method."""
    if char.isascii() or not char.isalnum():
        return char.isalnum()
    is_wide = unicodedata.east_asian_width(char) in "WF"
    is_rare = unicodedata.name(char).startswith("LATIN") or char in "ґҐ"
    return not (is_wide or is_rare or unicodedata.decomposition(char))


def _escaped(text: str) -> str:
    return text.replace("&", "&&")
