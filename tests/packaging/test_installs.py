"""Each way of installing with pip. To be quick, they borrow Qt from the tests' own environment."""

import os
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.packaging.installed import (
    ROOT,
    assert_has_all_data,
    assert_plays_a_sound_and_gives_a_hint,
    assert_solves,
    assert_speaks_german,
    built,
    run,
)

pytestmark = pytest.mark.package


def install(source, folder, **variables):
    """Install into a new environment, and return its folders by their sysconfig names."""
    venv.create(folder, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": folder, "platbase": folder})
    paths = {name: Path(path) for name, path in paths.items()}
    # The checkout is not found this way, as Python reads no .pth files in a borrowed folder.
    (paths["purelib"] / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    options = ("--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir")
    pip = (paths["scripts"] / "python", "-m", "pip", "install", "--ignore-installed", *options)
    run(*pip, source, cwd=folder, env=os.environ | variables)
    return paths


@pytest.fixture(scope="module", params=["wheel", "sdist", "git"])
def installed(request, tmp_path_factory):
    if request.param == "git" and not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    sources = {
        "wheel": built("canfield_qt-*.whl"),
        "sdist": built("canfield_qt-*.tar.gz"),
        "git": f"git+{ROOT.as_uri()}",  # The last commit, not the files as they are now.
    }
    return install(sources[request.param], tmp_path_factory.mktemp(request.param))


def test_it_has_every_resource_and_language(installed):
    script = "from canfield_qt.paths import bundled; print(bundled())"
    data = Path(run(installed["scripts"] / "python", "-I", "-c", script).strip())
    assert data.samefile(installed["purelib"] / "canfield_qt" / "_data")
    assert_has_all_data(data)


def test_the_command_line_solves(installed, tmp_path):
    assert_solves(installed["scripts"], tmp_path)


def test_the_window_plays_a_sound_and_gives_a_hint(installed, screen, voice):
    assert_plays_a_sound_and_gives_a_hint(screen, voice, installed["scripts"])


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack Qt's libraries")
def test_orca_hears_german_after_an_install_without_qts_system_libraries(orca, tmp_path):
    (tmp_path / "libglib-2.0.so.0").touch()  # Found before the real one, and cannot be loaded.
    paths = install(built("canfield_qt-*.tar.gz"), tmp_path / "env", LD_LIBRARY_PATH=str(tmp_path))
    assert (paths["purelib"] / "canfield_qt/_data/translations/canfield_de.ts").exists()
    assert_speaks_german(orca, paths["scripts"])
