"""The log of unexpected errors."""

import logging
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from canfield_qt import __version__

_MOST_BYTES = 1_000_000
_log = logging.getLogger("canfield_qt")


class _LogFile(logging.Handler):
    """Touches the disk only when there is something to write, and never fails."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self.setFormatter(logging.Formatter(f"%(asctime)s {__version__} %(levelname)s %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if self._path.exists() and self._path.stat().st_size > _MOST_BYTES:
                self._path.replace(self._path.with_suffix(".old.log"))
            with self._path.open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(self.format(record) + "\n")


def keep_log(path: Path) -> None:
    """Write warnings and uncaught exceptions to a file, as well as to the terminal."""
    _log.addHandler(_LogFile(path))
    threading.excepthook = lambda failure: _log.error("In a thread", exc_info=failure.exc_value)
    on_exception(lambda: None)


def on_exception(tell: Callable[[], None]) -> None:
    """Also call `tell` after each uncaught exception. PySide carries on after one in a slot."""

    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        _log.error("Unexpected exception", exc_info=error)
        sys.__excepthook__(kind, error, trace)
        tell()

    sys.excepthook = hook
