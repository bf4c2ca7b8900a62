"""Dates, numbers and the week follow the region, and words the language."""

from datetime import date

import pytest
from PySide6.QtCore import QLocale

from canfield_qt.wording import deals, region
from canfield_qt.wording.grammar import number

DAY = date(2027, 3, 4)


@pytest.fixture
def live_in(monkeypatch):
    for name in "LC_ALL", "LC_TIME":
        monkeypatch.delenv(name, raising=False)
    return lambda name: monkeypatch.setattr(QLocale, "system", lambda: QLocale(name))


@pytest.mark.parametrize(
    ("language", "home", "short", "long", "thousands", "first_weekday"),
    [
        ("en", "de_DE", "04.03.27", "Thursday, 4 March 2027", "1.234", 1),
        ("en", "en_US", "3/4/27", "Thursday, March 4, 2027", "1,234", 7),
        ("en", "pt_BR", "04/03/2027", "Thursday, 4 March 2027", "1.234", 7),
        ("en", "fa_IR", "2027/3/4", "Thursday, 4 March 2027", "1,234", 6),
        ("de", "en_US", "3/4/27", "Donnerstag, 4. März 2027", "1,234", 7),
        ("de", "C", "04.03.27", "Donnerstag, 4. März 2027", "1.234", 1),
    ],
)
def test_a_language_in_a_region(
    live_in, speak, language, home, short, long, thousands, first_weekday
):
    live_in(home)
    speak(language)
    assert (region.short_date(DAY), region.long_date(DAY)) == (short, long)
    assert (number(1234), region.first_weekday()) == (thousands, first_weekday)
    assert deals.moves_and_time(1234, 0).startswith(thousands)


def test_a_setting_for_dates_alone_holds_for_the_week_too(live_in, speak, monkeypatch):
    live_in("en_US")
    monkeypatch.setenv("LC_TIME", "de_DE.UTF-8")
    speak("en")
    assert (region.short_date(DAY), region.first_weekday()) == ("04.03.27", 1)
    assert number(1234) == "1,234"
