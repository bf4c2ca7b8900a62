"""The app as a process of its own: launched, launched again, and killed."""

import contextlib
import json
import os
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from unittest.mock import Mock

import pytest

from benchmarks.records import fill
from canfield_qt import __version__, launch
from canfield_qt.engine.packing import unpack
from canfield_qt.instance import LaunchRequest
from canfield_qt.storage.store import Store
from tests.storage.games import ended, played, reopened, state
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
        env["XDG_RUNTIME_DIR"] = stack.enter_context(tempfile.TemporaryDirectory())

        def run(*arguments, **options):
            command = [*APP, *arguments]
            process = stack.enter_context(subprocess.Popen(command, cwd=ROOT, env=env, **options))
            stack.callback(process.kill)
            return process

        yield run


def saved_game(tmp_path):
    """Read as another program would, which repairs and writes nothing."""
    uri = (tmp_path / "data" / "canfield-qt" / "games.sqlite3").as_uri() + "?mode=ro"
    with (
        contextlib.suppress(sqlite3.OperationalError),
        contextlib.closing(sqlite3.connect(uri, uri=True)) as db,
    ):
        for (text,) in db.execute("SELECT game FROM saved_games ORDER BY revision DESC").fetchall():
            return unpack(text)
    return None


def children(process):
    return Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()


def is_alive(pid):
    with contextlib.suppress(FileNotFoundError, ProcessLookupError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    return False


def test_version():
    done = subprocess.run([*APP, "--version"], cwd=ROOT, capture_output=True, text=True, check=True)
    assert done.stdout == f"canfield-qt {__version__}\n"


@pytest.mark.parametrize(
    "arguments", ["--deal 0", "--draw 2", "game.txt --deal 2", "--daily --lesson", "--switches 3"]
)
def test_bad_arguments_get_a_message(arguments, capsys):
    with pytest.raises(SystemExit, match="2"):
        launch.main(arguments.split())
    assert "error: " in capsys.readouterr().err


def test_the_flags_reach_the_app(monkeypatch):
    monkeypatch.setattr("canfield_qt.app.run", lambda request, _: request)
    monkeypatch.setattr("gc.disable", lambda: None)
    monkeypatch.setenv("XDG_ACTIVATION_TOKEN", "token")
    assert launch.main(["--daily", "--draw", "1", "--voice", "--switches", "2"]) == LaunchRequest(
        draw=1, daily=True, voice=True, switches=2, activation_token="token"
    )


def test_without_a_console_a_box_says_what_is_wrong(monkeypatch):
    windows = Mock()
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(launch, "ctypes", windows)
        patch.setattr(launch, "sys", Mock(platform="win32", stderr=None))
        launch.main(["--deal", "0"])
    assert "a deal is a number" in windows.windll.user32.MessageBoxW.call_args.args[1]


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


@on_linux
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_signal_is_a_clean_quit_even_while_a_question_is_open(start, tmp_path, name):
    data, number = tmp_path / "data" / "canfield-qt", getattr(signal, name)
    with contextlib.closing(Store(data / "games.sqlite3")) as store:
        store.save(attempt := played(), left=ended(1))
    app = start(  # It asks before it abandons the saved game.
        "--deal",
        "3",
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    )
    (worker, *_) = eventually(lambda: children(app))
    app.send_signal(number)
    assert (app.wait(60), b"Traceback" in app.stderr.read()) == (0, False)
    assert eventually(lambda: not is_alive(worker))
    assert {file.name for file in data.iterdir()} == {"games.sqlite3", "games.backup.sqlite3"}
    game, records = reopened(shutil.copy(data / "games.sqlite3", tmp_path))
    assert (game["game"], records.won) == (state(attempt)["game"], 1)


@on_linux
@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_a_backup_put_in_place_after_any_ending_is_restored(start, tmp_path, name):
    fill(backup := tmp_path / "backup.sqlite3", 300)
    app = start("--deal", "2")
    eventually(lambda: children(app))
    app.send_signal(getattr(signal, name))
    app.wait(60)
    database = shutil.copyfile(backup, tmp_path / "data" / "canfield-qt" / "games.sqlite3")
    app = start("--deal", "3")
    eventually(lambda: children(app))
    app.terminate()
    assert app.wait(60) == 0
    game, records = reopened(database)
    assert (game["game"][1], records.played) == (3, 300)


@pytest.mark.parametrize("kills", [2, pytest.param(200, marks=pytest.mark.soak)])
def test_killed_at_any_moment_it_resumes_at_the_last_move_or_the_one_before(tmp_path, kills):
    rng, acceptable = random.Random(7), None
    write_settings(folders_in(tmp_path), {})
    for life in range(kills + 1):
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
    games, won = states[0][-2:]
    assert games > won > 3 or kills < 200
    with contextlib.closing(sqlite3.connect(folders_in(tmp_path).database)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert not list(tmp_path.rglob("*.*-1*")), "a file was set aside"
