"""A clean quit when the system ends the app."""

import os
import signal
import sys
from collections.abc import Callable

from PySide6.QtCore import QSocketNotifier
from PySide6.QtGui import QGuiApplication


def quit_on_signals(application: QGuiApplication, save: Callable[[], object]) -> None:
    """SIGTERM, SIGHUP and Ctrl+C make `exec` return, with no question asked.

    Logging out calls `save`, as the system may end the process at any moment after that.
    """
    application.commitDataRequest.connect(lambda _: save())
    if sys.platform == "win32":  # Its signals cannot wake the event loop. Every move is saved.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        return
    # Python runs no handler while Qt waits for events, so each signal also writes to a pipe.
    woken, waker = os.pipe()
    os.set_blocking(waker, False)
    signal.set_wakeup_fd(waker, warn_on_full_buffer=False)
    notifier = QSocketNotifier(woken, QSocketNotifier.Type.Read, application)
    notifier.activated.connect(lambda: application.exit(0))
    for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
        if signal.getsignal(number) is not signal.SIG_IGN:  # Under nohup a signal stays ignored.
            signal.signal(number, lambda *_: None)
