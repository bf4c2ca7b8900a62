"""The middle of the window: the table, what lies over it, and the line or the bar under it."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from canfield_qt.engine.position import Pile
from canfield_qt.table.view import TableView
from canfield_qt.window.messages.banner import Banner
from canfield_qt.window.messages.callout import Callout
from canfield_qt.window.messages.game_banner import GameBanner
from canfield_qt.window.messages.message_bar import MessageBar
from canfield_qt.window.widgets.labels import plain_label

_GAP = 8
_WIDEST_BANNER = 62  # In heights of a line of text.


class TableArea(QWidget):
    """Banners and long messages grow over the table, so that the cards never change size."""

    controls_changed = Signal()

    def __init__(self, view: TableView) -> None:
        super().__init__()
        self.view = view
        view.setParent(self)
        self.panel: QWidget | None = None
        self.bar = MessageBar(self)
        self.message, self.status = self.bar.message, self.bar.status
        self.callout = Callout(self, view)
        self.game_banner, self.notice_banner = GameBanner(self), Banner(self)
        self.offer = plain_label(style="offer")
        self.offer.setParent(self)
        self.offer.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.offer.hide()
        for banner in (self.callout, self.game_banner, self.notice_banner):
            banner.changed.connect(self.arrange)

    @property
    def controls(self) -> list[QWidget]:
        """All beside the cards that can take the focus, in the order of Tab."""
        inside = self.panel.findChildren(QWidget) if self.panel else []
        stops = [each for each in inside if each.focusPolicy() & Qt.FocusPolicy.TabFocus]
        banners = (self.callout, self.game_banner, self.notice_banner)
        return [*(button for banner in banners for button in banner.buttons), *stops]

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

    def show_transcript(self, shown: bool) -> None:
        if shown != self.bar.has_transcript:
            self.bar.set_transcript(shown)
            self.arrange()

    def show_message(self, text: str) -> None:
        self.message.setText(text)
        if self.bar.has_transcript:
            self.arrange()

    def show_status(self, lines: Sequence[Sequence[str]]) -> None:
        self.bar.facts = lines
        self._arrange(moves_callout=False)

    def show_offer(self, text: str) -> None:
        self.offer.setText(text)
        self.offer.setVisible(bool(text))
        self.arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def arrange(self) -> None:
        self._arrange(moves_callout=True)

    def _arrange(self, *, moves_callout: bool) -> None:
        bar = self.bar
        side, below = self._room_for_panel()
        width, height = self.width() - side, self.height() - below
        bar_width = self.width() if bar.has_transcript else width
        resting, needed = bar.fit(bar_width)
        # Alone, the status lies on the cloth.
        foot, under = (0, resting) if bar.has_transcript else (resting, 0)
        self._put(bar, 0, height - needed, bar_width, needed)
        self._put(self.view, 0, 0, width, height - under)
        if self.panel and side:
            tall = height - needed * bar.has_transcript
            self._put(self.panel, width + _GAP, _GAP, side - 2 * _GAP, tall - 2 * _GAP)
        elif self.panel:
            self._put(self.panel, _GAP, height + _GAP, width - 2 * _GAP, below - 2 * _GAP)
        top = height - needed
        inner = min(width - 2 * _GAP, _WIDEST_BANNER * self.fontMetrics().height())
        low_banner = [] if self.game_banner.is_card else [self.game_banner]
        for widget in (self.offer, *low_banner, self.notice_banner):
            if not widget.isHidden():
                widget.ensurePolished()
                if isinstance(widget, Banner):
                    widget.arrange(inner)
                tall = widget.heightForWidth(inner)
                top -= tall + _GAP
                self._put(widget, (width - inner) // 2, top, inner, tall)
        self.view.set_margins(foot, covered=height - resting - top)
        room = QRect(0, 0, width, top).adjusted(_GAP, _GAP, -_GAP, -_GAP // 2)
        if self.game_banner.is_card and not self.game_banner.isHidden():
            foundations = self.view.table.layout.slot(Pile.FOUNDATION_1).toRect().bottom()
            self.game_banner.place_card(room.translated(self.view.pos()), foundations + 2 * _GAP)
        if self.view.table.layout.low_vision and not self.view.table.layout.covered:
            room.adjust(0, 0, 0, foot)  # Sooner hide the status than a card.
        if moves_callout:
            self.callout.place(room)

    def _room_for_panel(self) -> tuple[int, int]:
        """How much of the width it takes or, in an upright window, of the height."""
        if not self.panel:
            return 0, 0
        if self.height() > self.width():
            return 0, self.height() * 3 // 10
        return min(self.panel.sizeHint().width() + 2 * _GAP, self.width() // 2), 0

    def _put(self, widget: QWidget, x: int, y: int, width: int, height: int) -> None:
        """`x` counts from the side on which reading starts."""
        # QStyle has a call for this, but takes 10 ms of the start to load.
        widget.setGeometry(
            self.width() - x - width if self.isRightToLeft() else x, y, width, height
        )
