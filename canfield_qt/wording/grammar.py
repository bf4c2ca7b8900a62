"""The means by which a translation makes a sentence grammatical."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QLocale

translate = QCoreApplication.translate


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


def _pairs(items: Iterable[str]) -> dict[str, str]:
    return {name: value for name, _, value in (item.partition("=") for item in items)}


def capitalized(text: str) -> str:
    return QLocale().toUpper(text[:1]) + text[1:]


def message(*sentences: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    text = ""
    for sentence in filter(None, sentences):
        gap = "" if not text or text[-1] in "。！？" else " "
        text += gap + capitalized(sentence)
    return text


def listed(items: Iterable[object]) -> str:
    #: What stands between the items of a list, with its space if it has one.
    return translate("Grammar", ", ").join(map(str, items))


def number(value: int) -> str:
    return QLocale().toString(value)


def percent(share: float) -> str:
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
