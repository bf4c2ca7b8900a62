"""The app as a process of its own: launched, launched again, and killed."""

import contextlib
import json
import os
import random
import sqlite3
import subprocess
import sys
import time
from pathlib import Path

import pytest

from canfield_qt import __version__
from canfield_qt.storage.store import Store
from tests.support.player import case, folders_in, write_settings

ROOT = Path(__file__).parents[1]
APP = [sys.executable, "-m", "canfield_qt"]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="uses XDG folders and /proc")


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


@pytest.fixture
def start(tmp_path):
    names = ("CONFIG", "DATA", "STATE")
    env = os.environ | {f"XDG_{name}_HOME": str(tmp_path / name.lower()) for name in names}
    with contextlib.ExitStack() as stack:

        def launch(*arguments):
            process = stack.enter_context(subprocess.Popen([*APP, *arguments], cwd=ROOT, env=env))
            stack.callback(process.kill)
            return process

        yield launch


def saved_game(tmp_path):
    path = tmp_path / "data" / "canfield-qt" / "games.sqlite3"
    if not path.exists():
        return None
    with contextlib.closing(Store(path)) as store:
        return (attempt := store.resume()) and attempt.game


def children(process):
    return Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()


def is_alive(pid):
    with contextlib.suppress(FileNotFoundError, ProcessLookupError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    return False


def test_version():
    done = subprocess.run([*APP, "--version"], cwd=ROOT, capture_output=True, text=True, check=True)
    assert done.stdout == f"canfield-qt {__version__}\n"


@pytest.mark.parametrize("arguments", ["--deal 0", "--draw 2", "game.txt --deal 2"])
def test_bad_arguments_get_a_message(arguments):
    done = subprocess.run([*APP, *arguments.split()], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, "error: " in done.stderr) == (2, True)


@on_linux
@pytest.mark.parametrize(("language", "word"), [("en", "display"), ("de", "nicht")])
def test_without_a_display_it_says_so_in_a_sentence(language, word):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [*APP, "--language", language]
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert word in done.stderr


@on_linux
def test_a_second_launch_hands_over_its_deal_or_file_and_a_stale_lock_blocks_nobody(
    start, tmp_path
):
    first = start("--deal", "2")
    eventually(lambda: children(first))
    assert start("--deal", "3", "--draw", "1").wait(60) == 0
    eventually(lambda: saved_game(tmp_path).deal_number == 3)
    assert start(case("king-on-ace")).wait(60) == 0
    eventually(lambda: saved_game(tmp_path).deal_number is None)
    first.kill()
    first.wait()
    start("--deal", "5")
    assert eventually(lambda: saved_game(tmp_path).deal_number) == 5


@on_linux
def test_a_killed_app_leaves_no_worker_behind(start):
    app = start("--deal", "1", "--draw", "3")
    worker = eventually(
        lambda: [p for p in children(app) if b"--worker" in Path(f"/proc/{p}/cmdline").read_bytes()]
    )[0]
    app.kill()
    assert eventually(lambda: not is_alive(worker))


def test_killed_at_200_moments_it_resumes_at_the_last_move_or_the_one_before(tmp_path):
    rng, acceptable = random.Random(7), None
    write_settings(folders_in(tmp_path), {})
    for life in range(201):
        command = [sys.executable, "-m", "tests.support.endless_player", tmp_path, str(life)]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
            lines = [process.stdout.readline() for _ in range(rng.randint(1, 30))]
            time.sleep(rng.random() / 200)
            process.kill()
            lines += process.stdout.readlines()
        assert all(lines), "the app ended by itself"
        states = [json.loads(line) for line in lines if line.endswith("\n")]
        assert acceptable is None or states[0] in acceptable, f"life {life}"
        acceptable = states[-2:]
    played, won = states[0][-2:]
    assert played > won > 3
    with contextlib.closing(sqlite3.connect(folders_in(tmp_path).database)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert not list(tmp_path.rglob("*damaged*"))
