"""What the panels beside the table have in common."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QScrollArea, QVBoxLayout, QWidget

from canfield_qt.input.key_names import names_of
from canfield_qt.window.panels.host import PanelHost

_WIDTH_IN_LINES = 21


class SidePanel(QFrame):
    """A body that scrolls when it is short of room, over a foot that stays in view."""

    def __init__(self, host: PanelHost) -> None:
        super().__init__()
        self._host = host
        self.setObjectName("panel")
        gap = self.fontMetrics().height() * 2 // 3
        content = self.content = QWidget()
        self.body = QVBoxLayout(content)
        self.body.setContentsMargins(0, 0, 0, 0)
        self.body.setSpacing(gap * 2 // 3)
        scroll = self.scroll_area = QScrollArea(widgetResizable=True)
        scroll.setFrameShape(QFrame.Shape.NoFrame)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroll.setWidget(content)
        for widget in (content, scroll.viewport()):
            widget.setAutoFillBackground(False)
        self.foot = QVBoxLayout(self)
        self.foot.setContentsMargins(gap, gap, gap, gap)
        self.foot.setSpacing(gap * 2 // 3)
        self.foot.addWidget(scroll, stretch=1)

    def button(self, press: Callable[[], object]) -> QPushButton:
        button = QPushButton()
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # After a click the table's keys still work.
        cooldown = self._host.dispatcher.cooldown
        button.clicked.connect(lambda: cooldown.swallows(press) or press())
        return button

    def put(self, widget: QLabel | QPushButton, text: str) -> None:
        """Show a text, or hide its widget if there is none."""
        if not text and widget.hasFocus():
            self._host.access.focus()
        widget.setVisible(bool(text))
        widget.setText(text)

    def retranslate(self) -> None:
        raise NotImplementedError

    def sizeHint(self) -> QSize:
        return QSize(_WIDTH_IN_LINES * self.fontMetrics().height(), super().sizeHint().height())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.LanguageChange:
            self.retranslate()
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if "Enter" in names_of(event) and isinstance(focused, QPushButton):
            focused.click()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()  # To the window, a click would be one that interrupts.
