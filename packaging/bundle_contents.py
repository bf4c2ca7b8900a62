"""What goes into the bundle, of all that PyInstaller would collect."""

import ast
import importlib.util
import sys
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path, PurePath

from canfield_qt.input.pad.sdl import library_path

_PACKAGE = Path(__file__).resolve().parent.parent / "canfield_qt"

# The game uses no network and no terminal editing. Python's own hashes stand in for OpenSSL's.
UNUSED_MODULES = [
    *("ssl", "_ssl", "_hashlib", "_uuid"),
    *("curses", "readline", "tkinter", "pydoc", "unittest", "setuptools", "numpy", "cffi"),
]
if sys.platform == "linux":  # There the own voice speaks to Speech Dispatcher itself.
    UNUSED_MODULES += ["canfield_qt.output.qt_speech"]
    UNUSED_MODULES += ["PySide6.QtMultimedia", "PySide6.QtTextToSpeech"]

# Graphics, fonts, GLib, D-Bus and the C++ runtime come from the player's Linux, whose drivers and
# themes are built against them. These are small, and not on every desktop.
CARRIED_SYSTEM_LIBRARIES = [
    *("libbz2.*", "libffi.*", "libmpdec.*", "libsqlite3.*"),
    *("libxcb-cursor.*", "libxcb-icccm.*", "libxcb-image.*", "libxcb-keysyms.*"),
    *("libxcb-render-util.*", "libxcb-util.*"),
]

# Qt's plugins by folder. Any other folder is left out.
_PLUGINS = {
    "iconengines": ["*"],
    "imageformats": ["*qsvg*"],
    "platforminputcontexts": ["*compose*", "*ibus*"],
    "platforms": ["*qxcb*", "*qwayland*", "*qoffscreen*", "*qwindows*", "*qcocoa*"],
    "platformthemes": ["*"],
    "styles": ["*"],
    "texttospeech": ["*sapi*", "*winrt*", "*darwin*"],
    "wayland-decoration-client": ["*"],
    "wayland-shell-integration": ["*xdg-shell*"],
}

# Libraries that only the plugins left out would need.
_UNUSED_QT = ("EglFS", "EglFs", "OpenGL", "Pdf", "Qml", "Quick", "VirtualKeyboard", "WlShell")
_UNUSED_FILES = [
    *(f"*Qt{major}{name}*" for major in ("6", "") for name in _UNUSED_QT),
    *("opengl32sw.dll", "libcrypto*", "libssl*"),
    # FFmpeg, which Qt's speech links to by way of its video player, and never calls.
    *("*avcodec*", "*avformat*", "*avutil*", "*swresample*", "*swscale*", "*FFmpegStub*"),
]


def needed_modules() -> list[str]:
    """Every module of ours, and all that they import on this system, however late."""
    names = {"_cffi_backend"}  # miniaudio's C code imports it.
    for source in _PACKAGE.rglob("*.py"):
        name = ".".join(source.relative_to(_PACKAGE.parent).with_suffix("").parts)
        if name not in UNUSED_MODULES:
            others = (other for other in _imported_by(source) if "canfield_qt" not in other)
            names |= {name.removesuffix(".__init__"), *filter(importlib.util.find_spec, others)}
    return sorted(names)


def _imported_by(source: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(source.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def sdl() -> tuple[str, str]:
    """SDL's library and its folder in the bundle. The game uses nothing else of pysdl2-dll."""
    library = library_path()
    return str(library), str(Path(*library.parent.parts[library.parts.index("sdl2dll") :]))


def is_wanted(destination: str) -> bool:
    """Whether the file with this path in the bundle belongs there."""
    path = PurePath(destination)
    if any(fnmatch(part, pattern) for part in path.parts for pattern in _UNUSED_FILES):
        return False
    if path.parts[0] != "PySide6":
        return True
    if "plugins" in path.parts:
        return any(fnmatch(path.name, pattern) for pattern in _PLUGINS.get(path.parent.name, []))
    # All of Qt's languages stay, so that a new translation of the game finds its own.
    return "translations" not in path.parts or path.name.startswith("qtbase_")
