"""The middle of the window: the table, and the panel, messages and status that lie on it."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from canfield_qt.engine.position import Pile
from canfield_qt.look.style import enlarged_style
from canfield_qt.table.view import TableView
from canfield_qt.window.messages.banner import Banner
from canfield_qt.window.messages.callout import Callout
from canfield_qt.window.messages.game_banner import GameBanner
from canfield_qt.window.messages.message_bar import MessageBar
from canfield_qt.window.widgets.labels import plain_label

_GAP = 8
_WIDEST_BANNER = 62  # This is in heights of a line of text.


class TableArea(QWidget):
    """Every widget in it grows with the window, and the cards make way for all but a win's card."""

    controls_changed = Signal()

    def __init__(self, view: TableView) -> None:
        super().__init__()
        self.view = view
        view.setParent(self)
        self.panel: QWidget | None = None
        self.bar = MessageBar(self)
        self.message, self.status = self.bar.message, self.bar.status
        self.callout = Callout(self)
        self.game_banner, self.notice_banner = GameBanner(self), Banner(self)
        self.offer = plain_label(style="offer")
        self.offer.setParent(self)
        self.offer.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.offer.hide()
        self._styled_for: object = None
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
        self.arrange()

    def show_offer(self, text: str) -> None:
        self.offer.setText(text)
        self.offer.setVisible(bool(text))
        self.arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def arrange(self) -> None:
        self._grow()
        stage = self._place_panel_and_bar()
        top = self.bar.y()
        low_banner = [] if self.game_banner.is_card else [self.game_banner]
        for widget in (self.offer, *low_banner, self.notice_banner):
            if not widget.isHidden():
                top = self._place_along_foot(widget, stage, top)
        if not self.callout.isHidden():
            top = self._place_callout(stage, top)
        self.view.set_room(self.size(), stage, covered=max(0, stage.height() - top))
        if self.game_banner.is_card and not self.game_banner.isHidden():
            room = QRect(stage.left(), 0, stage.width(), top).adjusted(_GAP, _GAP, -_GAP, -_GAP)
            foundations = self.view.table.layout.slot(Pile.FOUNDATION_1).toRect().bottom()
            self.game_banner.place_card(room, foundations + 2 * _GAP)

    def _grow(self) -> None:
        look = self.view.look
        if (wanted := (look.theme, look.text_scale, self.size())) != self._styled_for:
            self._styled_for = wanted
            if (sheet := enlarged_style(*wanted)) != self.styleSheet():
                self.setStyleSheet(sheet)

    def _place_panel_and_bar(self) -> QRect:
        """Return the stage: the room that they leave for the cards."""
        bar, panel, stage = self.bar, self.panel, self.rect()
        is_upright = self.height() > self.width()
        if panel and is_upright:
            stage.setHeight(self.height() * 7 // 10)
            panel.setGeometry(self.rect().adjusted(_GAP, stage.height() + _GAP, -_GAP, -_GAP))
        elif panel:
            panel.ensurePolished()
            side = min(panel.sizeHint().width() + _GAP, self.width() // 2)
            stage.setWidth(self.width() - side)
            stage.moveLeft(side * self.isRightToLeft())
        span = self.rect() if bar.has_transcript else stage
        resting, needed = bar.fit(span.width())
        bar.setGeometry(span.left(), stage.height() - needed, span.width(), needed)
        if panel and not is_upright:
            left = _GAP if self.isRightToLeft() else stage.width()
            bottom = bar.y() if bar.has_transcript else self.height()
            panel.setGeometry(left, _GAP, self.width() - stage.width() - _GAP, bottom - 2 * _GAP)
        return stage.adjusted(0, 0, 0, -resting)

    def _place_along_foot(self, widget: QWidget, stage: QRect, bottom: int) -> int:
        """Return where its top is."""
        widget.ensurePolished()
        width = min(stage.width() - 2 * _GAP, _WIDEST_BANNER * widget.fontMetrics().height())
        height = (widget.arrange if isinstance(widget, Banner) else widget.heightForWidth)(width)
        left = stage.left() + (stage.width() - width) // 2
        widget.setGeometry(left, bottom - height - _GAP // 2, width, height)
        return widget.y() - _GAP // 2

    def _place_callout(self, stage: QRect, bottom: int) -> int:
        """Put it under the reserve, or else along the foot. Return where the cards end."""
        corner = self.view.corner(self.size(), stage, max(0, stage.height() - bottom))
        # Before it crowds the columns, it takes all the cloth up to them and to the table's edge.
        mirrored, far = self.view.look.mirrored, self.width()
        wider = corner.adjusted(-_GAP, 0, far, 0) if mirrored else corner.adjusted(-far, 0, _GAP, 0)
        for room in (corner, wider & stage.adjusted(_GAP, 0, -_GAP, 0)):
            if corner.isValid() and self.callout.fit_into(room, mirrored=mirrored):
                return bottom
        is_over_status = bottom == self.bar.y() and not self.bar.has_transcript
        if is_over_status and self.view.table.layout.low_vision:
            bottom += self.bar.height()  # The tiles need that room more than the status does.
        return self._place_along_foot(self.callout, stage, bottom)
