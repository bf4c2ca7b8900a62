"""The accessibility events that make a screen reader speak, or refresh braille in silence."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAccessibleEvent,
    QAccessibleStateChangeEvent,
    QAccessibleTextSelectionEvent,
)
from PySide6.QtWidgets import QWidget

from canfield_qt.table.speech_reader import USES_AT_SPI


def notify(widget: QWidget, change: QAccessible.Event) -> None:
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleEvent(widget, change))


def announce(widget: QWidget, text: str, *, urgent: bool) -> None:
    event = QAccessibleAnnouncementEvent(widget, text)
    # Orca cuts speech off at each key by itself, and needs its events in the order sent.
    if urgent and not USES_AT_SPI:
        event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
    QAccessible.updateAccessibility(event)


def describe(focused: QWidget, text: str) -> None:
    """Speak through a change of description, which is what an Orca before 45 listens to.

    The text is the description only while the event is sent. A reader that asked for it later,
    as Orca does when it catches up with a focus move, would say it a second time.
    """
    # Qt falls back on the tool tip, which can be put back without a second, spoken event.
    tip = focused.toolTip()
    focused.setToolTip(text)
    if focused.accessibleDescription():
        _DescriptionLoan(focused)
    else:
        notify(focused, QAccessible.Event.DescriptionChanged)
    focused.setToolTip(tip)


def refresh_braille(focused: QWidget) -> None:
    """Make Orca show the widget's present name in braille, without speaking it."""
    if not (USES_AT_SPI and QAccessible.isActive()):
        return
    # Told of the focus that it already knows, Orca only drops the name that it has cached.
    state = QAccessible.State()
    state.focused = True
    QAccessible.updateAccessibility(QAccessibleStateChangeEvent(focused, state))
    # It redraws braille when a text selection changes, and with no text has nothing to say.
    QAccessible.updateAccessibility(QAccessibleTextSelectionEvent(focused, 0, 0))


class _DescriptionLoan(QObject):
    """Clears a widget's own description until the focus leaves, when it can return unspoken."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget = widget
        self._description = widget.accessibleDescription()
        self._left = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._left.timeout.connect(self._give_back)
        widget.setAccessibleDescription("")
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self._left.start()  # The reader must learn of the new focus first.
        return False

    def _give_back(self) -> None:
        if not self._widget.accessibleDescription():
            self._widget.setAccessibleDescription(self._description)
        self.deleteLater()
