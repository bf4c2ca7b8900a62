import pytest


@pytest.fixture
def no_voice(monkeypatch):
    """Keeps a test from starting the machine's own speech server."""
    monkeypatch.setattr("canfield_qt.output.own_voice.OwnVoice.is_available", False)
