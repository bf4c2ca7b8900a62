"""The log of unexpected errors."""

import logging
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from types import TracebackType

from canfield_qt import __version__

_log = logging.getLogger("canfield_qt")


class _LateFile(logging.Handler):
    """Most runs log nothing, and `logging.handlers` is slow to load."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path

    @cached_property
    def _file(self) -> logging.Handler:
        from logging.handlers import RotatingFileHandler

        file = RotatingFileHandler(
            self._path,
            maxBytes=10**6,
            backupCount=1,
            encoding="utf-8",
            delay=True,
            errors="backslashreplace",
        )
        file.setFormatter(logging.Formatter(f"%(asctime)s {__version__} %(levelname)s %(message)s"))
        return file

    def emit(self, record: logging.LogRecord) -> None:
        self._file.emit(record)

    def close(self) -> None:
        if "_file" in vars(self):
            self._file.close()
        super().close()


def keep_log(path: Path) -> None:
    """Write warnings and uncaught exceptions to a file, which is made only when there is one."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
    _log.addHandler(_LateFile(path))
    threading.excepthook = lambda failure: _log.error("In a thread", exc_info=failure.exc_value)
    on_exception(lambda: None)


def on_exception(tell: Callable[[], None]) -> None:
    """Also call `tell` after each uncaught exception. PySide carries on after one in a slot."""

    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        _log.error("Unexpected exception", exc_info=error)
        sys.__excepthook__(kind, error, trace)
        tell()

    sys.excepthook = hook
