"""Finds what would make Qt abort at start, so that the player gets a sentence instead."""

import ctypes
import importlib
import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path

from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP

# The system libraries that Qt and each of its platforms need, with their Debian packages.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libbrotlidec.so.1": "libbrotli1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libstdc++.so.6": "libstdc++6",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libzstd.so.1": "libzstd1",
}
PLATFORM_LIBRARIES = {
    "xcb": {
        "libX11-xcb.so.1": "libx11-xcb1",
        "libxcb-cursor.so.0": "libxcb-cursor0",
        "libxcb-icccm.so.4": "libxcb-icccm4",
        "libxcb-image.so.0": "libxcb-image0",
        "libxcb-keysyms.so.1": "libxcb-keysyms1",
        "libxcb-randr.so.0": "libxcb-randr0",
        "libxcb-render-util.so.0": "libxcb-render-util0",
        "libxcb-render.so.0": "libxcb-render0",
        "libxcb-shape.so.0": "libxcb-shape0",
        "libxcb-shm.so.0": "libxcb-shm0",
        "libxcb-sync.so.1": "libxcb-sync1",
        "libxcb-util.so.1": "libxcb-util1",
        "libxcb-xfixes.so.0": "libxcb-xfixes0",
        "libxcb-xkb.so.1": "libxcb-xkb1",
        "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    },
    "wayland": {
        "libwayland-client.so.0": "libwayland-client0",
        "libwayland-cursor.so.0": "libwayland-cursor0",
    },
}

_NO_DISPLAY = QT_TRANSLATE_NOOP(
    "Start", "Canfield cannot start, as there is no display to show its window on."
)
_UNREACHABLE = QT_TRANSLATE_NOOP(
    "Start", "Canfield cannot start, as the display “{display}” cannot be reached."
)
#: {libraries} is a list of the file names of system libraries.
_MISSING = QT_TRANSLATE_NOOP("Start", "Canfield cannot start without {libraries}.")
_MISSING_PACKAGES = QT_TRANSLATE_NOOP(
    "Start",
    "Canfield cannot start without {libraries} (on Debian or Ubuntu, install {packages}).",
)
_BROKEN = QT_TRANSLATE_NOOP("Start", "Canfield cannot start, as Qt does not load: {reason}")


def obstacle() -> str | None:
    """One sentence on why no window can open, or None. Call it before making the QApplication.

    On a healthy machine it loads only what Qt is about to load anyway.
    """
    platforms = _platforms() if sys.platform == "linux" else []
    try:
        for module in ("QtCore", "QtGui", "QtWidgets", "QtNetwork"):
            importlib.import_module(f"PySide6.{module}")
    except ImportError as error:
        return _load_failure(error, platforms[0] if platforms else "")
    sentences = []
    for platform in platforms:
        sentence = _platform_obstacle(platform)
        if sentence is None:
            return None
        sentences.append(sentence)
    if sentences:
        return sentences[0]
    return _say(_NO_DISPLAY) if sys.platform == "linux" else None


def absent(libraries: Iterable[str]) -> list[str]:
    """Those of the shared libraries that cannot be loaded."""
    missing = []
    for library in libraries:
        try:
            ctypes.CDLL(library)
        except OSError as error:
            # A library that is there, but needs one that is not, is not the one to blame.
            if _not_found(error) in (library, None):
                missing.append(library)
    return missing


def _platforms() -> list[str]:
    """The platform plugins that Qt will try, in its order."""
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        names = [entry.partition(":")[0].lower() for entry in chosen.split(";") if entry]
        return ["wayland" if name.startswith("wayland") else name for name in names]
    wayland = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland"
    return ["wayland"] * bool(wayland) + ["xcb"] * bool(os.environ.get("DISPLAY"))


def _platform_obstacle(platform: str) -> str | None:
    if platform not in PLATFORM_LIBRARIES:
        return None
    if platform == "xcb" and not os.environ.get("DISPLAY"):
        return _say(_NO_DISPLAY)
    try:
        _load_plugin(platform)
        return _x11_obstacle() if platform == "xcb" else _wayland_obstacle()
    except OSError as error:
        return _load_failure(error, platform)


def _load_plugin(platform: str) -> None:
    from PySide6.QtCore import QLibraryInfo

    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    plugin = plugins / "platforms" / f"libq{platform}.so"
    if plugin.exists():  # Otherwise Qt has been told of another place.
        ctypes.CDLL(str(plugin))


def _x11_obstacle() -> str | None:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: an X server resets when its last client leaves, and could then refuse Qt.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    if xcb.xcb_connection_has_error(connection):
        return _say(_UNREACHABLE, display=os.environ["DISPLAY"])
    return None


def _wayland_obstacle() -> str | None:
    import socket  # It is slow to import, and X11 does without.

    if os.environ.get("WAYLAND_SOCKET"):  # Already connected by whoever started us.
        return None
    name = os.environ.get("WAYLAND_DISPLAY")
    address = Path(os.environ.get("XDG_RUNTIME_DIR", "/"), name or "wayland-0")
    try:
        with socket.socket(socket.AF_UNIX) as probe:
            probe.settimeout(2)
            probe.connect(str(address))
    except OSError:
        return _say(_UNREACHABLE, display=name) if name else _say(_NO_DISPLAY)
    return None


def _not_found(error: Exception) -> str | None:
    """The library that the loader's message names as missing or unreadable."""
    match = re.match(r"(?:.*/)?(lib[\w+.-]+\.so[\d.]*): (?!undefined symbol|version )", str(error))
    return match[1] if match else None


def _load_failure(error: Exception, platform: str) -> str:
    first = _not_found(error)
    if first is None:
        return _say(_BROKEN, reason=" ".join(str(error).split()))
    # The loader stops at the first. Name them all, so that one installation is enough.
    known = QT_LIBRARIES | PLATFORM_LIBRARIES.get(platform, {})
    missing = sorted({first, *absent(known)})
    libraries = ", ".join(missing)
    if packages := [known[library] for library in missing if library in known]:
        return _say(_MISSING_PACKAGES, libraries=libraries, packages=" ".join(packages))
    return _say(_MISSING, libraries=libraries)


def _say(sentence: str, **details: str) -> str:
    try:
        from PySide6.QtCore import QCoreApplication
    except ImportError:
        return sentence.format(**details)
    return QCoreApplication.translate("Start", sentence).format(**details)
