"""Each case runs in a process of its own, since what the loader has found stays found."""

import os
import secrets
import shutil
import socket
import struct
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="displays and libraries of Linux")

ROOT = Path(__file__).parent.parent
START = """
from canfield_qt.preflight import obstacle
sentence = obstacle()
if sentence is None:
    from PySide6.QtWidgets import QApplication
    sentence = "Started on " + QApplication().platformName()
print(sentence)
"""
ASK = "from canfield_qt.preflight import obstacle; print(obstacle())"
NO_DISPLAY = "Canfield cannot start, as there is no display to show its window on."


def outcome(script=START, **variables):
    environment = {"LANG": "C.UTF-8", **{name: str(value) for name, value in variables.items()}}
    command = [sys.executable, "-c", script]
    result = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, timeout=120)
    assert result.returncode == 0, result.stderr
    return result.stdout.decode().strip()


def without(folder, *libraries):
    """A library path on which these are found first, as empty files that cannot be loaded."""
    for library in libraries:
        (folder / library).touch()
    return folder


@pytest.fixture(scope="module")
def x11(tmp_path_factory):
    """The variables for an X server of our own, which admits only those who hold its cookie."""
    if not shutil.which("Xvfb"):
        pytest.skip("needs Xvfb")
    authority = tmp_path_factory.mktemp("x11") / "Xauthority"
    fields = (b"", b"", b"MIT-MAGIC-COOKIE-1", secrets.token_bytes(16))
    authority.write_bytes(b"\xff\xff" + b"".join(struct.pack(">H", len(f)) + f for f in fields))
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-auth", authority]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield {"DISPLAY": f":{int(server.stdout.readline())}", "XAUTHORITY": authority}
        server.terminate()


@contextmanager
def wayland_socket():
    # Not under tmp_path, which can be too long for the name of a socket.
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as server:
        server.bind(os.fspath(Path(folder, "wayland-7")))
        server.listen()
        yield {"XDG_RUNTIME_DIR": folder, "WAYLAND_DISPLAY": "wayland-7"}


@pytest.mark.parametrize(
    "variables", [{}, {"DISPLAY": ""}, {"QT_QPA_PLATFORM": "xcb"}, {"QT_QPA_PLATFORM": "wayland"}]
)
def test_no_display(variables, tmp_path):
    assert outcome(**variables, XDG_RUNTIME_DIR=tmp_path) == NO_DISPLAY


@pytest.mark.parametrize("platform", ["offscreen", "xcb;offscreen", "offscreen:size=800x600"])
def test_offscreen_needs_no_display(platform):
    assert outcome(QT_QPA_PLATFORM=platform) == "Started on offscreen"


def test_a_display_that_answers(x11):
    assert outcome(**x11) == "Started on xcb"


def test_a_display_that_refuses(x11, tmp_path):
    sentence = outcome(DISPLAY=x11["DISPLAY"], XAUTHORITY=tmp_path / "none")
    assert (
        sentence == f"Canfield cannot start, as the display “{x11['DISPLAY']}” cannot be reached."
    )


def test_a_display_that_is_no_address():
    assert "“nonsense” cannot be reached" in outcome(DISPLAY="nonsense")


def test_wayland_is_reached_by_its_socket():
    with wayland_socket() as variables:
        assert outcome(ASK, **variables) == "None"
    assert "“wayland-7” cannot be reached" in outcome(**variables)


def test_x11_stands_in_for_wayland_unless_wayland_is_demanded(x11, tmp_path):
    variables = {**x11, "WAYLAND_DISPLAY": tmp_path / "gone"}
    assert outcome(**variables) == "Started on xcb"
    assert "cannot be reached" in outcome(**variables, QT_QPA_PLATFORM="wayland")


def test_every_missing_library_is_named_with_its_package(x11, tmp_path):
    path = without(tmp_path, "libxcb-cursor.so.0", "libxcb-icccm.so.4")
    assert outcome(**x11, LD_LIBRARY_PATH=path) == (
        "Canfield cannot start without libxcb-cursor.so.0, libxcb-icccm.so.4"
        " (on Debian or Ubuntu, install libxcb-cursor0 libxcb-icccm4)."
    )


def test_another_platform_does_not_need_the_libraries_of_x11(tmp_path):
    path = without(tmp_path, "libxcb-cursor.so.0")
    assert outcome(QT_QPA_PLATFORM="offscreen", LD_LIBRARY_PATH=path) == "Started on offscreen"


@pytest.mark.parametrize(
    ("library", "package"), [("libEGL.so.1", "libegl1"), ("libglib-2.0.so.0", "libglib2.0-0")]
)
def test_a_library_that_qt_itself_needs(library, package, tmp_path):
    assert outcome(QT_QPA_PLATFORM="offscreen", LD_LIBRARY_PATH=without(tmp_path, library)) == (
        f"Canfield cannot start without {library} (on Debian or Ubuntu, install {package})."
    )


def test_a_library_of_no_known_package(tmp_path):
    path = without(tmp_path, "libGLdispatch.so.0")
    sentence = outcome(QT_QPA_PLATFORM="offscreen", LD_LIBRARY_PATH=path)
    assert sentence == "Canfield cannot start without libGLdispatch.so.0."


def test_pyside_itself_is_missing():
    sentence = outcome("import sys; sys.modules['PySide6'] = None\n" + START)
    assert sentence.startswith("Canfield cannot start, as Qt does not load: No module named")


def test_the_sentence_is_translated():
    script = """
from PySide6.QtCore import QCoreApplication, QTranslator
class Shouting(QTranslator):
    def translate(self, context, text, *_):
        return f"{context}: {text.upper()}"
application, translator = QCoreApplication(), Shouting()
application.installTranslator(translator)
"""
    assert outcome(script + ASK) == f"Start: {NO_DISPLAY.upper()}"
