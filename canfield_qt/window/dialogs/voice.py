"""Going away: import from `quiet`."""

from canfield_qt.window.dialogs.quiet import without_reader_events as unheard

__all__ = ["unheard"]
