"""What an empty page shows."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QGuiApplication, QPainter, QPaintEvent

from canfield_qt.engine.cards import Suit
from canfield_qt.look.art.drawing import faded, pen, smooth
from canfield_qt.look.art.suits import suit_path
from canfield_qt.window.widgets.labels import Note

_PICTURE_EMS = 5.5  # The room that it needs above the text.


class Placeholder(Note):
    """Says what will appear. It takes the focus, so that it is heard as well."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text, style="placeholder")
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMargin(self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        """Four cards that rise like a chart, where the text leaves room for them."""
        super().paintEvent(event)
        em, accent = self.fontMetrics().height(), QGuiApplication.palette().accent().color().name()
        foot = (self.height() - self.heightForWidth(self.width())) / 2
        if foot < _PICTURE_EMS * em:
            return
        with QPainter(self) as painter, smooth(painter):
            for place, suit in enumerate(Suit):
                left, top = self.width() / 2 + (place - 1.93) * 2.3 * em, foot - 2.8 * em
                card = QRectF(left, top - place * 0.7 * em, 2 * em, 2.8 * em)
                painter.setPen(pen(faded(accent, 0.55), em / 14))
                painter.setBrush(faded(accent, 0.07))
                painter.drawRoundedRect(card, em / 4, em / 4)
                sign = suit_path(suit, card.center().x(), card.center().y(), 1.1 * em)
                painter.fillPath(sign, faded(accent, 0.4 + place * 0.2))
