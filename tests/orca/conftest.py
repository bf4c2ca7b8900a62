import contextlib

import pytest

from tests.support.orca_desktop import desktop, require_orca
from tests.support.orca_game import OrcaGame


@pytest.fixture
def open_desktop():
    """Opens private desktops that last as long as the test; takes the options of `desktop`."""
    require_orca()
    with contextlib.ExitStack() as cleanup:
        yield lambda **options: cleanup.enter_context(desktop(**options))


@pytest.fixture
def orca(open_desktop):
    """A private desktop with an empty home folder, and Orca running in English."""
    return open_desktop()


@pytest.fixture(scope="module")
def shared_desktop():
    """One desktop for all of a file's tests, as Orca takes seconds to start."""
    require_orca()
    with desktop() as screen:
        yield screen


@pytest.fixture
def game(shared_desktop, tmp_path):
    """The program, not yet started, with empty folders."""
    game = OrcaGame(shared_desktop, tmp_path)
    yield game
    game.quit()
