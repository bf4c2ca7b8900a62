"""What all dialogs share: they fit the screen, and a screen reader can read them."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAccessible, QAccessibleInterface, QKeyEvent
from PySide6.QtWidgets import (
    QAccessibleWidget,
    QApplication,
    QBoxLayout,
    QDialog,
    QDialogButtonBox,
    QFrame,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from canfield_qt.input.key_names import names_of
from canfield_qt.look.application import the_application
from canfield_qt.output.reader_watch import USES_AT_SPI
from canfield_qt.window.dialogs.dialog_speech import introduce, speech_of
from canfield_qt.window.widgets.labels import Note, plain_label

_MOST_OF_SCREEN = 0.92
_PAGE_KEYS = {"Ctrl+Tab", "Ctrl+Shift+Tab", "Ctrl+PgUp", "Ctrl+PgDown"}
_PAGE_WIDTH = 32  # This is in heights of a line of text.


def room_for(dialog: QWidget) -> QSize:
    """The largest size that leaves room for the window's frame."""
    return dialog.screen().availableSize() * _MOST_OF_SCREEN


class Dialog(QDialog):
    """A dialog is shown with `open()`, and deleted when it closes."""

    def __init__(self, parent: QWidget, title: str, *, ems: tuple[int, int] = (24, 0)) -> None:
        """`ems` is the least comfortable size, in heights of a line of text."""
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self._ems = ems
        self.body = QVBoxLayout()
        self.buttons = QDialogButtonBox()
        self.buttons.rejected.connect(self.reject)
        self.speech = speech_of(parent)
        self._whole = QBoxLayout(QBoxLayout.Direction.TopToBottom, self)
        self._whole.addLayout(self.body, stretch=1)
        self._whole.addWidget(self.buttons)
        self._space_out()

    def say(self, text: str, *, after: bool = False) -> None:
        self.speech.say(text, after=after, window=self)

    def add_title(self) -> None:
        self.body.addWidget(Note(self.windowTitle(), style="heading"))

    def add_statement(self, text: str, *, style: str = "") -> QLabel:
        """Show a text that is also heard with the title."""
        label = plain_label(text, style=style)
        self.body.addWidget(label)
        if not USES_AT_SPI:
            self.setAccessibleDescription(text)
        elif 0 < len(text.split()) < 3:
            # Orca reads a label only if it has three words, and from 48 on a description twice.
            label.setAccessibleName(text + 2 * " \N{ZERO WIDTH SPACE}")
        return label

    def add_button(
        self, text: str, press: Callable[[], object], *, default: bool = False
    ) -> QPushButton:
        roles = QDialogButtonBox.ButtonRole
        button = self.buttons.addButton(text, roles.AcceptRole if default else roles.ActionRole)
        button.setDefault(default)
        button.clicked.connect(lambda: press())
        return button

    def add_close(self) -> QPushButton:
        return self.buttons.addButton(QDialogButtonBox.StandardButton.Close)

    def add_cancel(self) -> QPushButton:
        return self.buttons.addButton(QDialogButtonBox.StandardButton.Cancel)

    def finish(self, then: Callable[[], object]) -> None:
        """Close first, so that the message of what follows is not lost with the dialog."""
        self.accept()
        then()

    def done(self, result: int) -> None:
        is_in_use = QApplication.applicationState() is Qt.ApplicationState.ApplicationActive
        closes_with_another = is_in_use and QApplication.activeWindow() is None
        super().done(result)
        # A window manager may be handing this dialog the keyboard, and would then give it to none.
        if closes_with_another and (owner := self.parentWidget()):
            owner.activateWindow()

    def open(self) -> None:
        self.fit()
        introduce(self, self.speech, super().open)

    def fit(self) -> None:
        """Take the size that the content needs, as far as the screen has it."""
        room, line = room_for(self), self.fontMetrics().height()
        self.ensurePolished()
        self._space_out()
        if self.buttons.minimumSizeHint().width() + 2 * line > room.width():
            self.buttons.setOrientation(Qt.Orientation.Vertical)
            self._whole.setDirection(QBoxLayout.Direction.LeftToRight)
        self._whole.activate()
        width = min(max(self.sizeHint().width(), self._ems[0] * line), room.width())
        height = (
            self.heightForWidth(width) if self.hasHeightForWidth() else self.sizeHint().height()
        )
        self.resize(width, min(max(height, self._ems[1] * line), room.height()))
        if self.isVisible():
            self._stay_on_screen()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # The pages turn from outside them too, as from the buttons.
        if _PAGE_KEYS.intersection(names_of(event)) and (tabs := self.findChild(Tabs)):
            tabs.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _space_out(self) -> None:
        gap = min(self.fontMetrics().height(), room_for(self).height() // 32)
        self._whole.setContentsMargins(gap, gap, gap, gap)
        self._whole.setSpacing(gap)
        self.body.setSpacing(gap * 2 // 3)

    def _stay_on_screen(self) -> None:
        frame, screen = self.frameGeometry(), self.screen().availableGeometry()
        if not screen.contains(frame):
            frame.moveCenter(screen.center())
            self.move(frame.topLeft())


def _page_holder(class_name: str, target: QObject) -> QAccessibleInterface | None:
    """Orca would begin each page with "layered pane"."""
    if class_name == "QStackedWidget" and isinstance(target, QWidget):
        return QAccessibleWidget(target, QAccessible.Role.Client)
    return None


if USES_AT_SPI:
    QAccessible.installFactory(_page_holder)


class Tabs(QTabWidget):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Orca 48 would name the new tab last, and so hide that the focus is on its page.
        if _PAGE_KEYS.intersection(names_of(event)):
            self.tabBar().setFocus()
        super().keyPressEvent(event)


class Page(QScrollArea):
    """Content that scrolls when large text makes it taller than the screen."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__(widgetResizable=True)
        self._content = QWidget()
        self._content.setLayout(layout)
        self.setWidget(self._content)
        self._content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        the_application().focusChanged.connect(self.reveal_focus)

    def sizeHint(self) -> QSize:
        content = self._content
        width = max(content.minimumSizeHint().width(), _PAGE_WIDTH * self.fontMetrics().height())
        height = max(content.heightForWidth(width), content.minimumSizeHint().height())
        return QSize(width + self.verticalScrollBar().sizeHint().width(), height)

    def reveal_focus(self) -> None:
        """Scroll to the focused control, and to a few lines of its note."""
        focused = QApplication.focusWidget()
        # A click must not move what is under the pointer.
        if focused and self.isAncestorOf(focused) and not QApplication.mouseButtons():
            centre = focused.mapTo(self._content, focused.rect().center())
            self.ensureVisible(centre.x(), centre.y(), 0, 4 * self.fontMetrics().height())
