import pytest

from tests.support.speech_server import speech_server


@pytest.fixture(scope="module")
def server():
    with speech_server() as server:
        yield server


@pytest.fixture
def ear(server, monkeypatch):
    """A speech server of the test's own, which the game finds."""
    for name in "GAP_MS", "SETTLE_MS":  # These wait for a screen reader.
        monkeypatch.setattr(f"canfield_qt.output.speech.{name}", 10)
    monkeypatch.setenv("SPEECHD_ADDRESS", server.address)
    server.start()
    server.take_seconds(0)
    server.forget()
    return server
