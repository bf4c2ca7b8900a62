"""Fixtures for what `python3 packaging/dev.py package` has left in dist/."""

import sys
import tarfile

import pytest

from tests.packaging.installed import built
from tests.support.orca_desktop import desktop, require_orca
from tests.support.speech_server import speech_server


@pytest.fixture(scope="session")
def bundle(tmp_path_factory):
    """The folder with both commands. On Linux it comes out of the .tar.gz, as a player's would."""
    if sys.platform == "darwin":
        return built("Canfield.app") / "Contents" / "MacOS"
    if sys.platform == "win32":
        return built("canfield-qt")
    folder = tmp_path_factory.mktemp("Spiele für später")
    with tarfile.open(built("canfield-qt-*-linux-*.tar.gz")) as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(folder)
    (unpacked,) = folder.iterdir()
    return unpacked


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
