"""Ways to use an installed game, far from the checkout and with no Python on PATH."""

import json
import os
import re
import shutil
import subprocess
import tarfile
from datetime import date
from pathlib import Path

import pytest

from canfield_qt import preflight
from canfield_qt.model.activities.course import FINISHED
from canfield_qt.solver.daily import daily_deal
from tests.support.orca_desktop import poll

ROOT = Path(__file__).parents[2]
LANGUAGE = "pl"
DEAL_2 = ("--deal", "2", "--draw", "3")


def built(pattern):
    found = list((ROOT / "dist").glob(pattern))
    if len(found) != 1:
        pytest.fail(f"dist/ should have one {pattern}: run `python3 packaging/dev.py package`")
    return found[0]


def unpack_bundle(folder):
    with tarfile.open(built("canfield-qt-*-linux-*.tar.gz")) as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(folder)
    (unpacked,) = folder.iterdir()
    return unpacked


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
    solved = json.loads(run(*command, cwd=home, env=bare_environment(home)))
    assert solved["verdict"] == "winnable"
    # The daily deals are a file beside the code.
    command = (commands / "canfield-cli", "new", "--draw", "3", "--daily", "2026-12-01")
    assert str(daily_deal(date(2026, 12, 1), 3)) in run(*command, env=bare_environment(home))


def launch(screen, commands, *arguments, until=True, **variables):
    """Open the game on the private desktop, and return what Orca said."""
    command = ["env", "-C", str(screen.home), str(commands / "canfield-qt"), *arguments]
    nothing = dict.fromkeys(("PYTHONPATH", "PYTHONHOME", "LD_LIBRARY_PATH"), "")
    variables = {"PATH": str(screen.home / "none"), **nothing, **variables}
    return screen.launch(command, env=variables, until=until)


def launch_speaking(screen, voice, commands, *arguments):
    """Open the game with its own voice, and wait for that."""
    launch(screen, commands, *arguments, "--voice", until=False, SPEECHD_ADDRESS=voice.address)
    assert poll(lambda: voice.heard)


def answer(screen, voice, key):
    """Press a key, and return what the own voice begins with."""
    voice.forget()
    screen.run("xdotool", "key", key)
    assert poll(lambda: voice.said), key
    return voice.said[0]


def spoken(step):
    return " ".join(step.said)


def assert_gives_a_hint(screen, voice):
    answer(screen, voice, "h")
    assert poll(lambda: any("reserve card" in text for text in voice.said)), voice.said


def assert_plays_a_sound_and_gives_a_hint(screen, voice, commands):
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
    launch_speaking(screen, voice, commands, *DEAL_2)
    assert_gives_a_hint(screen, voice)
    # A busy machine may drop a sound rather than play it late.
    assert poll(lambda: answer(screen, voice, "space") and recording.stat().st_size)


def assert_teaches(lesson, screen, voice, commands):
    """Shift+H does each step of the lesson, and then plays its game to the win."""
    *ideas, farewell = lesson
    settings = screen.home / ".config" / "canfield-qt" / "settings.json"

    def assert_says(text):
        assert poll(lambda: text in " ".join(voice.heard)), (text, voice.said)
        assert voice.manner[0] == LANGUAGE

    launch_speaking(screen, voice, commands, "--lesson", "--language", LANGUAGE)
    for idea in ideas:
        assert_says(idea)
        answer(screen, voice, "shift+h")
    for _ in range(50):
        if json.loads(settings.read_bytes())["lesson_step"] == FINISHED:
            break
        answer(screen, voice, "shift+h")
    assert_says(farewell)


def assert_speaks_german(screen, commands):
    launch(screen, commands, *DEAL_2, "--language", "de")
    heard = spoken(screen.press("3", until="Spalte"))
    assert "Spalte zwei" in heard
    assert not re.search(r"\b(of|to|column|takes|clubs|queen|left)\b", heard, re.IGNORECASE)
