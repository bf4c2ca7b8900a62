"""The middle of the window: the table, the banners on it, and the message bar under it."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QWidget

from canfield_qt.table.view import TableView
from canfield_qt.window.banner import Banner
from canfield_qt.window.labels import plain_label

_GAP = 8
_SEPARATOR = "\u2003"  # A wide space: a dot would read as the Arabic zero.
# In heights of a line of text.
_WIDEST_BANNER = 62
_NARROWEST_SIDE_BY_SIDE = 30


class TableArea(QWidget):
    """Banners and long messages grow over the table, so that the cards never change size."""

    controls_changed = Signal()

    def __init__(self, view: TableView) -> None:
        super().__init__()
        self.view = view
        view.setParent(self)
        self.panel: QWidget | None = None
        self.game_banner, self.notice_banner = Banner(self), Banner(self)
        self.offer = plain_label(style="offer")
        self.offer.setParent(self)
        self.offer.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.offer.hide()
        self.message, self.status = (
            plain_label(style="message"),
            plain_label(style="status", wrap=False),
        )
        self.status.setAlignment(Qt.AlignmentFlag.AlignTrailing | Qt.AlignmentFlag.AlignVCenter)
        self._status_lines: list[str] = []
        self._bar = QWidget(self)
        self._bar.setObjectName("messageBar")
        self._bar.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._row = QHBoxLayout(self._bar)
        self._row.setSizeConstraint(QHBoxLayout.SizeConstraint.SetNoConstraint)
        self._row.setContentsMargins(_GAP * 3 // 2, 2, _GAP * 3 // 2, 2)
        self._row.addWidget(self.message, stretch=1)
        self._row.addWidget(self.status)
        for banner in (self.game_banner, self.notice_banner):
            banner.changed.connect(self.arrange)

    @property
    def controls(self) -> list[QWidget]:
        """All beside the cards that can take the focus, in the order of Tab."""
        inside = self.panel.findChildren(QWidget) if self.panel else []
        stops = [each for each in inside if each.focusPolicy() & Qt.FocusPolicy.TabFocus]
        return [*self.game_banner.buttons, *self.notice_banner.buttons, *stops]

    def show_panel(self, panel: QWidget | None) -> None:
        """Put an activity's own widget beside the table. It is deleted when the activity ends."""
        if self.panel:
            self.panel.hide()
            self.panel.deleteLater()
        self.panel = panel
        if panel:
            panel.setParent(self)
            panel.show()
        self.arrange()
        self.controls_changed.emit()

    def show_message(self, text: str) -> None:
        self.message.setText(text)
        self.arrange()

    def show_status(self, lines: Sequence[Sequence[str]]) -> None:
        self._status_lines = [_SEPARATOR.join(facts) for facts in lines]
        self.arrange()

    def show_offer(self, text: str) -> None:
        self.offer.setText(text)
        self.offer.setVisible(bool(text))
        self.arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def arrange(self) -> None:
        width, height = self.width(), self.height()
        resting, covered = self._arrange_bar()
        if self.panel:
            side = min(self.panel.sizeHint().width(), width // 2)
            width -= side
            self.panel.setGeometry(width, 0, side, height - resting - covered)
        self.view.setGeometry(0, 0, width, height - resting)
        inner = min(width - 2 * _GAP, _WIDEST_BANNER * self.fontMetrics().height())
        for widget in (self.offer, self.game_banner, self.notice_banner):
            if not widget.isHidden():
                widget.ensurePolished()
                if isinstance(widget, Banner):
                    widget.arrange(inner)
                needed = widget.heightForWidth(inner)
                covered += needed + _GAP
                widget.setGeometry((width - inner) // 2, height - resting - covered, inner, needed)
        self.view.set_covered(covered)

    def _arrange_bar(self) -> tuple[int, int]:
        """Returns the bar's usual height, and how much more this message needs."""
        self._bar.ensurePolished()
        line = self.message.fontMetrics().lineSpacing()
        directions = QBoxLayout.Direction
        stacked = self.width() < _NARROWEST_SIDE_BY_SIDE * line
        self._row.setDirection(directions.TopToBottom if stacked else directions.LeftToRight)
        self._row.setSpacing(0 if stacked else 2 * _GAP)
        self.status.setText((_SEPARATOR if stacked else "\n").join(self._status_lines))
        self.status.setWordWrap(stacked)
        self._row.invalidate()
        resting = 2 * line + _GAP + stacked * self.status.fontMetrics().lineSpacing()
        height = max(resting, self._bar.heightForWidth(self.width()))
        self._bar.setGeometry(0, self.height() - height, self.width(), height)
        return resting, height - resting
