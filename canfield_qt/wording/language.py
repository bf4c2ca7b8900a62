"""Finds, compiles and installs the catalogue of a language."""

import logging
import shutil
import sys
import tempfile
import zlib
from collections.abc import Iterable
from pathlib import Path

import PySide6
from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QProcess, Qt, QTranslator

from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.paths import bundled, cache_folder
from canfield_qt.wording.region import with_the_cards_digits

ENGLISH = "en"
_PREFIX = "canfield_"
#: Not the word "English": the name of your own language, in that language.
_OWN_NAME = QT_TRANSLATE_NOOP("Language", "English")
_log = logging.getLogger(__name__)


def available() -> list[str]:
    """The code of each language that has a catalogue."""
    files = bundled("translations").glob(f"{_PREFIX}*")
    return sorted({ENGLISH, *(file.stem.removeprefix(_PREFIX) for file in files)})


def nearest(wanted: Iterable[str]) -> str:
    """The nearest variety of the first wanted language that there is in its script; or English."""
    codes = available()
    for name in wanted:
        locale = QLocale(name)
        same = [code for code in codes if _written_alike(QLocale(code), locale)]
        if same:
            return locale.name() if locale.name() in same else same[0]
    return ENGLISH


def _written_alike(one: QLocale, other: QLocale) -> bool:
    return (one.language(), one.script()) == (other.language(), other.script())


def own_name(code: str) -> str:
    """A language's name in that language, as its catalogue gives it."""
    translator = QTranslator()
    translator.load(str(_compiled(code) or ""))
    return translator.translate("Language", _OWN_NAME) or _OWN_NAME


class Language:
    """The language in use."""

    def __init__(self) -> None:
        self.wanted, self.code = "", ENGLISH
        self._translators: list[QTranslator] = []

    def use(self, wanted: str) -> None:
        """Switch to a language, or with "" to the system's."""
        self.wanted, system = wanted, QLocale.system()
        self.code = nearest([wanted] if wanted else system.uiLanguages())
        own = QLocale(self.code)
        QLocale.setDefault(with_the_cards_digits(system if _written_alike(system, own) else own))
        self.uninstall()
        qt_folder = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        # English comes first: it gives plural forms to whatever another catalogue lacks.
        catalogues = map(_compiled, dict.fromkeys([ENGLISH, self.code]))
        for file in filter(None, [qt_folder / f"qtbase_{self.code}.qm", *catalogues]):
            translator = QTranslator()
            if translator.load(str(file)):
                self._translators.append(translator)
                QCoreApplication.installTranslator(translator)

    def uninstall(self) -> None:
        while self._translators:
            QCoreApplication.removeTranslator(self._translators.pop())

    @property
    def is_right_to_left(self) -> bool:
        return QLocale(self.code).textDirection() is Qt.LayoutDirection.RightToLeft


def _compiled(code: str) -> Path | None:
    """The catalogue that Qt loads. A checkout has only its source, and compiles on demand."""
    shipped = bundled("translations", f"{_PREFIX}{code}.qm")
    source = shipped.with_suffix(".ts")
    if not source.exists():
        return shipped
    name = f"{source.stem}.{zlib.crc32(source.read_bytes()):08x}.qm"
    targets = [folder / name for folder in (source.parent / "__pycache__", cache_folder())]
    ready = next(filter(Path.exists, targets), None)
    return ready or next((target for target in targets if _compile(source, target)), None)


def _compile(source: Path, target: Path) -> bool:
    lrelease = Path(PySide6.__file__).parent / ("lrelease" + ".exe" * (sys.platform == "win32"))
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            # The names are bare, as on Windows lrelease cannot open a path outside the ANSI code
            # page.
            shutil.copy(source, folder)
            compiler = QProcess()
            compiler.setWorkingDirectory(folder)
            compiler.start(str(lrelease), [source.name, "-qm", target.name])
            compiler.waitForFinished()
            Path(folder, target.name).replace(target)  # It is not there if the compiler failed.
    except OSError:
        _log.exception("Cannot compile %s", source)
        return False
    return True
