"""Builds everything in dist/ for this system. `dev.py package` runs it inside .venv."""

import os
import platform
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import bundle_contents
import linux_packages
from PySide6.QtGui import QGuiApplication, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from canfield_qt import __version__

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"
STAGE = ROOT / "build" / "stage"
ICON = ROOT / "resources" / "icons" / "canfield.svg"
BUNDLE = DIST / "canfield-qt"
SIZE_LIMIT = 150_000_000


def main() -> None:
    os.umask(0o022)  # Every user of the machine must be able to read what is installed.
    for folder in (DIST, STAGE):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", DIST, ROOT)
    stage_data(next(DIST.glob("*.whl")))
    stage_icons()
    build_bundle()
    check_imports()

    name = f"canfield-qt-{__version__}-{{}}-{platform.machine().lower()}"
    if sys.platform == "darwin":
        archive = DIST / f"{name.format('macos')}.zip"
        run("ditto", "-c", "-k", "--keepParent", DIST / "Canfield.app", archive)
    elif sys.platform == "win32":
        build_installer(f"{name.format('windows')}-setup")
    else:
        linux_packages.build(BUNDLE, ICON, STAGE, DIST / f"{name.format('linux')}.tar.gz")
    for path in sorted(DIST.iterdir()):
        print(f"{size(path) / 1e6:6.1f} MB  {path.relative_to(ROOT)}")


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True, cwd=ROOT)


def size(path: Path) -> int:
    files = path.rglob("*") if path.is_dir() else [path]
    return sum(file.lstat().st_size for file in files if not file.is_dir())


def stage_data(wheel: Path) -> None:
    """The bundle takes all that is not code from the wheel, so the two cannot differ."""
    with zipfile.ZipFile(wheel) as archive:
        package = [name for name in archive.namelist() if name.startswith("canfield_qt/")]
        data = [name for name in package if not name.endswith(".py")]
        if any(name.endswith(".ts") for name in data):
            sys.exit("The bundle needs compiled translations, but lrelease cannot run here.")
        archive.extractall(STAGE, data)


def stage_icons() -> None:
    application = QGuiApplication(["icons", "-platform", "offscreen"])
    sizes = {"canfield.ico": 256, "canfield.icns": 512}
    sizes |= {f"{side}.png": side for side in linux_packages.ICON_SIZES}
    for name, side in sizes.items():
        image = QImage(side, side, QImage.Format.Format_ARGB32)
        image.fill(0)
        renderer = QSvgRenderer(str(ICON))
        with QPainter(image) as painter:
            renderer.render(painter)
        if not (renderer.isValid() and image.save(str(STAGE / name))):
            sys.exit(f"Cannot make {name} from {ICON}.")
    application.shutdown()


def build_bundle() -> None:
    options = ("--noconfirm", "--clean", "--log-level", "WARN")
    run(sys.executable, "-m", "PyInstaller", *options, ROOT / "packaging" / "canfield.spec")
    if sys.platform != "darwin":  # Where people look. A signed .app must stay as it is.
        (BUNDLE / "_internal" / "licenses").rename(BUNDLE / "licenses")
    if size(BUNDLE) > SIZE_LIMIT:
        sys.exit(f"The bundle is {size(BUNDLE) / 1e6:.0f} MB: over {SIZE_LIMIT / 1e6:.0f} MB.")


def check_imports() -> None:
    """Have the bundle import every module, by a third command that has the same code in it."""
    built = ROOT / "build" / "canfield" / f"import-modules{sysconfig.get_config_var('EXE')}"
    command = Path(shutil.copy(built, BUNDLE))
    names = "\n".join(bundle_contents.needed_modules())
    try:
        subprocess.run([command], input=names, text=True, check=True)
    finally:
        command.unlink()


def build_installer(name: str) -> None:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    compiler = shutil.which("makensis") or shutil.which("makensis", path=usual)
    if compiler is None:
        print("No installer was built here, as NSIS is not installed.", file=sys.stderr)
        return
    defined = (f"-DVERSION={__version__}", f"-DROOT={ROOT}", f"-DOUTPUT={DIST / name}.exe")
    run(compiler, "-V2", *defined, ROOT / "packaging" / "windows" / "canfield.nsi")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"Packaging stopped, as this failed: {' '.join(map(str, error.cmd))}")
