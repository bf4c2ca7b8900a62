import select
import shutil
import socket
import subprocess
import sys
import tempfile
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


@pytest.fixture(autouse=True)
def sockets(monkeypatch):
    """Not under tmp_path, which can be too long for the name of a socket."""
    with tempfile.TemporaryDirectory() as folder:
        monkeypatch.setenv("XDG_RUNTIME_DIR", folder)
        yield Path(folder)


def handed_over(qtbot, first, child, request):
    with qtbot.waitSignal(first.requested, timeout=20_000) as signal:
        tell(child, request)
    assert said(child) == "False"
    return signal.args[0]


def test_a_second_launch_hands_over_its_request(qtbot, instance, launch, tmp_path):
    first = instance()
    assert first.claim(LaunchRequest())
    for request in (
        LaunchRequest(str(tmp_path / "ü\n\udcff.txt"), 999_999_999, 1, "de"),
        LaunchRequest(daily=True, voice=True, switches=2, activation_token="token"),
    ):
        assert handed_over(qtbot, first, launch(), request) == request


def test_launches_at_the_same_moment_give_one_window(qapp, launch):
    children = {str(deal): launch() for deal in (1, 2, 3)}
    for deal, child in children.items():
        tell(child, LaunchRequest(deal=int(deal)))
    (first,) = [deal for deal, child in children.items() if said(child) == "True"]
    assert {first, *(said(children[first]) for _ in range(2))} == set(children)


def test_a_copy_of_the_data_folder_has_its_own_window(instance, launch, tmp_path_factory, tmp_path):
    tell(child := launch(), LaunchRequest())
    assert said(child) == "True"
    copy = shutil.copytree(tmp_path, tmp_path_factory.mktemp("copy") / "data")
    assert instance(copy).claim(LaunchRequest())
    assert not instance(copy / ".." / ".." / tmp_path.name).claim(LaunchRequest())


def test_a_killed_instance_blocks_nobody(qtbot, instance, launch):
    tell(child := launch(), LaunchRequest())
    assert said(child) == "True"
    child.kill()
    child.wait()
    first = instance()
    assert first.claim(LaunchRequest())
    assert handed_over(qtbot, first, launch(), LaunchRequest(deal=7)) == LaunchRequest(deal=7)


@unix_only
def test_a_hung_instance_is_replaced_and_drops_the_request(qtbot, instance, launch):
    hung, second = instance(), instance(answer_wait_ms=50)
    assert hung.claim(LaunchRequest())
    with qtbot.assertNotEmitted(hung.requested, wait=100):
        assert second.claim(LaunchRequest(deal=5))  # No event loop runs, so `hung` cannot answer.
    assert handed_over(qtbot, second, launch(), LaunchRequest(deal=6)) == LaunchRequest(deal=6)


def test_a_stale_lock_blocks_nobody(instance, tmp_path):
    (tmp_path / "instance.lock").write_bytes(b"\xff\0")
    assert instance(answer_wait_ms=50).claim(LaunchRequest())


def test_an_unwritable_data_folder_blocks_nobody(instance, tmp_path):
    (tmp_path / "file").touch()
    assert instance(tmp_path / "file" / "data").claim(LaunchRequest())


@unix_only
def test_the_socket_is_private_and_release_leaves_nothing(instance, tmp_path, sockets):
    first = instance()
    first.claim(LaunchRequest())
    (path,) = sockets.iterdir()
    assert path.stat().st_mode & 0o077 == 0
    first.release()
    assert [*sockets.iterdir(), *tmp_path.iterdir()] == []


@unix_only
def test_a_request_that_is_not_understood_is_not_taken(qtbot, instance, sockets):
    first = instance()
    first.claim(LaunchRequest())
    with qtbot.assertNotEmitted(first.requested), socket.socket(socket.AF_UNIX) as client:
        client.connect(str(next(sockets.iterdir())))
        client.sendall(b'{"option_of_a_later_release": true}\n')
        qtbot.waitUntil(lambda: bool(select.select([client], [], [], 0)[0]), timeout=20_000)
        assert client.recv(1) == b""
