"""The cards to draw, laid out draw by draw as small cards that grow with the text."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from canfield_qt.engine.cards import Card
from canfield_qt.look.art.cards import paint_back, paint_face
from canfield_qt.look.art.drawing import CARD_ASPECT
from canfield_qt.look.look import Look

# All lengths are in heights of a line of text.
_CARD_WIDTH = 2.0
_STEP = 1.25  # So much of a covered card shows.
_GAP = 0.8


class Packets(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._packets: Sequence[Sequence[Card]] = ()
        self._draw = 3
        self._seen: Container[Card] = ()
        self._look: Look | None = None
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_packets(
        self, packets: Sequence[Sequence[Card]], draw: int, seen: Container[Card], look: Look
    ) -> None:
        self._packets, self._draw, self._seen, self._look = packets, draw, seen, look
        self.updateGeometry()
        self.update()

    def heightForWidth(self, width: int) -> int:
        return round(max((rect.bottom() + 1 for *_, rect in self._cards(width)), default=0))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (look := self._look):
            return
        deck = replace(look.deck, large_print=True)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for card, is_top, rect in self._cards(self.width()):
                exposed = QSizeF(rect.width() * _STEP / _CARD_WIDTH, rect.height())
                if card in self._seen:
                    paint_face(painter, rect, card, look.theme, deck, None if is_top else exposed)
                else:
                    paint_back(painter, rect, look.theme, deck)

    def _cards(self, width: int) -> Iterator[tuple[Card, bool, QRectF]]:
        """Each card, whether it is the top one of its draw, and its place."""
        line = self.fontMetrics().height()
        pitch = _CARD_WIDTH + (self._draw - 1) * _STEP + _GAP
        across = max(1, round(width / line / pitch))
        unit = min(line * 1.15, width / (across * pitch - _GAP))
        size = QSizeF(_CARD_WIDTH * unit, _CARD_WIDTH * CARD_ASPECT * unit)
        for index, packet in enumerate(self._packets):
            row, place = divmod(index, across)
            place = across - 1 - place if self.isRightToLeft() else place
            for depth, card in enumerate(packet):
                left = (place * pitch + depth * _STEP) * unit
                rect = QRectF(left, row * (size.height() + _GAP * unit), *size.toTuple())
                yield card, depth == len(packet) - 1, QRectF(rect.toRect())
