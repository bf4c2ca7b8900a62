"""pip as a player runs it: it builds in isolation, and fetches the newest Qt that we allow."""

import sys
import venv

import pytest

from tests.packaging.installed import ROOT, assert_solves, assert_teaches, run

pytestmark = [
    pytest.mark.soak,
    pytest.mark.skipif(sys.platform != "linux", reason="the private desktop needs Linux"),
    pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a git checkout"),
]


def test_a_git_url_brings_all_that_the_polish_lesson_needs(lesson, screen, voice, tmp_path):
    venv.create(tmp_path, symlinks=True, with_pip=True)
    commands = tmp_path / "bin"
    run(commands / "python", "-I", "-m", "pip", "install", f"git+{ROOT.as_uri()}", cwd=tmp_path)
    assert_solves(commands, screen.home)
    assert_teaches(lesson, screen, voice, commands)
