"""Invisible widgets that put the piles and cards in the accessibility tree and hold the focus."""

from collections.abc import Hashable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QObject, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleActionInterface, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget, QWidget

from canfield_qt.output.reader_events import confirm_focus, notify_renamed, refresh_braille
from canfield_qt.output.reader_watch import USES_AT_SPI
from canfield_qt.output.speech import Speech

# Orca adds no word to a list item. Elsewhere, a button is what voice control can press.
_ROLE = QAccessible.Role.ListItem if USES_AT_SPI else QAccessible.Role.Button
_PRESS = QAccessibleActionInterface.pressAction()
_SET_FOCUS = QAccessibleActionInterface.setFocusAction()


class SpotInfo(NamedTuple):
    """A pile or a face-up card, with its bounds in viewport coordinates."""

    key: Hashable
    name: str
    rect: QRect


class _Spot(QWidget):
    pressed = Signal(object)
    focus_requested = Signal(object)

    def __init__(self, viewport: QWidget) -> None:
        super().__init__(viewport)
        self.key: Hashable = None
        self.name = ""  # Each change of accessibleName would be spoken.
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAttribute(Qt.WidgetAttribute.WA_NoSystemBackground)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # Focusable, but no tab stop.


class _SpotAccessible(QAccessibleWidget):
    def _spot(self) -> _Spot:
        spot = self.widget()
        assert isinstance(spot, _Spot)
        return spot

    def text(self, kind: QAccessible.Text) -> str:
        return self._spot().name if kind == QAccessible.Text.Name else super().text(kind)

    def actionNames(self) -> list[str]:
        return [_PRESS, _SET_FOCUS]

    def doAction(self, name: str) -> None:
        spot = self._spot()
        if spot.isHidden() or not spot.isEnabled():
            return  # A client may still hold a card that has gone.
        if name == _PRESS:
            spot.pressed.emit(spot.key)
        elif name == _SET_FOCUS:
            spot.focus_requested.emit(spot.key)


def _accessible_for(_class_name: str, target: QObject) -> QAccessibleInterface | None:
    return _SpotAccessible(target, _ROLE) if isinstance(target, _Spot) else None


@cache
def _install_factory() -> None:
    QAccessible.installFactory(_accessible_for)


class SpotLayer(QObject):
    """The table as assistive technology meets it: named spots and a focus."""

    pressed = Signal(object)  # It carries the key of a spot whose press action was used.
    focused = Signal(object)  # It carries that of a spot which assistive technology has focused.

    def __init__(self, viewport: QWidget, speech: Speech) -> None:
        super().__init__(viewport)
        _install_factory()
        self._viewport = viewport
        viewport.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # It has no name to say.
        self._spots: dict[Hashable, _Spot] = {}
        self._spare: list[_Spot] = []
        # The cursor's widget, and the table's only tab stop. It exists from the start, so that
        # the table keeps its place in the tab chain.
        self._current = self._new_spot()
        self._current.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._stacked = [self._current]
        self._renamed_in_silence = False
        self._braille_is_old = False
        self._after_rename = QTimer(self, singleShot=True)
        self._after_rename.timeout.connect(self._brief_unless_speaking)
        self._speech = speech
        # Braille returns from a message to the line before it, so that line must be new by then.
        self._speech.about_to_send.connect(self._before_message)

    def update(self, spots: Sequence[SpotInfo], cursor: Hashable) -> None:
        """Set which spots exist, in reading order, and which is the cursor's. Says nothing."""
        keys = {info.key for info in spots}
        if cursor not in keys:
            raise KeyError(cursor)
        # A focus move would be spoken, so the focused widget itself goes where the cursor is.
        old = self._spots
        old.pop(self._current.key, None)
        free = [spot for key, spot in old.items() if key == cursor or key not in keys]
        self._spots = {}
        for info in spots:
            if info.key == cursor:
                spot = self._current
            else:
                spot = old.get(info.key) or (free.pop() if free else self._take_spare())
            self._spots[info.key] = spot
            self._apply(info, spot)
        for spot in free:
            spot.name = ""
            spot.setParent(None)  # A widget that is only hidden stays in the tree.
            self._stacked.remove(spot)
            self._spare.append(spot)
        self._restack()

    def move_cursor(self, key: Hashable) -> None:
        """Move the cursor and the focus to a spot; the reader says its name."""
        spot = self._spots[key]
        if spot.hasFocus():
            self._speech.say(spot.name)
            return
        if self.has_focus():
            self._speech.drop_overtaken()
        self._focus_on(spot)

    def focus(self) -> None:
        self._current.setFocus()

    def has_focus(self) -> bool:
        return self._current.hasFocus()

    def lead_to(self, widgets: Sequence[QWidget]) -> None:
        """Make these the tab stops that come straight after the table."""
        for first, second in pairwise([*self._spots.values(), *widgets]):
            QWidget.setTabOrder(first, second)

    def _new_spot(self) -> _Spot:
        spot = _Spot(self._viewport)
        spot.pressed.connect(self.pressed)
        spot.focus_requested.connect(self._grant_focus)
        return spot

    def _take_spare(self) -> _Spot:
        spot = self._spare.pop() if self._spare else self._new_spot()
        spot.setParent(self._viewport)
        self._stacked.append(spot)
        # They lie side by side in the tab chain, so it does not matter which is the stop.
        QWidget.setTabOrder(self._current, spot)
        return spot

    def _apply(self, info: SpotInfo, spot: _Spot) -> None:
        spot.key = info.key
        spot.setGeometry(info.rect)
        if spot.name != info.name:
            spot.name = info.name
            if spot is self._current:
                self._renamed_in_silence = self._braille_is_old = True
                self._after_rename.start()
            elif not spot.isHidden():
                notify_renamed(spot)
        if spot.isHidden():
            spot.show()
            notify_renamed(spot)

    def _restack(self) -> None:
        """The stacking order of the widgets is their order in the tree."""
        for place, spot in enumerate(self._spots.values()):
            if self._stacked[place] is not spot:
                spot.stackUnder(self._stacked[place])
                self._stacked.remove(spot)
                self._stacked.insert(place, spot)

    def _focus_on(self, spot: _Spot) -> None:
        previous, self._current = self._current, spot
        previous.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        spot.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        spot.setFocus()
        if previous is not spot and self._renamed_in_silence:
            # Now that it will not be spoken, clients that cache names can be told.
            self._renamed_in_silence = self._braille_is_old = False
            notify_renamed(previous)

    def _grant_focus(self, key: Hashable) -> None:
        self._focus_on(self._spots[key])
        self.focused.emit(key)

    def _brief_unless_speaking(self) -> None:
        if self._braille_is_old and not self._speech.has_waiting:
            self._brief_reader()

    def _before_message(self, queues_behind: bool) -> None:
        # Orca 43 skips a focus event if it holds a later one, and so loses any message between
        # the two. That is fine only for a message that is being replaced.
        if self._braille_is_old or not queues_behind:
            self._brief_reader()

    def _brief_reader(self) -> None:
        if self.has_focus():
            confirm_focus(self._current)
            if self._braille_is_old:
                refresh_braille(self._current)
        self._braille_is_old = False
