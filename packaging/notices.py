"""Collects the notices and licence texts of the libraries in the bundle."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

# The texts that are not installed with PySide6 or Python.
_KEPT_TEXTS = Path(__file__).with_name("licenses")
_DISTRIBUTIONS = ("cffi", "charset-normalizer", "miniaudio", "platformdirs", "pyinstaller")

_NOTICE = """\
Canfield includes the software below. Each part has its own licence, in the file named.

Qt {qt} and Qt for Python (PySide6 and Shiboken6) {qt}
    Copyright (C) The Qt Company Ltd. and other contributors.
    Used unmodified under the GNU Lesser General Public License, version 3: LGPL-3.0.txt, which
    adds to GPL-3.0.txt. They are separate shared libraries, in the folders PySide6 and shiboken6,
    and you may replace them with compatible versions of your own.
    Their source is at https://download.qt.io/official_releases/ (qt and QtForPython).
    Code by others inside Qt: Qt-third-party.txt. ICU, which Qt uses on Linux: ICU.txt.

SDL {sdl}, with the code by others inside it: SDL.txt
Code by others inside Python: Python-third-party.txt
"""


def write(folder: Path, binaries: Iterable[Path]) -> None:
    """Fill the folder, given the places from which the bundle's binaries were taken."""
    shutil.copytree(_KEPT_TEXTS, folder, dirs_exist_ok=True)
    texts = {f"Python {platform.python_version()}": _python_licence()}
    for name in _DISTRIBUTIONS:
        texts[f"{name} {metadata.version(name)}"] = _distribution_licence(name)
    for binary in sorted(binaries):
        if binary.is_relative_to("/lib") or binary.is_relative_to("/usr/lib"):
            texts |= _system_licence(binary)

    notice = _NOTICE.format(
        qt=metadata.version("PySide6-Essentials"), sdl=metadata.version("pysdl2-dll")
    )
    for title, text in texts.items():
        name = f"{title.split()[0]}.txt"
        (folder / name).write_text(text, encoding="utf-8")
        notice += f"{title}: {name}\n"
    (folder / "NOTICE.txt").write_text(notice, encoding="utf-8")


def _python_licence() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (path := Path(folder, "LICENSE.txt")).exists():
            return path.read_text(encoding="utf-8")
    sys.exit("This Python has no LICENSE.txt, which the bundle must include.")


def _distribution_licence(name: str) -> str:
    files = [
        file
        for file in metadata.files(name) or []
        if file.parts[0].endswith(".dist-info") and re.match("LICEN[CS]E|COPYING", file.name)
    ]
    if not files:
        sys.exit(f"{name} has no licence file, which the bundle must include.")
    return "\n\n".join(file.read_text(encoding="utf-8") for file in files)


def _system_licence(library: Path) -> dict[str, str]:
    """The licence of the Debian or RPM package that installed the library, under its name."""
    library = library.resolve()
    # dpkg may know the file under /lib or under /usr/lib.
    if owner := _output("dpkg-query", "--search", f"*/{library.parent.name}/{library.name}"):
        package = owner.partition(":")[0]
        files = [Path("/usr/share/doc", package, "copyright")]
    else:
        package = _output("rpm", "--query", "--queryformat", "%{NAME}", "--file", library)
        listed = _output("rpm", "--query", "--licensefiles", "--file", library)
        files = [Path(line) for line in listed.splitlines()]
    texts = [file.read_text(encoding="utf-8", errors="replace") for file in files if file.is_file()]
    if not texts:
        print(f"No licence text found for {library}. Add it before sharing.", file=sys.stderr)
        return {}
    return {package: "\n\n".join(texts)}


def _output(program: str, *arguments: str | Path) -> str:
    if not shutil.which(program):
        return ""
    result = subprocess.run([program, *arguments], capture_output=True, text=True)
    return "" if result.returncode else result.stdout
