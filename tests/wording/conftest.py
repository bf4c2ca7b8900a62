import pytest
from PySide6.QtCore import QLocale

from canfield_qt.wording.language import Language


@pytest.fixture
def speak(qapp):
    """Sets the language, for a test without a window."""
    language, locale = Language(), QLocale()
    yield language.use
    language.uninstall()
    QLocale.setDefault(locale)
