import ctypes
import sys

import pytest
from PySide6.QtCore import QObject

from canfield_qt.output.reader_watch import ReaderWatch


@pytest.mark.skipif(sys.platform != "win32", reason="Narrator is part of Windows")
def test_narrator_is_noticed_as_it_starts_and_as_it_goes(qtbot):
    parent = QObject()
    watch = ReaderWatch(parent)
    if watch.has_reader():
        pytest.skip("a screen reader is running")
    kernel = ctypes.windll.kernel32
    with qtbot.waitSignal(watch.changed, timeout=60_000):
        narrator = kernel.CreateMutexW(None, False, "NarratorRunning")
    assert watch.has_reader()
    with qtbot.waitSignal(watch.changed, timeout=60_000):
        kernel.CloseHandle(narrator)
    assert not watch.has_reader()
