"""How the player's region writes numbers and dates, whatever the language of the words.

Qt's default locale is that of the language. Its system locale is that of the region.
"""

import os
import re
from datetime import date
from functools import cache

from PySide6.QtCore import QDate, QLocale

_LONG, _SHORT = QLocale.FormatType.LongFormat, QLocale.FormatType.ShortFormat


def with_the_cards_digits(locale: QLocale) -> QLocale:
    """The locale, or its worldwide variety if only that writes 0 to 9 as the cards and keys do."""
    if locale.zeroDigit() == "0":
        return locale
    worldwide = QLocale(locale.language(), locale.script(), QLocale.Country.World)
    return worldwide if worldwide.zeroDigit() == "0" else locale


def of_numbers() -> QLocale:
    region = with_the_cards_digits(_first_real(QLocale.system()))
    return region if region.zeroDigit() == "0" else QLocale()


def first_weekday() -> int:
    """The day on which the player's week begins, counted from 1 for Monday."""
    return _of_dates().firstDayOfWeek().value


def short_date(day: date) -> str:
    return _written(day, _of_dates().dateFormat(_SHORT))


def long_date(day: date) -> str:
    """The names of the day and the month are words, so they stay in the language."""
    return _written(day, _long_format(QLocale().name(), _of_dates().name()))


def _written(day: date, pattern: str) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), pattern)


def _of_dates() -> QLocale:
    """Unix has a setting for dates alone, which Qt does not apply to the week."""
    name = os.environ.get("LC_ALL") or os.environ.get("LC_TIME") or "C"
    return _first_real(QLocale(name), QLocale.system())


def _first_real(*locales: QLocale) -> QLocale:
    """The C locale names no region, and leaves the choice to the language."""
    return next((each for each in locales if each.language() != QLocale.Language.C), QLocale())


@cache
def _long_format(language_name: str, region_name: str) -> str:
    """That of the language as it is written in the region, or else in the region's order."""
    own, region = QLocale(language_name), QLocale(region_name)
    varieties = QLocale.matchingLocales(own.language(), own.script(), QLocale.Country.AnyTerritory)
    local = [each for each in varieties if each.territory() == region.territory()]
    alike = [each for each in (own, *varieties) if _order(each) == _order(region)]
    return [*local, *alike, own][0].dateFormat(_LONG)


def _order(locale: QLocale) -> list[str]:
    """The order of the day, the month and the year in a long date."""
    fields = re.sub(r"'.*?'|dddd", "", locale.dateFormat(_LONG))
    return [*dict.fromkeys(re.findall("[dMy]", fields))]
