"""Fixtures for what `python3 packaging/dev.py package` has left in dist/."""

import sys

import pytest
from PySide6.QtCore import QLocale

from canfield_qt.model.activities.course import LESSON
from canfield_qt.wording.language import Language
from canfield_qt.wording.lesson_text import step_text
from canfield_qt.wording.pronunciation import spoken
from tests.packaging.installed import LANGUAGE, built, unpack_bundle
from tests.support.catalogues import translated
from tests.support.orca_desktop import desktop, require_orca
from tests.support.speech_server import speech_server


@pytest.fixture(scope="session")
def bundle(tmp_path_factory):
    """The folder with both commands. On Linux it comes out of the .tar.gz, as a player's would."""
    if sys.platform == "darwin":
        return built("Canfield.app") / "Contents" / "MacOS"
    if sys.platform == "win32":
        return built("canfield-qt")
    return unpack_bundle(tmp_path_factory.mktemp("Spiele für später"))


def private_desktop(*, orca):
    if sys.platform != "linux":
        pytest.skip("the private desktop needs Linux")
    require_orca()
    return desktop(orca=orca)


@pytest.fixture
def orca():
    """A private desktop with a real Orca."""
    with private_desktop(orca=True) as private:
        yield private


@pytest.fixture
def screen():
    """A private desktop with no screen reader."""
    with private_desktop(orca=False) as private:
        yield private


@pytest.fixture
def voice(screen):
    with speech_server() as server:
        yield server


@pytest.fixture(scope="session")
def lesson(qapp):
    """Each step's idea and then the last words, from the catalogue, as a voice is given them."""
    farewell = "Nothing was left to decide, so the ending played itself."
    english = [*(step_text(step.topic).idea for step in LESSON), farewell]
    catalogue, language, locale = translated(LANGUAGE), Language(), QLocale()
    language.use(LANGUAGE)
    try:
        return [spoken(catalogue["Lesson", source, ""][0]) for source in english]
    finally:
        language.uninstall()
        QLocale.setDefault(locale)
