"""The accessibility events that make a screen reader speak, or refresh braille in silence."""

from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAccessibleEvent,
    QAccessibleInterface,
    QAccessibleStateChangeEvent,
    QAccessibleTextSelectionEvent,
    QAccessibleValueChangeEvent,
)
from PySide6.QtWidgets import QWidget

from canfield_qt.output.reader_watch import USES_AT_SPI, accessibility_bus


def notify_renamed(widget: QWidget) -> None:
    """Tell clients that cache names. Readers speak the name if the widget has the focus."""
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleEvent(widget, QAccessible.Event.NameChanged))


def notify_caret(text_view: QWidget, position: int) -> None:
    """Off AT-SPI, Qt tells no reader that the caret of a read-only text has moved."""
    if QAccessible.isActive() and not USES_AT_SPI:
        event = QAccessibleTextSelectionEvent(text_view, position, position)
        QAccessible.updateAccessibility(event)


def announce(widget: QWidget, text: str, *, urgent: bool) -> None:
    # Qt marks each announcement as polite or assertive. From Orca 49 on, both overtake the events
    # of `refresh_braille`, which then wipe the message and cut it off. An unmarked one waits its
    # turn, and needs no urging: Orca stops speaking at each key by itself.
    if _signal(widget, "Announcement", "", text):
        return
    event = QAccessibleAnnouncementEvent(widget, text)
    if urgent and not USES_AT_SPI:
        event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
    QAccessible.updateAccessibility(event)


def describe(focused: QWidget, text: str, *, old_orca: bool) -> None:
    """Speak through a change of description, which every Orca listens to.

    The text is in the event alone. Were it really the description, Orca would say it again
    whenever it caught up with a focus move.
    """
    sources = [QAccessible.queryAccessibleInterface(focused)]
    if not old_orca:
        # Otherwise Orca 51 skips the same words a second time.
        _signal(focused, "AttributesChanged", "")
    elif focused.inherits("QAbstractItemView") or focused.inherits("QTabBar"):
        # It speaks only what comes from its own focus, which may be an item or a tab.
        sources.append(sources[0].focusChild())
    for source in filter(None, sources):
        if not _send(source, "PropertyChange", "accessible-description", text):
            announce(focused, text, urgent=False)
            return


def confirm_focus(focused: QWidget) -> None:
    """Repeat where the focus is, for an Orca that started late or has lost track of it.

    An Orca that knew it says nothing, and drops the name that it has cached.
    """
    if not (USES_AT_SPI and QAccessible.isActive()):
        return
    state = QAccessible.State()
    state.focused = True
    QAccessible.updateAccessibility(QAccessibleStateChangeEvent(focused, state))


def refresh_braille(focused: QWidget) -> None:
    """After `confirm_focus`, make the reader show the present name in braille without speaking."""
    if not QAccessible.isActive():
        return
    if not USES_AT_SPI:
        # NVDA redraws braille at a change of value, and has nothing to say for an empty one.
        QAccessible.updateAccessibility(QAccessibleValueChangeEvent(focused, ""))
        return
    # Orca 43 redraws braille at the first of these, and later ones at the last. A list item that
    # has no text and cannot expand gives none of them anything to say.
    QAccessible.updateAccessibility(QAccessibleTextSelectionEvent(focused, 0, 0))
    _signal(focused, "AttributesChanged", "")  # Otherwise Orca 51 knows that nothing has expanded.
    _signal(focused, "StateChanged", "expanded")


def _signal(widget: QWidget, member: str, kind: str, text: str = "") -> bool:
    return _send(QAccessible.queryAccessibleInterface(widget), member, kind, text)


def _send(source: QAccessibleInterface, member: str, kind: str, text: str) -> bool:
    """Send an AT-SPI event that Qt has no call for, in line with Qt's own events."""
    bus = accessibility_bus()
    return bus is not None and bus.send_event(QAccessible.uniqueId(source), member, kind, text)
