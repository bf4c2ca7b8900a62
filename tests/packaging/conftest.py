"""Fixtures for what `python3 packaging/dev.py package` has left in dist/."""

import sys
import tarfile

import pytest

from tests.packaging.installed import built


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


@pytest.fixture
def screen():
    """A private desktop with a real Orca."""
    if sys.platform != "linux":
        pytest.skip("Orca runs on Linux")
    from tests.support.orca_desktop import desktop, require_orca

    require_orca()
    with desktop() as private:
        yield private
