"""Wraps the bundle as a .tar.gz and, where dpkg's tools are, as a .deb."""

import gzip
import hashlib
import math
import os
import shutil
import subprocess
import sys
import tarfile
import time
from email.utils import formatdate
from pathlib import Path

from canfield_qt import __version__

ICON_SIZES = (48, 64, 128, 256)
OPTIONAL = ("libqgtk3.so",)  # It links to GTK for a theme, and the game runs without that.
_TEMPLATES = Path(__file__).with_name("linux")
_NAME = "canfield-qt"
_METAINFO = "local.canfield_qt.Canfield.metainfo.xml"
_BUILT = int(os.environ.get("SOURCE_DATE_EPOCH") or time.time())
# The format demands an address. The default is one that can never be anybody's.
_MAINTAINER = "{} <{}>".format(
    os.environ.get("DEBFULLNAME", "Canfield maintainers"),
    os.environ.get("DEBEMAIL", "canfield-qt@example.invalid"),
)


def build(bundle: Path, icon: Path, stage: Path, tarball: Path) -> None:
    """Write both beside each other. `stage` has the icon as SIZE.png, and room to work in."""
    _forget_build_folders(bundle)
    share = stage / "share"
    _desktop_files(share, icon, stage)
    folder = tarball.name.removesuffix(".tar.gz")
    with tarfile.open(tarball, "w:gz", compresslevel=6) as archive:
        archive.add(bundle, folder, filter=_owned_by_root)
        archive.add(share, f"{folder}/share", filter=_owned_by_root)
    if shutil.which("dpkg-shlibdeps"):
        _deb(bundle, share, stage, tarball.parent)
    else:
        print("No .deb was built, as that takes Debian or Ubuntu.", file=sys.stderr)


def _forget_build_folders(bundle: Path) -> None:
    """A Python from pyenv looks for libraries in its builder's home, on every player's machine."""
    for binary in filter(_is_elf, _files(bundle / "_internal")):
        folders = _output(bundle, "patchelf", "--print-rpath", binary).split(":")
        if any(folder.startswith("/") for folder in folders):
            own = ":".join(folder for folder in folders if folder.startswith("$ORIGIN"))
            change = ["--set-rpath", own] if own else ["--remove-rpath"]
            _output(bundle, "patchelf", *change, binary)


def _owned_by_root(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = "root"
    return member


def _put(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _template(name: str, **fields: object) -> bytes:
    text = (_TEMPLATES / name).read_text(encoding="utf-8")
    return text.format(version=__version__, maintainer=_MAINTAINER, **fields).encode()


def _desktop_files(share: Path, icon: Path, stage: Path) -> None:
    day = time.strftime("%Y-%m-%d", time.gmtime(_BUILT))
    _put(share / "applications" / f"{_NAME}.desktop", _template(f"{_NAME}.desktop"))
    _put(share / "metainfo" / _METAINFO, _template(_METAINFO, day=day))
    icons = share / "icons" / "hicolor"
    _put(icons / "scalable" / "apps" / f"{_NAME}.svg", icon.read_bytes())
    for side in ICON_SIZES:
        picture = (stage / f"{side}.png").read_bytes()
        _put(icons / f"{side}x{side}" / "apps" / f"{_NAME}.png", picture)


def _deb(bundle: Path, share: Path, stage: Path, destination: Path) -> None:
    # dpkg-shlibdeps expects this layout, and then knows the bundled libraries from the system's.
    root = stage / "debian" / _NAME
    _put(stage / "debian" / "control", f"Source: {_NAME}\n".encode())
    (root / "DEBIAN").mkdir(parents=True)
    usr = root / "usr"
    home = usr / "lib" / _NAME
    docs = usr / "share" / "doc" / _NAME
    shutil.copytree(bundle, home, symlinks=True)
    shutil.copytree(share, usr / "share")
    for file in _files(home / "_internal"):
        file.chmod(0o644)
    (usr / "bin").mkdir()
    for command in ("canfield-qt", "canfield-cli"):
        (usr / "bin" / command).symlink_to(f"../lib/{_NAME}/{command}")

    # The texts stay beside the program: some systems leave /usr/share/doc out.
    notice = (home / "licenses" / "NOTICE.txt").read_text(encoding="utf-8")
    _put(docs / "copyright", _template("copyright", notice=notice))
    changelog = _template("changelog", date=formatdate(_BUILT, localtime=True))
    _put(docs / "changelog.gz", gzip.compress(changelog, mtime=0))
    _put(usr / "share" / "lintian" / "overrides" / _NAME, _template("lintian-overrides"))

    files = _files(usr)
    sums = [
        f"{hashlib.md5(file.read_bytes(), usedforsecurity=False).hexdigest()}"
        f"  {file.relative_to(root)}\n"
        for file in files
    ]
    control = _template(
        "control",
        architecture=_output(stage, "dpkg", "--print-architecture"),
        size=sum(math.ceil(file.stat().st_size / 1024) for file in files),
        libraries=_library_packages(home, stage),
    )
    _put(root / "DEBIAN" / "md5sums", "".join(sums).encode())
    _put(root / "DEBIAN" / "control", control)
    _output(stage, "dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, destination)


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def _library_packages(home: Path, stage: Path) -> str:
    """The packages, with versions, of the system libraries that the bundle links to."""
    binaries = [file for file in _files(home) if _is_elf(file) and file.name not in OPTIONAL]
    private = sorted({f"-l{file.parent}" for file in binaries})
    # Each system library that the bundle carries has a licence file named after its package.
    carried = [f"-x{file.stem}" for file in (home / "licenses").glob("lib*.txt")]
    options = ("-O", "--warnings=0", "--ignore-missing-info", *private, *carried)
    return _output(stage, "dpkg-shlibdeps", *options, *binaries).removeprefix("shlibs:Depends=")


def _is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def _output(folder: Path, *command: str | Path) -> str:
    result = subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True)
    return result.stdout.strip()
