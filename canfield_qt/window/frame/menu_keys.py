"""Opens the menus by F10, and makes their letters work on each of the player's layouts."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QMenuBar

from canfield_qt.input.key_names import letters_on, names_of
from canfield_qt.window.frame.mnemonics import mnemonic_of

_Modifier = Qt.KeyboardModifier


class MenuKeys(QObject):
    """Qt knows only the letter that is typed, so Alt+G is dead while the keys type Russian."""

    def __init__(self, bar: QMenuBar, is_taken: Callable[[list[str]], object]) -> None:
        """`is_taken` tells whether the player has given a key, by its names, to an action."""
        super().__init__(bar)
        self._bar, self._is_taken = bar, is_taken
        for widget in bar.window(), bar, *bar.findChildren(QMenu):
            widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() is not QEvent.Type.KeyPress:
            return False
        if self._bar.isNativeMenuBar():
            return False
        if event.key() == Qt.Key.Key_F10 and names_of(event) == ["F10"]:
            return self._open_or_close(watched)
        if event.key() == Qt.Key.Key_Escape and watched.parent() is self._bar:
            # Qt would leave the keys with the bar, where nothing shows that they no longer play.
            return self._open_or_close(watched)
        if event.modifiers() & (_Modifier.ControlModifier | _Modifier.MetaModifier):
            return False
        if isinstance(watched, QMenu | QMenuBar):
            return self._choose(watched, event)
        return bool(event.modifiers() & _Modifier.AltModifier) and self._choose(self._bar, event)

    def _open_or_close(self, watched: QObject) -> bool:
        if isinstance(watched, QMenu | QMenuBar):
            _send(watched, Qt.Key.Key_Alt, "")
            return True
        if self._is_taken(["F10"]):
            return False
        _send_letter(self._bar, mnemonic_of(self._bar.actions()[0].text()))
        return True

    def _choose(self, menu: QMenu | QMenuBar, event: QKeyEvent) -> bool:
        marked = {mnemonic_of(item.text()) for item in menu.actions()}
        if event.text() and event.text().lower() in marked:
            return False  # Qt finds this one by itself.
        letter = next((letter for letter in letters_on(event) if letter in marked), "")
        if letter:
            _send_letter(menu, letter)
        return bool(letter)


def _send_letter(menu: QMenu | QMenuBar, letter: str) -> None:
    _send(menu, ord(letter.upper()[0]), letter)


def _send(menu: QMenu | QMenuBar, key: int, text: str) -> None:
    press = QKeyEvent(QEvent.Type.KeyPress, key, _Modifier.NoModifier, text)
    QCoreApplication.sendEvent(menu, press)
