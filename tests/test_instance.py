import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from canfield_qt.instance import LaunchRequest, SingleInstance

unix_only = pytest.mark.skipif(sys.platform == "win32", reason="uses Unix sockets")

# Claims when told to, says how that went, and then prints each request until it is killed.
LAUNCH = """
import sys
from pathlib import Path
from PySide6.QtCore import QCoreApplication
from canfield_qt.instance import LaunchRequest, SingleInstance
app = QCoreApplication([])
instance = SingleInstance(Path(sys.argv[1]), answer_wait_ms=30_000)
instance.requested.connect(lambda request: print(request.deal, flush=True))
print("ready", flush=True)
is_first = instance.claim(eval(input()))
print(is_first, flush=True)
if is_first:
    app.exec()
"""


@pytest.fixture
def launch(tmp_path):
    children = []

    def start():
        child = subprocess.Popen(
            [sys.executable, "-c", LAUNCH, tmp_path],
            cwd=Path(__file__).parents[1],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        children.append(child)
        assert said(child) == "ready"
        return child

    yield start
    for child in children:
        child.kill()
        child.communicate()
    last = SingleInstance(tmp_path, answer_wait_ms=1)  # Clears what the killed ones left.
    last.claim(LaunchRequest())
    last.release()


@pytest.fixture
def instance(qapp, tmp_path):
    made = []

    def make(folder=tmp_path, **options):
        made.append(SingleInstance(folder, **options))
        return made[-1]

    yield make
    for each in made:
        each.release()


def tell(child, request):
    print(ascii(request), file=child.stdin, flush=True)


def said(child):
    return child.stdout.readline().strip()


def channel(folder):
    return Path(json.loads((folder / "instance.json").read_text())["channel"])


def handed_over(qtbot, first, child, request):
    with qtbot.waitSignal(first.requested, timeout=20_000) as signal:
        tell(child, request)
    assert said(child) == "False"
    return signal.args[0]


def test_a_second_launch_hands_over_its_request(qtbot, instance, launch, tmp_path):
    first = instance()
    assert first.claim(LaunchRequest())
    for request in (
        LaunchRequest(),
        LaunchRequest(str(tmp_path / "ü\n\udcff.txt"), 999_999_999, 1, "de"),
    ):
        assert handed_over(qtbot, first, launch(), request) == request


def test_launches_at_the_same_moment_give_one_window(qapp, launch):
    children = {str(deal): launch() for deal in (1, 2, 3, 4)}
    for deal, child in children.items():
        tell(child, LaunchRequest(deal=int(deal)))
    (first,) = [deal for deal, child in children.items() if said(child) == "True"]
    assert {first, *(said(children[first]) for _ in range(3))} == set(children)


def test_a_copy_of_the_data_folder_has_its_own_window(instance, launch, tmp_path_factory, tmp_path):
    tell(child := launch(), LaunchRequest())
    assert said(child) == "True"
    copy = shutil.copytree(tmp_path, tmp_path_factory.mktemp("copy") / "data")
    assert instance(copy).claim(LaunchRequest())
    assert not instance(copy / ".." / ".." / tmp_path.name).claim(LaunchRequest())


@unix_only
def test_a_killed_instance_blocks_nobody_and_is_cleared_away(instance, launch, tmp_path):
    tell(child := launch(), LaunchRequest())
    assert said(child) == "True"
    stale = channel(tmp_path)
    child.kill()
    child.wait()
    assert instance().claim(LaunchRequest())
    assert not stale.parent.exists()


def test_a_hung_instance_is_replaced_and_drops_the_request(qtbot, instance, launch):
    hung, second = instance(), instance(answer_wait_ms=50)
    assert hung.claim(LaunchRequest())
    with qtbot.assertNotEmitted(hung.requested, wait=100):
        assert second.claim(LaunchRequest(deal=5))  # No event loop runs, so `hung` cannot answer.
    hung.release()
    assert handed_over(qtbot, second, launch(), LaunchRequest(deal=6)) == LaunchRequest(deal=6)


@pytest.mark.parametrize(
    "content", [b"", b"\xff\0", b"[1]", b'{"folder":1,"channel":2,"answer":3}']
)
def test_stale_files_block_nobody(qtbot, instance, launch, tmp_path, content):
    for name in ("instance.json", "instance.lock"):
        (tmp_path / name).write_bytes(content)
        os.utime(tmp_path / name, (1e9, 1e9))
    first = instance()
    assert first.claim(LaunchRequest())
    assert handed_over(qtbot, first, launch(), LaunchRequest(deal=7)) == LaunchRequest(deal=7)


def test_an_unwritable_data_folder_blocks_nobody(instance, tmp_path):
    (tmp_path / "file").touch()
    assert instance(tmp_path / "file" / "data").claim(LaunchRequest())
    assert instance(tmp_path / "file" / "data").claim(LaunchRequest())


@unix_only
def test_the_channel_is_private_and_release_leaves_nothing(instance, tmp_path):
    first = instance()
    first.claim(LaunchRequest())
    path = channel(tmp_path)
    for each in (path, path.parent, tmp_path / "instance.json"):
        assert each.stat().st_mode & 0o077 == 0
    first.release()
    assert not path.parent.exists()
    assert not list(tmp_path.iterdir())


@unix_only
def test_a_channel_that_others_can_reach_is_not_used(instance, launch, tmp_path):
    tell(child := launch(), LaunchRequest())
    assert said(child) == "True"
    folder = channel(tmp_path).parent
    folder.chmod(0o777)
    assert instance().claim(LaunchRequest())
    shutil.rmtree(folder)


@unix_only
def test_long_paths_are_no_obstacle(qtbot, instance, launch, tmp_path, monkeypatch):
    (deep := tmp_path / ("x" * 200)).mkdir()
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(deep))
    monkeypatch.setenv("TMPDIR", str(deep))
    first = instance()
    assert first.claim(LaunchRequest())
    assert handed_over(qtbot, first, launch(), LaunchRequest(deal=8)) == LaunchRequest(deal=8)
    assert not list(deep.iterdir())


@unix_only
def test_garbage_on_the_channel_is_ignored(qtbot, instance, launch, tmp_path):
    first = instance()
    first.claim(LaunchRequest())
    empty = {"file": None, "deal": None, "draw": None, "language": None}
    wrong = [{"file": "relative"}, {"deal": True}, {"deal": 0}, {"draw": 2}, {"language": []}]
    lines = [b"\xff\xfe\n", b"\n", b"[]\n", b"7\n", b"{}\n", b"[" * 70_000, b'{"file": nu']
    lines += [f"{json.dumps(empty | values)}\n".encode() for values in wrong]
    with qtbot.assertNotEmitted(first.requested):
        for line in lines:
            with socket.socket(socket.AF_UNIX) as client:
                client.connect(str(channel(tmp_path)))
                client.sendall(line)
                qtbot.wait(20)
    assert handed_over(qtbot, first, launch(), LaunchRequest(deal=9)) == LaunchRequest(deal=9)
