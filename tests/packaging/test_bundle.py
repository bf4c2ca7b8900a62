import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from canfield_qt import preflight
from canfield_qt.solver.protocol import DealJob, decode, encode
from canfield_qt.solver.verdict import Level, ProvenDeal
from tests.packaging.installed import (
    DEAL_2,
    assert_has_all_data,
    assert_plays_a_sound_and_gives_a_hint,
    assert_solves,
    assert_teaches,
    bare_environment,
    launch,
    run,
    spoken,
)
from tests.support.orca_desktop import poll

pytestmark = pytest.mark.package
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about the Linux bundle")


@pytest.fixture
def contents(bundle):
    return bundle.parent / "Resources" if sys.platform == "darwin" else bundle / "_internal"


def children_of(parent):
    """The arguments of each child process, by its folder in /proc."""
    found = subprocess.run(["pgrep", "-P", str(parent.pid)], capture_output=True, text=True)
    folders = [Path("/proc", pid) for pid in found.stdout.split()]
    return {folder: (folder / "cmdline").read_text().split("\0")[:-1] for folder in folders}


def test_it_is_at_most_150_mb(bundle):
    whole = bundle.parent if sys.platform == "darwin" else bundle
    assert sum(path.lstat().st_size for path in whole.rglob("*")) <= 150_000_000


def test_it_has_every_resource_and_language(contents):
    assert_has_all_data(contents / "canfield_qt" / "_data")
    # Italian stands for a language that a volunteer may add.
    for code in ("ar", "de", "es", "fr", "it", "ja", "pt_BR", "ru", "zh_CN"):
        assert list(contents.rglob(f"qtbase_{code}.qm"))


def test_every_file_that_the_notice_names_is_there(bundle, contents):
    folder = (contents if sys.platform == "darwin" else bundle) / "licenses"
    notice = (folder / "NOTICE.txt").read_text(encoding="utf-8")
    named = {word.rstrip(".,") for word in notice.split() if ".txt" in word}
    assert named == {path.name for path in folder.iterdir()} - {"NOTICE.txt"}
    assert {"LGPL-3.0.txt", "GPL-3.0.txt", "Python.txt", "miniaudio.txt", "SDL.txt"} <= named


def test_the_command_line_solves(bundle, tmp_path):
    assert_solves(bundle, tmp_path)


def test_the_worker_answers_and_ends_with_its_input(bundle, tmp_path):
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": tmp_path}
    command = [bundle / "canfield-qt", "--worker"]
    with subprocess.Popen(command, env=bare_environment(tmp_path), **options) as worker:
        worker.stdin.write(encode(7, DealJob(3, Level("any"))))
        worker.stdin.flush()
        ticket, answer = decode(next(filter(bytes.strip, worker.stdout)))
        worker.stdin.close()
        assert worker.wait(60) == 0
    assert ticket == 7
    assert isinstance(answer, ProvenDeal)


def test_the_game_starts_offscreen(bundle, tmp_path):
    silent = {name: os.environ[name] for name in ("SPEECHD_ADDRESS", "SPEECHD_CMD")}
    environment = bare_environment(tmp_path, QT_QPA_PLATFORM="offscreen", **silent)
    with subprocess.Popen([bundle / "canfield-qt"], cwd=tmp_path, env=environment) as game:
        try:
            deadline = time.monotonic() + 60
            while not any(tmp_path.rglob("games.sqlite3")):
                assert game.poll() is None
                assert time.monotonic() < deadline
                time.sleep(0.1)
            with pytest.raises(subprocess.TimeoutExpired):
                game.wait(3)
        finally:
            game.kill()


def test_its_own_voice_teaches_the_lesson_in_polish(bundle, lesson, screen, voice):
    assert_teaches(lesson, screen, voice, bundle)


def test_it_plays_a_sound_and_a_hint_comes_from_a_worker_that_has_no_qt(bundle, screen, voice):
    assert_plays_a_sound_and_gives_a_hint(screen, voice, bundle)
    children = children_of(screen.program)
    workers = [folder for folder, arguments in children.items() if arguments[1:] == ["--worker"]]
    assert workers, children
    for worker in workers:
        assert (worker / "exe").resolve() == bundle / "canfield-qt"
        assert "libQt6" not in (worker / "maps").read_text()


def test_orca_hears_it_and_it_resumes_after_a_restart(bundle, orca):
    launch(orca, bundle, *DEAL_2)
    assert "10 of clubs to column 2" in spoken(orca.press("3", until="column 2"))
    orca.close_program()
    assert "Game resumed" in spoken(launch(orca, bundle, until="Game resumed"))
    assert "10 of clubs back to column 3" in spoken(orca.press("u", until="Undone"))


@linux_only
def test_the_speech_server_that_it_starts_gets_none_of_its_libraries(bundle, screen, tmp_path):
    server, seen = tmp_path / "server", tmp_path / "seen"
    server.write_text(f'#!/bin/sh\necho "[$LD_LIBRARY_PATH]" >> {seen}')
    server.chmod(0o700)
    seen.touch()
    variables = {"SPEECHD_CMD": str(server), "SPEECHD_ADDRESS": f"unix_socket:{tmp_path}/none"}
    launch(screen, bundle, *DEAL_2, "--voice", until=False, **variables)
    assert set(poll(seen.read_text).split()) == {"[]"}


@linux_only
def test_the_command_line_loads_no_qt(bundle, tmp_path):
    environment = bare_environment(tmp_path, LD_DEBUG="files")
    command = [bundle / "canfield-cli", "new", "--draw", "1"]
    loaded = subprocess.run(command, env=environment, capture_output=True, check=True).stderr
    assert b"libpython" in loaded
    assert b"libQt6" not in loaded


@linux_only
@pytest.mark.parametrize(
    ("missing", "sentence"),
    [(None, "there is no display"), ("libEGL.so.1", "libegl1"), ("libglib-2.0.so.0", "libglib2")],
)
def test_an_obstacle_gives_one_sentence(bundle, tmp_path, missing, sentence):
    if missing:
        (tmp_path / missing).touch()  # Found before the real one, and cannot be loaded.
    environment = bare_environment(tmp_path, LD_LIBRARY_PATH=tmp_path)
    done = subprocess.run([bundle / "canfield-qt"], env=environment, capture_output=True, text=True)
    assert done.returncode > 0
    (line,) = (done.stdout + done.stderr).splitlines()
    assert sentence in line


@linux_only
def test_it_has_the_plugins_for_every_desktop(contents):
    plugins = {path.stem for path in (contents / "PySide6/Qt/plugins").rglob("*.so")}
    assert {"libqxcb", "libqwayland", "libxdg-shell", "libqoffscreen"} <= plugins
    assert {f"lib{name}platforminputcontextplugin" for name in ("compose", "ibus")} <= plugins
    assert {"libqsvg", "libqsvgicon"} <= plugins
    assert not [*contents.rglob("*Multimedia*"), *contents.rglob("*TextToSpeech*")]


@linux_only
def test_it_needs_only_libraries_that_the_start_up_check_knows(contents):
    libraries = [path for path in contents.rglob("*.so*") if path.name != "libqgtk3.so"]
    assert all(path.exists() for path in libraries)
    lines = [line.split() for line in run("objdump", "-p", *libraries).splitlines()]
    needed = {line[1] for line in lines if line[:1] == ["NEEDED"]}
    known = set(preflight.QT_LIBRARIES).union(*preflight.PLATFORM_LIBRARIES.values())
    # The C runtime, and what comes with the known ones.
    implied = ("ld-linux", "libc.", "libdl.", "libm.", "libpthread.", "libresolv.", "librt.")
    implied += ("libutil.", "libgcc_s.", "libbrotlicommon.", "libexpat.", "libgthread-2.0.")
    implied += ("liblzma.", "libmvec.", "libxcb.", "libz.")
    unknown = needed - known - {path.name for path in libraries}
    assert not [name for name in unknown if not name.startswith(implied)]

    searched = [line[1] for line in lines if line[:1] in (["RUNPATH"], ["RPATH"]) and line[1:]]
    assert not [path for path in os.pathsep.join(searched).split(os.pathsep) if path[:1] == "/"]
