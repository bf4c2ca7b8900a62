# The PyInstaller recipe for Linux, Windows and macOS. `dev.py package` fills build/stage first.
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

import bundle_contents
import notices

from canfield_qt import __version__

HERE = Path(SPECPATH)
STAGE = HERE.parent / "build" / "stage"
LINUX = sys.platform == "linux"
ICON = {"win32": str(STAGE / "canfield.ico"), "darwin": str(STAGE / "canfield.icns")}.get(
    sys.platform
)

analysis = Analysis(
    [str(script) for script in sorted((HERE / "entry").glob("*.py"))],
    pathex=[str(HERE.parent)],
    binaries=[bundle_contents.sdl()],
    datas=[(str(STAGE / "canfield_qt"), "canfield_qt")],
    hiddenimports=bundle_contents.needed_modules(),
    excludes=bundle_contents.UNUSED_MODULES,
)
if LINUX:
    analysis.exclude_system_libraries(bundle_contents.CARRIED_SYSTEM_LIBRARIES)
binaries = [entry for entry in analysis.binaries if bundle_contents.is_wanted(entry[0])]
datas = [entry for entry in analysis.datas if bundle_contents.is_wanted(entry[0])]
if LINUX:  # A link whose library was left out would dangle.
    kept = {entry[0] for entry in binaries}
    datas = [entry for entry in datas if entry[2] != "SYMLINK" or entry[1] in kept]
notices.write(STAGE / "licenses", [Path(entry[1]) for entry in binaries])
datas += [(f"licenses/{path.name}", str(path), "DATA") for path in (STAGE / "licenses").iterdir()]
modules = PYZ(analysis.pure)


def command(name, script, console):
    # PyInstaller's start-up hook for PySide6 would load Qt into canfield-cli and the solver.
    # PySide6 finds its plugins and translations without it.
    hooks = [
        entry
        for entry in analysis.scripts
        if entry[0].startswith("pyi_rth_") and entry[0] != "pyi_rth_pyside6"
    ]
    scripts = hooks + [entry for entry in analysis.scripts if entry[0] == script]
    return EXE(
        modules, scripts, exclude_binaries=True, name=name, console=console, icon=ICON, upx=False
    )


command("import-modules", "import_modules", console=True)  # For make_packages.py; not shipped.
folder = COLLECT(
    command("canfield-qt", "canfield_window", console=False),
    command("canfield-cli", "canfield_console", console=True),
    binaries,
    datas,
    name="canfield-qt",
    strip=LINUX,
    upx=False,
)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Canfield.app",
        icon=ICON,
        version=__version__,
        bundle_identifier="local.canfield-qt.Canfield",
        info_plist={
            # Both would otherwise follow canfield-cli.
            "CFBundleExecutable": "canfield-qt",
            "LSBackgroundOnly": False,
            "CFBundleLocalizations": [
                path.stem.partition("_")[2]
                for path in sorted((HERE.parent / "translations").glob("canfield_*.ts"))
            ],
            "LSApplicationCategoryType": "public.app-category.card-games",
            "NSHighResolutionCapable": True,
        },
    )
