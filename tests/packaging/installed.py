"""Ways to use an installed game, far from the checkout and with no Python on PATH."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from canfield_qt import preflight

ROOT = Path(__file__).parents[2]
DEAL_2 = ("--deal", "2", "--draw", "3")


def built(pattern):
    found = list((ROOT / "dist").glob(pattern))
    if len(found) != 1:
        pytest.fail(f"dist/ should have one {pattern}: run `python3 packaging/dev.py package`")
    return found[0]


def run(*command, **options):
    """The output of a command that must succeed."""
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=600, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def bare_environment(home, **variables):
    """No programs on PATH, no display, and all of the player's folders under `home`."""
    folders = ("PATH", "HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA", "WIN_PD_OVERRIDE_APPDATA")
    kept = {name: os.environ[name] for name in ("SYSTEMROOT", "TEMP") if name in os.environ}
    variables = dict.fromkeys(folders, home) | {"LANG": "C.UTF-8"} | variables
    return kept | {name: str(value) for name, value in variables.items()}


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def assert_has_all_data(data):
    """`data` is the installed canfield_qt/_data."""
    resources = files_in(data / "resources")
    assert resources == files_in(ROOT / "resources")
    assert {"themes", "sounds", "icons"} <= {name.partition("/")[0] for name in resources}
    languages = {f"{path.stem}.qm" for path in (ROOT / "translations").glob("canfield_*.ts")}
    assert set(files_in(data / "translations")) == languages
    assert "canfield_en.qm" in languages


def assert_solves(commands, home):
    command = (commands / "canfield-cli", "solve", *DEAL_2, "--json")
    answer = json.loads(run(*command, cwd=home, env=bare_environment(home)))
    assert answer["verdict"] == "winnable"


def launch(screen, commands, *arguments, until=True):
    """Open the game on the private desktop, and return what Orca said."""
    command = ["env", "-C", str(screen.home), str(commands / "canfield-qt"), *arguments]
    nothing = dict.fromkeys(("PYTHONPATH", "PYTHONHOME", "LD_LIBRARY_PATH"), "")
    return screen.launch(command, env={"PATH": str(screen.home / "none"), **nothing}, until=until)


def spoken(step):
    return " ".join(step.said)


def assert_gives_a_hint(screen):
    heard = screen.press("h", until="Hint:").said
    assert any(phrase.startswith("Hint:") for phrase in heard), heard


def assert_plays_a_sound(screen, commands):
    """The game goes on in silence if sound fails, so listen: ALSA's output is sent to a file."""
    if preflight.absent(["libasound.so.2"]):
        pytest.skip("needs ALSA's library")
    recording = screen.home / "sound.raw"
    recording.touch()
    without_silence = (
        f"|{shutil.which('stdbuf')} -o0 {shutil.which('tr')} -d '\\\\000' >> {recording}"
    )
    (screen.home / ".asoundrc").write_text(
        f'pcm.!default {{ type file slave.pcm null file "{without_silence}" }}'
    )
    launch(screen, commands, *DEAL_2)
    for _ in range(5):  # A busy machine may drop a sound rather than play it late.
        screen.press("space")
        if recording.stat().st_size:
            break
    assert recording.stat().st_size > 0


def assert_speaks_german(screen, commands):
    launch(screen, commands, *DEAL_2, "--language", "de")
    heard = spoken(screen.press("3", until="Spalte"))
    assert "Spalte 2" in heard
    assert not re.search(r"\b(of|to|column|takes|clubs|queen|left)\b", heard, re.IGNORECASE)
