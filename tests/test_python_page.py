"""The page on using Canfield from Python is true."""

import doctest
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGE = ROOT / "docs" / "developers" / "python.md"


def test_its_examples_give_what_they_show(tmp_path):
    stored = shutil.copytree(ROOT / "tests/storage/fixtures/release-2", tmp_path / "stored")
    folders = {"data": stored / "data", "config": stored / "config"}
    failed, tried = doctest.testfile(PAGE, module_relative=False, globs=folders, encoding="utf-8")
    assert (failed, tried > 30) == (0, True)


def test_every_public_name_can_be_imported_without_qt():
    rows = re.findall(r"^\| `(\w+\.\w+)` \| (.+) \|$", PAGE.read_text("utf-8"), re.MULTILINE)
    assert len(rows) > 15
    lines = [f"from canfield_qt.{module} import {names}" for module, names in rows]
    program = "\n".join(["import sys; sys.modules['PySide6'] = None", *lines]).replace("`", "")
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)
