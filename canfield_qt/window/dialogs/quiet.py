"""Spares a screen reader the building of a large dialog."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtGui import QAccessible


@contextmanager
def without_reader_events() -> Iterator[None]:
    """Build widgets without an event for each text that they are given.

    Orca 43 takes seconds over those of the settings, and then leaves the title out. On Windows
    they would come before the focus event.
    """
    is_listening = QAccessible.isActive()
    if is_listening:
        QAccessible.setActive(False)
    try:
        yield
    finally:
        if is_listening:
            QAccessible.setActive(True)
