"""Installs the game in each of the ways that it ships, and gives the command that starts it."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.packaging.installed import ROOT, built, run, unpack_bundle
from tests.support.orca_desktop import find

# It also writes down which modules the tour has made it load.
FROM_CHECKOUT = f"""
import os, sys
sys.path.insert(0, {str(ROOT)!r})
from canfield_qt.__main__ import main
status = main()
with open(os.environ["LOADED_MODULES"], "a") as file:
    print(*sys.modules, file=file)
sys.exit(status)
"""
# Windows Python needs a real pipe for its output. wine.sh names the loader.
UNDER_WINE = ("bash", "-c", 'exec "$WINELOADER" "$0" "$@" &> >(cat)')


@contextmanager
def installed(name, folder, python):
    """`name` may also be the path of a program that is installed already."""
    if name == "checkout":
        yield [python, "-c", FROM_CHECKOUT]
    elif name == "bundle":
        yield [unpack_bundle(folder) / "canfield-qt"]
    elif name == "wheel":
        yield [pip_install(built("canfield_qt-*.whl"), folder, python)]
    elif name == "git":
        yield [pip_install(f"git+{ROOT.as_uri()}", folder, python)]  # The last commit.
    elif name == "deb":
        with apt_install(built("canfield-qt_*.deb")):
            yield ["/usr/bin/canfield-qt"]
    elif Path(name).is_file():
        yield [*UNDER_WINE, name] if name.endswith(".exe") else [name]
    else:
        pytest.exit(f"{name} is not checkout, bundle, deb, wheel, git or the path of a program")


def pip_install(source, folder, python):
    """As a player does it, with the newest libraries that the game admits."""
    run(python, "-I", "-m", "venv", folder)
    run(folder / "bin" / "python", "-I", "-m", "pip", "install", source, cwd=folder)
    return folder / "bin" / "canfield-qt"


@contextmanager
def apt_install(deb):
    if os.geteuid():
        pytest.exit("Only root can install the .deb.")
    if not subprocess.run(["dpkg", "--status", "canfield-qt"], capture_output=True).returncode:
        pytest.exit("Remove the installed canfield-qt first, as the tour would replace it.")
    run("apt-get", "install", "--yes", "--no-install-recommends", deb)
    try:
        yield
    finally:
        run("dpkg", "--purge", "canfield-qt")


@contextmanager
def running(*command, **options):
    """Even a test run that is killed leaves nothing behind."""
    with subprocess.Popen([find("setpriv"), "--pdeathsig", "KILL", *command], **options) as process:
        try:
            yield process
        finally:
            process.kill()
