"""The build hook that puts resources/ and the compiled translations inside the wheel."""

import importlib.util
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

DATA = "canfield_qt/_data"


class DataHook(BuildHookInterface):  # type: ignore[type-arg]
    scratch: Path | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # A checkout reads both folders where they are.
            return
        root = Path(self.root)
        include = build_data["force_include"]
        include[str(root / "resources")] = f"{DATA}/resources"
        self.scratch = Path(tempfile.mkdtemp())
        for source in sorted((root / "translations").glob("canfield_*.ts")):
            catalogue = self.catalogue(source, self.scratch)
            include[str(catalogue)] = f"{DATA}/translations/{catalogue.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self.scratch:
            shutil.rmtree(self.scratch)

    def catalogue(self, source: Path, folder: Path) -> Path:
        """The compiled catalogue, or its source if Qt's compiler cannot run on this machine.

        The game compiles a source on first use, as in a checkout. That cannot fail for the same
        reason, because lrelease needs no system library that the window does not need too.
        """
        lrelease = working_lrelease()
        if lrelease is None:
            self.app.display_warning(f"lrelease cannot run: {source.name} compiles on first use.")
            return source
        compiled = folder / source.with_suffix(".qm").name
        # On Windows it cannot open a path outside the ANSI code page, so it gets bare names.
        shutil.copy(source, folder)
        subprocess.run([lrelease, "-silent", source.name], cwd=folder, check=True)
        return compiled


def working_lrelease() -> Path | None:
    pyside = importlib.util.find_spec("PySide6")
    if pyside is None or pyside.origin is None:
        return None
    program = Path(pyside.origin).with_name("lrelease.exe" if os.name == "nt" else "lrelease")
    try:
        subprocess.run([program, "-version"], check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError):
        return None
    return program
