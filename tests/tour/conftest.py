import os
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.orca_desktop import SYSTEM_PYTHON, desktop, require_orca
from tests.support.speech_server import speech_server
from tests.tour.programs import installed, running
from tests.tour.visitor import Visitor


@pytest.fixture(scope="session")
def command(pytestconfig, tmp_path_factory):
    if sys.platform != "linux":
        pytest.skip("the private desktop needs Linux")
    require_orca()
    name, python = map(pytestconfig.getoption, ("program", "python"))
    with installed(name, tmp_path_factory.mktemp("Spiele für später"), python) as command:
        yield command


@pytest.fixture(scope="module")
def visitor(command, tmp_path_factory):
    """The program, not yet started, on a private desktop. wine.sh brings its own."""
    home = tmp_path_factory.mktemp("tour")
    with ExitStack() as stack:
        if str(command[-1]).endswith(".exe"):
            visitor = Visitor(command, dict(os.environ), home)
        else:
            environment = stack.enter_context(desktop(orca=False)).env
            voice = {"SPEECHD_ADDRESS": stack.enter_context(speech_server()).address}
            visitor = Visitor(command, environment | voice, home)
            probe = (SYSTEM_PYTHON, "-I", Path(__file__).with_name("atspi_probe.py"))
            stack.enter_context(running(*probe, env=visitor.environment))
        yield visitor
        visitor.stop()
