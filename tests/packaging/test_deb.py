import os
import shutil
import subprocess

import pytest

from canfield_qt import __version__
from tests.packaging.installed import (
    assert_solves,
    built,
    files_in,
    run,
)

pytestmark = [
    pytest.mark.package,
    pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="the .deb is built with dpkg"),
]


@pytest.fixture(scope="module")
def deb():
    return built("canfield-qt_*.deb")


@pytest.fixture(scope="module")
def usr(deb, tmp_path_factory):
    root = tmp_path_factory.mktemp("deb") / "root"
    run("dpkg-deb", "--raw-extract", deb, root)
    return root / "usr"


def checker(name):
    return shutil.which(name) or pytest.skip(f"needs {name}")


def test_it_holds_the_same_program_as_the_archive(usr, bundle):
    program = {name: data for name, data in files_in(bundle).items() if name[:6] != "share/"}
    assert (files_in(usr / "lib" / "canfield-qt") == program) is True  # Too large for a diff.
    assert files_in(bundle / "share").items() <= files_in(usr / "share").items()
    run("md5sum", "--check", "--quiet", "DEBIAN/md5sums", cwd=usr.parent)


def test_the_command_line_solves_through_its_link(usr, tmp_path):
    assert_solves(usr / "bin", tmp_path)


def test_everyone_may_read_it_and_only_root_may_change_it(deb):
    entries = {tuple(line.split()[:2]) for line in run("dpkg-deb", "--contents", deb).splitlines()}
    modes = ("drwxr-xr-x", "-rwxr-xr-x", "-rw-r--r--", "lrwxrwxrwx")
    assert entries == {(mode, "root/root") for mode in modes}


def test_it_depends_on_the_system_libraries_and_not_on_python_or_qt(deb):
    assert run("dpkg-deb", "--field", deb, "Version").strip() == __version__
    depends = run("dpkg-deb", "--field", deb, "Depends")
    names = {entry.split()[0].removesuffix("t64") for entry in depends.split(",")}
    assert {"libc6", "libegl1", "libfontconfig1", "libglib2.0-0", "libxkbcommon-x11-0"} <= names
    assert "libwayland-client0" in names
    assert not [name for name in names if any(part in name for part in ("python", "qt", "gtk"))]


def test_it_recommends_a_speech_engine_and_does_not_demand_one(deb):
    recommends, depends = (run("dpkg-deb", "--field", deb, f) for f in ("Recommends", "Depends"))
    assert "speech-dispatcher-espeak-ng" in recommends
    assert "speech" not in depends


def test_the_desktop_entry_is_valid_and_finds_its_command_and_icon(usr):
    entry = usr / "share" / "applications" / "canfield-qt.desktop"
    fields = dict(line.split("=", 1) for line in entry.read_text("utf-8").splitlines()[1:])
    assert os.access(usr / "bin" / fields["Exec"].split()[0], os.X_OK)
    icons = (usr / "share" / "icons" / "hicolor").glob(f"*/apps/{fields['Icon']}.*")
    assert {icon.suffix for icon in icons} == {".png", ".svg"}
    assert run(checker("desktop-file-validate"), entry) == ""


def test_the_appstream_data_is_valid(usr):
    (metainfo,) = (usr / "share" / "metainfo").iterdir()
    assert f'<release version="{__version__}"' in metainfo.read_text("utf-8")
    command = [checker("appstreamcli"), "validate", "--no-net", metainfo]
    report = subprocess.run(command, capture_output=True, text=True).stdout
    assert "Validation" in report
    complaints = [line for line in report.splitlines() if line.startswith(("E:", "W:"))]
    # The project has no home page to name.
    assert not [line for line in complaints if "url-homepage-missing" not in line]


def test_the_copyright_file_names_the_bundled_libraries(usr):
    text = (usr / "share" / "doc" / "canfield-qt" / "copyright").read_text("utf-8")
    for name in ("Qt for Python", "LGPL-3.0.txt", "miniaudio", "libxcb-cursor0"):
        assert name in text


def test_lintian_finds_no_error(deb):
    assert "E: " not in run(checker("lintian"), "--fail-on", "error", deb)
