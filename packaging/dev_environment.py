"""Makes .venv and installs what Qt needs from the system. Standard library only."""

import hashlib
import importlib.util
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from canfield_qt import preflight

FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts")


def prepare(root: Path, *, tools: bool, packaging: bool) -> Path:
    """Bring the machine and .venv up to date, and return the Python of .venv.

    Playing needs none of the `tools`: the linters, the test tools and PyInstaller.
    """
    venv = root / ".venv"
    python = venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    pins = root / "packaging" / "constraints.txt"
    stamp = venv / "installed.sha256"
    # The path counts too: a .venv that was moved still points at the old checkout.
    inputs = bytes(root) + pins.read_bytes() + (root / "pyproject.toml").read_bytes()
    digest = hashlib.sha256(inputs).hexdigest()
    wanted = {digest, "tools"} if tools else {digest}
    current = python.exists() and stamp.exists() and wanted <= set(stamp.read_text().split())
    usable = current or is_usable(venv, python)

    if sys.platform == "linux":
        install_system_packages(system_needs(new_venv=not usable, packaging=packaging))
    if not usable:
        step("Making .venv", sys.executable, "-m", "venv", "--clear", venv)
    if not current:
        stamp.unlink(missing_ok=True)
        pip = (python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-c", pins)
        # Without isolation the build tools are pinned too, and Qt is not fetched twice.
        step("Installing the build tools", *pip, "hatchling", "editables")
        what, project = ("Qt and the tools", f"{root}[dev]") if tools else ("Qt", str(root))
        step(f"Installing {what}", *pip, "--no-build-isolation", "-e", project)
        stamp.write_text(" ".join(wanted))
    return python


def is_usable(venv: Path, python: Path) -> bool:
    """Whether the environment is whole, was made in this place and has a recent enough Python."""
    check = "import sys, pip._internal.cli.main; sys.exit(sys.version_info < (3, 11))"
    try:
        made_here = str(venv) in (venv / "pyvenv.cfg").read_text(encoding="utf-8")
        return (
            made_here and not subprocess.run([python, "-c", check], capture_output=True).returncode
        )
    except (OSError, ValueError):
        return False


def step(what: str, *command: str | Path) -> None:
    print(f"{what}...", file=sys.stderr, flush=True)
    if subprocess.call(command, stdout=sys.stderr):
        sys.exit(f"{what} failed. Put right what is reported above, then try again.")


def system_needs(*, new_venv: bool, packaging: bool) -> dict[str, str]:
    """What this machine lacks, each with its Debian package."""
    libraries = dict(preflight.QT_LIBRARIES)
    for more in preflight.PLATFORM_LIBRARIES.values():
        libraries |= more
    needs = {library: libraries[library] for library in preflight.absent(libraries)}
    if not any(any(Path(folder).expanduser().rglob("*.[ot]t[fc]")) for folder in FONT_FOLDERS):
        needs["a font"] = "fonts-dejavu-core"
    version = f"{sys.version_info.major}.{sys.version_info.minor}"
    if new_venv and importlib.util.find_spec("ensurepip") is None:
        needs["Python's venv module"] = f"python{version}-venv"
    if packaging:
        tools = {"objdump": "binutils", "patchelf": "patchelf"}
        needs |= {tool: package for tool, package in tools.items() if not shutil.which(tool)}
    if packaging and is_debian():
        if not shutil.which("dpkg-shlibdeps"):
            needs["dpkg-shlibdeps"] = "dpkg-dev"
        # PyInstaller needs the shared library, which Debian's Python leaves to another package.
        if sys.base_prefix == "/usr" and preflight.absent([f"libpython{version}.so.1.0"]):
            needs["Python's shared library"] = f"libpython{version}"
    return needs


def is_debian() -> bool:
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return False
    family = f"{release['ID']} {release.get('ID_LIKE', '')}".split()
    return bool({"debian", "ubuntu"} & set(family) and shutil.which("apt-get"))


def install_system_packages(needs: dict[str, str]) -> None:
    """Install them, or name them. Work goes on without: not every command needs them all."""
    if not needs:
        return
    print(f"This machine lacks {', '.join(needs)}.", file=sys.stderr)
    if not is_debian():
        print("Install what is missing with the system's package manager.", file=sys.stderr)
        return
    packages = sorted(set(needs.values()))
    is_root = sys.platform != "win32" and os.geteuid() == 0
    if not is_root and not (shutil.which("sudo") and agrees(f"Install {' '.join(packages)}?")):
        print(f"To install, run as root: apt-get install {' '.join(packages)}", file=sys.stderr)
        return
    apt = [] if is_root else ["sudo"]
    apt += ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    # One broken source fails the update, though the others may have all that we need.
    subprocess.call([*apt, "update"], stdout=sys.stderr)
    install = [*apt, "install", "--yes", "--no-install-recommends"]
    step("Installing system packages", *install, *map(current_name, packages))


def agrees(question: str) -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    try:
        return input(f"{question} [Y/n] ").strip().lower() in ("", "y", "yes")
    except EOFError:
        return False


def current_name(package: str) -> str:
    """Debian 13 and Ubuntu 24.04 added "t64" to the names of some libraries."""
    names = subprocess.run(["apt-cache", "pkgnames", package], capture_output=True, text=True)
    return f"{package}t64" if f"{package}t64" in names.stdout.split() else package
