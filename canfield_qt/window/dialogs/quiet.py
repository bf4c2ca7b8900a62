"""Spares a screen reader the building of a large dialog."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtGui import QAccessible

from canfield_qt.output.reader_watch import USES_AT_SPI


@contextmanager
def without_reader_events() -> Iterator[None]:
    """Build widgets without an event for each text that they are given.

    Orca 43 takes seconds over those of the settings, and then leaves the title out.
    """
    is_listening = USES_AT_SPI and QAccessible.isActive()
    if is_listening:
        QAccessible.setActive(False)
    try:
        yield
    finally:
        if is_listening:
            QAccessible.setActive(True)
