import contextlib

import pytest

from tests.support.orca_desktop import desktop, require_orca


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
