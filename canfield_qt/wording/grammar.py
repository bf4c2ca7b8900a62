"""The means by which a translation makes a sentence grammatical."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Self

from PySide6.QtCore import QCoreApplication, QLocale

from canfield_qt.wording import region

_LEAST_GROUPED = 1000


def translate(context: str, text: str, comment: str | None = None, count: int = -1) -> str:
    """Qt's own, except that a count is written as in the player's region."""
    translated = QCoreApplication.translate(context, text, comment, count)
    if count < _LEAST_GROUPED:
        return translated
    return translated.replace(QLocale().toString(count), number(count))


class Noun:
    """A translated name with its other forms, such as "дама пик|acc=даму пик|gender=f".

    In a sentence `{card}` gives the plain form, `{card:acc}` the form of that name, and
    `{card:m=ушёл|f=ушла}` the words that agree with the gender.
    """

    def __init__(self, entry: str) -> None:
        self._plain, *forms = entry.split("|")
        self._forms = _pairs(forms)

    def __str__(self) -> str:
        return self._plain

    @property
    def spellings(self) -> set[str]:
        """Every form in which a sentence can have the name."""
        return {self._plain, *(text for name, text in self._forms.items() if name != "gender")}

    def __format__(self, form: str) -> str:
        if "=" not in form:
            return self._forms.get(form, self._plain)
        by_gender = _pairs(form.split("|"))
        return by_gender.get(self._forms.get("gender", ""), next(iter(by_gender.values())))


class Nouns(str):
    """A list, which takes the forms of its names.

    `{cards:acc}` gives each name in that form, and `{cards:last:acc}` only the last, as a suffix
    needs. `{cards:v=가|c=이}` agrees with the last.
    """

    _items: tuple[object, ...]
    _with_and: bool

    def __new__(cls, items: Iterable[object], with_and: bool = False) -> Self:
        items = tuple(items)
        self = super().__new__(cls, _joined(list(map(str, items)), with_and))
        self._items, self._with_and = items, with_and
        return self

    def __format__(self, form: str) -> str:
        if "=" in form:
            nouns = [item for item in self._items if isinstance(item, Noun)]
            return format(nouns[-1] if nouns else Noun(""), form)
        plain = len(self._items) - 1 if form.startswith("last:") else 0
        form = form.removeprefix("last:")
        texts = [
            format(item, form) if isinstance(item, Noun) and place >= plain else str(item)
            for place, item in enumerate(self._items)
        ]
        return _joined(texts, self._with_and)


def _joined(texts: list[str], with_and: bool) -> str:
    if with_and and len(texts) > 1:
        #: Ends a list of cards, such as "8 of clubs, 9 of clubs and 10 of clubs".
        text = translate("Grammar", "{earlier} and {last}")
        return text.format(earlier=_joined(texts[:-1], False), last=texts[-1])
    #: What stands between the items of a list, with its space if it has one.
    return translate("Grammar", ", ").join(texts)


def _pairs(items: Iterable[str]) -> dict[str, str]:
    return {name: value for name, _, value in (item.partition("=") for item in items)}


def capitalized(text: str) -> str:
    return QLocale().toUpper(text[:1]) + text[1:]


def message(*sentences: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    text = ""
    for sentence in filter(None, sentences):
        gap = "" if not text or text[-1] in "。！？" else " "
        # An abbreviation's full stop ends the sentence too, as after a Russian date.
        text += gap + capitalized(re.sub(r"(?<!\.)\.\.$", ".", sentence))
    return text


def listed(items: Iterable[object], *, with_and: bool = False) -> str:
    return Nouns(items, with_and)


def as_sentence(phrase: object) -> str:
    #: Makes a sentence of a name or a phrase, such as "4 of diamonds" or "New game".
    return translate("Grammar", "{phrase}.").format(phrase=phrase)


def replacing(forms: Mapping[str, str], before: str = "", after: str = "") -> Callable[[str], str]:
    """Replaces each key of `forms`, in any letter case, where the two patterns surround it.

    A sentence that began with a capital or a digit still begins with a capital.
    """
    keys = sorted(forms, key=len, reverse=True)
    # A group for each, as lower() would not find the key of a Turkish "İki" again.
    choices = "|".join(f"({re.escape(key)})" for key in keys)
    pattern = re.compile(f"{before}(?:{choices}){after}", re.IGNORECASE)

    def form_of(found: re.Match[str]) -> str:
        form = forms[keys[(found.lastindex or 1) - 1]]
        # eSpeak NG makes no pause at a full stop that a small letter follows.
        follows_stop = found.string[: found.start()].endswith((". ", "! ", "? "))
        return capitalized(form) if follows_stop and not found[0][0].islower() else form

    return partial(pattern.sub, form_of)


def number(value: int) -> str:
    return region.of_numbers().toString(value)


def percent(share: float) -> str:
    #: A percentage.
    return translate("Grammar", "{number}%").format(number=number(round(share * 100)))


def clock(seconds: float) -> str:
    """A duration in digits, such as 6:10."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    first, *rest = (hours, minute, second) if hours else (minute, second)
    return ":".join([number(first), *(number(n).rjust(2, number(0)) for n in rest)])


def duration(seconds: float) -> str:
    """A duration in words, to its two largest units."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    parts = [
        translate("Grammar", "%Ln hour(s)", None, hours) if hours else "",
        translate("Grammar", "%Ln minute(s)", None, minute) if minute else "",
        translate("Grammar", "%Ln second(s)", None, second) if second or not minutes else "",
    ]
    larger, smaller = parts[:2] if hours else parts[1:]
    if not (larger and smaller):
        return larger or smaller
    #: Two units of a duration, such as "6 minutes 10 seconds".
    return translate("Grammar", "{larger} {smaller}").format(larger=larger, smaller=smaller)
